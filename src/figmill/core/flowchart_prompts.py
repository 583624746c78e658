"""What a model is asked about a flowchart. Generated flowcharts and imported benchmarks use the same words."""

from figmill.core.graph import CONNECTED_TO, PART_OF
from figmill.core.languages import LANGUAGES
from figmill.core.prompts import BOX_FORM, FORMS, UNANSWERABLE, box_text
from figmill.core.sample import Box

_JUNCTIONS = "A dot where lines fork or join is not a node: there is one arrow for each way through it."
EMPTY_SHAPES = "A small empty shape or a bar counts as such a dot."
DISCS = "The unlabelled discs at the very start and end are not nodes, and their arrows do not count."
TRIPLES = (
    "List this flowchart as triples, one a line: <source, label, target> for each arrow, with "
    f"{CONNECTED_TO} where it has no label, then <member, {PART_OF}, group> for each direct member of a titled box or "
    f"lane. {_JUNCTIONS} Go through the sources from top to bottom and left to right. Copy text exactly, with a space "
    "for a line break, and write a part that holds a comma, quote or angle bracket as a JSON string."
)
_COPYING = (
    "Keep each label's exact text, with a space in place of a line break; a part with a comma, a quote or an angle "
    "bracket is written as a JSON string."
)
# Every wording asks for the same answer. Benchmarks and `figmill read` use the first.
TRIPLES_WORDINGS = (
    TRIPLES,
    f"Extract the graph in this picture. Write one line <source, label, target> for every arrow, using {CONNECTED_TO} "
    f"for an arrow with no label. After them, write <member, {PART_OF}, group> for everything that lies directly in a "
    f"titled box or lane. {_JUNCTIONS} Order the arrows by their source, from top to bottom and left to right. "
    f"{_COPYING}",
    "What does this diagram say? Answer with triples alone, one to a line. First come the arrows, as <source, label, "
    f"target>, in the reading order of their sources; the label of an unlabelled arrow is {CONNECTED_TO}. Then come "
    f"the direct members of titled boxes and lanes, as <member, {PART_OF}, group>. {_JUNCTIONS} {_COPYING}",
    f"Turn the flowchart into a list of relations, each on its own line. An arrow is <source, label, target>, or "
    f"<source, {CONNECTED_TO}, target> if nothing is written on it; take their sources row by row from the top left. "
    f"End with <member, {PART_OF}, group> for each node or box directly inside a titled box or lane. {_JUNCTIONS} "
    f"{_COPYING}",
)
_TO_CODE_WORDINGS = (
    "Write this flowchart as {wanted}. Name the nodes A, B, C and so on, from top to bottom and left to right, and "
    "give only labels, the nearest shapes, arrows and groups. {junctions} Answer with the code alone.",
    "Convert the diagram in this picture to {wanted}. Use A, B, C and so on as node names, in reading order. Keep the "
    "labels, arrows, groups and nearest shapes, and leave out all styling. {junctions} Reply with the code only.",
    "I need this picture as {wanted}. Call the nodes A, B, C and so on, row by row from the top left. Colours and "
    "fonts do not matter: only labels, arrows, groups and the closest shapes do. {junctions} Give just the code.",
    "Reproduce the flowchart as {wanted}, using only its labels, the nearest shapes, its arrows and its groups. Letter "
    "the nodes A, B, C and so on, from top to bottom and left to right. {junctions} Output only the code.",
)
SUMMARY_WORDINGS = (
    "Summarise what this flowchart shows in one short paragraph.",
    "In a few sentences, what is this diagram about? Give its overall flow, not every arrow.",
    "Give a brief overview of this flowchart: where it starts and ends, and what stands out on the way.",
)
DESCRIPTION_WORDINGS = (
    "Describe this flowchart for someone who cannot see it, in one paragraph: its layout, shapes, arrows and groups.",
    "Write a full text alternative for this diagram. Say how it is laid out, where every arrow leads, and what each "
    "titled area holds.",
    "Describe the diagram in enough detail for a listener to draw it again, with its nodes, arrows, labels and groups.",
)


def to_code_wordings(language: str) -> list[str]:
    wanted = LANGUAGES[language].in_prompts
    return [wording.format(wanted=wanted, junctions=_JUNCTIONS) for wording in _TO_CODE_WORDINGS]


def to_code(language: str) -> str:
    """The first wording."""
    return to_code_wordings(language)[0]


def question(text: str, answer_type: str | None = None, form: str = "") -> str:
    """Every question ends alike, so that the ending never tells whether the picture can answer it."""
    if not form:
        form = FORMS[answer_type] if answer_type else "Answer in a few words"
    return f'{text}\n{_JUNCTIONS} {form}, or with "{UNANSWERABLE}" if the picture cannot tell.'


def read_box(box: Box) -> str:
    return (
        f"What does the flowchart say inside the box {box_text(box)}, given as {BOX_FORM}? Answer with the text alone."
    )
