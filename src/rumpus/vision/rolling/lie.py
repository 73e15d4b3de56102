"""A ball at rest, watched until it goes."""

from collections import deque

import numpy as np

from rumpus.vision.frame import Frame, Image
from rumpus.vision.rolling.disc import Disc, fit_disc
from rumpus.vision.rolling.pixels import Floats, Window, colours, compass, sample

SETTLE = 0.12  # seconds in one place before a ball counts as at rest
LOOKS = 5  # fits of the outline whose median is the ball's place and size
ACROSS_EDGE = compass(16)[:, None] * np.array([[0.7], [1.3]])  # in radii: just inside, just outside
WORKING_RADIUS = 5  # pixels
FADED = 0.35  # of the edge's contrast: a shadow leaves more than this, and a ball that has gone, less


class Lie:
    def __init__(self, disc: Disc, frame: Frame) -> None:
        self._looks = deque([disc], maxlen=LOOKS)
        self._sightings = deque([frame], maxlen=2)
        self.since = self.last_round = frame.t
        self._settle_on(disc, frame.image)

    @property
    def last_seen(self) -> float:
        return self._sightings[-1].t

    @property
    def at_rest(self) -> bool:
        return self.last_seen - self.since >= SETTLE

    @property
    def before(self) -> Image:
        """The scene with the ball in place. The very last such frame may hold the start of its blur."""
        return self._sightings[0].image

    def watch(self, frame: Frame) -> bool:
        """Whether the ball is still there: most of its edge is."""
        inside, outside = self._across_edge(frame.image)
        there = np.mean((inside - outside) @ self._hue > FADED * self._edge) > 0.5
        if there:
            self._sightings.append(frame)
        return bool(there)

    def is_bare(self, image: Image) -> bool:
        """Whether plain floor shows where the ball lay, and not a hand or a foot over it."""
        inside, _ = self._across_edge(image)
        off_floor = np.linalg.norm(inside - self.disc.floor_colour, axis=1)
        return bool(np.median(off_floor) < self.disc.contrast / 4)

    def look_again(self, frame: Frame) -> None:
        """Follows a change of light or a nudge, and evens out the noise in the ball's size."""
        if disc := fit_disc(frame.image, self.disc.centre, self.disc.radius):
            self.last_round = frame.t
            self._looks.append(disc)
            centre = np.median([look.centre for look in self._looks], axis=0)
            radius = float(np.median([look.radius for look in self._looks]))
            self._settle_on(Disc(centre, radius, disc.roundness, disc.colour, disc.floor_colour), frame.image)

    def _settle_on(self, disc: Disc, image: Image) -> None:
        self.disc = disc
        self._window = Window(disc.centre, 1.8 * disc.radius, disc.radius / WORKING_RADIUS)
        self._points = self._window.inward(disc.centre + disc.radius * ACROSS_EDGE)
        self._hue = (disc.colour - disc.floor_colour) / disc.contrast
        inside, outside = self._across_edge(image)
        self._edge = max(float(np.median((inside - outside) @ self._hue)), disc.contrast / 2)

    def _across_edge(self, image: Image) -> tuple[Floats, Floats]:
        samples = sample(colours(self._window.cut(image)), self._points)
        return samples[:, 0], samples[:, 1]
