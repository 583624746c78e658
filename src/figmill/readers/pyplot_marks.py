"""The marks of one matplotlib Axes: its patches, lines, collections and small images."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.collections import Collection, LineCollection, PathCollection, QuadMesh
from matplotlib.colors import to_rgba
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle, Wedge
from matplotlib.text import Annotation

from figmill.drawing.colour import RGB
from figmill.readers.scene import FURNITURE, Mark, MarkKind, Sector, corners, stepped

MAX_CELLS = 10_000  # an image or mesh with more is a picture, not a grid of marks
POINTS_PER_INCH = 72
ALPHA = 3  # the index of a colour's opacity
_STEPS = {"steps": 0, "steps-pre": 0, "steps-mid": 0.5, "steps-post": 1}
_NO_MARKERS = ("None", "none", "", " ", "_", "|")  # the last two are error bars' caps


def marks_of(ax: Any, height: int) -> Iterator[Mark]:
    reader = _ArtistReader(ax, height)
    for artist in ax._children:
        if not artist.get_visible() or _is_furniture(artist):
            continue
        if isinstance(artist, Line2D):
            yield from reader.stroke(artist)
            yield from reader.markers(artist)
        elif isinstance(artist, Patch):
            yield from reader.patch(artist)
        elif isinstance(artist, QuadMesh | AxesImage):
            yield from reader.grid(artist)
        elif isinstance(artist, Annotation) and artist.arrow_patch:
            yield from reader.pointer(artist.arrow_patch)
        elif isinstance(artist, Collection):
            yield from reader.collection(artist)


def furniture_of(figure: Any, plots: list[Any], height: int) -> Iterator[Mark]:
    """The boxes of the shapes that belong to the figure and to no plot, and of those that a plot calls furniture."""
    artists = [*figure.artists, *figure.patches, *figure.lines]
    for ax in plots:
        artists += filter(_is_furniture, ax._children)
    for artist in artists:
        if not isinstance(artist, Line2D | Patch) or not artist.get_visible():
            continue
        paint = artist.get_color() if isinstance(artist, Line2D) else artist.get_facecolor()
        colour = to_rgba(paint, artist.get_alpha())
        left, bottom, right, top = artist.get_window_extent().extents
        yield Mark("rect", corners(left, height - top, right, height - bottom), _rgb(colour), float(colour[ALPHA]))


def _is_furniture(artist: Any) -> bool:
    return artist.get_gid() == FURNITURE and isinstance(artist, Line2D | Patch)


def colour_of(handle: Any) -> RGB:
    """The colour of a legend's sample."""
    if isinstance(handle, Line2D):
        only_markers = handle.get_linestyle() == "None"
        colour = handle.get_markerfacecolor() if only_markers else handle.get_color()
        return _rgb(to_rgba(colour))
    faces = np.reshape(handle.get_facecolor(), (-1, 4))
    edges = np.reshape(handle.get_edgecolor(), (-1, 4))
    if len(faces) and faces[0, ALPHA]:
        return _rgb(faces[0])
    return _rgb(edges[0]) if len(edges) else (0, 0, 0)


def _rgb(colour: Any) -> RGB:
    red, green, blue = colour[:ALPHA]
    return round(red * 255), round(green * 255), round(blue * 255)


class _ArtistReader:
    def __init__(self, ax: Any, height: int) -> None:
        self.ax = ax
        self.height = height
        self.per_point = ax.figure.dpi / POINTS_PER_INCH
        self.to_data = ax.transData.inverted().frozen()
        self.limits = ax.bbox.get_points()

    def flipped(self, points: np.ndarray) -> np.ndarray:
        """From display coordinates, whose y runs upwards, to the picture's, or back."""
        return np.asarray(points * (1, -1) + (0, self.height))

    def radius(self, diameter_in_points: float) -> float:
        return float(diameter_in_points * self.per_point / 2)

    def marks(
        self, kind: MarkKind, shapes: Any, colour: Any, radius: float = 0, sector: Sector | None = None
    ) -> Iterator[Mark]:
        """Marks of one colour from shapes in display coordinates. What is transparent or nowhere was not drawn."""
        alpha = float(colour[ALPHA])
        if not alpha:
            return
        rgb = _rgb(colour)
        for shape in shapes:
            finite = shape[np.isfinite(shape).all(1)]
            if len(finite):
                data = self.to_data.transform(finite)
                yield Mark(kind, self.flipped(finite), rgb, alpha, radius, sector, data)

    def stroke(self, line: Any) -> Iterator[Mark]:
        if line.get_linestyle() == "None" or not line.get_linewidth():
            return
        path = line.get_transform().transform(line.get_xydata())
        style = line.get_drawstyle()
        if style in _STEPS:
            path = stepped(path, _STEPS[style])
        missing = ~np.isfinite(path).all(1)
        pieces = np.split(path, np.flatnonzero(missing))
        colour = to_rgba(line.get_color(), line.get_alpha())
        yield from self.marks("line", pieces, colour, self.radius(line.get_linewidth()))

    def pointer(self, arrow: Any) -> Iterator[Mark]:
        """The shaft of an annotation's arrow, as a straight line between its ends."""
        path = arrow.get_transform().transform_path(arrow.get_path())
        shaft = path.to_polygons(closed_only=False)[:1]
        ends = [points[[0, -1]] for points in shaft]
        yield from self.marks("line", ends, arrow.get_edgecolor(), self.radius(arrow.get_linewidth()))

    def markers(self, line: Any) -> Iterator[Mark]:
        if str(line.get_marker()) in _NO_MARKERS:
            return
        alpha = line.get_alpha()
        colour = to_rgba(line.get_markerfacecolor(), alpha)
        if not colour[ALPHA]:
            colour = to_rgba(line.get_markeredgecolor(), alpha)
        centres = line.get_transform().transform(line.get_xydata())
        radius = self.radius(line.get_markersize())
        yield from self.marks("point", centres[:, None], colour, radius)

    def patch(self, patch: Any) -> Iterator[Mark]:
        face = patch.get_facecolor()
        filled = bool(face[ALPHA])
        colour = face if filled else patch.get_edgecolor()
        if sector := self.sector(patch):
            outline = self.flipped(sector.outline())
            yield from self.marks("wedge", [outline], colour, sector=sector)
        elif isinstance(patch, Rectangle) and not patch.angle:
            outline = corners(*patch.get_bbox().extents)
            if np.isnan(outline).any():  # the bar of a missing value is not drawn
                return
            outline = patch.get_data_transform().transform(outline)
            if patch.get_clip_on():
                outline = outline.clip(*self.limits)
            yield from self.marks("rect", [outline], colour)
        else:
            path = patch.get_transform().transform_path(patch.get_path())
            other_kind: MarkKind = "area" if filled else "line"
            for outline in path.to_polygons(closed_only=False):
                kind: MarkKind = "rect" if _is_upright_box(outline) else other_kind
                yield from self.marks(kind, [outline], colour)

    def sector(self, patch: Any) -> Sector | None:
        if isinstance(patch, Wedge):
            return self.pie_slice(patch)
        if self.ax.name == "polar" and isinstance(patch, Rectangle):
            return self.polar_bar(patch)
        return None

    def pie_slice(self, wedge: Any) -> Sector:
        data_x, data_y = wedge.center
        on_rim = (data_x + wedge.r, data_y)
        (x, y), (rim_x, _) = self.ax.transData.transform([wedge.center, on_rim])
        outer = rim_x - x
        inner = outer * (1 - wedge.width / wedge.r) if wedge.width else 0
        start = math.radians(90 - wedge.theta2)
        sweep = math.radians(wedge.theta2 - wedge.theta1)
        return Sector(x, self.height - y, inner, outer, start % math.tau, sweep)

    def polar_bar(self, bar: Any) -> Sector:
        x, y = self.limits.mean(0)
        middle = bar.get_x() + bar.get_width() / 2
        sweep = abs(bar.get_width())
        foot = bar.get_y()
        tip = foot + bar.get_height()
        ends = self.ax.transData.transform([(middle, foot), (middle, tip)]) - (x, y)
        inner, outer = np.hypot(*ends.T).tolist()
        start = math.atan2(*ends[1]) - sweep / 2
        return Sector(x, self.height - y, inner, outer, start % math.tau, sweep)

    def collection(self, group: Any) -> Iterator[Mark]:
        faces = group.get_facecolor()
        filled = len(faces) and not isinstance(group, LineCollection)
        colours = faces if filled else group.get_edgecolor()
        if not len(colours):
            return
        if isinstance(group, PathCollection) and len(group.get_sizes()):
            yield from self.scattered(group, colours)
            return
        transform = group.get_transform()
        widest = np.max(group.get_linewidth(), initial=0)
        for index, path in enumerate(group.get_paths()):
            colour = colours[index % len(colours)]
            if filled:
                outline = transform.transform(path.vertices[:-1])
                kind: MarkKind = "rect" if _is_upright_box(outline) else "area"
                yield from self.marks(kind, [outline], colour)
            else:
                outline = transform.transform(path.vertices)
                yield from self.marks("line", [outline], colour, self.radius(widest))

    def scattered(self, group: Any, colours: Any) -> Iterator[Mark]:
        sizes = group.get_sizes()
        offsets = np.ma.filled(group.get_offsets(), np.nan)
        centres = group.get_offset_transform().transform(offsets)
        for index, centre in enumerate(centres):
            diameter = math.sqrt(sizes[index % len(sizes)])
            colour = colours[index % len(colours)]
            yield from self.marks("point", [centre[None]], colour, self.radius(diameter))

    def grid(self, grid: Any) -> Iterator[Mark]:
        values = grid.get_array()
        if values is None or values.size > MAX_CELLS:
            return
        nodes = grid.get_coordinates() if isinstance(grid, QuadMesh) else _image_nodes(grid)
        flat = self.ax.transData.transform(np.reshape(nodes, (-1, 2)))
        nodes = flat.reshape(np.shape(nodes))
        above, below = nodes[:-1], nodes[1:]
        left, right = np.s_[:, :-1], np.s_[:, 1:]
        cells = np.stack([above[left], above[right], below[right], below[left]], 2)
        colours = grid.to_rgba(values).reshape(-1, 4)
        for cell, colour in zip(cells.reshape(-1, 4, 2), colours, strict=False):
            yield from self.marks("rect", [cell], colour)


def _image_nodes(image: Any) -> np.ndarray:
    """The corners of an image's cells, row by row, in the axes' units."""
    rows, columns = image.get_array().shape[:2]
    left, right, bottom, top = image.get_extent()
    first, last = (top, bottom) if image.origin == "upper" else (bottom, top)
    xs = np.linspace(left, right, columns + 1)
    ys = np.linspace(first, last, rows + 1)
    return np.dstack(np.meshgrid(xs, ys))


def _is_upright_box(outline: np.ndarray) -> bool:
    """Four corners, of which the first may be repeated, on two uprights and two levels."""
    if not 4 <= len(outline) <= 6:
        return False
    xs, ys = outline.round(3).T.tolist()
    return len(set(xs)) == len(set(ys)) == 2
