"""The benchmarks' own protocols, faults included, so that a result can be set beside a paper's."""

import re
import string
from collections.abc import Iterable

from figmill.core.graph import Triple
from figmill.core.tolerances import QUANTITY_TOLERANCE

_DROPPED = str.maketrans("", "", string.punctuation.replace(",", "") + "\u200b\u200c\u200d\ufeff")
_SHIELDED = re.compile(r"""\\.|"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?""", re.S)


def number(text: str) -> float | None:
    """A number as ChartQA and DePlot read one."""
    try:
        value = float(text.rstrip("%"))
    except ValueError:
        return None
    return value / 100 if text.endswith("%") else value


def relaxed_accuracy(reply: str, answer: str) -> float:
    """ChartQA's measure: 1 for a number within the tolerance, or for the same text."""
    said = number(reply)
    gold = number(answer)
    if said is not None and gold:
        error = abs(said - gold) / abs(gold)
        return float(error <= QUANTITY_TOLERANCE)
    return float(reply.lower() == answer.lower())


def flowgen_gold(answer: str) -> list[Triple]:
    return _triples(line.strip()[1:-1] for line in answer.split("\n"))


def flowgen_reply(reply: str) -> list[Triple]:
    """A triple that holds an angle bracket is lost, as is one with a bare comma or a lone quote."""
    return _triples(re.findall("`<([^<>]+)>`", reply) or re.findall("<([^<>]+)>", reply))


def _triples(insides: Iterable[str]) -> list[Triple]:
    found: dict[Triple, None] = {}
    for inside in insides:
        text = _SHIELDED.sub(_without_commas, inside.replace("，", ","))
        text = "".join(text.lower().split())
        parts = text.translate(_DROPPED).split(",")
        if len(parts) == 3:
            head, relation, tail = parts
            found[head, relation, tail] = None
    return list(found)


def _without_commas(quoted: re.Match[str]) -> str:
    return quoted[0].replace(",", "")
