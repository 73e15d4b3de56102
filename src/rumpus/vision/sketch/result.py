"""What comes of tracing a drawing."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from rumpus.golf.course import Hole


@dataclass(frozen=True, eq=False)
class Traced:
    hole: Hole
    to_picture: NDArray[Any]  # the 3 by 3 homography from the hole's metres to the picture's pixels


@dataclass(frozen=True)
class Untraceable:
    reason: str
    at: tuple[float, float] | None = None  # the trouble, in the picture's pixels
