"""The few milliseconds of a strike. Their area is the ball's change of velocity."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rumpus.motion.sample import Array

BODY = 0.3  # share of the peak above which a sample is in the pulse's body
TAIL = 0.02  # share of the peak under which the pulse has ended
LONGEST_BODY = 0.03  # s: a strike through a 50 Hz filter lasts 20 ms, and a catch 60 ms or more
NEAR_RAIL = 0.98  # share of the range from which a reading is not trusted
FLAT = 0.99  # share of an axis's extreme within which readings are level with it


@dataclass(frozen=True)
class Pulse:
    t: Array
    readings: Array  # a row of x and y for each sample
    rest: Array

    @cached_property
    def push(self) -> Array:
        return self.readings - self.rest

    @cached_property
    def size(self) -> Array:
        return np.hypot(self.push[:, 0], self.push[:, 1])

    @cached_property
    def body(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.size >= BODY * self.size.max())

    @property
    def interval(self) -> float:
        return float(np.median(np.diff(self.t)))

    @property
    def is_sharp(self) -> bool:
        """Whether it came and went as only a knock does."""
        first, last = self.body[[0, -1]]
        return bool(first > 0 and last < len(self.t) - 1 and self.t[last] - self.t[first] <= LONGEST_BODY)

    @property
    def lost_samples(self) -> int:
        """How many are missing from a sharp pulse's body."""
        steps = np.diff(self.t[self.body[0] - 1 : self.body[-1] + 2])
        return round(float(steps.sum()) / self.interval) - len(steps)

    def past(self, limit: float) -> NDArray[np.bool_]:
        return np.asarray(np.abs(self.readings) >= NEAR_RAIL * limit)

    @property
    def flat_tops(self) -> NDArray[np.bool_]:
        """The readings that may have been clipped, to judge by the pulse alone."""
        reach = np.abs(self.push)
        top = (reach >= FLAT * reach.max(axis=0)) & (reach > reach.max() / 2)
        return np.asarray(top & (top.sum(axis=0) >= 2))

    def area(self) -> complex:
        """The change of velocity as x + iy, for a pulse that the sensor saw whole."""
        # Weighing by size keeps the wobble that follows a strike out of its direction.
        heading = self.size**2 @ self.push
        heading /= np.linalg.norm(heading) or 1
        along = self.push @ heading
        quiet = np.flatnonzero(along < TAIL * along.max())
        start = quiet[quiet < self.body[0]].max(initial=1) - 1
        end = quiet[quiet > self.body[-1]].min(initial=len(along)) + 2
        return complex(*heading) * float(np.trapezoid(along[start:end], self.t[start:end]))
