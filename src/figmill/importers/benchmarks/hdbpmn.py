"""hdBPMN: hand-drawn business processes. The set has BPMN files and no triples, so these are derived."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element as Tag

from PIL import Image, ImageOps

from figmill.core.errors import UsageError
from figmill.core.graph import Edge, Graph, Group, Junction, Node
from figmill.core.sample import Box, Element
from figmill.importers.benchmarks.download import BenchmarkEntry, ByName, Download, triples_task

# By the ending of a BPMN tag: what a shape with no name is called, and the nearest of our shapes.
KINDS = {
    "startevent": ("start event", "circle"),
    "endevent": ("end event", "circle"),
    "event": ("intermediate event", "circle"),
    "dataobjectreference": ("data object", "document"),
    "datastorereference": ("data store", "cylinder"),
    "participant": ("pool", "rectangle"),
    "gateway": ("", "diamond"),
    "": ("task", "rounded"),
}
CONVENTIONS = (
    "This is a BPMN model. A gateway with no name counts as such a dot. Call any other shape that has no name by its "
    f"kind: {', '.join(name for name, _ in KINDS.values() if name)}. Message flows and data arrows are arrows, a "
    "pool is a titled box, and notes are left out."
)


def entries(download: Download) -> Iterator[BenchmarkEntry]:
    file = download.find_one("writer_split.csv")
    splits = {writer.strip(): split.strip() for writer, split, *_ in download.rows(file)}
    pictures = ByName(file.parent.glob("images/*/*"))
    models = sorted(file.parent.glob("annotations/*/*.bpmn"))
    annotations = ByName(models)
    belongs = {model: splits.get(model.stem.rpartition("_")[2]) for model in models}
    if download.split not in belongs.values():
        held = ", ".join(f"{n} {split}" for split, n in Counter(belongs.values()).items() if split) or "none"
        raise UsageError(
            f"{download.root} has no diagram by a {download.split} writer (it has {held}); choose a --split"
        )
    for model, split in belongs.items():
        if not split:
            download.note(model.stem, f"left out, as {file.name} does not list its writer")
        elif split != download.split or model != annotations.get(model.stem):
            continue
        elif picture := pictures.get(model.stem):
            yield _entry(model, download.text(model), picture)
        else:
            download.note(model.stem, "left out, as its picture is missing")


def _entry(model: Path, text: str, picture: Path) -> BenchmarkEntry:
    root = ElementTree.fromstring(text)
    tags = {tag.attrib["id"]: tag for tag in root.iter() if "id" in tag.attrib}
    background = re.search(r'"backgroundSize":\s*([\d.]+)', text)  # the width at which the picture was annotated
    with Image.open(picture) as image:
        width = (ImageOps.exif_transpose(image) if image.getexif().get(0x0112, 1) > 4 else image).width
    scale = width / float(background[1] if background else 1000)
    shapes = {tag.attrib["bpmnElement"]: tag for tag in root.iterfind(".//{*}BPMNShape")}
    boxes = {id: _box(tag.find("{*}Bounds"), scale) for id, tag in shapes.items()}
    boxes = {id: box for id, box in boxes.items() if _kind(tags[id]) not in ("textannotation", "group")}
    edges = {id: edge for id, edge in _flows(root) if edge.source in boxes and edge.target in boxes}
    graph = _graph(tags, boxes, tuple(edges.values()))

    roles = {"group": graph.groups, "node": graph.nodes, "junction": graph.junctions}
    ids = {str(part[0]): role for role, parts in roles.items() for part in parts}
    elements = [Element(role, id, graph.labels.get(id, ""), boxes[id]) for id, role in ids.items()]
    for tag in root.iterfind(".//{*}BPMNEdge"):
        way = [[round(float(point.attrib[axis]) * scale) for axis in "xy"] for point in tag.iterfind("{*}waypoint")]
        if way and (edge := edges.get(tag.attrib["bpmnElement"])):
            xs, ys = zip(*way, strict=True)
            box = min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1
            elements.append(Element("edge", edge.ref, edge.label, box, tuple(zip(xs, ys, strict=True))))
    return BenchmarkEntry(
        name=model.stem,
        picture=picture,
        truth=graph.to_truth(),
        tasks=[triples_task(graph, CONVENTIONS)],
        elements=elements,
        params={"exercise": model.parent.name},
    )


def _graph(tags: dict[str, Tag], boxes: dict[str, Box], edges: tuple[Edge, ...]) -> Graph:
    ends = Counter(edge.source for edge in edges), Counter(edge.target for edge in edges)
    # A lane or pool with no title is no group, unless an arrow needs it as an end.
    frames = [
        id
        for id in boxes
        if (_kind(tags[id]) in ("lane", "participant") or tags[id].find("{*}sequenceFlow") is not None)
        and (_name(tags[id]) or id in ends[0] or id in ends[1])
    ]

    def home(id: str) -> str | None:
        """The smallest frame around its middle. Data shapes belong to no lane in BPMN, yet are drawn in one."""
        left, top, right, bottom = boxes[id]
        x, y = (left + right) / 2, (top + bottom) / 2
        around = [f for f in frames if boxes[f][0] <= x <= boxes[f][2] and boxes[f][1] <= y <= boxes[f][3]]
        return min(
            (f for f in around if _area(boxes[f]) > _area(boxes[id])), key=lambda f: _area(boxes[f]), default=None
        )

    nodes, junctions, groups = [], [], []
    for id in sorted(boxes, key=lambda id: (boxes[id][1], boxes[id][0])):
        kind = _kind(tags[id])
        blank, shape = next(KINDS[ending] for ending in KINDS if kind.endswith(ending))
        label = _name(tags[id]) or blank
        if id in frames:
            groups.append(Group(id, label, home(id)))
        elif not label:
            junctions.append(Junction(id, "split" if ends[0][id] > 1 else "merge"))
        elif kind not in ("lane", "participant"):
            nodes.append(Node(id, label, shape, home(id)))
    return Graph(tuple(nodes), edges, tuple(junctions), tuple(groups))


def _flows(root: Tag) -> Iterator[tuple[str, Edge]]:
    for owner in root.iter():
        for tag in owner:
            kind, id = _kind(tag), tag.get("id", "")
            if kind in ("sequenceflow", "messageflow") or tag.get("associationDirection") == "One":
                yield id, Edge(tag.get("sourceRef", ""), tag.get("targetRef", ""), _name(tag))
            elif kind == "datainputassociation":
                yield id, Edge(tag.findtext("{*}sourceRef", ""), owner.get("id", ""))
            elif kind == "dataoutputassociation":
                yield id, Edge(owner.get("id", ""), tag.findtext("{*}targetRef", ""))


def _kind(tag: Tag) -> str:
    return tag.tag.rpartition("}")[2].lower()


def _name(tag: Tag) -> str:
    return " ".join(tag.get("name", "").split())


def _box(bounds: Tag | None, scale: float) -> Box:
    x, y, width, height = (
        float((bounds.attrib if bounds is not None else {})[key]) * scale for key in ("x", "y", "width", "height")
    )
    return round(x), round(y), round(x + width), round(y + height)


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])
