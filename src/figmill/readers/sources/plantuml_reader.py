"""PlantUML, which tells what it parsed only by drawing it. An activity diagram is drawn only to check it."""

import itertools
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from figmill.core.graph import Graph
from figmill.core.languages import plantuml
from figmill.readers.sources.activity import read_activity
from figmill.readers.sources.activity_statements import statements
from figmill.readers.sources.diagram import (
    TIMEOUT_S,
    Diagram,
    SourceLink,
    assemble,
    blanked,
    fault,
    line_at,
    refuse_a_second,
)
from figmill.readers.sources.plantuml_svg import SvgFigure, SvgMark, blocks, extend, label, marks, placed
from figmill.readers.sources.plantuml_text import as_drawn, draw, expanded

SHAPES = {keyword: shape for shape, keyword in plantuml.SHAPES.items()}
MAX_LINES, MACRO_TIMEOUT_S = 1_500, 4.0
_FLAGS = re.MULTILINE | re.IGNORECASE
# Without its styling every diagram is drawn alike, and so can be read by its geometry.
_STYLING = re.compile(
    r"""^[ \t]*(?: <style>(?s:.*?)</style> | skinparam\b[^\n{]*\{ (?:[^{}]|\{[^{}]*\})* \} | skinparam[ ].*
    | !theme[ ].* | scale[ ](?:max[ ])?[\d.].* | !option[ ]handwritten.* | !pragma[ ]layout.* )""",
    _FLAGS | re.VERBOSE,
)
_ICON = re.compile(r"<(?:#\w+)?[:&$]([\w/-]+)(?::|[,*{][^<>\n]*)?>")  # emoji, icons and sprites are no text
_LONE_ICON = re.compile(rf'(?<=[:\["(])[ \t]*{_ICON.pattern}[ \t]*(?=[;\]")])')  # but one may be all that names a node
_OUTSIDE = re.compile(r"^[ \t]*(!include\w*|!import)\b|(%(?:getenv|load_json|file_exists))\(", _FLAGS)
# Two older spellings of an activity, which today's engine would run together with the next one: a colour in
# front, and an SDL mark in place of the closing semicolon.
_COLOURED = re.compile(
    r"""^[ \t]*\#[\w/|\\-]+[ \t]*
    (?: : (?= [ \t]* (?: (?:if|else[ ]*if|while|switch)[ ]*\(.*[^;\s] | repeat | \(\S\) ) [ \t]*$ ) | (?=:) )""",
    _FLAGS | re.VERBOSE,
)
_SDL = re.compile(
    r"""^( [ \t]*: (?:[^\n]*[^;\s>][ \t]*\n){0,20}? [^\n;]*? (?<![/|<>}\]]) )
    (?: [/|<\]}] | (?<!<\w)(?<!</\w)> ) [ \t]*$
    (?=\s*(?: : | @enduml | (?:split|fork|end|stop|detach|kill|else|endif|endwhile|repeat)(?:[ ]\w+)?[ \t]*(?:$|\()
    | (?:if|elseif|while)[ ]*\( ))""",
    _FLAGS | re.VERBOSE,
)
_ACTIVITY = re.compile(r"^[ \t]*(?::|(?:start|if|while|repeat|fork|split|switch)\b)", _FLAGS)
HEAD_REACH = 14  # pixels from a line's end within which a mark is its head
_MACRO = re.compile(r"^[ \t]*!(?:while|foreach|define|(?:unquoted +)?(?:function|procedure))", _FLAGS)


def read(text: str) -> Diagram:
    source, skipped = _prepared(text)
    page = _drawn(source)
    loose = marks(page)
    if loose and loose[0].text.startswith("PlantUML version"):  # it reports an error by drawing it
        line = re.search(r"\(line (\d+)\)", label(loose[:4]))
        message = loose[-1].text.strip()
        raise fault(message, line and int(line[1]) + skipped)
    has_lifelines = page.find("{*}g/{*}title") is not None  # only a lifeline has a title
    if any(part.get("class") in ("entity", "link", "cluster") for part in page):
        graph = _linked(page, loose, source.split("\n"))
    elif _ACTIVITY.search(source) and not has_lifelines:
        lines = _STYLING.sub("", expanded(source)).split("\n")
        graph = read_activity(statements(lines), as_drawn)
    else:
        raise fault(
            "PlantUML draws no flowchart from this (arrows alone make a sequence diagram); "
            "write activities, or declare elements such as `rectangle A`"
        )
    sideways = re.search(r"^[ \t]*left to right direction", source, _FLAGS)
    return Diagram(graph, "plantuml", "LR" if sideways else "TB")


def _drawn(source: str) -> ElementTree.Element:
    """Macros can loop for ever, so they get little time, none of which goes on starting the engine."""
    if not _MACRO.search(source):
        return draw(source, TIMEOUT_S)
    draw("@startuml\nstart\n@enduml", TIMEOUT_S)
    return draw(source, MACRO_TIMEOUT_S)


def _prepared(text: str) -> tuple[str, int]:
    """The diagram as the engine is given it, line for line, and how many lines came before it."""
    starts = list(re.finditer(r"^[ \t]*@start(\w+)", text, _FLAGS))
    refuse_a_second(text, starts)
    start = starts[0].start() if starts else 0
    first_line = line_at(text, start)
    if not starts or starts[0][1] != "uml":
        raise fault("a PlantUML flowchart starts with @startuml", first_line)
    _refuse_what_cannot_be_read(text, start)
    source = _STYLING.sub(lambda match: blanked(match[0]), text[start:].lstrip())
    source = _LONE_ICON.sub(r"\1", source)
    source = _ICON.sub("", source)
    source = _COLOURED.sub("", source)
    source = _SDL.sub(r"\1;", source)
    return source, first_line - 1


def _refuse_what_cannot_be_read(text: str, start: int) -> None:
    if not re.search(r"^[ \t]*@enduml", text, _FLAGS):
        raise fault("@enduml is missing", line_at(text, len(text.rstrip())))
    if text.count("\n", start) > MAX_LINES:
        raise fault(f"the source is past the limit of {MAX_LINES:,} lines for PlantUML; split the diagram")
    if jump := re.search(r"^[ \t]*goto +\w+;?[ \t]*$", text, _FLAGS):
        line = line_at(text, jump.start())
        raise fault("PlantUML draws no arrow for goto; write the loop with repeat or while", line)
    if outside := _OUTSIDE.search(text):
        line = line_at(text, outside.start())
        word = outside[1] or outside[2]
        raise fault(f"{word} is not followed, as nothing outside the source is read; paste its text in", line)


def _linked(page: ElementTree.Element, loose: list[SvgMark], lines: list[str]) -> Graph:
    """A diagram whose links name their ends. Activities in the older syntax have no id, and are found by place."""
    nameless = _loose_figures(loose)
    figures = list(nameless)
    boxes: list[SvgFigure] = []
    named: dict[str, SvgFigure] = {}
    drawn = []
    for part in _parts(page):
        kind = part.get("class", "")
        figure = _figure(part)
        number = int(part.get("data-source-line", 0))
        line = lines[number] if number < len(lines) else ""
        is_element = kind == "cluster" or kind.endswith("entity")
        if kind == "link" and figure.shapes:
            ids = part.get("data-entity-1", ""), part.get("data-entity-2", "")
            drawn.append((figure, ids, line))
        elif is_element and (figure.shapes or figure.texts):
            _drop_spot_letters(figure)
            keyword, _, _ = line.strip().partition(" ")
            figure.shape = SHAPES.get(keyword.lower(), "")
            figure = named.setdefault(figure.id, figure)
            if kind == "cluster" or list(_parts(part)):
                boxes.append(figure)
            else:
                figures.append(figure)
    links = []
    for figure, ids, line in drawn:
        candidates = [[named[id]] if id in named else nameless for id in ids]
        if link := _link(figure, candidates, ids[1], line):
            links.append(link)
    nodes, groups = placed([figure for figure in figures if not figure.is_note], boxes)
    return assemble(nodes, links, groups)


def _loose_figures(loose: list[SvgMark]) -> list[SvgFigure]:
    figures: list[SvgFigure] = []
    for mark in loose:
        if mark.text and figures:
            figures[-1].texts.append(mark)
        elif not mark.text and not extend(figures, mark):
            figures.append(SvgFigure(f"f{len(figures)}", [mark]))
    return figures


def _figure(part: ElementTree.Element) -> SvgFigure:
    figure = SvgFigure(part.get("id", ""), [])
    for mark in marks(part):
        if mark.text:
            figure.texts.append(mark)
        else:
            figure.shapes.append(mark)
    return figure


def _drop_spot_letters(figure: SvgFigure) -> None:
    """Removes each letter in a small circle, such as the C on a class."""
    for mark in figure.shapes[1:]:
        if mark.tag in ("circle", "ellipse"):
            spot = SvgFigure("", [mark])
            figure.texts = [text for text in figure.texts if len(text.text) > 1 or spot.gap(text.middle) > 0]


def _link(drawn: SvgFigure, candidates: list[list[SvgFigure]], second_id: str, line: str) -> SourceLink | None:
    """The link between the two candidates that are nearest to its ends, unless one of them is a note."""
    points = drawn.shapes[0].points
    start = points[0]
    end = points[-1]

    def distance(way: tuple[SvgFigure, SvgFigure]) -> float:
        first, second = way
        return abs(first.gap(start)) + abs(second.gap(end))

    ways = []
    for one, other in itertools.product(*candidates):
        ways += [(one, other), (other, one)]
    if not ways:
        return None
    first, second = min(ways, key=distance)
    if first.is_note or second.is_note:
        return None
    texts = _outside_notes(drawn)
    tests = [figure for figure in (first, second) if figure.id == second_id and _is_empty_diamond(figure)]
    if texts and tests and re.search(r"\bif\b", line):  # that syntax sets a condition on the arrow into its diamond
        *rest, tests[0].texts = blocks(texts)
        texts = list(itertools.chain(*rest))
    heads = _heads(drawn.shapes[1:], start, end)
    return SourceLink(first.id, second.id, label(texts), heads)


def _outside_notes(link: SvgFigure) -> list[SvgMark]:
    """A link's texts, without those of a note on it."""
    texts = link.texts
    for pair in itertools.pairwise(link.shapes):
        figure = SvgFigure("", list(pair))
        if figure.is_note:
            texts = [text for text in texts if figure.gap(text.middle) > 0]
    return texts


def _is_empty_diamond(figure: SvgFigure) -> bool:
    return not figure.texts and figure.outline() == "diamond"


def _parts(parent: ElementTree.Element) -> Iterator[ElementTree.Element]:
    """The elements, links and groups at any depth. A composite state holds its own."""
    return (part for part in parent.iter() if part is not parent and "class" in part.attrib)


def _heads(shapes: list[SvgMark], start: complex, end: complex) -> tuple[bool, bool]:
    """Whether each end has a head. Beside a true arrowhead, a diamond or a ring at the other is only an ornament."""
    heads = [mark for mark in shapes if mark.is_arrowhead] or shapes
    at_start = at_end = False
    for head in heads:
        from_start = abs(head.middle - start)
        from_end = abs(head.middle - end)
        at_start |= from_start < min(from_end, HEAD_REACH)
        at_end |= from_end <= min(from_start, HEAD_REACH)
    return at_start, at_end
