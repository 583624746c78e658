"""Writing a graph as a Mermaid flowchart."""

import re

from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.languages.nesting import indented, nested

SHAPES = {
    "rectangle": ("[", "]"),
    "rounded": ("(", ")"),
    "stadium": ("([", "])"),
    "circle": ("((", "))"),
    "diamond": ("{", "}"),
    "hexagon": ("{{", "}}"),
    "parallelogram": ("[/", "/]"),
    "trapezoid": ("[/", "\\]"),
    "cylinder": ("[(", ")]"),
    "subroutine": ("[[", "]]"),
}
# Quotes, markdown strings, escapes, entities, tags, maths, comments, icon names, and the `direction` statement,
# which Mermaid looks for anywhere in a line.
_MARKUP = re.compile(r'["`\\]|[#&](?=[#\w])|<(?![ =\d])|\$(?=\$)|%(?=%)|:(?=fa-|\S*#)|(?<=direction) ')


def quote(text: str) -> str:
    text = _MARKUP.sub(_entity, text)
    text = text.replace("\n", "<br>")
    return f'"{text}"'


def _entity(mark: re.Match[str]) -> str:
    return f"#{ord(mark[0])};"


def node(node: Node) -> str:
    shape = "stadium" if node.shape == "ellipse" else node.shape
    before, after = SHAPES.get(shape, SHAPES["rectangle"])
    label = quote(node.label or " ")
    return node.id + before + label + after


def edge(edge: Edge, link: str = "-->") -> str:
    if edge.label:
        link += f"|{quote(edge.label)}|"
    return f"{edge.source} {link} {edge.target}"


def subgraph(group: Group) -> str:
    return f"subgraph {group.id}[{quote(group.label or ' ')}]"


def write(graph: Graph) -> str:
    declarations = {item.id: node(item) for item in graph.nodes}
    body = nested(graph, declarations, subgraph, "end")
    body += map(edge, graph.edges)
    return "\n".join(["flowchart TD", *indented(body)])
