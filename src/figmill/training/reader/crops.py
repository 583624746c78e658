"""The map network's examples: a crop of a page, scaled and worn, with the maps that it should give."""

import cmath
import math
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from figmill.training.reader.annotated import AnnotatedPage, ArrowRoute
from figmill.training.reader.wear import recoloured, worn
from figmill.vision import channels
from figmill.vision.channels import CELL, HEADINGS, SHAPE_CELL
from figmill.vision.pixels import (
    HALF_PIXEL,
    SUBPIXEL_BITS,
    Pixels,
    Points,
    evenly,
    fixed_point,
    page_colour,
    rescaled,
    resized,
    warped,
)

SIDE = 256  # of a crop, in pixels
CELLS = SIDE // CELL
NOTHING = -1  # in a map of classes, where none is asked for
STEP = 0.3  # cells between the points that trace a line
TURN_POINTS = 13  # a sharp turn is spread over so many of those points, so that it passes through every heading
END_RADIUS = 2  # cells
LEAST_CONTRAST = 30  # between lines and their page, in any one of red, green and blue
ODD_SCALE_CHANCE = 0.15
ODD_SCALES = (-0.95, 1.3)  # the logarithms of its text's height over the usual one
SCALE_SPREAD = 0.18  # the deviation of that logarithm otherwise
QUARTER_TURN_WEIGHTS = (84, 4, 8, 4)
MOST_ZOOM = 4
TILT_CHANCE = 0.2
TILT_SPREAD = 0.04  # in radians
ON_LINE_CHANCE = 0.9  # that a crop is about a line, rather than anywhere
ON_TITLE_CHANCE = 0.25
ON_LARGEST_CHANCE = 0.15
ON_PAGE_REACH = 0.4  # from a crop's middle, as a share of its side
WINDOW_REACH = 0.6
HEADING_SLACK = 0.3  # of a heading's step
MIRROR_CHANCE = 0.2
OFF_CENTRE = 0.3  # the most that a crop's subject lies from its middle, as a share of its side
COLOURED_PAGE_CHANCE = 0.1
LIGHT_PAGE = 180  # the least of red, green and blue in a page that may have been transparent
PATCHY_CHANCE = 0.08
PATCH_LIGHTS = (150, 255)
SHRUNK_CHANCE = 0.35
SHRUNK_TEXT_PX = (5.5, 12)
END_STEPS = 3  # points from the end of a line to the middle of its mark


class Crop(NamedTuple):
    pixels: Pixels
    marks: NDArray[np.uint8]  # cells, by channels.MARKS
    headings: NDArray[np.bool_]  # cells, by heading
    heights: NDArray[np.float32]  # on text: the logarithm of its height, as a share of the usual one
    parts: NDArray[np.int8]
    shapes: NDArray[np.int8]


class _View(NamedTuple):
    """Where a page's points land in a crop."""

    turn: complex
    centre: complex
    mirrored: bool

    def cells(self, points: Points, cell: int = CELL) -> Points:
        moved = (points - self.centre) * self.turn
        moved = -moved.conjugate() if self.mirrored else moved
        return np.asarray((moved + complex(SIDE, SIDE) / 2) / cell)


def crop_of(page: AnnotatedPage, rng: Random) -> Crop:
    view = _view(page, rng)
    marks = np.zeros((len(channels.MARKS), CELLS, CELLS), np.uint8)
    shapes = _mark_nodes(page, view, marks[channels.NODE])
    for border in page.borders:
        ring = fixed_point(view.cells(border))
        cv2.polylines(marks[channels.BORDER], [ring], True, 1, 2, shift=SUBPIXEL_BITS)
    headings = np.zeros((CELLS, CELLS, HEADINGS), bool)
    for route in page.routes:
        _mark_route(route._replace(points=view.cells(route.points)), marks, headings)
    heights, parts = _mark_text(page, view)
    marks[channels.TEXT] = parts != NOTHING
    pixels = _pixels(page, view, rng)
    return Crop(pixels, marks.transpose(1, 2, 0), headings, heights, parts, shapes)


def _view(page: AnnotatedPage, rng: Random) -> _View:
    # A picture's scale is found from its text, so some crops have text far from the usual size.
    is_odd = rng.random() < ODD_SCALE_CHANCE
    stretch = math.exp(rng.uniform(*ODD_SCALES) if is_odd else rng.gauss(0, SCALE_SPREAD))
    scale = min(MOST_ZOOM, channels.TEXT_HEIGHT / page.text_height() * stretch)
    angle = rng.gauss(0, TILT_SPREAD) if rng.random() < TILT_CHANCE else 0
    [quarter_turns] = rng.choices(range(4), QUARTER_TURN_WEIGHTS)
    angle += quarter_turns * math.pi / 2
    height, width, _ = page.pixels.shape
    centre = complex(rng.uniform(0, width), rng.uniform(0, height))
    titles = [line.box.centre for line in page.lines if line.part == "group"]
    if page.routes and rng.random() < ON_LINE_CHANCE:
        spots = evenly(rng.choice(page.routes).points, 20).tolist()
        if titles and rng.random() < ON_TITLE_CHANCE:
            spots = titles
        elif rng.random() < ON_LARGEST_CHANCE:  # the largest shape, which no crop may show whole
            outlines = [node.points for node in page.nodes]
            largest = max(outlines, key=lambda points: np.ptp(points.imag))
            spots = ((largest + largest.mean()) / 2).tolist()
        spot = rng.choice(spots)
        way = complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
        centre = spot + way * OFF_CENTRE * SIDE / scale
    reach = ON_PAGE_REACH * SIDE / scale  # little of a crop lies off its page
    x = _kept_on_page(centre.real, width, reach)
    y = _kept_on_page(centre.imag, height, reach)
    is_mirrored = rng.random() < MIRROR_CHANCE
    return _View(cmath.rect(scale, angle), complex(x, y), is_mirrored)


def _pixels(page: AnnotatedPage, view: _View, rng: Random) -> Pixels:
    scale = abs(view.turn)
    reach = WINDOW_REACH * SIDE / scale
    left = max(0, int(view.centre.real - reach))
    top = max(0, int(view.centre.imag - reach))
    right = int(view.centre.real + reach)
    bottom = int(view.centre.imag + reach)
    window = rescaled(page.pixels[top:bottom, left:right], scale)
    turn = view.turn / scale
    in_window = view.centre - complex(left, top)
    shift = complex(SIDE, SIDE) / 2 - in_window * view.turn
    if abs(turn.real * turn.imag) < 1e-6:  # whole pixels keep a square crop sharp
        shift = complex(round(shift.real), round(shift.imag))
    blank = page_colour(page.pixels)
    pixels = warped(window, turn, shift, (SIDE, SIDE), cv2.BORDER_CONSTANT, blank)
    if view.mirrored:
        pixels = np.asarray(cv2.flip(pixels, 1))
    if rng.random() < COLOURED_PAGE_CHANCE and min(blank) > LIGHT_PAGE:
        pixels = _on_coloured_page(pixels, page, view, rng)
    if rng.random() < PATCHY_CHANCE:
        pixels = _patchy(pixels, rng)
    text_height = page.text_height() * scale
    shrink = 1.0
    if rng.random() < SHRUNK_CHANCE:
        shrink = rng.uniform(*SHRUNK_TEXT_PX) / text_height
    return worn(recoloured(pixels, rng), shrink, rng)


def _on_coloured_page(pixels: Pixels, page: AnnotatedPage, view: _View, rng: Random) -> Pixels:
    """A transparent picture may turn up on a page of any colour, however badly its lines then show."""
    ink = rng.choice((0, 50, 50))
    colour = np.array([rng.randrange(256) for _ in range(3)])
    if np.abs(colour - ink).max() < LEAST_CONTRAST:
        return pixels
    darkest = min(80, int(pixels.min()))
    span = 255 - darkest
    above_darkest = np.linspace(-darkest, span, 256).clip(0)
    levels = above_darkest[:, None] / span
    table = ink + levels * (colour - ink)
    tinted = cv2.LUT(pixels, table.astype(np.uint8)[None])
    solid = np.zeros((SIDE, SIDE), np.uint8)
    for node in page.nodes:
        ring = fixed_point(view.cells(node.points, 1))
        cv2.fillPoly(solid, [ring], 1, shift=SUBPIXEL_BITS)
    return np.asarray(cv2.copyTo(pixels, solid, tinted))


def _mark_nodes(page: AnnotatedPage, view: _View, inside: NDArray[np.uint8]) -> NDArray[np.int8]:
    side = SIDE // SHAPE_CELL
    shapes = np.full((side, side), NOTHING, np.int8)
    for points, shape in page.nodes:
        outline = [fixed_point(view.cells(points))]
        cv2.fillPoly(inside, outline, 1, shift=SUBPIXEL_BITS)
        cv2.polylines(inside, outline, True, 0, 2 * channels.NODE_INSET, shift=SUBPIXEL_BITS)
        coarse = [fixed_point(view.cells(points, SHAPE_CELL))]
        cv2.fillPoly(shapes, coarse, channels.SHAPES.index(shape), shift=SUBPIXEL_BITS)
    return shapes


def _mark_route(route: ArrowRoute, marks: NDArray[np.uint8], headings: NDArray[np.bool_]) -> None:
    xs = route.points.real
    ys = route.points.imag
    is_before = min(xs.max(), ys.max()) < 0
    is_beyond = max(xs.min(), ys.min()) > CELLS
    if is_before or is_beyond:
        return
    points = evenly(route.points, STEP)
    steps = min(END_STEPS, len(points) - 1)
    ends = (points[steps], points[-1 - steps])
    for end, has_head in zip(ends, route.heads, strict=True):
        centre = fixed_point(np.array([end]))[0].tolist()
        mark = channels.HEAD if has_head else channels.TAIL
        cv2.circle(marks[mark], centre, END_RADIUS << SUBPIXEL_BITS, 1, -1, shift=SUBPIXEL_BITS)
    angles = np.unwrap(np.angle(np.gradient(points)))
    padded = np.pad(angles, TURN_POINTS // 2, mode="edge")
    window = np.full(TURN_POINTS, 1 / TURN_POINTS)
    smoothed = np.convolve(padded, window, "valid")
    turns = smoothed * HEADINGS / math.tau
    ways = [turns - HEADING_SLACK, turns + HEADING_SLACK]
    if route.heads[0] == route.heads[1]:
        ways += [way + HEADINGS / 2 for way in ways]
    bins = np.round(ways).astype(int) % HEADINGS
    for offset in (0, 1, 1j, 1 + 1j):  # the four cells nearest each point
        moved = points - HALF_PIXEL + offset
        columns = np.floor(moved.real).astype(int)
        rows = np.floor(moved.imag).astype(int)
        seen = np.minimum(columns, rows) >= 0
        seen &= np.maximum(columns, rows) < CELLS
        marks[channels.LINE, rows[seen], columns[seen]] = 1
        headings[rows[seen], columns[seen], bins[:, seen]] = True


def _mark_text(page: AnnotatedPage, view: _View) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
    heights = np.zeros((CELLS, CELLS), np.float32)
    parts = np.full((CELLS, CELLS), NOTHING, np.int8)
    scale = abs(view.turn)
    for box, _, part in page.lines:
        distance = abs(box.centre - view.centre) * scale
        if distance > SIDE + box.length * scale:
            continue
        inset = channels.TEXT_INSET * box.height
        # OpenCV fills every cell that an outline touches, which adds half a cell all round.
        spill = CELL / 2 / scale
        trim = 2 * (inset + spill)
        length = max(0, box.length - trim)
        height = max(0, box.height - trim)
        core = box._replace(length=length, height=height)
        corners = [fixed_point(view.cells(core.corners()))]
        cv2.fillPoly(parts, corners, channels.PARTS.index(part), shift=SUBPIXEL_BITS)
        share = box.height * scale / channels.TEXT_HEIGHT
        cv2.fillPoly(heights, corners, math.log(share), shift=SUBPIXEL_BITS)
    return heights, parts


def _kept_on_page(place: float, side: int, reach: float) -> float:
    first = min(reach, side / 2)
    last = max(side - reach, side / 2)
    return min(max(place, first), last)


def _patchy(pixels: Pixels, rng: Random) -> Pixels:
    lights = [rng.uniform(*PATCH_LIGHTS) for _ in range(9)]
    grid = np.reshape(lights, (3, 3, 1)).repeat(3, 2)
    light = resized(grid.astype(np.uint8), SIDE, SIDE)
    return np.asarray(cv2.multiply(pixels, light, scale=1 / 255))
