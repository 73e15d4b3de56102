"""What the networks' inputs and outputs mean. Training and reading both follow it."""

from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rumpus.vision.board.grid import SQUARE, Corners

FINDER_STRIDE = 8  # pixels between the places that the finder judges
FINDER_CELL = 13  # pixels; it knows cells from two thirds of this to one and a half times
PATCH = 96  # pixels across the reader's view: four cells
MARGIN = 0.5  # cells around the grid, where the reader sees whether the lines run on into a bigger one


class Content(IntEnum):
    EMPTY = 0
    CROSS = 1
    NOUGHT = 2
    DISC = 3


def encode_shape(corners: Corners) -> list[float]:
    """A grid's turn and stretch, as five numbers that do not depend on which corner comes first."""
    axes = np.linalg.lstsq(SQUARE - 1.5, corners - corners.mean(axis=0))[0].T / FINDER_CELL
    left, sizes, right = np.linalg.svd(axes)
    stretch, turn = left * np.log(sizes) @ left.T, left @ right
    angle = np.arctan2(turn[1, 0], turn[0, 0])
    return [np.cos(4 * angle), np.sin(4 * angle), *(3 * stretch[[0, 0, 1], [0, 1, 1]])]


def decode_shape(shape: NDArray[Any]) -> Corners:
    """The corners, around their centre, of the parallelogram that `encode_shape` describes."""
    angle = np.arctan2(shape[1], shape[0]) / 4
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    sizes, directions = np.linalg.eigh(shape[[[2, 3], [3, 4]]] / 3)
    axes = directions * np.exp(sizes) @ directions.T @ turn
    return np.asarray((SQUARE - 1.5) @ axes.T * FINDER_CELL)
