"""What a hanging ball's sensor reads when nothing touches it."""

import math

from rumpus.motion.sample import G

MEMORY = 0.15  # s over which the resting value and its noise are averaged
SMOOTHING = 0.02  # s: long enough to see through a coarse sensor's noise
STIR = 0.3 * G  # footsteps stay under this; a hand does not
SETTLING = 0.25  # s of calm that make a rest


class Rest:
    """A running average, which starts afresh whenever the ball is stirred. Readings are x + iy."""

    def __init__(self) -> None:
        self.level = self._lately = 0j
        self._variance = 0.0
        self._since = self._t = -math.inf
        self._count = 0

    @property
    def noise(self) -> float:
        return math.sqrt(self._variance)

    @property
    def settled(self) -> bool:
        return self._count > 0 and self._t - self._since >= SETTLING

    def add(self, t: float, reading: complex) -> None:
        step, self._t = t - self._t, t
        if not 0 <= step < SETTLING or abs(self._lately - self.level) > STIR + self.noise / 2:
            self._count, self._since = 0, t
        self._count += 1
        weight = min(1, max(1 / self._count, step / MEMORY))
        self._lately += (reading - self._lately) * min(1, max(weight, step / SMOOTHING))
        self.level += (reading - self.level) * weight
        self._variance += (abs(reading - self.level) ** 2 - self._variance) * weight
