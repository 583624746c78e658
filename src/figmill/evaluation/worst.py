"""The worst replies of a run, with their errors placed on the picture."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from figmill.core.graph import PART_OF
from figmill.core.notation.numerals import bare_numbers_in
from figmill.core.sample import Element, Sample
from figmill.core.tolerances import QUANTITY_TOLERANCE
from figmill.evaluation.cases import Selection
from figmill.evaluation.grading import Outcome
from figmill.report.page import picture_uri
from figmill.scoring import Mistake
from figmill.scoring.box_score import read_boxes
from figmill.scoring.replies import spoken
from figmill.scoring.words import key

SHOWN = 8  # for each row of the results
LONGEST = 4000  # characters of a text
MOST_MISTAKES = 80
Mark = dict[str, Any]  # a kind, and a box or a line


class Worst:
    def __init__(self) -> None:
        self.heaps: dict[str, list[tuple[float, str, str, Outcome]]] = defaultdict(list)

    def add(self, outcome: Outcome) -> None:
        case, score = outcome.case, outcome.grade.score
        if score is not None and score < 1:
            heap = self.heaps[case.row]
            # The fingerprint breaks ties at random, so that the zeros shown are not all one figure's.
            (heapq.heappush if len(heap) < SHOWN else heapq.heappushpop)(
                heap, (-score, case.fingerprint, case.task.id, outcome)
            )

    def shown(self, selection: Selection) -> dict[str, Any]:
        outcomes = [entry[-1] for heap in self.heaps.values() for entry in sorted(heap, reverse=True)]
        pictures, cases = {}, dict[str, object]()
        for sample in selection.samples({outcome.case.figure for outcome in outcomes}):
            uri = picture_uri(sample.image_bytes, 100_000)
            pictures[sample.id] = {"uri": uri, "width": sample.width, "height": sample.height}
            cases |= {o.case.task.id: _case(o, sample) for o in outcomes if o.case.figure == sample.id}
        return {"pictures": pictures, "cases": [cases[outcome.case.task.id] for outcome in outcomes]}


def _case(outcome: Outcome, sample: Sample) -> dict[str, Any]:
    task, grade = outcome.case.task, outcome.grade
    texts = {"prompt": task.prompt, "answer": task.answer, "reply": outcome.reply.text, "note": grade.note}
    mistakes = [m._asdict() | {"marks": list(_placed(m, sample))} for m in grade.mistakes[:MOST_MISTAKES]]
    return {name: text if len(text) <= LONGEST else f"{text[:LONGEST]}…" for name, text in texts.items()} | {
        "id": task.id,
        "row": outcome.case.row,
        "figure": sample.id,
        "score": grade.score,
        "cut": outcome.reply.cut,
        "mistakes": mistakes,
        "more_mistakes": len(grade.mistakes) - len(mistakes),
        "marks": list(_marks(outcome, sample)),
    }


def _marks(outcome: Outcome, sample: Sample) -> Iterator[Mark]:
    task, reply = outcome.case.task, spoken(outcome.reply.text)
    if task.answer_type == "box" and (frame := outcome.case.frame):
        scales = [stored / corner for stored, corner in zip(frame.stored, frame.corner, strict=True)] * 2
        for kind, text in (("right box", task.answer), ("reply's box", reply)):
            for box in read_boxes(text)[:5]:
                yield {"kind": kind, "box": [max(-1e6, min(1e6, e * s)) for e, s in zip(box, scales, strict=True)]}
    elif task.answer_type == "table":
        numbers = bare_numbers_in(reply)
        for element in sample.elements:
            if element.role == "mark" and (cell := re.fullmatch(r"/table/rows/(\d+)/(\d+)", element.ref)):
                value = sample.truth["table"]["rows"][int(cell[1])][int(cell[2])]
                if isinstance(value, int | float) and all(
                    abs(n - value) > QUANTITY_TOLERANCE * abs(value) for n in numbers
                ):
                    yield {"kind": "value not in the reply", "box": element.box}


def _placed(mistake: Mistake, sample: Sample) -> Iterator[Mark]:
    """Where a mistake is in the picture, as far as the sample's elements tell."""
    triple = mistake.gold or mistake.predicted
    assert triple
    head, tail = (_named(label, sample) for label in (triple[0], triple[2]))
    route = next((way for source in head for target in tail if (way := _route(source.ref, target.ref, sample))), [])
    if mistake.kind == "misread text" and mistake.predicted:
        wrong = [key(gold) != key(read) for gold, read in zip(triple, mistake.predicted, strict=True)]
        labels = [e for e in sample.elements if e.role == "text" and e.ref in {edge.ref for edge in route}]
        boxed = head[:1] * wrong[0] + labels * wrong[1] + tail[:1] * wrong[2]
        route = route if wrong[1] and not labels else []
    elif triple[1] == PART_OF:
        boxed, route = head[:1], []
    elif mistake.gold and route:
        boxed = []
    elif head and tail:  # no drawn line is this arrow, so it runs from middle to middle
        boxed, route = [], []
        ends = [((e.box[0] + e.box[2]) / 2, (e.box[1] + e.box[3]) / 2) for e in (head[0], tail[0])]
        yield {"kind": mistake.kind, "line": ends}
    else:
        boxed = head[:1] + tail[:1]
    yield from ({"kind": mistake.kind, "box": element.box} for element in boxed)
    yield from ({"kind": mistake.kind, "line": edge.points} for edge in route if edge.points)


def _named(label: str, sample: Sample) -> list[Element]:
    return [e for e in sample.elements if e.role in ("node", "group") and e.text and key(e.text) == key(label)]


def _route(source: str, target: str, sample: Sample) -> list[Element]:
    """The drawn edges from one node to another, through junctions."""
    edges = {element.ref: element for element in sample.elements if element.role == "edge"}
    junctions = {junction["id"] for junction in sample.truth.get("junctions", ())}
    ways: list[tuple[str, list[Element]]] = [(source, [])]
    for here, way in ways:
        if last := edges.get(f"{here}->{target}"):
            return [*way, last]
        for junction in sorted(junctions):
            if step := edges.get(f"{here}->{junction}"):
                junctions.remove(junction)
                ways.append((junction, [*way, step]))
    return []
