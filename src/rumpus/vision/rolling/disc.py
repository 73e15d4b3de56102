"""Tells a ball at rest from other things by its round outline."""

from dataclasses import dataclass

import cv2
import numpy as np

from rumpus.vision.frame import Image
from rumpus.vision.rolling.pixels import Floats, Window, colours, compass, middle, sample, steepest

RAYS = compass(48)
WORKING_RADIUS = 14  # pixels; a larger ball is shrunk to this, which smooths its dimples and the carpet
SEARCHES = (0.5, 0.3, 0.3)  # radii either side of the guess in which each pass looks for the edge
SAMPLES = 33  # along a ray
COLOUR_BLUR = 0.9  # pixels; video keeps colour in blocks of two by two
ROUND_WITHIN = 0.07  # radii; a ball off the lens's axis is about this far from a circle
LEAST_ROUNDNESS = 0.66  # shade or a putter may hide a third of the outline; a shoe's toe has half of one
LEAST_FALL = 0.2  # of the contrast between ball and floor, at an edge on the ball's shaded side
LEAST_RADIUS = 3.5  # pixels; below it everything is round
LEAST_CONTRAST = 12  # levels of colour, well above a camera's noise

_TERMS = np.column_stack([RAYS, np.ones(len(RAYS))])  # near a circle, reach = shift . ray + radius
_TRIPLES = (np.arange(len(RAYS))[:, None] + np.array([0, 11, 24])) % len(RAYS)
_THROUGH_TRIPLES = np.linalg.inv(_TERMS[_TRIPLES])


@dataclass(frozen=True)
class Disc:
    centre: Floats
    radius: float
    roundness: float  # the share of its outline that lies on the circle
    colour: Floats
    floor_colour: Floats

    @property
    def contrast(self) -> float:
        return float(np.linalg.norm(self.colour - self.floor_colour))

    @property
    def likeness(self) -> float:
        """Ranks balls above the knots and stains of a floor, which are small, faint and ragged."""
        return self.roundness**3 * self.contrast * self.radius


def fit_disc(image: Image, centre: Floats, radius: float) -> Disc | None:
    """The round thing at about this place and size, if there is one."""
    window = Window(centre, 2.6 * radius, radius / WORKING_RADIUS)
    patch = window.cut(image).astype(np.float32)
    tinted = cv2.GaussianBlur(colours(patch), (0, 0), COLOUR_BLUR)
    centre, radius = window.inward(centre), radius / window.step
    for search in SEARCHES:
        colour, floor_colour = _ball_and_floor(tinted, centre, radius)
        hue = colour - floor_colour
        if np.linalg.norm(hue) < LEAST_CONTRAST:
            return None
        edges = _edges(tinted @ hue / (hue @ hue), centre, radius, search)
        shift, radius = _circle(edges, radius)
        roundness = float(np.mean(np.abs(RAYS @ shift + radius - edges) <= ROUND_WITHIN * radius))
        if roundness < LEAST_ROUNDNESS / 2:
            return None
        centre = centre + shift
        if np.hypot(*shift) < ROUND_WITHIN * radius and search < SEARCHES[0]:
            break
    centre, radius = window.outward(centre), radius * window.step
    to_border = min(*centre, *(image.shape[1::-1] - centre))
    if roundness < LEAST_ROUNDNESS or not LEAST_RADIUS <= radius <= to_border:
        return None
    return Disc(centre, radius, roundness, colour, floor_colour)


def _ball_and_floor(patch: Floats, centre: Floats, radius: float) -> Floats:
    reaches = radius * np.array([0.2, 0.45, 0.65, 1.4, 1.6, 1.8])
    samples = sample(patch, centre + reaches[:, None, None] * RAYS[::2])
    return middle(samples.reshape(2, -1, 3), axis=1)


def _edges(likeness: Floats, centre: Floats, radius: float, search: float) -> Floats:
    """How far along each ray the likeness to the ball falls fastest; NaN where it hardly falls."""
    reaches, spacing = np.linspace(radius * (1 - search), radius * (1 + search), SAMPLES, retstep=True)
    profiles = sample(likeness, centre + RAYS[:, None] * reaches[:, None])
    falls = (np.maximum.accumulate(profiles, axis=1) - profiles).max(axis=1)
    edges = reaches[1] + spacing * steepest(profiles[:, :-2] - profiles[:, 2:])
    return np.where(falls > LEAST_FALL, edges, np.nan)


def _circle(edges: Floats, radius: float) -> tuple[Floats, float]:
    """The shift and radius of the circle that most edges agree on."""
    guesses = (_THROUGH_TRIPLES @ edges[_TRIPLES][..., None])[..., 0]
    misses = np.abs(guesses @ _TERMS.T - edges)
    agree = misses[np.fmin(misses, ROUND_WITHIN * radius).sum(axis=1).argmin()] <= ROUND_WITHIN * radius
    circle = np.linalg.lstsq(_TERMS[agree], edges[agree])[0]
    return circle[:2], float(circle[2])
