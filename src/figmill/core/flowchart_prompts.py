"""What a model is asked about a flowchart. Generated flowcharts and imported benchmarks use the same words."""

from figmill.core.graph import CONNECTED_TO, PART_OF
from figmill.core.languages import LANGUAGES
from figmill.core.prompts import BOX_FORM, FORMS, UNANSWERABLE, box_text
from figmill.core.sample import Box

_JUNCTIONS = "A dot where lines fork or join is not a node: there is one arrow for each way through it."
TRIPLES = (
    "List this flowchart as triples, one a line: <source, label, target> for each arrow, with "
    f"{CONNECTED_TO} where it has no label, then <member, {PART_OF}, group> for each direct member of a titled box or "
    f"lane. {_JUNCTIONS} Go through the sources from top to bottom and left to right. Copy text exactly, with a space "
    "for a line break, and write a part that holds a comma, quote or angle bracket as a JSON string."
)


def to_code(language: str) -> str:
    wanted = LANGUAGES[language].in_prompts
    return (
        f"Write this flowchart as {wanted}. Name the nodes A, B, C and so on, from top to bottom and "
        f"left to right, and give only labels, the nearest shapes, arrows and groups. {_JUNCTIONS} Answer with the "
        "code alone."
    )


def question(text: str, answer_type: str | None = None, form: str = "") -> str:
    """Every question ends alike, so that the ending never tells whether the picture can answer it."""
    if not form:
        form = FORMS[answer_type] if answer_type else "Answer in a few words"
    return f'{text}\n{_JUNCTIONS} {form}, or with "{UNANSWERABLE}" if the picture cannot tell.'


def read_box(box: Box) -> str:
    return (
        f"What does the flowchart say inside the box {box_text(box)}, given as {BOX_FORM}? Answer with the text alone."
    )
