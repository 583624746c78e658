"""What can be wrong inside one row. A row may hold little: an imported one has no elements and a sparse truth."""

import io
import struct
from collections.abc import Iterator
from typing import Any, cast, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from isal import isal_zlib
from PIL import Image

from figmill.core.graph import Graph, triples_text
from figmill.core.pictures import UNREADABLE
from figmill.core.sample import AnswerType, TaskName

Row = dict[str, Any]
INFLATE_ERROR = cast(type[Exception], isal_zlib.error)  # its stub calls it an instance
_UNDECODABLE = (*UNREADABLE, struct.error, INFLATE_ERROR)
TASKS = get_args(TaskName)
ANSWER_TYPES = get_args(AnswerType)
_PNG_FORM = slice(24, 29)  # a header's bit depth, colour type, compression, filter and interlacing
_PLAIN_RGB = bytes([8, 2, 0, 0, 0])
_SECOND_CHUNK = 33  # bytes into a PNG
_CHUNK_HEAD = ">I4s"  # its length and name
_CHECKSUM_BYTES = 4
_LAST_FILTER = 4


def graph_of(row: Row) -> Graph | None:
    whole = row["kind"] == "flowchart" and row["truth"].get("nodes") and "edges" in row["truth"]
    return Graph.from_truth({"junctions": [], "groups": []} | row["truth"]) if whole else None


def row_faults(row: Row, graph: Graph | None) -> Iterator[str]:
    """`row` has its truth parsed, and the `refs` of its elements."""
    if row["kind"] not in ("flowchart", "chart"):
        yield "an unknown kind"
    try:
        if _decoded_size(row["image"]["bytes"]) != (row["width"], row["height"]):
            yield "a picture that is not of the stated size"
    except _UNDECODABLE:
        yield "a picture that cannot be decoded"
    for task in row["tasks"]:
        known = task["task"] in TASKS and task["answer_type"] in ANSWER_TYPES and task["input"] in ("image", "text")
        if not (known and task["id"] and task["prompt"]):
            yield "a task with no id or prompt, or of an unknown type"
    refs = set(row["refs"]) - {""}
    if graph:
        yield from _graph_faults(row, graph, refs)
    elif not all(_points_into(row["truth"], ref) for ref in refs):
        yield "a ref that points at nothing in the truth"


def rows_with_bad_boxes(batch: pa.RecordBatch) -> list[int]:
    boxes = pc.struct_field(batch["elements"].flatten(), "box")
    rows = pc.list_parent_indices(batch["elements"]).to_numpy()
    shaped = pc.list_value_length(boxes).fill_null(0).to_numpy() == 4
    x1, y1, x2, y2 = boxes.filter(shaped).flatten().fill_null(-1).to_numpy().reshape(-1, 4).T
    width, height = (batch[side].fill_null(0).to_numpy()[rows[shaped]] for side in ("width", "height"))
    inside = (x1 >= 0) & (x1 <= x2) & (x2 <= width) & (y1 >= 0) & (y1 <= y2) & (y2 <= height)
    return sorted({*rows[~shaped].tolist(), *rows[shaped][~inside].tolist()})


def _graph_faults(row: Row, graph: Graph, refs: set[str]) -> Iterator[str]:
    ids = [id for id, *_ in (*graph.nodes, *graph.junctions, *graph.groups)]
    ends = {end for edge in graph.edges for end in edge[:2]}
    homes = {node.group for node in graph.nodes} | {group.parent for group in graph.groups}
    if len(set(ids)) < len(ids) or ends - set(ids) or homes - {None, *(group.id for group in graph.groups)}:
        yield "a graph with an id that is repeated or undefined"
        return
    if refs - {*ids, *(edge.ref for edge in graph.edges)}:
        yield "a ref that points at nothing in the truth"
    triples = graph.triples()
    if sorted(triples) != sorted(map(tuple, row["truth"].get("triples", triples))):
        yield "triples that disagree with the graph"
    lines = sorted(triples_text(triples).splitlines())
    if any(task["task"] == "triples" and sorted(task["answer"].splitlines()) != lines for task in row["tasks"]):
        yield "a triples answer that disagrees with the graph"


def _points_into(truth: Any, pointer: str) -> bool:
    try:
        for step in pointer.split("/")[1:]:
            truth = truth[int(step)] if isinstance(truth, list) and step.isdigit() else truth[step]
    except (LookupError, TypeError):
        return False
    return pointer.startswith("/")


def _decoded_size(picture: bytes) -> tuple[int, int]:
    """Reads every compressed byte, by the quickest way for the format."""
    image = Image.open(io.BytesIO(picture))
    size = image.size
    if packed := _sole_rgb_chunk(picture):
        image.verify()  # the checksums of its chunks
        _check_inflated(packed, *size)
    else:
        image.draft("L", (1, 1))  # a JPEG is then decoded at an eighth of its size
        image.load()
    return size


def _sole_rgb_chunk(picture: bytes) -> bytes:
    """The packed pixels of a PNG as figmill writes it: 8-bit RGB in one chunk. Empty for any other picture."""
    if not picture.startswith(b"\x89PNG") or picture[_PNG_FORM] != _PLAIN_RGB:
        return b""
    length, name = struct.unpack_from(_CHUNK_HEAD, picture, _SECOND_CHUNK)
    if name != b"IDAT":
        return b""
    start = _SECOND_CHUNK + struct.calcsize(_CHUNK_HEAD)
    end = start + length
    _, next_name = struct.unpack_from(_CHUNK_HEAD, picture, end + _CHECKSUM_BYTES)
    return picture[start:end] if next_name == b"IEND" else b""


def _check_inflated(packed: bytes, width: int, height: int) -> None:
    """ISA-L inflates a flowchart in 1 ms. OpenCV takes 10 ms to decode it, and Pillow 13."""
    line_bytes = 1 + 3 * width  # each line starts with its filter
    size = height * line_bytes
    lines = np.frombuffer(isal_zlib.decompress(packed, bufsize=size + 1), np.uint8)
    if len(lines) != size or lines[::line_bytes].max() > _LAST_FILTER:
        raise ValueError("the pixels do not fit the header")
