"""Leads: the places in a picture where a grid may be."""

from collections.abc import Iterator

import cv2
import numpy as np

from rumpus.vision.board.grid import Corners, gap, numbered_like, shrink
from rumpus.vision.board.layout import FINDER_CELL, FINDER_STRIDE, decode_shape
from rumpus.vision.board.network import Network
from rumpus.vision.board.planes import planes
from rumpus.vision.frame import Image

LONGEST = 432  # pixels at the finest scale, where a cell may be a fiftieth of the picture's length
SCALE_STEP = 1.5  # the finder knows a range of 2.3, so most grids are seen at two scales
SHORTEST = 2.5 * FINDER_CELL  # pixels; no grid fits in less
FAINTEST_LEAD = -3.0  # a logit: one chance in twenty is worth the reader's look
MOST_LEADS = 6
SAME_LEAD = 0.5  # cells between the corners of two leads that would come to the same thing

_network = Network("finder.onnx")


def leads(image: Image) -> list[Corners]:
    """Rough corners, the likeliest first."""
    kept: list[Corners] = []
    for _, corners in sorted(_at_every_scale(image), key=lambda lead: -lead[0]):
        if all(gap(other, numbered_like(corners, other)) > SAME_LEAD for other in kept):
            kept.append(corners)
        if len(kept) == MOST_LEADS:
            break
    return kept


def _at_every_scale(image: Image) -> Iterator[tuple[float, Corners]]:
    full = np.array(image.shape[1::-1])
    size = full * min(1, LONGEST / full.max())
    image, _ = shrink(image, 2 * LONGEST)
    while size.min() >= SHORTEST:
        image = cv2.resize(image, size.round().astype(int).tolist(), interpolation=cv2.INTER_AREA)
        for strength, corners in _peaks(_network(planes(image))):
            yield strength, (corners + 0.5) * full / size.round() - 0.5
        size = size / SCALE_STEP


def _peaks(output: Image) -> Iterator[tuple[float, Corners]]:
    strength = output[0]
    highest = strength >= np.maximum(cv2.dilate(strength, np.ones((3, 3), np.uint8)), FAINTEST_LEAD)
    for row, column in np.argwhere(highest):
        centre = (output[1:3, row, column] + [column, row]) * FINDER_STRIDE
        yield float(strength[row, column]), centre + decode_shape(output[3:, row, column])
