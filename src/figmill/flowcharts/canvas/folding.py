"""Folds a long line of flow into several, as people do to fit a page: it snakes, or starts again from the same side."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from figmill.core.graph import Graph, around
from figmill.flowcharts.canvas.seating import Seat, Seats, packed

LEAST_RANKS = 3  # in each piece
TOLERANCE = math.log(1.25)  # a figure that is only so much longer than wanted stays as it is
CUT_ARROW = 1.5  # ranks by which a cut moves, to sever one arrow fewer


def folded(graph: Graph, seats: Seats, cell_aspect: float, wanted_aspect: float, snakes: bool) -> Seats:
    """In as many pieces as bring the figure nearest to an aspect. Both aspects are along the flow over across it."""

    def excess(seats: Seats) -> float:
        ranks = 1 + max(seat.rank for seat in seats.values())
        files = 1 + max(seat.file for seat in seats.values())
        return math.log(cell_aspect * ranks / files / wanted_aspect)

    best = seats
    for pieces in range(2, 1 + len(seats) // LEAST_RANKS):
        if excess(best) < TOLERANCE:
            break
        best = min(best, _in_pieces(graph, seats, pieces, snakes), key=lambda seats: abs(excess(seats)))
    return best


def folded_in_lane(graph: Graph, seats: Seats, cell_aspect: float, wanted_aspect: float, snakes: bool) -> Seats:
    """A flow can only be folded where it keeps to one lane. Empty lanes stay on their own side of it."""
    if len({node.group for node in graph.nodes}) > 1:
        return seats
    lanes = {group.id for group in graph.groups}
    inner = {id: seat for id, seat in seats.items() if id not in lanes}
    bare = replace(graph, nodes=tuple(node._replace(group=None) for node in graph.nodes), groups=())
    moved = folded(bare, packed(inner), cell_aspect, wanted_aspect, snakes)
    middle = min(seat.file for seat in inner.values())
    for id in sorted(seats.keys() - inner.keys()):
        aside = seats[id].file - middle
        moved[id] = Seat(0, aside if aside < 0 else len(inner) + aside)
    return packed(moved)


def _in_pieces(graph: Graph, seats: Seats, pieces: int, snakes: bool) -> Seats:
    ranks = 1 + max(seat.rank for seat in seats.values())
    cuts = [0, *_cuts(graph, seats, ranks, pieces), ranks]
    moved: Seats = {}
    first_rank, first_file, heading = 0, 0, 1
    for start, end in itertools.pairwise(cuts):
        piece = packed({id: seat for id, seat in seats.items() if start <= seat.rank < end})
        for id, seat in piece.items():
            moved[id] = Seat(first_rank + heading * seat.rank, first_file + seat.file)
        first_file += 1 + max(seat.file for seat in piece.values())
        if snakes:
            first_rank += heading * (end - start - 1)
            heading = -heading
    return packed(moved)


def _cuts(graph: Graph, seats: Seats, ranks: int, pieces: int) -> list[int]:
    """The first rank of each further piece. A cut never parts a group, and severs few arrows."""
    grouped = set(_spanned(_group_ranks(graph, seats)))
    ends = [(edge.source, edge.target) for edge in graph.edges]
    arrows = [[seats[id].rank for id in pair if id in seats] for pair in ends]
    severed = list(_spanned(arrows))
    cuts: list[int] = []
    start = 0
    for left in range(pieces, 1, -1):
        even = start + (ranks - start) / left
        allowed = [cut for cut in range(start + LEAST_RANKS, ranks - 1) if cut not in grouped]
        if allowed:
            start = min(allowed, key=lambda cut: abs(cut - even) + CUT_ARROW * severed.count(cut))
            cuts.append(start)
    return cuts


def _group_ranks(graph: Graph, seats: Seats) -> Iterable[list[int]]:
    ranks = defaultdict(list)
    for id, seat in seats.items():
        for group in around(id, graph.homes):
            ranks[group].append(seat.rank)
    return ranks.values()


def _spanned(lists: Iterable[list[int]]) -> Iterable[int]:
    """For each list of ranks, every cut that would part it."""
    for ranks in filter(None, lists):
        yield from range(min(ranks) + 1, max(ranks) + 1)
