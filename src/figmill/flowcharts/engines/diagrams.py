"""The Diagrams package. The source is a Python script; running it gives DOT, which the warm Graphviz lays out."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

from figmill.core.graph import Graph, Group
from figmill.core.languages import dot
from figmill.core.languages.nesting import indented, nested
from figmill.core.yaml_files import read_yaml
from figmill.drawing.colour import ink_on
from figmill.drawing.diagrams_package import dot_of_script
from figmill.drawing.host import bundled_version, host
from figmill.drawing.icons import icon_size
from figmill.flowcharts.engines import graphviz
from figmill.flowcharts.engines.dot_attributes import Attributes, styled
from figmill.flowcharts.style import BLACK, WHITE, Style

SHAPES = {"icon", *graphviz.SHAPES}
FIXED_TITLES = False
LABEL_SHAPE = ""
THEMES = {"default": WHITE}
SHAPED = {
    "fixedsize": "false",
    "labelloc": "c",
    "style": "solid",
    "width": "0.75",
    "height": "0.5",
}  # nodes with no icon
HEADER = "from diagrams import Cluster, Diagram, Edge, Node"


def write(graph: Graph, style: Style, rng: Random) -> str:
    parts = styled(graph, style)
    icons = _icons()[rng.choice([name for name in _icons() if name != "outline" or ink_on(style.page) == BLACK])]
    # A label that overhung its icon would be cut by arrows. Most icons share one size; the widest labels get more.
    widths = {n.id: max(style.font.width(line, style.font_size) for line in n.label.split("\n")) for n in graph.nodes}
    side = max(sorted(widths.values())[len(widths) * 3 // 4], 4 * style.font_size)
    classes, imports = dict.fromkeys(parts.nodes, "Node"), defaultdict(set)
    for node in graph.nodes:
        if node.shape == "icon":
            module, classes[node.id] = rng.choice(icons)
            imports[module].add(classes[node.id])
            width = max(side, widths[node.id]) + 2
            height = width + 6 + 1.2 * style.font_size * (1 + node.label.count("\n"))
            parts.nodes[node.id] |= {"width": f"{width / 72:.2f}", "height": f"{height / 72:.2f}"}

    def cluster(group: Group) -> str:
        # Diagrams names a cluster after its first argument; the label that is drawn can be set apart from that.
        return f"with Cluster({group.id!r}, graph_attr={_escaped(parts.groups[group.id] | parts.text)}):"

    nodes = {id: f"{id} = {_call(classes[id], own | {'nodeid': id})}" for id, own in parts.nodes.items()}
    body = nested(parts.graph, nodes, cluster, "")
    for edge, own in parts.edges.items():
        body.append(f"{edge.source} >> {_call('Edge', own | (parts.text if edge.label else {}))} >> {edge.target}")
    return "\n".join([
        HEADER,
        *(f"from diagrams.{module} import {', '.join(sorted(names))}" for module, names in sorted(imports.items())),
        "",
        f"graph_attr = {parts.page | {'pad': '0.3'}}",
        f"node_attr = {parts.text | ({'imagepos': 'tc'} if imports else SHAPED)}",
        f"edge_attr = {parts.arrows}",
        "",
        "with Diagram(show=False, graph_attr=graph_attr, node_attr=node_attr, edge_attr=edge_attr):",
        *(re.sub("^ +", lambda indent: indent[0] * 2, line) for line in indented(body)),
    ])  # fmt: skip


def _call(name: str, attributes: Attributes) -> str:
    return f"{name}({', '.join(f'{key}={value!r}' for key, value in _escaped(attributes).items())})"


def _escaped(attributes: Attributes) -> Attributes:
    """Diagrams hands a label to Graphviz with its escapes live, and takes one in angle brackets for HTML."""
    plain = (name for name, value in attributes.items() if name.endswith("label") and not isinstance(value, dot.Html))
    labels = {name: dot.escape(attributes[name]) for name in plain}
    return attributes | {name: re.sub("^<", "&lt;", text).replace('"', "&quot;") for name, text in labels.items()}


@cache
def _icons() -> dict[str, list[tuple[str, str]]]:
    sets = read_yaml(Path(__file__).with_name("icons.yaml"))
    return {
        name: [(module, icon) for module, icons in modules.items() for icon in icons] for name, modules in sets.items()
    }


def render(source: str, style: Style) -> str:
    dot_source = dot_of_script(source)  # every user's string in the script is a Python literal
    files = dict.fromkeys(re.findall(r' image="([^"]+\.png)"', dot_source))
    images = [
        dict(zip(("name", "width", "height"), (file, *icon_size(file)), strict=True))
        for file in files
        if Path(file).is_file()
    ]
    return str(host("graphviz").call("render", source=dot_source, images=images))


def version() -> str:
    return f"{bundled_version('diagrams')} on Graphviz {graphviz.version()}"
