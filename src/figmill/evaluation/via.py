"""FlowGen's two steps: one model lists a flowchart's triples, and another answers questions with their help."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from figmill.evaluation.cases import Case, digest
from figmill.models import Reply
from figmill.scoring.replies import spoken, unfenced

EXTRACTED = "qa_extracted_triples"
GOLD = "qa_gold_triples"
PREAMBLE = "These triples were read from the flowchart: <source, label, target> for an arrow, partOf for a group."


def listings(figure: list[Case]) -> list[Case]:
    """A figure's triples task, in a list that is empty where the figure takes no part."""
    return _of_task(figure, "triples")[:1]


def questions(figure: list[Case]) -> list[Case]:
    return _of_task(figure, "qa")


def _of_task(figure: list[Case], name: str) -> list[Case]:
    """A figure that lacks either triples or questions takes no part, in any condition."""
    names = {case.task.task for case in figure}
    if not names >= {"triples", "qa"}:
        return []
    return [case for case in figure if case.task.task == name]


def helped(figure: list[Case], extracted: Mapping[str, Reply]) -> Iterator[tuple[Case, bool]]:
    """Each question with the extracted and with the gold triples, and whether it can be asked."""
    for listing in listings(figure):
        reply = extracted[listing.task.id]
        triples = unfenced(spoken(reply.text))
        for case in questions(figure):
            yield _with_triples(case, EXTRACTED, triples), not reply.error
        for case in questions(figure):
            yield _with_triples(case, GOLD, listing.task.answer), True


def helped_id(id: str, row: str) -> str:
    return f"{id}+{row}"


def _with_triples(case: Case, row: str, triples: str) -> Case:
    prompt = f"{PREAMBLE}\n{triples}\n\n{case.task.prompt}"
    task = replace(case.task, id=helped_id(case.task.id, row), prompt=prompt)
    return replace(case, row=row, task=task, fingerprint=digest(case.fingerprint, triples))
