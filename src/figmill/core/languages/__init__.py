"""The diagram languages: one entry each in `LANGUAGES`, and graphs written in them.

Each language's module has `write`, `SHAPES`, and `quote`, which keeps any text as text.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_uppercase

from figmill.core.bpmn import PLAIN_SHAPES
from figmill.core.graph import Edge, Graph, Group, triples_text
from figmill.core.languages import dot, mermaid, plantuml
from figmill.core.options import choices


@dataclass(frozen=True, kw_only=True)
class SourceFormat:
    """A kind of file that figmill reads as a graph."""

    name: str
    endings: tuple[str, ...]  # figmill writes the first
    opening: str  # a pattern for how the line starts that opens a diagram
    reader: str  # the module whose `read` parses it; a name, because readers run engines, which `core` cannot import
    is_xml: bool = False  # it may be far longer and have several pages, so its module has `pages` in place of `read`


@dataclass(frozen=True, kw_only=True)
class DiagramLanguage(SourceFormat):
    """A format that figmill also writes, and asks models to write."""

    write: Callable[[Graph], str]
    in_prompts: str  # ends the sentence "Write this flowchart as"
    tool: str  # names it in a prompt that is not in English
    comment: str  # what opens a line that is ignored


MERMAID = DiagramLanguage(
    name="mermaid",
    endings=(".mmd", ".mermaid"),
    opening=r"(?:flowchart|graph|swimlane|\w+Diagram)\b",
    reader="figmill.readers.sources.mermaid_reader",
    write=mermaid.write,
    in_prompts="Mermaid flowchart code, with a subgraph for each titled box or lane",
    tool="Mermaid (flowchart)",
    comment="%%",
)
DOT = DiagramLanguage(
    name="dot",
    endings=(".dot", ".gv"),
    opening=r'(?:/\*.*?\*/\s*)?(?:strict\s+)?(?:digraph\b|graph(?:\s+(?:\w+|"[^"\n]*"))?\s*\{)',
    reader="figmill.readers.sources.dot_reader",
    write=dot.write,
    in_prompts="a Graphviz DOT digraph, with a cluster for each titled box or lane",
    tool="Graphviz DOT (digraph)",
    comment="//",
)
PLANTUML = DiagramLanguage(
    name="plantuml",
    endings=(".puml", ".plantuml", ".pu", ".iuml", ".wsd"),
    opening=r"@start\w+",
    reader="figmill.readers.sources.plantuml_reader",
    write=plantuml.write,
    in_prompts="a PlantUML diagram of elements and arrows, with a rectangle around each titled box or lane's members",
    tool="PlantUML (rectangle, -->)",
    comment="'",
)
DRAWIO = SourceFormat(
    name="drawio",
    endings=(".drawio", ".dio", ".drawio.xml", ".drawio.svg"),
    opening=r"(?:<\?xml[^<>]*>\s*)?<(?:mxfile|mxGraphModel)\b",
    reader="figmill.readers.sources.drawio_reader",
    is_xml=True,
)
BPMN = SourceFormat(
    name="bpmn",
    endings=(".bpmn", ".bpmn2", ".bpmn20.xml"),
    opening=r"(?:<\?xml[^<>]*>\s*)?<(?:[\w.-]+:)?definitions\b",
    reader="figmill.readers.sources.bpmn_reader",
    is_xml=True,
)
LANGUAGES = {language.name: language for language in (MERMAID, DOT, PLANTUML)}
# A text's format is the last of these whose opening it has. `graph` opens Mermaid, but with a brace it opens DOT.
SOURCE_FORMATS: dict[str, SourceFormat] = {**LANGUAGES, DRAWIO.name: DRAWIO, BPMN.name: BPMN}


def language_of(text: str) -> str | None:
    """The format whose opening line the text has."""
    for format in reversed(SOURCE_FORMATS.values()):
        if re.search(rf"^[ \t]*{format.opening}", text, re.MULTILINE | re.IGNORECASE):
            return format.name
    return None


def minimal_code(graph: Graph, language: str) -> str:
    return LANGUAGES[language].write(minimal_graph(graph))


def minimal_graph(graph: Graph) -> Graph:
    """Labels, shapes, arrows and groups, and no more. Junctions are collapsed; ids are A, B, C ... in node order."""
    ids = {node.id: _letters(place) for place, node in enumerate(graph.nodes)}
    for number, group in enumerate(graph.groups, 1):
        ids[group.id] = f"G{number}"
    nodes = []
    for node in graph.nodes:
        shape = PLAIN_SHAPES.get(node.shape, node.shape)
        nodes.append(node._replace(id=ids[node.id], shape=shape, group=node.group and ids[node.group]))
    edges = [Edge(ids[source], ids[target], label) for source, target, label in graph.arrows]
    groups = [Group(ids[id], label, parent and ids[parent]) for id, label, parent in graph.groups]
    return Graph(tuple(nodes), tuple(edges), groups=tuple(groups))


def graph_text(graph: Graph, form: str) -> str:
    """The graph as triples, or as code in one of `LANGUAGES`."""
    [form] = choices("as", [form], ("triples", *LANGUAGES))
    if form == "triples":
        return triples_text(graph.triples())
    return minimal_code(graph, form)


def _letters(place: int) -> str:
    """A for 0, Z for 25, and then AA."""
    rounds, rest = divmod(place, len(ascii_uppercase))
    letter = ascii_uppercase[rest]
    if not rounds:
        return letter
    return _letters(rounds - 1) + letter
