"""What every way of putting hands to the game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Putt:
    t: float  # the moment of the strike, in seconds on the data's own clock
    speed: float  # m/s
    direction: float  # degrees, positive to the right of the target line
    clipped: bool = False  # the sensor ran out of range, so the speed is an estimate


@dataclass(frozen=True)
class Unmeasured:
    """A stroke that was seen but could not be measured."""

    t: float
    reason: str  # a sentence for the player: what went wrong and what to change
