"""Phones swung as putters. Uploads may be repeated, and a swing still gives one putt at most."""

import math
from dataclasses import dataclass, field

from rumpus.motion.putter import SwungPutter
from rumpus.motion.sample import Sample
from rumpus.putt import Putt, Unmeasured

REMEMBERED = 64  # swings


@dataclass
class _Swing:
    putter: SwungPutter = field(default_factory=lambda: SwungPutter(needs_impact=False))
    last_t: float = -math.inf
    result: Putt | Unmeasured | None = None


class Swings:
    def __init__(self) -> None:
        self._swings: dict[str, _Swing] = {}

    def result(self, swing_id: str) -> Putt | Unmeasured | None:
        return self._swings[swing_id].result if swing_id in self._swings else None

    def is_still(self, swing_id: str) -> bool:
        return swing_id in self._swings and self._swings[swing_id].putter.ready

    def feed(self, swing_id: str, samples: list[Sample]) -> Putt | Unmeasured | None:
        """The result, the first time that there is one."""
        swing = self._swings.setdefault(swing_id, _Swing())
        if len(self._swings) > REMEMBERED:
            del self._swings[next(iter(self._swings))]
        if swing.result:
            return None
        for sample in samples:
            if sample.t > swing.last_t and not swing.result:
                swing.last_t, swing.result = sample.t, swing.putter.feed(sample)
        return swing.result
