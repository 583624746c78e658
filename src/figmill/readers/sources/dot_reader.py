"""DOT, from the JSON in which Graphviz lists a graph's objects and how each is drawn."""

import json
import re
from typing import Any

from figmill.core.graph import Group, Node
from figmill.core.languages import dot
from figmill.drawing.host import host
from figmill.readers.sources.diagram import (
    BETWEEN_LABELS,
    TIMEOUT_S,
    Diagram,
    Link,
    assemble,
    fault,
    one_line,
    picture_name,
)
from figmill.readers.sources.dot_text import prepared

SHAPES = {name: shape for shape, name in dot.SHAPES.items()} | {
    "box": "rectangle",
    "oval": "ellipse",
    "egg": "ellipse",
    "doublecircle": "circle",
    "Mcircle": "circle",
    "Mdiamond": "diamond",
    "Mrecord": "rounded",
    "doubleoctagon": "octagon",
    "invtrapezium": "trapezoid",
    "tab": "folder",
}
BACKSLASH = "\ufdd0"  # a noncharacter stands in for an escaped backslash, which Graphviz's JSON miscounts
# A cluster whose nodes all belong to an earlier one gets corners of inf and nan, which are not JSON.
_NOWHERE = re.compile(r'^( +"(?:points|pt)": )\[.*(?:inf|nan).*\]', re.MULTILINE)
Object = dict[str, Any]


def read(text: str) -> Diagram:
    source = prepared(text.replace("\\\\", BACKSLASH))
    reply = host("graphviz").call("read", source=source, timeout=TIMEOUT_S)
    if "fault" in reply:
        line = re.search(r" in line (\d+)", reply["fault"])
        raise fault(re.sub(r" in line \d+", "", one_line([reply["fault"]])), line and int(line[1]))
    graph = json.loads(_NOWHERE.sub(r"\1[0, 0]", reply["json"]), strict=False)
    objects, count = graph.get("objects", []), graph["_subgraph_cnt"]
    homes: dict[int, str] = {}
    groups, clusters = [], {}
    for box in objects[:count]:  # each comes before those inside it
        id, parent = box["_gvid"], homes.get(box["_gvid"])
        if "bb" in box and (box["name"].lower().startswith("cluster") or box.get("cluster") == "true"):
            clusters[box["name"]] = f"g{id}"
            groups.append(Group(f"g{id}", _label(box), parent))
        if home := clusters.get(box["name"], parent):
            homes |= dict.fromkeys(box.get("subgraphs", []), home)
            homes |= {node: home for node in box.get("nodes", []) if homes.get(node) == parent}
    nodes, ids = [], {}
    for node in objects[count:]:
        id = node["_gvid"]
        # An arrow that names a cluster makes a node of that name, and fdp draws the arrow to the cluster.
        if node["name"] in clusters and node.get("label", "\\N") == "\\N":
            ids[id] = clusters[node["name"]]
        else:
            ids[id] = f"n{id}"
            nodes.append(Node(ids[id], _node_label(node), _shape(node), homes.get(id)))
    ends = clusters if graph.get("compound", "").lower() in ("true", "yes", "1") else {}
    links = [
        Link(
            ends.get(edge.get("ltail"), ids[edge["tail"]]),
            ends.get(edge.get("lhead"), ids[edge["head"]]),
            _edge_label(edge),
            _heads(edge, graph["directed"]),
        )
        for edge in graph.get("edges", [])
        if "invis" not in edge.get("style", "")
    ]
    direction = graph.get("rankdir", "").upper()
    return Diagram(assemble(nodes, links, groups), "dot", direction if direction in ("LR", "RL", "BT") else "TB")


def _node_label(node: Object) -> str:
    picture = "" if "invis" in node.get("style", "") else node.get("image") or node.get("shapefile", "")
    return _label(node) or picture_name(picture)


def _edge_label(edge: Object) -> str:
    """The labels at its tail, along it and at its head."""
    labels = (_label(edge, drawing) for drawing in ("_tldraw_", "_ldraw_", "_hldraw_"))
    return BETWEEN_LABELS.join(filter(None, labels))


def _label(item: Object, drawing: str = "_ldraw_") -> str:
    """An HTML label comes in runs of one font each; a run that starts where the last ended goes on with its word."""
    text, pen = "", complex("inf")
    for step in (step for step in item.get(drawing, []) if step["op"] == "T"):
        start = complex(*step["pt"])
        text += " " * (abs(start - pen) > 1 or step["align"] != "l") + step["text"]
        pen = start + step["width"]
    return one_line([text.replace("\\\\", "\\").replace(BACKSLASH, "\\")])  # a bare one, from HTML, comes doubled


def _shape(node: Object) -> str:
    shape = SHAPES.get(node.get("shape") or "ellipse", "rectangle")
    return "rounded" if shape == "rectangle" and "rounded" in node.get("style", "") else shape


def _heads(edge: Object, directed: bool) -> tuple[bool, bool]:
    way = edge.get("dir") or ("forward" if directed else "none")
    return (
        way in ("back", "both") and edge.get("arrowtail") != "none",
        way in ("forward", "both") and edge.get("arrowhead") != "none",
    )
