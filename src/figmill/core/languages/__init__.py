"""Graphs as diagram code. Each language has `quote`, which keeps any text as text, `SHAPES` and `write`."""

from string import ascii_uppercase

from figmill.core.graph import Edge, Graph, Group, triples_text
from figmill.core.languages import dot, mermaid, plantuml
from figmill.core.options import choices

LANGUAGES = {"mermaid": mermaid.write, "dot": dot.write, "plantuml": plantuml.write}


def minimal_code(graph: Graph, language: str) -> str:
    """Labels, shapes, arrows and groups, and no more. Junctions are collapsed; ids are A, B, C ... in node order."""
    ids = {node.id: _letters(place) for place, node in enumerate(graph.nodes)}
    ids |= {group.id: f"G{number}" for number, group in enumerate(graph.groups, 1)}
    return LANGUAGES[language](
        Graph(
            tuple(node._replace(id=ids[node.id], group=node.group and ids[node.group]) for node in graph.nodes),
            tuple(Edge(ids[arrow.source], ids[arrow.target], arrow.label) for arrow in graph.arrows),
            groups=tuple(Group(ids[g.id], g.label, g.parent and ids[g.parent]) for g in graph.groups),
        )
    )


def graph_text(graph: Graph, form: str) -> str:
    """As triples, or as code in one of `LANGUAGES`."""
    form = choices("as", [form], ("triples", *LANGUAGES))[0]
    return triples_text(graph.triples()) if form == "triples" else minimal_code(graph, form)


def _letters(place: int) -> str:
    return (_letters(place // 26 - 1) if place >= 26 else "") + ascii_uppercase[place % 26]
