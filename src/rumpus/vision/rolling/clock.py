"""Steadies frame times. A camera ticks evenly, but browsers and drivers stamp its frames a little off."""

from collections import deque

import numpy as np

from rumpus.vision.rolling.pixels import Floats

REMEMBERED = 48  # frames
PERIODS = np.geomspace(0.45, 1.25, 600)  # in median intervals, of which dropped frames may double some
STEADY = 0.6  # how closely the times must bunch on the ticks (1 is exactly), or else they are left alone


class Clock:
    def __init__(self) -> None:
        self._stamps: deque[float] = deque(maxlen=REMEMBERED)

    def tick(self, t: float) -> None:
        self._stamps.append(t)

    @property
    def interval(self) -> float:
        return float(np.median(np.diff(self._stamps)))

    def steadied(self, times: Floats) -> Floats:
        """Recent times, each moved to the camera's nearest tick."""
        now = self._stamps[-1]
        stamps = np.array(self._stamps) - now
        periods = PERIODS * self.interval
        bunching = np.exp(2j * np.pi * stamps / periods[:, None]).mean(axis=1)
        best = np.abs(bunching).argmax()
        if abs(bunching[best]) < STEADY:
            return times
        ticks = np.round(stamps / periods[best] - np.angle(bunching[best]) / (2 * np.pi))
        period, phase = np.polyfit(ticks, stamps, 1)
        on_ticks = now + phase + period * np.round((times - now - phase) / period)
        steady = np.where(times - now >= stamps[0], on_ticks, times)
        return steady if (np.diff(steady) > 0).all() else times
