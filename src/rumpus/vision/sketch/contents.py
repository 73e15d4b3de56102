"""Sorts what is drawn inside a wall into the tee, the cup, blocks, inner walls and hazards."""

from dataclasses import dataclass, field

import cv2
import numpy as np
import shapely
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from rumpus.golf.shapes import pieces
from rumpus.vision.board import read_mark
from rumpus.vision.frame import Image
from rumpus.vision.sketch.masks import clearance, filled, grow, outlines, solid
from rumpus.vision.sketch.patches import Patches
from rumpus.vision.sketch.wall import Wall

MARGIN = 6  # pixels inside the wall in which ink is the wall's own
JOIN = 5  # half the widest break in a single figure
MARK_SIZES = (14, 170)  # pixels
LEAST_ROUNDNESS = 0.87  # an oval of two by three has 0.94, and a square 0.79
BRIDGE = 0.2  # of a figure's size: half the widest gap in a closed shape
LEAST_WALL = 70  # pixels; a shorter open line is an overshoot or a slip
LEAST_BLOCK = 22
MOST_FIGURES = 40  # more is ruling or writing, and not a hole
FRINGE = 14  # pixels round a patch in which a line is its outline


@dataclass
class Contents:
    tees: list[Polygon] = field(default_factory=list)
    cups: list[Polygon] = field(default_factory=list)
    blocks: list[Polygon] = field(default_factory=list)
    lines: list[Polygon] = field(default_factory=list)
    water: list[Polygon] = field(default_factory=list)
    sand: list[Polygon] = field(default_factory=list)
    strays: int = 0

    @property
    def tee(self) -> Point:
        return max(self.tees, key=lambda cross: cross.convex_hull.area).centroid

    @property
    def cup(self) -> Point:
        return self.cups[0].centroid


def read_contents(ink: Image, wall: Wall, patches: Patches) -> Contents:
    green = solid(wall.outline)
    found = Contents(water=_mostly_on(green, patches.water), sand=_mostly_on(green, patches.sand))
    within = ink & (clearance(~wall.within) > MARGIN)
    figures = [each for each in outlines(grow(within, JOIN)) if np.ptp(each, axis=0).max() > MARK_SIZES[0] + 2 * JOIN]
    if len(figures) > MOST_FIGURES:
        return Contents(strays=len(figures))
    for outline in figures:
        _sort(found, solid(outline).simplify(1), _crop(within, outline))
    found.cups.sort(key=_unlike_a_cup)
    found.blocks += found.cups[1:]
    found.strays += len(found.tees[1:])
    return found


def _sort(found: Contents, figure: Polygon, crop: Image) -> None:
    size = 2 * shapely.minimum_bounding_radius(figure) - 2 * JOIN
    closed = filled(figure.buffer(BRIDGE * size)).buffer(-BRIDGE * size)
    is_closed = closed.buffer(-JOIN - size / 16).area > closed.area / 4 and closed.area > 0.6 * closed.convex_hull.area
    shape = filled((figure if figure.area > 0.8 * closed.area else closed).buffer(-JOIN))
    if _belongs_to_patch(figure, shape if is_closed else None, [found.water, found.sand]):
        return
    mark = read_mark(crop) if size < MARK_SIZES[1] else None
    # The reader is made for boards, where every mark is one or the other, so its word is not enough.
    if mark == "X" and _has_arms(figure):
        found.tees.append(figure)
    elif mark == "O" and _roundness(figure.convex_hull) > LEAST_ROUNDNESS:
        found.cups.append(filled(figure.convex_hull.buffer(-JOIN)))
    elif is_closed and size > LEAST_BLOCK:
        found.blocks.append(shape)
    elif size > LEAST_WALL:
        found.lines.append(figure)
    else:
        found.strays += 1


def _belongs_to_patch(figure: Polygon, shape: Polygon | None, kinds: list[list[Polygon]]) -> bool:
    """A line round a patch gives the patch its shape; one in it or along it is part of the colouring."""
    for patches in kinds:
        for index, patch in enumerate(patches):
            if shape and shape.intersection(patch).area > max(shape.area / 3, 0.7 * patch.area):
                patches[index] = shape
                return True
            if figure.intersection(patch.buffer(FRINGE)).area > 0.8 * figure.area:
                return True
    return False


def _mostly_on(green: Polygon, patches: list[Image]) -> list[Polygon]:
    """A tint that lies mostly beyond the wall is a coloured shadow or the table."""
    shapes = [solid(outline).simplify(1) for outline in patches]
    return [shape for shape in shapes if shape.intersection(green).area > shape.area / 2]


def _crop(ink: Image, outline: Image) -> Image:
    """The figure alone, dark on white, in a square with a little room round it."""
    left, top, width, height = cv2.boundingRect(outline)
    own = cv2.fillPoly(np.zeros((height, width), np.uint8), [outline - (left, top)], [1])
    figure = (230 - 200 * (own & ink[top : top + height, left : left + width])).astype(np.uint8)
    rows, columns = (round(1.2 * max(width, height)) - np.array([height, width])) // 2
    return cv2.merge([np.pad(figure, ((rows, rows), (columns, columns)), constant_values=230)] * 3)


def _has_arms(figure: Polygon) -> bool:
    hull = figure.convex_hull
    notches = [each for each in pieces(hull - figure) if each.area > hull.area / 60]
    return len(notches) >= 3 and figure.contains(figure.centroid)


def _roundness(shape: BaseGeometry) -> float:
    return float(4 * np.pi * shape.area / shape.length**2)


def _unlike_a_cup(ring: Polygon) -> float:
    """Of several rings the cup is the small round one, and the rest are blocks."""
    return ring.length / _roundness(ring) ** 6
