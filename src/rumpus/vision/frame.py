"""What every camera hands to the vision code."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

Image = NDArray[Any]  # rows by columns, with three uint8 BGR channels unless a name says otherwise


@dataclass(frozen=True)
class Frame:
    t: float  # seconds on the source's own clock
    image: Image
