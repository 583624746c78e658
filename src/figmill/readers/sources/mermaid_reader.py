"""Mermaid: the structure comes from its parser, and the labels from what it draws."""

import re
from typing import Any
from xml.etree import ElementTree

from figmill.core.graph import Group, Node
from figmill.drawing.host import host
from figmill.readers.sources.diagram import (
    MAX_CHARACTERS,
    MAX_LINKS,
    TIMEOUT_S,
    Diagram,
    Link,
    assemble,
    fault,
    one_line,
    picture_name,
)

_NAMES = {
    "rounded": "round rounded event",
    "stadium": "stadium pill terminal",
    "ellipse": "ellipse",
    "circle": "circle circ doublecircle dbl-circ double-circle",
    "diamond": "diamond diam decision question",
    "hexagon": "hexagon hex prepare",
    "parallelogram": "lean_right lean_left lean-r lean-l lean-right lean-left in-out out-in",
    "trapezoid": "trapezoid inv_trapezoid inv-trapezoid trap-b trap-t trapezoid-bottom trapezoid-top priority manual",
    "cylinder": "cylinder cyl database db",
    "subroutine": "subroutine subproc subprocess fr-rect framed-rectangle",
}
SHAPES = {name: shape for shape, names in _NAMES.items() for name in names.split()}
_SVG = "{http://www.w3.org/2000/svg}"
# In a browser Mermaid draws these as pictures. Without one it leaves them in the text.
_PICTURE = re.compile(r"""(?P<icon>\bfa[bklrs]?:fa-[\w-]+)|<img\b[^<>]*?src=['"]?(?P<file>[^'"\s<>]*)[^<>]*>""")


def read(text: str) -> Diagram:
    text = "\n".join(line.rstrip() for line in text.split("\n"))  # after some statements, Mermaid refuses a space
    body = text.lstrip("\n")  # front matter counts only at the very top
    reply = host("mermaid").call("read", source=body, maxTextSize=MAX_CHARACTERS, maxEdges=MAX_LINKS, timeout=TIMEOUT_S)
    if "fault" in reply:
        raise fault(reply["fault"], reply.get("line") and reply["line"] + len(text) - len(body))
    model, drawn = reply["model"], _labels(reply["svg"])
    for kind, items in (("node", "vertices"), ("cluster", "subgraphs"), ("edgeLabel", "edges")):
        for item in model[items]:
            if (key := (kind, item["id"])) in drawn:
                drawn[key] = _without_pictures(drawn[key], item, needs_name=kind != "edgeLabel")
    homes = {member: group["id"] for group in reversed(model["subgraphs"]) for member in group["nodes"]}
    # An empty or collapsed subgraph is drawn as a node, and the members of a collapsed one are not drawn.
    shapes = {vertex["id"]: SHAPES.get(vertex.get("type"), "rectangle") for vertex in model["vertices"]}
    shapes |= {group["id"]: "rectangle" for group in model["subgraphs"]}
    boxes = [group["id"] for group in model["subgraphs"] if ("cluster", group["id"]) in drawn]
    nodes = [Node(id, drawn["node", id], shape, homes.get(id)) for id, shape in shapes.items() if ("node", id) in drawn]
    groups = [Group(id, drawn["cluster", id], homes.get(id)) for id in boxes]

    def shown(id: str) -> str:
        return id if ("node", id) in drawn or id in boxes else shown(homes[id])

    links = [
        Link(
            shown(edge["start"]),
            shown(edge["end"]),
            drawn.get(("edgeLabel", edge["id"]), ""),
            (edge["type"].startswith("double"), edge["type"] != "arrow_open"),
        )
        for edge in model["edges"]
        if edge["stroke"] != "invisible" and ("edge", edge["id"]) in drawn
    ]
    return Diagram(assemble(nodes, links, groups), "mermaid", (model.get("direction") or "TB").replace("TD", "TB"))


def _without_pictures(label: str, item: dict[str, Any], needs_name: bool) -> str:
    """The source's own text tells a picture from text that was escaped to look like one."""
    pictures = list(_PICTURE.finditer(item.get("text") or item.get("title") or ""))
    for picture in pictures:
        label = label.replace(one_line([picture[0]]), " ", 1)
    if label.strip() or not needs_name:
        return one_line([label])
    paths = [picture["icon"] or picture["file"] for picture in pictures]
    return picture_name(paths[0] if paths else item.get("icon") or item.get("img") or "")


def _labels(svg: str) -> dict[tuple[str, str], str]:
    """The text of everything drawn, by its kind and id. A `tspan` that has an `x` starts a line."""

    def written(element: ElementTree.Element) -> str:
        inner = "".join(written(child) + (child.tail or "") for child in element)
        return " " * ("x" in element.attrib) + (element.text or "") + inner

    return {
        (part.get("class", "").partition(" ")[0], id): one_line(map(written, part.iter(f"{_SVG}text")))
        for part in ElementTree.fromstring(svg).iter(f"{_SVG}g")
        if (id := part.get("data-id"))
    }
