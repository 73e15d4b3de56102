"""What the networks are shown: a picture with its lighting taken out. Training uses this too."""

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.ink import BLACK, ink_strength

WIDEST_STROKE = 7  # pixels; over a quarter of a cell at the sizes that the networks see
NEIGHBOURHOOD = (41, 41)  # pixels; about two cells
FAINTEST = 0.005  # of the paper's brightness: one grey level, below which nothing is magnified


def planes(image: Image) -> Image:
    """Four float32 planes: dark strokes, light strokes, shade and tint, each against its neighbourhood."""
    dark, light = ink_strength(image, WIDEST_STROKE), ink_strength(image, WIDEST_STROKE, light=True)
    usual = cv2.blur(dark + light, NEIGHBOURHOOD) / 2 + FAINTEST
    around = cv2.blur(image, NEIGHBOURHOOD)
    blue, green, red = cv2.split(cv2.log((image + np.float32(BLACK)) / (around + np.float32(BLACK))))
    shade = (blue + green + red) / 3
    tint = cv2.magnitude(blue - shade, red - shade)
    return np.stack([cv2.log(1 + dark / usual), cv2.log(1 + light / usual), np.tanh(3 * shade), np.tanh(4 * tint)])
