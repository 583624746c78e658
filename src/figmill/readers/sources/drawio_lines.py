"""What each line of a draw.io page joins. An end that is not attached joins the shape or the line that it touches."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.ops import substring

from figmill.core.placement import Polyline, area_of, gap_to, middle_of
from figmill.readers.sources.diagram import BETWEEN_LABELS, SourceLink
from figmill.readers.sources.drawio_cells import DrawioCell
from figmill.readers.sources.drawio_routes import LineEnd, course
from figmill.readers.sources.drawio_shapes import PageShapes

# In the page's units.
TOUCH = 10  # from a loose end to what it touches; one step of the editor's grid
LABEL_REACH = 25  # from the middle of a loose text to the line that it labels
LABEL_LEAD = 5  # by which that line is nearer than any other
LONGEST_LOOSE_LABEL = 30  # characters
MOST_NEAR = 8  # lines that are weighed at one point


class LineMeeting(NamedTuple):
    """A point where another line ends on a line, or starts from it."""

    distance: float  # from the start of the line that is met
    id: str
    feeds: bool  # the other line ends here
    is_labelled: bool  # the other line has a label


@dataclass(eq=False)
class TracedLine:
    cell: DrawioCell
    track: shapely.LineString
    ends: list[str]  # the shape or the meeting at each end, or nothing
    labels: list[tuple[float, str]]  # each after its share of the way along the line
    meetings: list[LineMeeting] = field(default_factory=list)

    def tip(self, side: int) -> complex:
        return complex(*self.track.coords[-side])


class PageLines:
    """`links` has a link, with its course, for each stretch between shapes and meetings."""

    def __init__(self, shapes: PageShapes) -> None:
        self.shapes = shapes
        self.meetings: dict[str, complex] = {}
        self.waypoints: dict[SourceLink, Polyline] = {}  # of the lines that no other meets
        self.lost = 0  # arrows with an end that touches nothing
        self._joinable = {shape.id: shape for shape in shapes.nodes + shapes.frames}
        self._child_labels = defaultdict(list)
        for cell in shapes.cells.values():
            if cell.label and not cell.is_line:
                self._child_labels[cell.parent].append(cell)
        cells = [cell for cell in shapes.cells.values() if cell.is_line]
        self.lines = [line for cell in cells if (line := self._traced(cell))]
        self._tree = shapely.STRtree([line.track for line in self.lines])
        self._take_loose_labels()
        self._nodes = _Touchable(shapes.nodes)
        self._texts = _Touchable(shapes.texts)
        for line in self.lines:
            for side in (0, 1):
                line.ends[side] = line.ends[side] or self._touched(line, side)
        self.links = [stretch for line in self.lines for stretch in self._stretches(line)]

    def _traced(self, cell: DrawioCell) -> TracedLine | None:
        start = self._end(cell, 0, "exit")
        end = self._end(cell, 1, "entry")
        if not start or not end:
            self.lost += any(cell.style.heads)
            return None
        track = shapely.LineString([(point.real, point.imag) for point in course(cell, start, end)])
        owners = map(self.shapes.owner, cell.ends)
        ends = [id if id in self._joinable else "" for id in owners]
        labelled = [each for each in [cell, *self._child_labels[cell.id]] if each.label]
        labels = [((each.along + 1) / 2, each.label) for each in labelled]
        return TracedLine(cell, track, ends, labels)

    def _end(self, cell: DrawioCell, side: int, name: str) -> LineEnd | None:
        attached = self.shapes.cells.get(cell.ends[side])
        if attached and not attached.is_line:
            return LineEnd.on(attached, cell, name)
        if attached:
            return self._middle_of_line(attached)
        tip = cell.tips[side]
        return None if tip is None else LineEnd.loose(tip)

    def _middle_of_line(self, cell: DrawioCell) -> LineEnd | None:
        """Where the editor ends a line that is attached to this one. A chain of such lines is not followed."""
        attached = filter(None, map(self.shapes.cells.get, cell.ends))
        if any(each.is_line for each in attached):
            return None
        line = self._traced(cell)
        if line is None:
            return None
        middle = line.track.interpolate(0.5, normalized=True)
        return LineEnd.loose(complex(middle.x, middle.y))

    def _take_loose_labels(self) -> None:
        """A short text that lies clearly nearest to one line with no label is its label."""
        unlabelled = {line for line in self.lines if not line.labels}
        for text in list(self.shapes.texts):
            spot = _point(middle_of(text.box))
            near = self._near(spot, LABEL_REACH + LABEL_LEAD)
            if not near or len(text.label) > LONGEST_LOOSE_LABEL:
                continue
            (gap, line), *rivals = near
            is_clear = all(rival_gap > gap + LABEL_LEAD for rival_gap, _ in rivals)
            is_touched = any(gap_to(text.box, line.tip(side)) <= TOUCH and not line.ends[side] for side in (0, 1))
            if line in unlabelled and gap <= LABEL_REACH and is_clear and not is_touched:
                line.labels.append((line.track.project(spot, normalized=True), text.label))
                self.shapes.texts.remove(text)

    def _near(self, spot: shapely.Point, reach: float) -> list[tuple[float, TracedLine]]:
        """The nearest lines within reach, in that order, each after its distance."""
        places = np.sort(self._tree.query(spot, "dwithin", reach))
        gaps = shapely.distance(spot, self._tree.geometries[places])
        nearest = np.argsort(gaps, kind="stable")[:MOST_NEAR]
        return [(gaps[each], self.lines[places[each]]) for each in nearest]

    def _touched(self, line: TracedLine, side: int) -> str:
        """The node at a loose end; or else the line there, which gets a meeting; or else the text or the border."""
        tip = line.tip(side)
        attached = self.shapes.cells.get(line.cell.ends[side])
        others = [(gap, other) for gap, other in self._near(_point(tip), TOUCH) if other is not line]
        if attached and attached.is_line:
            others = [(0, other) for _, other in others if other.cell is attached]
        node, node_gap = self._nodes.nearest(tip)
        # Lines are near each other where they reach one node, so there the node is meant.
        passing = [other for gap, other in others if gap < node_gap and node not in other.ends]
        if node and not passing and not (attached and attached.is_line):
            return node
        if others:
            return self._meet(line, side, (passing or [others[0][1]])[0])
        text, _ = self._texts.nearest(tip)
        borders = [frame for frame in self.shapes.frames if abs(gap_to(frame.box, tip)) <= TOUCH]
        if text or len(borders) != 1 or not any(line.cell.style.heads):
            return text
        return borders[0].id

    def _meet(self, line: TracedLine, side: int, other: TracedLine) -> str:
        """The id of the point where a line's end lies on another. Ends that lie together share one."""
        tip = line.tip(side)
        for other_side in (0, 1):
            end = other.ends[other_side]
            is_free = not end or end in self.meetings
            if is_free and abs(other.tip(other_side) - tip) <= TOUCH and not self._is_at_a_node(other, other_side):
                other.ends[other_side] = end or self._new_meeting(tip)
                return other.ends[other_side]
        distance = other.track.project(_point(tip))
        spot = other.track.interpolate(distance)
        id = self._new_meeting(complex(spot.x, spot.y))
        heads = line.cell.style.heads
        feeds = heads[side] if any(heads) else side == 1
        other.meetings.append(LineMeeting(distance, id, feeds, bool(line.labels)))
        return id

    def _is_at_a_node(self, line: TracedLine, side: int) -> bool:
        node, _ = self._nodes.nearest(line.tip(side))
        return bool(node) and not line.ends[side]

    def _new_meeting(self, point: complex) -> str:
        id = f"meeting {len(self.meetings) + 1}"
        self.meetings[id] = point
        return id

    def _stretches(self, line: TracedLine) -> list[tuple[SourceLink, Polyline]]:
        heads = line.cell.style.heads
        first, last = line.ends
        if not first or not last:
            self.lost += any(heads)
        # Where one line ends and another starts at the same point, the first leads on to the second.
        runs_back = heads == (True, False)
        line.meetings.sort(key=lambda meeting: (meeting.distance, meeting.feeds == runs_back))
        stops = [(0.0, first), *(meeting[:2] for meeting in line.meetings), (line.track.length, last)]
        labelled = _labelled_stretch(line, runs_back)
        label = BETWEEN_LABELS.join(text for _, text in sorted(line.labels, reverse=runs_back))
        stretches = []
        for place, ((start, source), (end, target)) in enumerate(pairwise(stops)):
            if source and target:
                link = SourceLink(source, target, label if place == labelled else "", heads)
                part = substring(line.track, start, end)
                stretches.append((link, tuple(complex(*point) for point in part.coords)))
        if stretches and not line.meetings:
            self.waypoints[stretches[0][0]] = line.cell.waypoints
        return stretches


class _Touchable:
    """Shapes that a loose end may touch. Where several are as near, a labelled one wins, and then the smallest."""

    def __init__(self, shapes: list[DrawioCell]) -> None:
        self._shapes = sorted(shapes, key=lambda shape: (not shape.label, area_of(shape.box)))
        self._boxes = np.reshape([shape.box for shape in self._shapes], (-1, 4))

    def nearest(self, point: complex) -> tuple[str, float]:
        """The id of the shape that a point touches and its distance, or else nothing and a distance out of reach."""
        place = point.real, point.imag
        before = self._boxes[:, :2] - place
        after = place - self._boxes[:, 2:]
        gaps = np.maximum(before, after).max(axis=1, initial=0)
        if gaps.min(initial=np.inf) > TOUCH:
            return "", np.inf
        best = gaps.argmin()
        return self._shapes[best].id, gaps[best]


def _labelled_stretch(line: TracedLine, runs_back: bool) -> int:
    """Which stretch between a line's meetings has its label.

    It is the one that the label lies on, but after any branch with a label of its own, and before any line that joins.
    """
    if not line.labels:
        return 0
    share, _ = line.labels[0]
    place = sum(meeting.distance < share * line.track.length for meeting in line.meetings)
    numbered = list(enumerate(line.meetings))
    branches = [number for number, meeting in numbered if meeting.is_labelled and not meeting.feeds]
    joins = [number for number, meeting in numbered if meeting.feeds]
    if runs_back:
        place = min([place, *branches])
        return max([place, *(number + 1 for number in joins)])
    place = max([place, *(number + 1 for number in branches)])
    return min([place, *joins])


def _point(point: complex) -> shapely.Point:
    return shapely.Point(point.real, point.imag)
