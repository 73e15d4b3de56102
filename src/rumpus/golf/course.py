"""Courses and their holes, checked as they are made."""

import hashlib
import json
import math
from typing import Annotated, Literal, Self

import shapely
from pydantic import Field, StringConstraints, model_validator
from shapely.geometry.base import BaseGeometry

from rumpus.golf.parts import MAX_WALLS, Bumper, Gate, Number, Part, Post, Ring, Slope, Spot, Tunnel, Windmill
from rumpus.golf.shapes import flatten, polygon
from rumpus.golf.units import BALL_RADIUS, CUP_RADIUS, MAX_STROKES, TUNNEL_RADIUS, Point

FORMAT = 1
MAX_HOLES = 99
MAX_OBSTACLES = 200  # of each kind in a hole
MAX_MOVERS = 10  # likewise; these cost far more to simulate

Name = Annotated[str, StringConstraints(strict=True, strip_whitespace=True, min_length=1, max_length=100)]
Shapes = list[BaseGeometry]
Stimp = Annotated[Number, Field(ge=4, le=15)]


class Hole(Part):
    name: Name
    par: Annotated[int, Field(strict=True, ge=1, le=MAX_STROKES)]
    tip: Annotated[str, Field(strict=True, max_length=200)] = ""
    tee: Spot
    cup: Spot
    outline: Ring
    blocks: tuple[Ring, ...] = Field((), max_length=MAX_WALLS // 3)
    sand: tuple[Ring, ...] = Field((), max_length=MAX_OBSTACLES)
    water: tuple[Ring, ...] = Field((), max_length=MAX_OBSTACLES)
    slopes: tuple[Slope, ...] = Field((), max_length=MAX_OBSTACLES)
    posts: tuple[Post, ...] = Field((), max_length=MAX_OBSTACLES)
    bumpers: tuple[Bumper, ...] = Field((), max_length=MAX_OBSTACLES)
    tunnels: tuple[Tunnel, ...] = Field((), max_length=MAX_OBSTACLES)
    windmills: tuple[Windmill, ...] = Field((), max_length=MAX_MOVERS)
    gates: tuple[Gate, ...] = Field((), max_length=MAX_MOVERS)

    def floor(self) -> BaseGeometry:
        """What lies inside the walls."""
        return polygon(self.outline).difference(shapely.union_all([polygon(block) for block in self.blocks]))

    def movers(self) -> tuple[Windmill | Gate, ...]:
        return (*self.windmills, *self.gates)

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        rings = (self.outline, *self.blocks, *self.sand, *self.water, *(slope.area for slope in self.slopes))
        if (walls := sum(len(flatten(ring)) for ring in rings)) > MAX_WALLS:
            raise ValueError(f"its outline and shapes have {walls} sides, past the limit of {MAX_WALLS} walls")
        return self

    @model_validator(mode="after")
    def _spots_are_clear(self) -> Self:
        spots = {"tee": self.tee, "cup": self.cup}
        for number, tunnel in enumerate(self.tunnels, 1):
            spots |= {f"tunnels[{number}].entry": tunnel.entry, f"tunnels[{number}].exit": tunnel.exit}
        shapes = self._shapes()
        for key, spot in spots.items():
            if trouble := self._trouble_at(spot, key, *shapes):
                raise ValueError(f"{key}: {list(spot)} is {trouble}; move it onto the open green")
        return self

    def _shapes(self) -> tuple[shapely.Polygon, Shapes, Shapes, Shapes]:
        solids = [*map(polygon, self.blocks), *(post.area() for post in (*self.posts, *self.bumpers))]
        return polygon(self.outline), solids, [*map(polygon, self.water)], [mover.area() for mover in self.movers()]

    def _trouble_at(
        self, spot: Point, key: str, outline: shapely.Polygon, solids: Shapes, ponds: Shapes, movers: Shapes
    ) -> str | None:
        point = shapely.Point(spot)
        troubles = {
            "outside the outline": not outline.contains(point),
            "too near a wall for the ball to fit": outline.exterior.distance(point) < BALL_RADIUS,
            "in or against a block or post": any(solid.distance(point) < BALL_RADIUS for solid in solids),
            "in the water": any(pond.intersects(point) for pond in ponds),
            "in the way of a windmill or gate": any(area.distance(point) < BALL_RADIUS for area in movers),
            "in the cup": key != "cup" and math.dist(spot, self.cup) <= CUP_RADIUS,
            "in a tunnel's entry": not key.endswith("entry")
            and any(math.dist(spot, tunnel.entry) <= TUNNEL_RADIUS for tunnel in self.tunnels),
        }
        return next((trouble for trouble, found in troubles.items() if found), None)


class Course(Part):
    format: Literal[1]
    name: Name
    about: Annotated[str, Field(strict=True, max_length=200)] = ""
    scenery: Literal["lawn", "seaside", "fairground"] = "lawn"
    stimp: Stimp = 9.0
    bounce: Annotated[Number, Field(ge=0, le=1)] = 0.75
    hole: tuple[Hole, ...] = Field(min_length=1, max_length=MAX_HOLES)

    def fingerprint(self) -> str:
        """Changes with anything that changes play. Records are kept under it, so it must never be redefined."""
        words = {"name": True, "about": True, "scenery": True, "hole": {"__all__": {"name", "tip", "par"}}}
        layout = self.model_dump(exclude=words, exclude_defaults=True)  # type: ignore[arg-type]
        return hashlib.sha256(json.dumps(layout, sort_keys=True).encode()).hexdigest()[:20]
