"""The practice green: one straight, level putt, again and again."""

from collections import deque
from statistics import fmean, stdev
from typing import NamedTuple

from rumpus.golf.course import Hole
from rumpus.golf.green import Green
from rumpus.golf.physics import shoot
from rumpus.golf.shot import Aim, Shot
from rumpus.golf.units import MAX_SPEED
from rumpus.putt import Putt

MAX_LISTED = 200
OPEN_FIELD = 99  # metres each way, so that no putt comes back off a wall


class Attempt(NamedTuple):
    putt: Putt
    holed: bool
    past: float  # metres beyond the cup
    right: float  # metres right of the line


class Spread(NamedTuple):
    mean: float
    deviation: float


class Practice:
    def __init__(self, distance: float, stimp: float) -> None:
        field = tuple((x * OPEN_FIELD, y * OPEN_FIELD) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
        self.green = Green(Hole(name="Practice green", par=1, tee=(0, 0), cup=(distance, 0), outline=field), stimp)
        self.attempts: deque[Attempt] = deque(maxlen=MAX_LISTED)

    def putt(self, putt: Putt, strength: float = 1) -> Shot:
        hole = self.green.hole
        shot = shoot(self.green, hole.tee, Aim(min(putt.speed * strength, MAX_SPEED), -putt.direction))
        self.attempts.append(Attempt(putt, shot.holed, shot.end[0] - hole.cup[0], -shot.end[1]))
        return shot

    def speeds(self) -> Spread | None:
        return _spread([attempt.putt.speed for attempt in self.attempts])

    def lines(self) -> Spread | None:
        return _spread([attempt.putt.direction for attempt in self.attempts])


def _spread(values: list[float]) -> Spread | None:
    return Spread(fmean(values), stdev(values)) if len(values) > 1 else None
