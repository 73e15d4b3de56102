"""Windmills and gates: where their bars are at a time, and when one meets the ball."""

import math
from typing import NamedTuple

from rumpus.golf.parts import Gate, Windmill
from rumpus.golf.units import BALL_RADIUS, BAR_RADIUS, Point

REACH = BALL_RADIUS + BAR_RADIUS


class Touch(NamedTuple):
    """The bar nearest to the ball."""

    gap: float  # between their surfaces
    nx: float  # from the bar to the ball
    ny: float
    vx: float  # of the bar, at that point
    vy: float


def top_speed(mover: Windmill | Gate) -> float:
    span = mover.radius if isinstance(mover, Windmill) else math.hypot(*mover.slide) / 2
    return math.tau * span / mover.period


def nearest_bar(mover: Windmill | Gate, ball: Point, clock: float) -> Touch:
    phase = math.tau * (clock % mover.period) / mover.period
    return _nearest_blade(mover, ball, phase) if isinstance(mover, Windmill) else _gate(mover, ball, phase)


def _nearest_blade(mill: Windmill, ball: Point, phase: float) -> Touch:
    (hub_x, hub_y), way = mill.at, -1 if mill.clockwise else 1
    bearing = math.atan2(ball[1] - hub_y, ball[0] - hub_x)
    angle = bearing - math.remainder(bearing - way * phase, math.tau / mill.blades)
    tip = hub_x + mill.radius * math.cos(angle), hub_y + mill.radius * math.sin(angle)
    x, y = _nearest_point(mill.at, tip, ball)
    spin = way * math.tau / mill.period
    return _touch(ball, (x, y), -spin * (y - hub_y), spin * (x - hub_x))


def _gate(gate: Gate, ball: Point, phase: float) -> Touch:
    ((x0, y0), (x1, y1)), (dx, dy) = gate.ends, gate.slide
    out, rate = (1 - math.cos(phase)) / 2, math.sin(phase) * math.pi / gate.period
    point = _nearest_point((x0 + dx * out, y0 + dy * out), (x1 + dx * out, y1 + dy * out), ball)
    return _touch(ball, point, dx * rate, dy * rate)


def _nearest_point(start: Point, end: Point, ball: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((ball[0] - start[0]) * dx + (ball[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    share = min(max(share, 0), 1)
    return start[0] + dx * share, start[1] + dy * share


def _touch(ball: Point, point: Point, vx: float, vy: float) -> Touch:
    distance = math.dist(ball, point) or 1e-9
    return Touch(distance - REACH, (ball[0] - point[0]) / distance, (ball[1] - point[1]) / distance, vx, vy)
