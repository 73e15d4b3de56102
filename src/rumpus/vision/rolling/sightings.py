"""Finds a moving ball, sharp or smeared, by where the scene has changed towards the ball's colour."""

from collections.abc import Iterator

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.rolling.disc import LEAST_CONTRAST, Disc
from rumpus.vision.rolling.palette import colours
from rumpus.vision.rolling.pixels import Floats, Window, middle

REACH = 45  # radii from the lie, about a metre: three frames of the firmest putt at the slowest rate
WORKING_RADIUS = 5  # pixels
OFF_COLOUR = 0.6  # how much a change towards some other colour counts against a pixel
LEVELS = (0.48, 0.24, 0.12, 0.06)  # shares of the exposure; the longer the smear, the fainter
WIDTHS = (0.55, 1.45)  # of a smear, in ball diameters; a putter's head is over two, its shaft a quarter
MASSES = (0.3, 2.8)  # of a smear, in balls; a camera's gamma brightens a smear, and shade dims it
STRIPE = np.ones((3, 3), np.uint8)  # an aiming line on the ball must not cut its smear in two
MOST = 6  # sightings in a frame; any more are a changing scene and not a ball

_SUM = np.ones((1, 3))


class Lookout:
    def __init__(self, ball: Disc, before: Image) -> None:
        self._window = Window(ball.centre, REACH * ball.radius, ball.radius / WORKING_RADIUS)
        self._lie = self._window.inward(ball.centre)
        self._radius = ball.radius / self._window.step
        self._palette = ball.palette
        self._scene = self._view(before)
        self._light = _light(self._scene)
        cv2.circle(
            self._scene,
            self._lie.round().astype(int).tolist(),
            round(1.3 * self._radius),
            ball.floor_colour.tolist(),
            -1,
        )
        to_ball = ball.colour - self._scene
        self._contrast = np.maximum(np.sqrt(_dot(to_ball, to_ball)), max(LEAST_CONTRAST, ball.contrast / 2))
        self._to_ball = to_ball / self._contrast[..., None]

    def sightings(self, image: Image) -> list[Floats]:
        """The middle of each smear that could be the ball, in the picture's pixels."""
        cover = self._cover(image)
        found = [centre for level in LEVELS for centre in self._smears(cover, level)]
        return [self._window.outward(centre) for centre in found[:MOST]]

    def _view(self, image: Image) -> Floats:
        return cv2.GaussianBlur(colours(self._window.cut(image), self._palette), (3, 3), 0)

    def _cover(self, image: Image) -> Floats:
        """For how much of the exposure the ball covered each pixel."""
        view = self._view(image)
        exposure = middle((self._light / _light(view)).ravel())  # cameras adjust it as the player moves
        change = view * np.float32(exposure) - self._scene
        along = _dot(change, self._to_ball)
        aside = np.sqrt(np.maximum(_dot(change, change) - along**2, 0))
        cover = (along - OFF_COLOUR * aside) / self._contrast
        return cv2.morphologyEx(cover, cv2.MORPH_CLOSE, STRIPE)

    def _smears(self, cover: Floats, level: float) -> Iterator[Floats]:
        """Smears that this level cuts at a quarter to half of their height, so each is found once."""
        outlines, _ = cv2.findContours((cover > level).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        for outline in outlines:
            if len(outline) < 3 * self._radius:
                continue
            left, top, width, height = cv2.boundingRect(outline)
            if min(left, top) == 0 or left + width == cover.shape[1] or top + height == cover.shape[0]:
                continue  # partly out of view, so its middle is unknown
            inside = np.zeros((height, width), np.uint8)
            cv2.drawContours(inside, [outline], 0, 1, cv2.FILLED, offset=(-left, -top))
            smear = np.maximum(cover[top : top + height, left : left + width], 0) * inside
            if smear.max() >= 2 * level and (smear.max() < 4 * level or level == LEVELS[0]):
                centre = self._middle_if_ball(smear, level, np.array([left, top]))
                if centre is not None:
                    yield centre

    def _middle_if_ball(self, smear: Floats, level: float, corner: Floats) -> Floats | None:
        rows, columns = np.nonzero(smear > level)
        points = np.column_stack([columns, rows]) + corner - self._lie
        weights = np.minimum(smear[rows, columns] - level, level)  # capped, so a logo or glint has no pull
        centre = weights @ points / weights.sum()
        if np.hypot(*points.T).min() < self._radius:
            return None  # struck during this exposure, or not yet clear of the putter
        across = (points - centre) @ np.array([-centre[1], centre[0]]) / (np.hypot(*centre) + 1e-9)
        width = 2 * across.std() / self._radius  # a disc's deviation is half its radius
        mass = smear.sum() / (np.pi * self._radius**2)
        is_ball = WIDTHS[0] < width < WIDTHS[1] and MASSES[0] < mass < MASSES[1]
        return centre + self._lie if is_ball else None


def _dot(first: Floats, second: Floats) -> Floats:
    return cv2.transform(first * second, _SUM)


def _light(view: Floats) -> Floats:
    return np.asarray(view[::8, ::8].sum(axis=2) + 1)
