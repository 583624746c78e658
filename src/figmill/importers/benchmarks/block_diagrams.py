"""CBD, FC_A and FC_B: block diagrams whose triples are listed one diagram a line, with no file names."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from figmill.core.errors import UsageError
from figmill.core.graph import Edge, Graph, Node
from figmill.core.sample import Element
from figmill.importers.benchmarks.download import BenchmarkEntry, Download, triples_task

SETS = ("CBD", "FC_A", "FC_B")
BLANKS = ("terminator", "connection", "process", "decision", "data")  # how the gold names a shape with no text
CONVENTION = f"Call a shape that has no text by its kind: {', '.join(BLANKS)}."
ROLES = {"arrow": "edge", "text": "text"}


def entries(which: str, download: Download) -> Iterator[BenchmarkEntry]:
    split = download.split
    lists = download.find(f"{split}_summary.jsonl")
    # One repository holds all three sets, each in a folder of its name; a renamed folder may be any of them.
    named = {file: [name for name in SETS if name in file.resolve().parent.name.upper()] for file in lists}
    lists = [file for file in lists if which in named[file]] or [file for file in lists if not named[file]]
    if len(lists) != 1:
        raise UsageError(f"{download.root} holds {len(lists)} {split} splits of {which}; give the folder of one")
    folder = lists[0].parent
    records = [json.loads(line) for line in download.text(lists[0]).split("\n") if line.strip()]
    triples = Download(folder, split).find_one(f"{split}_triplet*.txt", f"{split}.txt")
    lines = download.text(triples).rstrip().split("\n")
    if len(lines) != len(records):
        raise UsageError(
            f"{triples} has {len(lines)} lines and {lists[0].name} has {len(records)}. Only their order pairs a "
            "picture with its triples, so they must agree; download them again"
        )
    pictures = folder / f"{split}_img" if (folder / f"{split}_img").is_dir() else folder / split
    boxes = _coco(folder / "Json_files" / f"{split}.json", download)
    for record, line in zip(records, lines, strict=True):
        picture = pictures / record["file_name"]
        graph = _graph(line.partition(" || ")[0], record.get("ground_truth", ""), picture.stem, download)
        if not graph.edges:
            download.note(picture.stem, "left out, as it has no triples")
            continue
        drawn = boxes.get(picture.name) or _voc(folder / "xml_files" / split / f"{picture.stem}.xml")
        blank = any(node.label.lower() in BLANKS for node in graph.nodes)
        yield BenchmarkEntry(
            name=picture.stem,
            picture=picture,
            truth=graph.to_truth(),
            tasks=[triples_task(graph, CONVENTION * blank)],
            elements=_elements(drawn, graph),
        )


def _graph(line: str, summary: str, name: str, download: Download) -> Graph:
    # An underscore stands for a space, unless the labellers' summary of the same picture spells the word with it.
    spelled = [re.escape(word) for word in set(re.findall(r"[^\W_]+(?:_[^\W_]+)+", summary))]
    kept = re.compile("|".join([*sorted(spelled, key=len, reverse=True), "(_)"]), re.I)
    pieces = re.split(r"<([HRT])>", line)
    marks, texts = "".join(pieces[1::2]), pieces[2::2]
    texts = [" ".join(kept.sub(lambda found: " " if found[1] else found[0], text).split()) for text in texts]
    nodes: dict[str, Node] = {}  # the labellers wrote one node in either letter case
    edges = []
    for found in re.finditer("(?=[HT]RT)", marks):
        head, relation, tail = texts[found.start() : found.start() + 3]
        if marks[found.start()] == "T":
            download.note(name, f'a triple has no <H> marker, so "{head}" before it was taken as its head')
        source, target = (nodes.setdefault(text.lower(), Node(f"n{len(nodes)}", text)).id for text in (head, tail))
        edges.append(Edge(source, target, "" if relation.lower() == "connected with" else relation))
    if broken := max(map(marks.count, "HRT")) - len(edges):
        download.note(name, f"left out {broken} of its triples, which lack a part")
    return Graph(tuple(nodes.values()), tuple(edges))


Drawn = tuple[str, str, Sequence[float]]  # class, text and box


def _coco(file: Path, download: Download) -> dict[str, list[Drawn]]:
    coco = download.json(file) if file.is_file() else {}
    names = {image["id"]: image["file_name"] for image in coco.get("images", ())}
    classes = {category["id"]: category["name"] for category in coco.get("categories", ())}
    found = defaultdict(list)
    for item in coco.get("annotations", ()):
        x, y, width, height = item["bbox"]
        box = x, y, x + width, y + height
        found[names[item["image_id"]]].append((classes[item["category_id"]], item.get("text") or "", box))
    return dict(found)


def _voc(file: Path) -> list[Drawn]:
    items = ElementTree.parse(file).iter("object") if file.is_file() else ()
    sides = ("xmin", "ymin", "xmax", "ymax")
    return [(item.findtext("name", ""), "", [float(item.findtext(f"*/{s}", "")) for s in sides]) for item in items]


def _elements(drawn: Sequence[Drawn], graph: Graph) -> list[Element]:
    """The boxes were labelled apart from the triples, so one points at a node only where their texts agree."""
    ids = {"".join(node.label.lower().split()): node.id for node in graph.nodes}
    elements = []
    for kind, text, box in drawn:
        left, top, right, bottom = map(round, box)
        ref = "" if kind == "arrow" else ids.get("".join(text.lower().split()), "")
        elements.append(Element(ROLES.get(kind, "node"), ref, " ".join(text.split()), (left, top, right, bottom)))
    return elements
