"""A ball on a string, with an accelerometer inside: x is the target line, and y its left."""

import cmath
import math
from collections import deque
from typing import TYPE_CHECKING

import numpy as np

from rumpus.motion.pulse import Pulse
from rumpus.motion.rest import Rest
from rumpus.motion.sample import G, Sample
from rumpus.putt import Putt, Unmeasured

if TYPE_CHECKING:
    from rumpus.motion.calibration import Calibration

JUMP, JUMP_IN_NOISE = 0.9 * G, 5  # a hit starts this far from rest, and this many times the noise
LEAD_IN, FOLLOW = 0.012, 0.035  # s of a hit's record before and after its jump
MOST_SAMPLES = 2000  # in such a record: a stuck clock must not fill memory
RINGING = 0.4  # s after a strike in which knocks are its echoes
SLOWEST_RATE = 350  # samples a second
MOST_LOST = 2  # samples missing from a pulse
CUT_SHORT = 1.04  # a flat top was clipping, and not chance, if the fit finds this much more than the area
SLOWEST, FASTEST = 0.08, 15.0  # m/s


class StruckBall:
    def __init__(self, range_g: float | None = None, calibration: "Calibration | None" = None) -> None:
        # SciPy takes half a second to load: not while the game starts, and not during a strike.
        from rumpus.motion.recovery import recover

        self._recover = recover
        self._limit = range_g * G if range_g else math.inf
        self._calibration = calibration
        self._scale = calibration.scale if calibration else 1.0
        self.arm()

    def arm(self) -> None:
        """The game is ready for a hit, so the rest average starts afresh."""
        self._rest = Rest()
        self._recent: deque[tuple[float, complex]] = deque(maxlen=MOST_SAMPLES)
        self._jumped_at: float | None = None
        self._struck_at = -math.inf

    @property
    def ready(self) -> bool:
        return self._rest.settled and self._jumped_at is None

    def feed(self, sample: Sample) -> Putt | Unmeasured | None:
        t, reading = sample.t, complex(*sample.accel[:2]) * self._scale
        if 0 <= t - self._struck_at < RINGING:
            return None
        self._struck_at = -math.inf
        if self._recent and t < self._recent[-1][0]:
            self.arm()
        self._recent.append((t, reading))
        if self._jumped_at is not None:
            return self._end_hit(self._jumped_at) if t - self._jumped_at >= FOLLOW else None
        # The average lags, so that the foot of a pulse stays out of it.
        while len(self._recent) > 2 and t - self._recent[0][0] > LEAD_IN:
            self._rest.add(*self._recent.popleft())
        if abs(reading - self._rest.level) > max(JUMP, JUMP_IN_NOISE * self._rest.noise):
            self._jumped_at = t
        return None

    def _end_hit(self, t: float) -> Putt | Unmeasured | None:
        pulse = Pulse(
            np.array([moment for moment, _ in self._recent]),
            np.array([(reading.real, reading.imag) for _, reading in self._recent]),
            np.array([self._rest.level.real, self._rest.level.imag]),
        )
        result = self._measure(t, pulse) if pulse.is_sharp else None
        if result:
            self.arm()
            self._struck_at = t
        self._jumped_at = None
        return result

    def _measure(self, t: float, pulse: Pulse) -> Putt | Unmeasured | None:
        if flaw := self._flaw(pulse):
            return Unmeasured(t, flaw)
        velocity, clipped = self._velocity(pulse)
        if abs(velocity) < SLOWEST:
            return None
        if abs(velocity) > FASTEST:
            return Unmeasured(t, "That read faster than any putt. Calibrate the ball, or check its range.")
        bearing = -math.degrees(cmath.phase(velocity))
        direction = self._calibration.direction(bearing) if self._calibration else bearing
        return Putt(t, abs(velocity), direction, clipped)

    def _velocity(self, pulse: Pulse) -> tuple[complex, bool]:
        """As x + iy, and whether the sensor clipped."""
        area, past, flat = pulse.area(), pulse.past(self._limit * self._scale), pulse.flat_tops
        if past.any() or pulse.lost_samples > 0:
            return self._recover(pulse, past), bool(past.any())
        if flat.any() and abs(whole := self._recover(pulse, flat)) > CUT_SHORT * abs(area):
            return whole, True
        return area, False

    def _flaw(self, pulse: Pulse) -> str | None:
        if not 0 < pulse.interval <= 1 / SLOWEST_RATE:
            return f"The sensor is too slow to measure a strike. It needs {SLOWEST_RATE} readings a second."
        if not self._rest.settled:
            return "The ball was still moving. Steady it, and wait until it is ready."
        if pulse.lost_samples > MOST_LOST:
            return "Readings were lost during the strike. Check the cable."
        if np.count_nonzero(pulse.size > pulse.size.max() / 10) < 2:
            return "Only one reading showed the strike. Check the wiring, or pad the sensor with foam."
        return None
