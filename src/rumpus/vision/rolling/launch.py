"""Reads a putt's moment, speed and direction off the ball's path.

A struck ball skids, slowing fast, until it has 5/7 of its speed, and then rolls, slowing gently.
"""

import math
from dataclasses import dataclass

import numpy as np

from rumpus.putt import Putt
from rumpus.vision.rolling.pixels import Floats

MARK = 0.15  # metres from the lie at which the speed is read
SIGHTING_ERROR = 0.0015  # metres
LIE_WEIGHT = 0.05  # against one sighting: the lie is found by its outline, and so a little to one side
# The slowing of a skid and of a roll on usual floors, in m/s^2. They decide only where sightings are few.
USUAL_SLOWING, SLOWING_SPREAD = np.array([2.3, 0.6]), np.array([1.0, 0.4])
LEAST_SKID = 0.5  # m/s^2
ROUNDS = 6


@dataclass(frozen=True)
class _Motion:
    """Timed from the moment at which the skid becomes a roll."""

    distance: float
    speed: float
    skid: float
    roll: float

    def speed_at(self, distance: float) -> float:
        slowing = self.skid if distance < self.distance else self.roll
        return math.sqrt(max(self.speed**2 - 2 * slowing * (distance - self.distance), 0))


def read_launch(times: Floats, places: Floats, mark: float = MARK) -> Putt:
    heading = _heading(places)
    distances = places @ heading
    motion = _fit(times - times[0], distances)
    first_pace = max(motion.speed_at(distances[0] / 2), (distances[-1] - distances[0]) / np.ptp(times))
    direction = -math.degrees(math.atan2(heading[1], heading[0]))
    return Putt(float(times[0] - distances[0] / first_pace), motion.speed_at(mark), direction)


def _heading(places: Floats) -> Floats:
    points, weights = np.vstack([[0, 0], places]), np.r_[LIE_WEIGHT, np.ones(len(places))]
    axis = np.linalg.eigh(np.cov(points.T, aweights=weights))[1][:, -1]
    return np.asarray(axis * np.sign(axis @ places[-1]))


def _fit(times: Floats, distances: Floats) -> _Motion:
    """Each round moves the end of the skid to where the last puts it, and weighs down stray sightings."""
    skid_ends, weights = 0.0, np.full(len(times), 1 / SIGHTING_ERROR)
    usual = np.column_stack([np.zeros((2, 2)), np.diag(1 / SLOWING_SPREAD)])
    for _ in range(ROUNDS):
        since = times - skid_ends
        slowed = [-(np.minimum(since, 0) ** 2) / 2, -(np.maximum(since, 0) ** 2) / 2]
        terms = np.column_stack([np.ones_like(since), since, *slowed])
        fitted = np.linalg.lstsq(
            np.vstack([terms * weights[:, None], usual]),
            np.r_[distances * weights, USUAL_SLOWING / SLOWING_SPREAD],
        )[0]
        motion = _Motion(*fitted.tolist())
        weights = 1 / np.hypot(SIGHTING_ERROR, terms @ fitted - distances)
        skid_ends += (motion.speed - 5 / 7 * motion.speed_at(0)) / max(motion.skid, LEAST_SKID)
    return motion
