"""PlantUML, which tells what it parsed only by drawing it. An activity diagram is drawn only to check it."""

import itertools
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from figmill.core.graph import Graph
from figmill.core.languages import plantuml
from figmill.readers.sources.activity import read_activity
from figmill.readers.sources.activity_statements import statements
from figmill.readers.sources.diagram import TIMEOUT_S, Diagram, Link, assemble, blanked, fault, line_at, refuse_a_second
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


def read(text: str) -> Diagram:
    source, skipped = _prepared(text)
    # Macros can loop for ever, so they get little time, none of which goes on starting the engine.
    if macros := re.search(r"^[ \t]*!(?:while|foreach|define|(?:unquoted +)?(?:function|procedure))", source, _FLAGS):
        draw("@startuml\nstart\n@enduml", TIMEOUT_S)
    page = draw(source, MACRO_TIMEOUT_S if macros else TIMEOUT_S)
    loose = marks(page)
    if loose and loose[0].text.startswith("PlantUML version"):  # it reports an error by drawing it
        line = re.search(r"\(line (\d+)\)", label(loose[:4]))
        raise fault(loose[-1].text.strip(), line and int(line[1]) + skipped)
    if any(part.get("class") in ("entity", "link", "cluster") for part in page):
        graph = _linked(page, loose, source.split("\n"))
    elif _ACTIVITY.search(source) and page.find("{*}g/{*}title") is None:  # only a lifeline has a title
        lines = _STYLING.sub("", expanded(source)).split("\n")
        graph = read_activity(statements(lines), as_drawn)
    else:
        raise fault(
            "PlantUML draws no flowchart from this (arrows alone make a sequence diagram); "
            "write activities, or declare elements such as `rectangle A`"
        )
    return Diagram(graph, "plantuml", "LR" if re.search(r"^[ \t]*left to right direction", source, _FLAGS) else "TB")


def _prepared(text: str) -> tuple[str, int]:
    """The diagram as the engine is given it, line for line, and how many lines came before it."""
    starts = list(re.finditer(r"^[ \t]*@start(\w+)", text, _FLAGS))
    refuse_a_second(text, starts)
    if not starts or starts[0][1] != "uml":
        raise fault("a PlantUML flowchart starts with @startuml", line_at(text, starts[0].start() if starts else 0))
    if not re.search(r"^[ \t]*@enduml", text, _FLAGS):
        raise fault("@enduml is missing", line_at(text, len(text.rstrip())))
    if text.count("\n", starts[0].start()) > MAX_LINES:
        raise fault(f"the source is past the limit of {MAX_LINES:,} lines for PlantUML; split the diagram")
    if jump := re.search(r"^[ \t]*goto +\w+;?[ \t]*$", text, _FLAGS):
        raise fault(
            "PlantUML draws no arrow for goto; write the loop with repeat or while", line_at(text, jump.start())
        )
    if outside := _OUTSIDE.search(text):
        raise fault(
            f"{outside[1] or outside[2]} is not followed, as nothing outside the source is read; paste its text in",
            line_at(text, outside.start()),
        )
    source = _STYLING.sub(lambda match: blanked(match[0]), text[starts[0].start() :].lstrip())
    source = _ICON.sub("", _LONE_ICON.sub(r"\1", source))
    return _SDL.sub(r"\1;", _COLOURED.sub("", source)), line_at(text, starts[0].start()) - 1


def _linked(page: ElementTree.Element, loose: list[SvgMark], lines: list[str]) -> Graph:
    """A diagram whose links name their ends. Activities in the older syntax have no id, and are found by place."""
    figures: list[SvgFigure] = []
    for mark in loose:
        if mark.text and figures:
            figures[-1].texts.append(mark)
        elif not mark.text and not extend(figures, mark):
            figures.append(SvgFigure(f"f{len(figures)}", [mark]))
    boxes: list[SvgFigure] = []
    named: dict[str, SvgFigure] = {}
    nameless, drawn = list(figures), []
    for part in _parts(page):
        kind, inner = part.get("class", ""), marks(part)
        figure = SvgFigure(part.get("id", ""), [m for m in inner if not m.text], [m for m in inner if m.text])
        line = "".join(lines[int(part.get("data-source-line", 0)) :][:1])
        if kind == "link" and figure.shapes:
            drawn.append((figure, part.get("data-entity-1", ""), part.get("data-entity-2", ""), line))
        elif inner and (kind == "cluster" or kind.endswith("entity")):
            spots = [
                SvgFigure("", [m]) for m in figure.shapes[1:] if m.tag in ("circle", "ellipse")
            ]  # as the C on a class
            figure.texts = [t for t in figure.texts if len(t.text) > 1 or all(s.gap(t.middle) > 0 for s in spots)]
            figure.shape = SHAPES.get(line.strip().partition(" ")[0].lower(), "")
            is_box = kind == "cluster" or next(_parts(part), None) is not None
            (boxes if is_box else figures).append(named.setdefault(figure.id, figure))
    links = []
    for link, *ids, line in drawn:
        tips = link.shapes[0].points[0], link.shapes[0].points[-1]
        pairs = itertools.product(*([named[id]] if id in named else nameless for id in ids))
        ways = [way for pair in pairs for way in (pair, pair[::-1])]
        way = min(ways, key=lambda way: abs(way[0].gap(tips[0])) + abs(way[1].gap(tips[1])), default=None)
        if way is None or way[0].is_note or way[1].is_note:
            continue
        notes = [note for pair in itertools.pairwise(link.shapes) if (note := SvgFigure("", list(pair))).is_note]
        texts = [text for text in link.texts if all(note.gap(text.middle) > 0 for note in notes)]
        asks = [end for end in way if not end.texts and end.outline() == "diamond" and end.id == ids[1]]
        if texts and asks and re.search(r"\bif\b", line):  # that syntax sets a condition on the arrow into its diamond
            *rest, asks[0].texts = blocks(texts)
            texts = [text for block in rest for text in block]
        links.append(Link(way[0].id, way[1].id, label(texts), _heads(link.shapes[1:], tips)))
    nodes, groups = placed([figure for figure in figures if not figure.is_note], boxes)
    return assemble(nodes, links, groups)


def _parts(parent: ElementTree.Element) -> Iterator[ElementTree.Element]:
    """The elements, links and groups at any depth. A composite state holds its own."""
    return (part for part in parent.iter() if part is not parent and "class" in part.attrib)


def _heads(shapes: list[SvgMark], tips: tuple[complex, complex]) -> tuple[bool, bool]:
    """Beside a true arrowhead, a diamond or a ring at the other end is only an ornament."""
    heads = [mark for mark in shapes if mark.is_arrowhead] or shapes
    gaps = [(abs(head.middle - tips[0]), abs(head.middle - tips[1])) for head in heads]
    return any(start < min(end, 14) for start, end in gaps), any(end <= min(start, 14) for start, end in gaps)
