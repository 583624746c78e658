"""How a page lies in its picture, and where each of its points therefore lands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from figmill.drawing.raster import Pixels

Size = tuple[int, int]
# Boxes count from the corners of pixels, and OpenCV from their centres.
CENTRES_TO_CORNERS = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
MESH_PX = 8  # a curled page's warp is worked out at points this far apart
CURL_POWER = 4
ROUNDING_PX = 1e-6


@dataclass(frozen=True)
class Pose:
    degrees: float = 0.0
    corners: tuple[float, ...] = (0.0,) * 8  # how far each moves outwards, across and down, as a share of the side
    margins: tuple[float, ...] = (0.0,) * 4  # left, top, right and bottom, as shares of the page's shorter side
    curl: tuple[float, float] = (0.0, 0.0)  # how far the left and right ends rise, as shares of that side
    shrink: float = 1.0


class Warp:
    """A pose, for a page of one size. No part of the page ends up lower than `shrink` times its height."""

    def __init__(self, pose: Pose, width: float, height: float) -> None:
        self.pose = pose
        self.page_size = (width, height)
        self._short = min(width, height)
        self._rises = np.multiply(pose.curl, self._short)
        page = corners_of((0, 0, width, height))
        moved = _posed(page, pose)
        reach = moved
        if self.is_curled:
            above = max(0, *self._rises)
            below = -min(0, *self._rises)
            curled = corners_of((0, -above, width, height + below))
            reach = _projected(curled, _homography(page, moved))
        before, after = np.reshape(pose.margins, (2, 2)) * self._short
        far = np.ptp(reach, axis=0) + before + after
        moved -= reach.min(0) - before
        across, down = np.ceil(far - ROUNDING_PX).astype(int).tolist()
        self.size: Size = (across, down)
        self.matrix = _homography(page, moved)

    @property
    def is_curled(self) -> bool:
        return any(self.pose.curl)

    def carry(self, points: np.ndarray) -> np.ndarray:
        """Where points of the page, a row each, are in the picture."""
        lifted = points.astype(float)
        lifted[:, 1] -= self._rise(lifted[:, 0])
        return _projected(lifted, self.matrix)

    def paint(self, pixels: Pixels) -> Pixels:
        """The page as it lies in the picture, on more of its own paper."""
        paper = pixels[0, 0].tolist()
        if self.is_curled:
            sources = self._sources()
            return np.asarray(cv2.remap(pixels, sources, None, cv2.INTER_LINEAR, borderValue=paper))
        between_centres = np.linalg.inv(CENTRES_TO_CORNERS) @ self.matrix @ CENTRES_TO_CORNERS
        return np.asarray(cv2.warpPerspective(pixels, between_centres, self.size, borderValue=paper))

    def _rise(self, across: np.ndarray) -> np.ndarray:
        share = (across / self.page_size[0]).clip(0, 1)
        left, right = self._rises
        from_left = left * (1 - share) ** CURL_POWER
        from_right = right * share**CURL_POWER
        return np.asarray(from_left + from_right)

    def _sources(self) -> np.ndarray:
        """For each pixel of the picture, the place on the page that it shows."""
        width, height = self.size
        columns = np.arange(-MESH_PX / 2, width + MESH_PX, MESH_PX)
        rows = np.arange(-MESH_PX / 2, height + MESH_PX, MESH_PX)
        mesh = np.dstack(np.meshgrid(columns, rows))
        on_page = cv2.perspectiveTransform(mesh, np.linalg.inv(self.matrix))
        on_page[..., 1] += self._rise(on_page[..., 0])
        from_centres = (on_page - 0.5).astype(np.float32)
        sources = cv2.resize(from_centres, None, fx=MESH_PX, fy=MESH_PX)
        return sources[MESH_PX : MESH_PX + height, MESH_PX : MESH_PX + width]


def corners_of(box: Sequence[float]) -> np.ndarray:
    left, top, right, bottom = box
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def _posed(page: np.ndarray, pose: Pose) -> np.ndarray:
    """The page's corners in perspective, turned and scaled."""
    outwards = 2 * page - page[2]
    moved = page + np.reshape(pose.corners, (4, 2)) * outwards
    cos = math.cos(math.radians(pose.degrees))
    sin = math.sin(math.radians(pose.degrees))
    moved = moved @ np.array([[cos, sin], [-sin, cos]])
    moved /= min(1.0, _least_stretch(page, moved))
    return np.asarray(moved * pose.shrink)


def _least_stretch(page: np.ndarray, moved: np.ndarray) -> float:
    """The height that one upright pixel is left with where perspective shrinks it most, which is at a corner."""
    matrix = _homography(page, moved)
    below = page + np.array([0, 1])
    heights = _projected(below, matrix) - _projected(page, matrix)
    return float(np.linalg.norm(heights, axis=1).min())


def _homography(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    return cv2.getPerspectiveTransform(before.astype(np.float32), after.astype(np.float32))


def _projected(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return np.asarray(cv2.perspectiveTransform(points[None], matrix)[0])
