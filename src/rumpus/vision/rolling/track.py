"""Joins sightings into paths that a rolling ball could take: straight out from its lie, at an even pace."""

import math
from typing import NamedTuple

import numpy as np

from rumpus.vision.rolling.pixels import Floats

SLOWEST, FASTEST = 0.04, 9.0  # m/s between two sightings
REPEAT = 0.001  # metres; a sighting this near an earlier one is a repeated frame, or a thing at rest
STRAY = 0.012  # metres that a sighting may lie off its path
VEER = 0.06  # and radians, for a floor that is not level
PACE = 0.3  # the share of a step by which the next sighting may be early or late
JITTER = 0.008  # seconds that a frame's time may be out
MOST = 24  # paths kept; the ball's is the longest


class Sighting(NamedTuple):
    t: float
    place: Floats  # metres from the lie: along the target line, and to its left
    distance: float


Track = tuple[Sighting, ...]


def extend(tracks: list[Track], t: float, places: list[Floats]) -> list[Track]:
    """The paths after one more frame, the likeliest first."""
    moved = [place for place in places if all(math.dist(place, track[-1].place) > REPEAT for track in tracks)]
    seen = [Sighting(t, place, float(np.hypot(*place))) for place in moved]
    grown: list[Track] = [(sighting,) for sighting in seen]
    for track in tracks:
        longer = [(*track, sighting) for sighting in seen if _follows(track, sighting)]
        grown += longer if longer and len(track) > 1 else [track, *longer]
    # Of two paths as long, the ball's is ahead of the putter's.
    return sorted(grown, key=lambda track: (-len(track), -track[-1].distance))[:MOST]


def pace(track: Track) -> float:
    """The speed over the last few sightings."""
    first, last = track[-5:][0], track[-1]
    return (last.distance - first.distance) / (last.t - first.t)


def _follows(track: Track, sighting: Sighting) -> bool:
    last = track[-1]
    step, wait = sighting.distance - last.distance, sighting.t - last.t
    aside = np.hypot(*(sighting.place * last.distance / sighting.distance - last.place))
    if aside > STRAY + VEER * step or not SLOWEST * wait < step < FASTEST * wait:
        return False
    return len(track) == 1 or abs(step - pace(track) * wait) < STRAY / 2 + pace(track) * (PACE * wait + JITTER)
