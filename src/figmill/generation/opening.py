"""A split's first figures are its trial: options that most of them cannot meet are refused, with nothing stored."""

import json
from collections import Counter

import pyarrow as pa

from figmill.core.errors import Failure, UsageError
from figmill.core.redrawing import FAULT_ADVICE, advice_for
from figmill.core.replacing import REPLACED_FOR_A_FAULT


def check_opening(split: str, batch: pa.RecordBatch, constrained: bool) -> None:
    """Unless the user's options `constrained` the figures, failing the trial is a fault in figmill."""
    rows = [json.loads(params) for params in batch["params"].to_pylist()]
    replaced = [params for params in rows if "replaced" in params]
    if 2 * len(replaced) <= len(rows):
        return
    reason, _ = Counter(params["replaced"] for params in replaced).most_common(1)[0]
    message = (
        f"{len(replaced)} of the first {len(rows)} figures of split {split} cannot be proven as they were asked for, "
        f'most often for "{reason}", so nothing was stored.'
    )
    faults = sum(REPLACED_FOR_A_FAULT in params["redraws"] for params in replaced)
    if not constrained or faults > len(replaced) / 2:
        raise Failure(f"{message} {FAULT_ADVICE}")
    raise UsageError(f"{message} {advice_for(reason)}")
