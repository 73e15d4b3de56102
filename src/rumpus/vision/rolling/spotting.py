"""Where in a picture a ball might be: spots of any colour and size that differ from all around them."""

from collections.abc import Iterator

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.rolling.disc import LEAST_CONTRAST
from rumpus.vision.rolling.palette import Palette, colours, palettes
from rumpus.vision.rolling.pixels import Floats, compass, sample, shrink

SEARCH_SIDE = 320  # pixels; the least blur then finds a ball in a view three metres wide
OCTAVES = 4  # up to a ball that is a sixth of the view
BLURS = (1.6, 2.3)  # pixels, half an octave apart; a disc stands out most at a blur of radius / sqrt 2
PEAKS = 30  # tried at each blur
RING = 1.6 * compass(16)  # in radii: the floor around a ball
SAME_SIZE = 1.5  # a spot that differs more is another thing, as a ball is from the ball with its putter
MOST, ALWAYS, TURNS = 23, 5, 3  # a white ball with a silver putter behind it ranks below much clutter
CROWDED = 5  # points of the ring that a putter or a second ball may cover


def spots(image: Image, turn: int) -> Iterator[tuple[Floats, float, Palette]]:
    """Centres and radii, with the palette that shows each.

    The first turn gives them all, since a video may begin just before its putt. To save time, each later
    turn has one palette: its most distinct spots, and a different few of the rest.
    """
    for index, palette in enumerate(palettes(image)):
        if turn == 0 or turn % 2 == index:
            ranked = _most_distinct(image, palette)
            chosen = ranked[:ALWAYS] + ranked[ALWAYS:][turn % TURNS :: TURNS] if turn else ranked
            yield from ((centre, radius, palette) for centre, radius in chosen)


def _most_distinct(image: Image, palette: Palette) -> list[tuple[Floats, float]]:
    step = max(1, round(max(image.shape) / SEARCH_SIDE))
    found = sorted(_spots_of_every_size(colours(shrink(image, step), palette), step), key=lambda spot: -spot[0])
    chosen: list[tuple[Floats, float]] = []
    for _, centre, radius in found:
        if all(
            np.hypot(*(centre - other)) > size or not 1 / SAME_SIZE < radius / size < SAME_SIZE
            for other, size in chosen
        ):
            chosen.append((centre, radius))
        if len(chosen) == MOST:
            break
    return chosen


def _spots_of_every_size(picture: Floats, step: int) -> Iterator[tuple[float, Floats, float]]:
    for _ in range(OCTAVES):
        for blur in BLURS:
            smooth = cv2.GaussianBlur(picture, (0, 0), blur)
            centres, radius = _peaks(smooth), blur * 2**0.5
            if len(centres):
                steps = _steps_all_round(smooth, centres, radius)
                contrasts = steps[:, CROWDED]
                for index in np.flatnonzero(contrasts > LEAST_CONTRAST / 3):  # the blur takes the rest
                    evenness = np.maximum(steps[index, : len(RING) // 2 + 1], 0).mean() / steps[index, -CROWDED]
                    yield evenness * contrasts[index] ** 0.75, centres[index] * step + (step - 1) / 2, radius * step
        picture, step = shrink(picture, 2), step * 2


def _peaks(smooth: Floats) -> Floats:
    """Peaks of the Hessian's determinant, which answers to spots and not to edges or lines."""
    xx, yy, xy = (cv2.Sobel(smooth, cv2.CV_32F, dx, dy) for dx, dy in ((2, 0), (0, 2), (1, 1)))
    strength = cv2.transform(xx * yy - xy * xy, np.ones((1, 3)))
    peaks = np.flatnonzero((strength > 0) & (strength == cv2.dilate(strength, np.ones((3, 3), np.uint8))))
    rows, columns = np.unravel_index(peaks[np.argsort(-strength.flat[peaks])[:PEAKS]], strength.shape)
    return np.column_stack([columns, rows]).astype(float)


def _steps_all_round(smooth: Floats, centres: Floats, radius: float) -> Floats:
    """For each centre, how much it differs from each point around it, least first."""
    steps = sample(smooth, centres[:, None]) - sample(smooth, centres[:, None] + radius * RING)
    usual = steps.mean(axis=1, keepdims=True)
    along = (steps * usual).sum(axis=2) / (np.linalg.norm(usual, axis=2) + 1e-6)
    return np.sort(along, axis=1)
