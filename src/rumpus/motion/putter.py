"""A gyroscope and accelerometer fixed to a putter any way round, or a phone held like its grip."""

import math
import statistics
from collections import deque
from collections.abc import Iterable
from itertools import pairwise

from rumpus.motion.drift import Drift
from rumpus.motion.sample import G, Sample
from rumpus.motion.stroke import MOVING, Stroke, find_stroke
from rumpus.putt import Putt, Unmeasured

DEFAULT_CLUB_LENGTH = 0.9  # m
SMASH = 1.6  # the ball's speed over the head's, for a 350 g head and a restitution of 0.8

MEMORY = 4.0  # s; longer than any stroke
MOST_SAMPLES = 8000  # in that memory: a stuck clock must not fill it
LOOK_EVERY = 0.01  # s between searches for a stroke, however fast the sensor
IMPACT_SPAN = 0.02  # s in which an impact shows
NOTCH = 0.15  # share of the swing's rate that the ball takes away at the least
SOFT_JOLT, HARD_JOLT = 0.08 * G, 0.35 * G  # an impact is a soft jolt with that notch, or a hard one
STANDS_OUT = 8  # times the usual change from one reading to the next, or the jolt is only more rattling
LEAST_PURITY = 0.75  # handling turns a club about every axis; on a phone, the thumb already says that it is a putt
UNDER_WAY = 0.6  # share of its top rate that the club still has at the ball
NEAR_ADDRESS = (0.6, 1.5)  # shares of the way back from the top between which the ball can lie
STILL, STILL_FOR = math.radians(20), 0.25  # a second, and s: a club held at address


class SwungPutter:
    def __init__(self, club_length: float = DEFAULT_CLUB_LENGTH, needs_impact: bool = True) -> None:
        self._club_length = club_length
        self._needs_impact = needs_impact
        self._told_of_no_gyro = False
        self._drift = Drift()
        self.arm()

    def arm(self) -> None:
        """The game is ready for a stroke, so what came before is forgotten."""
        self._earlier: deque[Sample] = deque(maxlen=MOST_SAMPLES)
        self._latest: deque[Sample] = deque(maxlen=MOST_SAMPLES)  # where an impact may be showing
        self._looked_at = -math.inf
        self._moved_at: float | None = None

    @property
    def ready(self) -> bool:
        return self._moved_at is not None and self._latest[-1].t - self._moved_at >= STILL_FOR

    def feed(self, sample: Sample) -> Putt | Unmeasured | None:
        if sample.gyro is None:
            told, self._told_of_no_gyro = self._told_of_no_gyro, True
            return None if told else Unmeasured(sample.t, "A sensor on the putter needs a gyroscope.")
        if self._moved_at is None or math.hypot(*sample.gyro) > STILL:
            self._moved_at = sample.t
        self._remember(sample := self._drift.remove(sample))
        if not self._earlier or sample.t - self._looked_at < LOOK_EVERY:
            return None
        result = self._strike(sample) if self._needs_impact else self._pass(sample)
        if result:
            self.arm()
        return result

    def _remember(self, sample: Sample) -> None:
        if self._latest and sample.t < self._latest[-1].t:
            self.arm()
        self._latest.append(sample)
        while sample.t - self._latest[0].t >= IMPACT_SPAN:
            self._earlier.append(self._latest.popleft())
        while self._earlier and sample.t - self._earlier[0].t > MEMORY:
            self._earlier.popleft()

    def _strike(self, sample: Sample) -> Putt | Unmeasured | None:
        if not _is_impact(self._earlier[-1], sample):
            return None
        self._looked_at = sample.t
        stroke = find_stroke([*self._earlier, *self._latest][:-1])
        if not stroke or stroke.purity < LEAST_PURITY or not NEAR_ADDRESS[0] <= stroke.returned <= NEAR_ADDRESS[1]:
            return None
        before = self._earlier[-1]
        if math.dist(before.accel, sample.accel) < STANDS_OUT * _roughness(self._earlier, since=stroke.t[0]):
            return None
        rate = stroke.rate(before.t)
        return self._measure(stroke, sample.t, rate) if rate >= UNDER_WAY * stroke.top_rate else None

    def _pass(self, sample: Sample) -> Putt | Unmeasured | None:
        self._looked_at = sample.t
        stroke = find_stroke([*self._earlier, *self._latest])
        if stroke and stroke.returned >= 1 and stroke.rate(stroke.passing) > MOVING:
            return self._measure(stroke, stroke.passing, rate=stroke.rate(stroke.passing))
        return None

    def _measure(self, stroke: Stroke, t: float, rate: float) -> Putt | Unmeasured:
        if stroke.up is None:
            return Unmeasured(t, "The readings leave out gravity, so the line is unknown. Record with g.")
        direction = stroke.face_turn(min(t, stroke.t[-1]), stroke.up)
        return Putt(t, SMASH * self._club_length * rate, direction)


def _roughness(samples: Iterable[Sample], since: float) -> float:
    changes = [math.dist(old.accel, new.accel) for old, new in pairwise(samples) if new.t >= since]
    return statistics.median(changes or [0])


def _is_impact(before: Sample, now: Sample) -> bool:
    assert before.gyro and now.gyro
    rate = math.hypot(*before.gyro)
    if rate < 2 * MOVING:
        return False
    rate_now = sum(old * new for old, new in zip(before.gyro, now.gyro, strict=True)) / rate
    return math.dist(before.accel, now.accel) > (SOFT_JOLT if rate_now < (1 - NOTCH) * rate else HARD_JOLT)
