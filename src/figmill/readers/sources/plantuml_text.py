"""PlantUML's engine as a reader of text: what its preprocessor makes of a source, and what markup comes to."""

import itertools
import re
import string
from xml.etree import ElementTree

from figmill.drawing.host import host
from figmill.readers.sources.activity_statements import BREAK
from figmill.readers.sources.diagram import TIMEOUT_S, fault, one_line
from figmill.readers.sources.plantuml_svg import ADVANCE, label, marks

MARKER = "\ufdd0"  # a noncharacter, which no label holds
_PREPROCESSED = re.compile(r"^[ \t]*!(?!pragma\b)|%\w+\(", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*(?:'.*|/'(?s:.*?)'/)|/'.*'/[ \t]*$", re.MULTILINE)
_WOULD_END_THE_LISTING = re.compile(r"(?<=</)(?=code>)|(?<=end)(?=\s*legend)", re.IGNORECASE)
_MARKUP = re.compile(r"""[<\[\\|~*#{&%]|^\s*=|([-/_".=^])\1""", re.MULTILINE)


def draw(source: str, timeout: float = TIMEOUT_S) -> ElementTree.Element:
    # The engine fails on a line that rounding has tilted, so every measure is exact in binary.
    advances = dict.fromkeys(source + string.printable + "«»", ADVANCE)
    font = {"regular": advances, "bold": advances, "ascent": 0.875, "descent": 0.25}
    svg = host("plantuml").call("render", source=source, font=font, timeout=timeout)
    try:
        return ElementTree.fromstring(svg)[-1]
    except ElementTree.ParseError:
        raise fault("a label holds a control character; remove it") from None


def expanded(source: str) -> str:
    """What stands between @startuml and @enduml, with its macros run and no comments."""
    diagram, *_ = re.split(r"(?im)^[ \t]*@enduml", source)
    _, _, body = diagram.partition("\n")
    body = _listing(body) if _PREPROCESSED.search(body) else _COMMENT.sub("", body)
    return re.sub(r"(?<!\\)\\\n", "", body)  # a backslash joins a line to the next


def _listing(body: str) -> str:
    """The engine shows what its preprocessor made only by drawing it, here as code in a legend."""
    guarded = _WOULD_END_THE_LISTING.sub(MARKER, body)
    page = draw(f"@startuml\nlegend\n<code>\n{guarded}</code>\nendlegend\n@enduml")
    lines = [line.text or "" for line in page.iterfind(".//{*}text")]
    listing = "\n".join(lines).replace(MARKER, "")
    return listing.replace("\xa0", " ").replace("↵", BREAK)


def as_drawn(labels: set[str]) -> dict[str, str]:
    """Each label as one line of plain text. Those with markup are drawn, as actions with markers between them."""
    drawn = {text: one_line(text.split(BREAK)) for text in labels}
    marked = sorted(filter(_has_markup, labels))
    if not marked:
        return drawn
    actions = "".join(f":{MARKER};\n:{text};\n" for text in marked)
    page = draw(f"@startuml\n{actions}:{MARKER};\n@enduml")
    texts = [mark for mark in marks(page) if mark.text]
    places = [place for place, mark in enumerate(texts) if mark.text == MARKER]
    if len(places) != len(marked) + 1:
        raise fault("PlantUML cannot draw the markup of one of the labels; simplify it")
    for text, (start, end) in zip(marked, itertools.pairwise(places), strict=True):
        drawn[text] = label(texts[start + 1 : end])
    return drawn


def _has_markup(text: str) -> bool:
    return bool(_MARKUP.search(text.replace(BREAK, "\n")))
