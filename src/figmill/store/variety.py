"""What makes two figures the same in content, structure, labels, style or wording, and two splits' tables."""

import base64
import hashlib
import json
import re
from collections import defaultdict
from typing import Any

import numpy as np

from figmill.core.graph import Graph
from figmill.store.row_faults import Row

STYLE_PARAMS = {
    "flowchart": ("look", "scheme", "theme", "direction", "curve", "arrowhead", "font", "palettes"),
    "chart": ("style", "font", "legend", "value_labels", "log"),
}
SKETCHES = "table_sketches"  # the option of a recipe that holds a sample of each table's cells
LEAST_SHARED_CELLS, LEAST_SHARED = 3, 0.15
FILLED_IN = re.compile(r'"[^"]*"|\d[\d.,]*')


def digest(text: str | bytes) -> bytes:
    return hashlib.sha256(text.encode(errors="replace") if isinstance(text, str) else text).digest()[:8]


def shared_table(recipe: dict[str, Any], other: dict[str, Any]) -> str:
    """The name of a user's table in `recipe` that `other` has too, whole or in part; empty if there is none."""
    theirs = list(_sketches(other).values())
    ours = _sketches(recipe)
    for key, name in recipe.get("tables", {}).items():
        if key in other.get("tables", {}) or any(_overlap(ours.get(key, set()), sketch) for sketch in theirs):
            return str(name)
    return ""


def _sketches(recipe: dict[str, Any]) -> dict[str, set[int]]:
    """For each table, the smallest hashes of its cells. A mix lists them by part."""
    return {
        key: set(np.frombuffer(base64.b64decode(sketch), "<u4").tolist())
        for option, sketches in recipe.items()
        if option.endswith(SKETCHES)
        for key, sketch in sketches.items()
    }


def _overlap(one: set[int], other: set[int]) -> bool:
    """Whether two tables share more cells than chance gives. Only hashes that both sketches reach are compared."""
    shared = len(one & other)
    if shared < LEAST_SHARED_CELLS:
        return False
    reach = min(max(one), max(other))
    compared = min(sum(value <= reach for value in sketch) for sketch in (one, other))
    return shared >= LEAST_SHARED * compared


def features(row: Row, graph: Graph | None) -> dict[str, list[bytes]]:
    truth = row["truth"]
    content: Any = None
    structures: list[Any] = []
    labels: list[str] = []
    if graph:
        content = sorted(graph.labels.values()), sorted(map(list, truth.get("triples", graph.edges)))
        structures, labels = [_shape(graph)], graph.texts()
    elif triples := truth.get("triples"):
        content, labels = sorted(triples), [part for head, _, tail in triples for part in (head, tail)]
    elif (table := truth.get("table")) and table["rows"]:
        cells = [[float(cell) if isinstance(cell, int) else cell for cell in line] for line in table["rows"]]
        content = sorted(map(repr, cells))  # a table is the same under any headings, in any order of its rows
        structures = [(truth.get("type"), len(cells), len(table["columns"]))]
        measures = [measure["name"] for measure in truth.get("measures", [])]
        texts = [truth.get("title"), *measures, *table["columns"], *(cell for line in cells for cell in line)]
        labels = [text for text in texts if text and isinstance(text, str)]
    style = [row["params"].get(name) for name in STYLE_PARAMS.get(row["kind"], ())]
    questions = [task["prompt"] for task in row["tasks"] if task["task"] == "qa"]
    return {
        "contents": [digest(json.dumps(content) if content else row["image"]["bytes"])],
        "structures": [digest(repr(structure)) for structure in structures],
        "labels": [digest(label) for label in set(labels)],
        "styles": [digest(repr((row["engine"], style)))] if any(style) else [],
        "wordings": [digest(_wording(question, [] if graph else labels)) for question in questions],
    }


def _wording(prompt: str, unquoted: list[str]) -> str:
    """A question without its labels and numbers."""
    text = FILLED_IN.sub("_", prompt.partition("\n")[0].lower())
    for label in sorted(unquoted, key=len, reverse=True):
        if len(label) > 2:
            text = text.replace(FILLED_IN.sub("_", label.lower()), "_")
    return text


def _shape(graph: Graph) -> list[int]:
    """The graph without its labels, ids and order, by three rounds of Weisfeiler-Lehman colouring."""
    parts = graph.nodes, graph.junctions, graph.groups
    colours = {str(item[0]): role for role, items in enumerate(parts) for item in items}
    links = [(edge.source, edge.target) for edge in graph.edges]
    links += [(node.id, node.group) for node in graph.nodes if node.group]
    for _ in range(3):
        around = defaultdict(list)
        for source, target in links:
            around[source].append((0, colours[target]))
            around[target].append((1, colours[source]))
        colours = {id: hash((colour, *sorted(around[id]))) for id, colour in colours.items()}
    return sorted(colours.values())
