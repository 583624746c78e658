"""Writing a graph as DOT."""

import re
from dataclasses import replace

from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.languages.nesting import indented, nested

SHAPES = {
    "rectangle": "box",
    "rounded": "box",  # with style=rounded
    "ellipse": "ellipse",
    "circle": "circle",
    "diamond": "diamond",
    "hexagon": "hexagon",
    "octagon": "octagon",
    "parallelogram": "parallelogram",
    "trapezoid": "trapezium",
    "cylinder": "cylinder",
    "note": "note",
    "folder": "folder",
    "cube": "box3d",
}
LEFT = "\v"  # ends a line that is set flush left; no label holds this character
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", LEFT: "\\l"})


class Html(str):
    """A label in Graphviz's markup, in its angle brackets, with all its text passed through `html`."""


def html(text: str) -> str:
    text = re.sub(r"""[&<>"'\]]""", _entity, text)
    return text.replace("\\", "\\\\")


def _entity(mark: re.Match[str]) -> str:
    return f"&#{ord(mark[0])};"


def escape(text: str) -> str:
    """Graphviz reads backslash escapes and HTML entities in every label."""
    text = re.sub(r"&(?=[#\w])", "&amp;", text)
    return text.translate(_ESCAPES)


def quote(text: str) -> str:
    if isinstance(text, Html):
        return text
    inside = escape(text).replace('"', '\\"')
    return f'"{inside}"'


def write(graph: Graph) -> str:
    pegs = _pegs(graph)
    declarations = {node.id: _node(node) for node in graph.nodes}
    for peg in pegs.values():
        declarations[peg.id] = f"{peg.id} [shape=point, style=invis];"
    with_pegs = replace(graph, nodes=(*graph.nodes, *pegs.values()))
    body = ["compound=true;"] if pegs else []
    body += nested(with_pegs, declarations, _cluster, "}")
    body += [_edge(edge, pegs) for edge in graph.edges]
    return "\n".join(["digraph {", *indented(body), "}"])


def _pegs(graph: Graph) -> dict[str, Node]:
    """Invisible nodes, by group. An arrow ends at a cluster only by a node in it, and an empty cluster is not drawn."""
    ends = {end for edge in graph.edges for end in edge[:2]}
    filled = set(graph.homes.values())
    pegs = {}
    for id, _, _ in graph.groups:
        if id in ends or id not in filled:
            pegs[id] = Node(f"{id}_peg", "", group=id)
    return pegs


def _node(node: Node) -> str:
    shape = SHAPES.get(node.shape, "box")
    if node.shape in ("rounded", "stadium"):
        shape = "box, style=rounded"
    return f"{node.id} [label={quote(node.label)}, shape={shape}];"


def _cluster(group: Group) -> str:
    return f"subgraph cluster_{group.id} {{ label={quote(group.label)};"


def _edge(edge: Edge, pegs: dict[str, Node]) -> str:
    source, target, label = edge
    attributes = []
    if label:
        attributes.append(f"label={quote(label)}")
    if source in pegs:
        attributes.append(f"ltail=cluster_{source}")
        source = pegs[source].id
    if target in pegs:
        attributes.append(f"lhead=cluster_{target}")
        target = pegs[target].id
    line = f"{source} -> {target}"
    if attributes:
        line += f" [{', '.join(attributes)}]"
    return f"{line};"
