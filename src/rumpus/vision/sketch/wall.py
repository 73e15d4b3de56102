"""Finds the outlines that could be a hole's wall, bridging any gaps in them."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.rolling.pixels import sample
from rumpus.vision.sketch.masks import clearance, grow, inside, outlines, pare
from rumpus.vision.sketch.page import SIDE

BRIDGES = (4, 10, 18, 28, 45, 70, 100)  # pixels; each closes gaps twice as wide
LEAST_AREA = 0.025 * SIDE**2
LEAST_DRAWN = 0.7  # of an outline's length; the rest is bridges
SPUR = 7  # pixels; anything narrower than twice this is an overshooting line, and no part of the green
SAME_PAPER = 0.18  # how much darker than the inside the paper just outside may be; a table is darker


@dataclass(frozen=True, eq=False)
class Wall:
    outline: Image  # its pixels, in order
    within: Image  # a mask
    gap: float  # the width of the widest gap that was bridged
    gap_at: Image


def walls(page: Image, ink: Image) -> Iterator[Wall]:
    """Those that need the shortest bridges come first."""
    room = clearance(ink)
    tried = np.zeros(0)
    for bridge in BRIDGES:
        for enclosed in _enclosures(room > bridge):
            within = _flood_to_ink(ink, enclosed, room > bridge)
            if not within.any() or np.isclose(tried, within.sum(), rtol=0.03).any():
                continue
            tried = np.append(tried, within.sum())
            outline = outlines(within)[0]
            off_ink = room[outline[:, 1], outline[:, 0]]
            if np.mean(off_ink < SPUR) > LEAST_DRAWN and _is_on_paper(page, outline):
                yield Wall(outline, inside(outline, ink.shape), 2 * off_ink.max(), outline[off_ink.argmax()])


def _enclosures(free: Image) -> Iterator[Image]:
    """For each line that closes on itself, all the free space inside it."""
    found, family = cv2.findContours((~free).view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    if not found:
        return
    parents = family[0, :, 3]
    areas = np.array([cv2.contourArea(each) for each in found])
    held = np.bincount(parents[parents >= 0], areas[parents >= 0], len(found))
    for line in np.argsort(-held)[:3]:
        if held[line] > LEAST_AREA / 4:  # the bridges take up the rest
            yield inside(found[line][:, 0], free.shape) & free


def _flood_to_ink(ink: Image, enclosed: Image, free: Image) -> Image:
    """Inside and outside spread until they meet: at the ink, or across the mouth of a gap."""
    seeds = np.pad(free.astype(np.int32) + enclosed, 2, constant_values=1)
    relief = cv2.merge([np.pad(ink, 2).astype(np.uint8) * 255] * 3)
    within = (cv2.watershed(relief, seeds)[2:-2, 2:-2] == 2) & ~ink
    whole = np.zeros_like(ink)
    for outline in outlines(grow(within, SPUR))[:1]:
        whole = grow(pare(inside(outline, ink.shape), 2 * SPUR), SPUR + 1)
    return whole if whole.sum() > LEAST_AREA else np.zeros_like(ink)


def _is_on_paper(page: Image, outline: Image) -> bool:
    """Whether there is paper outside it too, as there is not outside the paper's own edge."""
    along = np.roll(outline, -SPUR, axis=0) - np.roll(outline, SPUR, axis=0)
    inward = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1)[:, None]
    inner, outer = sample(page, outline + 2.5 * SPUR * np.array([inward, -inward])).min(axis=2)
    return bool(np.mean(outer > (1 - SAME_PAPER) * inner) > LEAST_DRAWN)
