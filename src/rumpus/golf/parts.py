"""The values and obstacles that a hole is written with. docs/courses.md describes each."""

import math
from typing import Annotated

import shapely
from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from shapely.geometry.base import BaseGeometry

from rumpus.golf.shapes import polygon
from rumpus.golf.units import BAR_RADIUS, Point

MAX_REACH = 100  # metres from the origin
MAX_WALLS = 2000  # sides of all the shapes in a hole; a curve has one for each 7.5°
MAX_BEND = 300


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def _corner(corner: tuple[float, ...]) -> tuple[float, ...]:
    if len(corner) not in (2, 3):
        raise ValueError("a corner is [x, y], or [x, y, bend]")
    if max(map(abs, corner[:2])) > MAX_REACH:
        raise ValueError(f"it is past the limit of {MAX_REACH} m from [0, 0]; lengths are in metres")
    if corner[2:] and abs(corner[2]) > MAX_BEND:
        raise ValueError(f"a side bends by at most {MAX_BEND} degrees")
    return corner


def _ring(ring: tuple[tuple[float, ...], ...]) -> tuple[tuple[float, ...], ...]:
    if len(ring) < 3 and not (len(ring) == 2 and any(abs(sum(corner[2:])) >= 30 for corner in ring)):
        raise ValueError("a shape needs three corners, or two and a curve")
    if not (shape := polygon(ring)).is_valid:
        where = shapely.is_valid_reason(shape).partition("[")[2].rstrip("]").replace(" ", ", ")
        raise ValueError(f"it crosses itself near [{where}]; list the corners in order round the shape")
    return ring


Number = Annotated[float, Field(strict=True)]
Metres = Annotated[Number, Field(ge=-MAX_REACH, le=MAX_REACH)]
Spot = tuple[Metres, Metres]
Corner = Annotated[tuple[Number, ...], AfterValidator(_corner)]
Ring = Annotated[tuple[Corner, ...], Field(max_length=MAX_WALLS), AfterValidator(_ring)]
Heading = Annotated[Number, Field(ge=-360, le=360)]
Period = Annotated[Number, Field(ge=1, le=60)]


class Post(Part):
    at: Spot
    radius: Annotated[Number, Field(ge=0.01, le=5)] = 0.05

    def area(self) -> BaseGeometry:
        return disc(self.at, self.radius)


class Bumper(Post):
    kick: Annotated[Number, Field(gt=0, le=3)] = 0.7  # m/s added to the rebound


class Slope(Part):
    area: Ring
    downhill: Heading
    grade: Annotated[Number, Field(gt=0, le=40)]  # per cent


class Tunnel(Part):
    entry: Spot
    exit: Spot
    heading: Heading


class Windmill(Part):
    at: Spot
    radius: Annotated[Number, Field(ge=0.1, le=2)]
    blades: Annotated[int, Field(strict=True, ge=1, le=8)] = 4
    period: Period = 6.0  # seconds for a whole turn
    clockwise: Annotated[bool, Field(strict=True)] = False

    def area(self) -> BaseGeometry:
        return disc(self.at, self.radius + BAR_RADIUS)


class Gate(Part):
    ends: tuple[Spot, Spot]
    slide: Spot  # how far it moves before it comes back
    period: Period = 4.0

    def area(self) -> BaseGeometry:
        moved = [(x + self.slide[0], y + self.slide[1]) for x, y in self.ends]
        return shapely.MultiPoint([*self.ends, *moved]).convex_hull.buffer(BAR_RADIUS)


def disc(centre: Point, radius: float) -> BaseGeometry:
    """A polygon that wholly covers the circle."""
    return shapely.Point(centre).buffer(radius / math.cos(math.pi / 32), quad_segs=8)
