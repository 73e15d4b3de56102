"""Pixels to metres: by a sheet of paper if there is one, and else by the ball's own size."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from rumpus.golf.units import BALL_RADIUS
from rumpus.vision.rolling.pixels import Floats
from rumpus.vision.rolling.sheet import SIDES, Sheet

Towards = Literal["right", "left", "up", "down"]
TARGET_LINES: dict[Towards, tuple[int, int]] = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}

FOCAL_LENGTH = 0.8  # of a usual camera, in longer sides of its picture; only small corrections rest on it
SHAPE_WITHIN = 1.3  # how far another lens can change the sheet's apparent proportions


@dataclass(frozen=True)
class Floor:
    """Where a sheet once lay. `Floor(**json.loads(json.dumps(asdict(floor))))` is as good as `floor`."""

    sheet: Sheet
    corners: list[list[float]]  # clockwise, in pixels of a picture of `size`
    size: list[int]  # width, height
    view: str  # a fingerprint of the floor's grain, by which to tell that the camera has moved

    def corners_in(self, size: tuple[int, int]) -> Floats:
        return np.asarray((np.array(self.corners) + 0.5) * size / self.size - 0.5)


@dataclass(frozen=True)
class Ruler:
    """Measures from a ball's lie: metres along the target line, and to its left."""

    to_metres: Floats
    lie: Floats

    def measure(self, point: Floats) -> Floats:
        return np.asarray(_through(self.to_metres, point) - _through(self.to_metres, self.lie))

    def locate(self, place: Floats) -> Floats:
        return _through(np.linalg.inv(self.to_metres), place + _through(self.to_metres, self.lie))

    @classmethod
    def by_ball(cls, lie: Floats, radius: float, towards: Towards) -> "Ruler":
        x, y = TARGET_LINES[towards]
        return cls(np.array([[x, y, 0], [y, -x, 0], [0, 0, radius / BALL_RADIUS]]), lie)

    @classmethod
    def by_sheet(cls, lie: Floats, towards: Towards, floor: Floor, size: tuple[int, int]) -> "Ruler":
        to_floor = _to_floor(floor.corners_in(size), floor.sheet, towards)
        # The ball's middle is above the floor, so nearer the camera, and seems to move further.
        height = abs(np.linalg.det(_pose(to_floor, size)))
        return cls(np.diag([1, 1, 1 / (1 - BALL_RADIUS / height)]) @ to_floor, lie)


def lies_along(corners: Floats, sheet: Sheet, towards: Towards, size: tuple[int, int]) -> bool:
    """Whether these could be the corners of such a sheet, with its long side along the target line."""
    long, short = np.linalg.svd(_pose(_to_floor(corners, sheet, towards), size)[:, :2], compute_uv=False)
    return bool(long / short < SHAPE_WITHIN)


def lens(size: tuple[int, int]) -> Floats:
    """The matrix of a usual camera."""
    focal = FOCAL_LENGTH * max(size)
    return np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])


def _to_floor(corners: Floats, sheet: Sheet, towards: Towards) -> Floats:
    sides = np.roll(corners, -1, axis=0) - corners
    ways = sides - np.roll(sides, 2, axis=0)
    first = np.argmax(ways @ TARGET_LINES[towards] / np.hypot(*ways.T))
    long, short = SIDES[sheet]
    on_floor = np.array([[0, short], [long, short], [long, 0], [0, 0]], np.float32)
    return cv2.getPerspectiveTransform(np.roll(corners, -first, axis=0).astype(np.float32), on_floor)


def _pose(to_floor: Floats, size: tuple[int, int]) -> Floats:
    """As columns in the camera's own metres: the floor's two axes, and its origin."""
    pose = np.linalg.inv(to_floor @ lens(size))
    return np.asarray(pose / np.linalg.norm(pose[:, :2], axis=0).mean())


def _through(homography: Floats, point: Floats) -> Floats:
    x, y, depth = homography @ np.r_[point, 1]
    return np.array([x / depth, y / depth])
