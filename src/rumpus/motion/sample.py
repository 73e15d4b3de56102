"""What every motion sensor hands to the detectors."""

from dataclasses import dataclass

from numpy import float64
from numpy.typing import NDArray

G = 9.80665  # m/s²

Vector = tuple[float, float, float]
Array = NDArray[float64]


@dataclass(frozen=True, slots=True)
class Sample:
    t: float  # seconds on the sensor's own clock
    accel: Vector  # m/s², reading +1 g upwards at rest; z is 0 on a sensor with two axes
    gyro: Vector | None = None  # rad/s
