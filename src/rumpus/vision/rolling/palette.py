"""Ways of seeing colour in which distance tells things apart, more than it tells light from shade."""

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.rolling.pixels import Floats, middle

Palette = Floats  # a matrix that is applied to BGR

GREY_WEIGHT = 0.4  # shading and shadows change brightness, so it counts for less than hue does
SHADE_WEIGHT = 0.1  # just enough to keep an edge sharp, where video has blurred its colour
TINT_GAIN = 1.5  # with the floor's grain gone, a fainter tint can be trusted


def palettes(floor: Image) -> tuple[Palette, Palette]:
    """One for any ball, and one that is almost blind to lighter and darker shades of this floor.

    Only the second shows a white ball on a pale carpet whole: its shaded side differs by tint alone.
    """
    stride = max(1, max(floor.shape) // 16)
    colour = middle(floor[::stride, ::stride].reshape(-1, 3)) + 1.0
    return _muting(np.ones(3), GREY_WEIGHT), TINT_GAIN * _muting(colour, SHADE_WEIGHT)


def colours(image: Image, palette: Palette) -> Floats:
    return cv2.transform(image.astype(np.float32), palette)


def _muting(colour: Floats, weight: float) -> Palette:
    return np.asarray(np.eye(3) - (1 - weight) * np.outer(colour, colour) / (colour @ colour))
