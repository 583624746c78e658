"""The map network's examples: a crop of a page, scaled and worn, with the maps that it should give."""

import cmath
import math
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from figmill.training.reader.page import Page, Route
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


def crop_of(page: Page, rng: Random) -> Crop:
    view = _view(page, rng)
    marks = np.zeros((len(channels.MARKS), CELLS, CELLS), np.uint8)
    shapes = _mark_nodes(page, view, marks[channels.NODE])
    for border in page.borders:
        cv2.polylines(marks[channels.BORDER], [fixed_point(view.cells(border))], True, 1, 2, shift=SUBPIXEL_BITS)
    headings = np.zeros((CELLS, CELLS, HEADINGS), bool)
    for route in page.routes:
        _mark_route(route._replace(points=view.cells(route.points)), marks, headings)
    heights, parts = _mark_text(page, view)
    marks[channels.TEXT] = parts != NOTHING
    pixels = _pixels(page, view, rng)
    return Crop(pixels, marks.transpose(1, 2, 0), headings, heights, parts, shapes)


def _view(page: Page, rng: Random) -> _View:
    # A picture's scale is found from its text, so some crops have text far from the usual size.
    stretch = math.exp(rng.uniform(-0.95, 1.3) if rng.random() < 0.15 else rng.gauss(0, 0.18))
    scale = min(4, channels.TEXT_HEIGHT / page.text_height() * stretch)
    angle = rng.gauss(0, 0.04) if rng.random() < 0.2 else 0
    angle += rng.choices((0, 1, 2, 3), (84, 4, 8, 4))[0] * math.pi / 2
    height, width, _ = page.pixels.shape
    centre = complex(rng.uniform(0, width), rng.uniform(0, height))
    titles = [line.box.centre for line in page.lines if line.part == "group"]
    if page.routes and rng.random() < 0.9:
        spots = evenly(rng.choice(page.routes).points, 20).tolist()
        if titles and rng.random() < 0.25:
            spots = titles
        elif rng.random() < 0.15:  # the largest shape, which no crop may show whole
            largest = max((node.points for node in page.nodes), key=lambda points: np.ptp(points.imag))
            spots = ((largest + largest.mean()) / 2).tolist()
        spot = rng.choice(spots)
        centre = spot + complex(rng.uniform(-1, 1), rng.uniform(-1, 1)) * 0.3 * SIDE / scale
    reach = 0.4 * SIDE / scale  # little of a crop lies off its page
    x = min(max(centre.real, min(reach, width / 2)), max(width - reach, width / 2))
    y = min(max(centre.imag, min(reach, height / 2)), max(height - reach, height / 2))
    return _View(cmath.rect(scale, angle), complex(x, y), rng.random() < 0.2)


def _pixels(page: Page, view: _View, rng: Random) -> Pixels:
    scale = abs(view.turn)
    reach = 0.6 * SIDE / scale
    left, top = max(0, int(view.centre.real - reach)), max(0, int(view.centre.imag - reach))
    window = page.pixels[top : int(view.centre.imag + reach), left : int(view.centre.real + reach)]
    window = resized(window, round(window.shape[1] * scale), round(window.shape[0] * scale))
    turn = view.turn / scale
    shift = complex(SIDE, SIDE) / 2 - (view.centre - complex(left, top)) * view.turn
    if abs(turn.real * turn.imag) < 1e-6:  # whole pixels keep a square crop sharp
        shift = complex(round(shift.real), round(shift.imag))
    pixels = warped(window, turn, shift, (SIDE, SIDE), cv2.BORDER_CONSTANT, page_colour(page.pixels))
    if view.mirrored:
        pixels = np.asarray(cv2.flip(pixels, 1))
    if rng.random() < 0.1 and min(page_colour(page.pixels)) > 180:
        pixels = _on_coloured_page(pixels, page, view, rng)
    if rng.random() < 0.08:
        light = np.array([rng.uniform(150, 255) for _ in range(9)]).reshape(3, 3, 1).repeat(3, 2).astype(np.uint8)
        pixels = np.asarray(cv2.multiply(pixels, resized(light, SIDE, SIDE), scale=1 / 255))
    text_height = page.text_height() * scale
    shrink = rng.uniform(5.5, 12) / text_height if rng.random() < 0.35 else 1
    return worn(recoloured(pixels, rng), shrink, rng)


def _on_coloured_page(pixels: Pixels, page: Page, view: _View, rng: Random) -> Pixels:
    """A transparent picture may turn up on a page of any colour, however badly its lines then show."""
    ink = rng.choice((0, 50, 50))
    colour = np.array([rng.randrange(256) for _ in range(3)])
    if np.abs(colour - ink).max() < LEAST_CONTRAST:
        return pixels
    darkest = min(80, int(pixels.min()))
    levels = np.linspace(-darkest, 255 - darkest, 256).clip(0)[:, None] / (255 - darkest)
    tinted = cv2.LUT(pixels, (ink + levels * (colour - ink)).astype(np.uint8)[None])
    solid = np.zeros((SIDE, SIDE), np.uint8)
    for node in page.nodes:
        cv2.fillPoly(solid, [fixed_point(view.cells(node.points, 1))], 1, shift=SUBPIXEL_BITS)
    return np.asarray(cv2.copyTo(pixels, solid, tinted))


def _mark_nodes(page: Page, view: _View, inside: NDArray[np.uint8]) -> NDArray[np.int8]:
    shapes = np.full((SIDE // SHAPE_CELL, SIDE // SHAPE_CELL), NOTHING, np.int8)
    for points, shape in page.nodes:
        outline = [fixed_point(view.cells(points))]
        cv2.fillPoly(inside, outline, 1, shift=SUBPIXEL_BITS)
        cv2.polylines(inside, outline, True, 0, 2 * channels.NODE_INSET, shift=SUBPIXEL_BITS)
        coarse = [fixed_point(view.cells(points, SHAPE_CELL))]
        cv2.fillPoly(shapes, coarse, channels.SHAPES.index(shape), shift=SUBPIXEL_BITS)
    return shapes


def _mark_route(route: Route, marks: NDArray[np.uint8], headings: NDArray[np.bool_]) -> None:
    xs, ys = route.points.real, route.points.imag
    if min(xs.max(), ys.max()) < 0 or max(xs.min(), ys.min()) > CELLS:
        return
    points = evenly(route.points, STEP)
    for end, has_head in zip((points[:4][-1], points[-4:][0]), route.heads, strict=True):
        centre = fixed_point(np.array([end]))[0].tolist()
        mark = channels.HEAD if has_head else channels.TAIL
        cv2.circle(marks[mark], centre, END_RADIUS << SUBPIXEL_BITS, 1, -1, shift=SUBPIXEL_BITS)
    angles = np.unwrap(np.angle(np.gradient(points)))
    padded = np.pad(angles, TURN_POINTS // 2, mode="edge")
    turns = np.convolve(padded, np.full(TURN_POINTS, 1 / TURN_POINTS), "valid") * HEADINGS / math.tau
    ways = [turns - 0.3, turns + 0.3]
    if route.heads[0] == route.heads[1]:
        ways += [way + HEADINGS / 2 for way in ways]
    bins = np.round(ways).astype(int) % HEADINGS
    for offset in (0, 1, 1j, 1 + 1j):  # the four cells nearest each point
        moved = points - HALF_PIXEL + offset
        columns, rows = np.floor(moved.real).astype(int), np.floor(moved.imag).astype(int)
        seen = (np.minimum(columns, rows) >= 0) & (np.maximum(columns, rows) < CELLS)
        marks[channels.LINE, rows[seen], columns[seen]] = 1
        headings[rows[seen], columns[seen], bins[:, seen]] = True


def _mark_text(page: Page, view: _View) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
    heights = np.zeros((CELLS, CELLS), np.float32)
    parts = np.full((CELLS, CELLS), NOTHING, np.int8)
    scale = abs(view.turn)
    for box, _, part in page.lines:
        if abs(box.centre - view.centre) * scale > SIDE + box.length * scale:
            continue
        inset = channels.TEXT_INSET * box.height
        # OpenCV fills every cell that an outline touches, which adds half a cell all round.
        spill = CELL / 2 / scale
        core = box._replace(
            length=max(0, box.length - 2 * (inset + spill)), height=max(0, box.height - 2 * (inset + spill))
        )
        corners = [fixed_point(view.cells(core.corners()))]
        cv2.fillPoly(parts, corners, channels.PARTS.index(part), shift=SUBPIXEL_BITS)
        cv2.fillPoly(heights, corners, math.log(box.height * scale / channels.TEXT_HEIGHT), shift=SUBPIXEL_BITS)
    return heights, parts
