"""A ball's radius to about a hundredth, by drawing a shaded ball and matching it to the picture.

The steepest point of an edge will not do: a ball darkens towards its rim, so that point lies inside it.
"""

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.rolling.disc import Disc
from rumpus.vision.rolling.pixels import LUMA, Floats, Window, middle

WORKING_RADIUS = 14  # pixels
HEAD_START = 1.05  # the true radius is usually this much more than the edge's
BAND = (0.2, 1.45)  # radii between which pixels are matched
BLURS = (0.55, 1.3, 1.3)  # pixels, of brightness and of colour, which video keeps at half the size
SHADOW = 0.25  # radii over which the floor lightens away from the ball
NUDGE = 0.2  # pixels, to learn how the drawing changes with its outline
ROUNDS = 5
SETTLED = 0.003  # radii
OUTLIER = 3  # median misses, at which a pixel of a logo or a putter begins to count for less
WIDEST_LENS = 0.5  # its focal length, in longer sides of the picture

_TO_VIDEO_COLOUR = np.array([LUMA, [1, 0, 0] - LUMA, [0, 0, 1] - LUMA], np.float32)


def breadth(image: Image, disc: Disc) -> float:
    """The lesser radius: a lens stretches a ball away from the picture's middle, but never across."""
    size = np.array(image.shape[1::-1])
    off_axis = (disc.centre - size / 2) / size.max()
    window = Window(disc.centre, 1.8 * disc.radius, disc.radius / WORKING_RADIUS)
    patch = cv2.transform(window.cut(image).astype(np.float32), _TO_VIDEO_COLOUR)
    grid = np.dstack(np.meshgrid(np.arange(patch.shape[1]), np.arange(patch.shape[0])))
    centre, radius, stretch = window.inward(disc.centre), HEAD_START * disc.radius / window.step, 0.0
    trust = np.ones(patch.shape)
    for _ in range(ROUNDS):
        reach = np.linalg.norm(grid - centre, axis=2) + 1e-6
        rays = (grid - centre) / reach[..., None]
        oval = (rays @ off_axis) ** 2 / 2
        band = (reach > BAND[0] * radius) & (reach < BAND[1] * radius)
        drawings = [_parts(rays, reach, radius + stretch * oval + each) for each in (-NUDGE / 2, NUDGE / 2)]
        moves = np.dstack([rays, np.ones_like(oval), oval])[band]
        equations = []
        for channel, blur in enumerate(BLURS):
            small, large = (cv2.GaussianBlur(each, (0, 0), blur)[band] for each in drawings)
            rows, trust[band, channel] = _match(small, large, moves, patch[band, channel], trust[band, channel])
            equations.append(rows)
        slopes, misses = np.hsplit(np.vstack(equations), [4])
        wanted = stretch + _solve(slopes, misses)[3, 0]
        more = np.clip(wanted, 0, radius / WIDEST_LENS**2) - stretch
        change = np.clip(_solve(slopes[:, :3], misses - more * slopes[:, 3:])[:, 0], -radius / 10, radius / 10)
        centre, radius, stretch = centre + change[:2], radius + change[2], stretch + more
        if abs(change[2]) < SETTLED * radius:
            break
    return float(radius * window.step)


def _parts(rays: Floats, reach: Floats, outline: Floats) -> Floats:
    """Layers whose weighted sum is any smoothly lit ball, on a floor with a shadow to any side."""
    cover = np.clip(outline - reach + 0.5, 0, 1)[..., None]
    x, y, one = rays[..., 0], rays[..., 1], np.ones_like(reach)
    inward, near = np.minimum(reach / outline, 1), np.exp(np.minimum(1 - reach / outline, 0) / SHADOW)
    ball = np.dstack([one, x * inward, y * inward, np.sqrt(1 - inward**2)])
    floor = np.dstack([one, x, y, x * y, x * x, x**3, y**3, near, near * x, near * y])
    return np.dstack([cover * ball, (1 - cover) * floor]).astype(np.float32)


def _match(small: Floats, large: Floats, moves: Floats, seen: Floats, trust: Floats) -> tuple[Floats, Floats]:
    """For each pixel, how each move of the outline would change it and how far off it is; and its trust."""
    parts = (small + large) / 2
    shades = _solve(parts * trust[:, None], seen * trust)
    slopes, miss = moves * ((large - small) @ shades / NUDGE)[:, None], seen - parts @ shades
    trust = 1 / np.hypot(np.maximum(OUTLIER * middle(np.abs(miss)), 1), miss)
    rows, parts = np.column_stack([slopes, miss]) * trust[:, None], parts * trust[:, None]
    return rows - parts @ _solve(parts, rows), trust  # less what a change of shading would explain


def _solve(terms: Floats, values: Floats) -> Floats:
    """Least squares, kept solvable where a term is all zero."""
    return np.linalg.solve(terms.T @ terms + 1e-9 * np.eye(terms.shape[1]), terms.T @ values)
