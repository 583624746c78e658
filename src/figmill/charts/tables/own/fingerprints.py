"""What identifies a table: exactly, for its recipe, and by a sample of its cells, to find it in another split."""

import base64
import hashlib
import zlib

import numpy as np
from numpy.typing import NDArray

from figmill.charts.tables.own.columns import Labels
from figmill.charts.tables.own.frame import Frame

SKETCH_SIZE = 128
Hashes = NDArray[np.uint64]


def fingerprint(frame: Frame) -> str:
    """The same for the same rows and values, however the file is named, headed, sorted or saved."""
    cells = _cell_hashes(frame, least=0)
    if not frame.numbers:
        cells = _row_hashes(frame.labels, frame.count)
    return hashlib.sha256(np.sort(cells).astype("<u8").tobytes()).hexdigest()[:16]


def sketch(frame: Frame) -> str:
    """The smallest hashes of the table's cells, each with its row's labels; see `figmill.store.variety`.

    Whole numbers below 10 are left out: unrelated tables share them by chance.
    """
    hashes = np.unique((_cell_hashes(frame, least=10) >> np.uint64(32)).astype(np.uint32))
    return base64.b64encode(hashes[:SKETCH_SIZE].astype("<u4").tobytes()).decode()


def _cell_hashes(frame: Frame, least: int) -> Hashes:
    rows = _row_hashes(frame.key or frame.labels[:1], frame.count)
    hashes = [np.empty(0, np.uint64)]
    for column in frame.numbers:
        telling = (np.abs(column.values) >= least) | (column.values % 1 > 0)
        hashes.append(_mixed(rows[telling] + _mixed(column.values[telling].view(np.uint64))))
    return np.concatenate(hashes)


def _row_hashes(labels: list[Labels], count: int) -> Hashes:
    rows = np.zeros(count, np.uint64)
    for column in labels:
        if column.times is not None and column.scale != "order":  # the same however the dates are spelled
            own = column.times.view(np.uint64)
        else:
            own = np.array([zlib.crc32(text.casefold().encode()) for text in column.texts], np.uint64)
        rows += np.append(_mixed(own), np.uint64(0))[column.codes]
    return rows


def _mixed(values: Hashes) -> Hashes:
    """SplitMix64's finaliser, which spreads every bit over the result."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        values = (values ^ (values >> np.uint64(shift))) * np.uint64(factor)
    return values ^ (values >> np.uint64(31))
