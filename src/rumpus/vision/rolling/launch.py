"""Reads a putt's moment, speed and direction off the ball's path."""

import math
from dataclasses import dataclass

import numpy as np

from rumpus.vision.rolling.pixels import Floats

MARK = 0.15  # metres from the lie at which the speed is read
SIGHTING_ERROR = 0.001  # metres
LIE_WEIGHT = 0.05  # against one sighting: the lie is found by its outline, and so a little to one side
USUAL_SLOWING, SLOWING_SPREAD = 1.5, 1.5  # m/s^2, between rolling and skidding; it steadies a short path
FOCUS = 0.12  # metres from the mark at which a sighting counts half: the slowing changes as the skid ends


@dataclass(frozen=True)
class Launch:
    t: float
    speed: float
    direction: float
    gain: float  # the speed at the path's end over that at its start; a free ball only slows


def read_launch(times: Floats, places: Floats, mark: float = MARK) -> Launch:
    heading = _heading(places)
    distances = places @ heading
    at_mark = float(np.interp(mark, distances, times))
    start, pace, slowing = _motion(times - at_mark, distances, 1 / np.hypot(1, (distances - mark) / FOCUS))

    def speed_at(distance: float) -> float:
        return math.sqrt(max(pace**2 - 2 * slowing * (distance - start), 1e-6))

    struck = times[0] - distances[0] / max(speed_at(distances[0] / 2), speed_at(mark))
    direction = -math.degrees(math.atan2(heading[1], heading[0]))
    return Launch(float(struck), speed_at(mark), direction, speed_at(distances[-1]) / speed_at(distances[0]))


def _heading(places: Floats) -> Floats:
    points, weights = np.vstack([[0, 0], places]), np.r_[LIE_WEIGHT, np.ones(len(places))]
    axis = np.linalg.eigh(np.cov(points.T, aweights=weights))[1][:, -1]
    return np.asarray(axis * np.sign(axis @ places[-1]))


def _motion(times: Floats, distances: Floats, focus: Floats) -> Floats:
    """Distance, speed and slowing at time zero, with sightings that disagree weighed down."""
    terms = np.column_stack([np.ones_like(times), times, -(times**2) / 2])
    weights = focus / SIGHTING_ERROR
    for _ in range(4):
        motion = np.linalg.lstsq(
            np.vstack([terms * weights[:, None], [0, 0, 1 / SLOWING_SPREAD]]),
            np.r_[distances * weights, USUAL_SLOWING / SLOWING_SPREAD],
        )[0]
        weights = focus / np.hypot(SIGHTING_ERROR, terms @ motion - distances)
    return np.asarray(motion)
