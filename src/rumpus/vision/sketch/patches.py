"""Blue and yellow patches, whether laid on evenly or scribbled."""

from dataclasses import dataclass

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.sketch.inks import ruling_level
from rumpus.vision.sketch.masks import grow, inside, outlines, pare

# Tints are logarithms of one channel over another, so a shadow leaves them as they are.
PALEST = 0.13  # the paper's own tint wanders by less
GREEN = 0.2  # how far green may lead before the colour is grass
ABOVE_RULING = 1.5
WASH = 11  # pixels; a pale tint counts only if it is wider than any ruled line
SCRIBBLE = 11  # half the widest space between a scribble's strokes
NARROWEST = 13  # half the width of the narrowest patch; two pen lines side by side are narrower
LEAST_AREA = 45**2  # an O in blue pen is smaller, or hollow
LEAST_COLOURED = 0.3  # of a patch's area


@dataclass(frozen=True, eq=False)
class Patches:
    water: list[Image]  # the outline of each
    sand: list[Image]


def find_patches(page: Image) -> Patches:
    blue, green, red = cv2.split(np.log(cv2.GaussianBlur(page, (0, 0), 1).astype(np.float32) + 20))
    blueness = np.minimum(blue - red, blue - green + GREEN)
    yellowness = np.minimum(np.minimum(red, green + GREEN / 2) - blue, red - green + GREEN + PALEST / 2)
    return Patches(_areas(blueness), _areas(yellowness))


def _areas(tint: Image) -> list[Image]:
    washed = cv2.medianBlur(np.clip(tint * 255, 0, 255).astype(np.uint8), WASH) > PALEST * 255
    coloured = washed | (tint > max(PALEST, ABOVE_RULING * ruling_level(tint)))
    joined = grow(pare(grow(coloured, SCRIBBLE), SCRIBBLE + NARROWEST), NARROWEST)
    large = [outline for outline in outlines(joined) if cv2.contourArea(outline) > LEAST_AREA]
    return [outline for outline in large if coloured[inside(outline, tint.shape)].mean() > LEAST_COLOURED]
