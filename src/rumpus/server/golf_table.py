"""A round of mini-golf as it is played: the aim, the wait for the ball to stop, and the computer's turns."""

import asyncio
import math
import secrets
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any, Literal

from rumpus.golf.course import Course
from rumpus.golf.green import Green
from rumpus.golf.physics import shoot
from rumpus.golf.round import Player, Round, Stroke, Turn, Way
from rumpus.golf.route import Route
from rumpus.golf.shot import Aim, Shot
from rumpus.golf.solver import Solver, with_human_error
from rumpus.golf.units import MAX_SPEED
from rumpus.putt import Putt
from rumpus.server.room import NotNow, Room
from rumpus.server.scene import hole_scene, shot_scene
from rumpus.server.scorecard import Scorecard

Phase = Literal["aiming", "rolling", "result", "replay", "finished"]

# Seconds.
SETTLE = 0.4  # after the ball stops, for it to drop, sink or be put down
RESULT = 1.8
COMPUTER_ADDRESSES = 1.8


class GolfTable:
    phase: Phase
    heading: float
    _hint: Aim | None
    _shown: Round  # with _turn, it lags behind `round` while a shot is played back
    _turn: Turn

    def __init__(self, room: Room, round_: Round) -> None:
        self._room = room
        self._card = Scorecard(room, round_)
        self._green = lru_cache(maxsize=2)(lambda hole: Green.of(round_.course, hole))
        self._route = lru_cache(maxsize=2)(lambda hole: Route(self._green(hole)))
        self._scene = lru_cache(maxsize=2)(lambda hole: hole_scene(self._green(hole).hole))
        self._timer: asyncio.TimerHandle | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._shot: dict[str, Any] | None = None
        self._putt: dict[str, Any] | None = None
        self.round = round_
        self._next_stroke()

    @classmethod
    def start(
        cls, room: Room, course: Course, holes: tuple[int, ...] | None, players: tuple[Player, ...]
    ) -> "GolfTable":
        holes = holes or tuple(range(1, len(course.hole) + 1))
        table = cls(room, Round(id=secrets.token_hex(8), course=course, holes=holes, players=players))
        table._save()
        return table

    @property
    def player(self) -> Player:
        return self.round.players[self._turn.player]

    @property
    def ready(self) -> bool:
        return self.phase == "aiming" and not self.player.computer

    def aim(self, heading: float) -> None:
        self._check_ready()
        self.heading = math.remainder(heading, 360)
        self._changed()

    def putt(self, putt: Putt, way: Way, strength: float) -> None:
        self._check_ready()
        self._putt = _readout(putt, way)
        speed = min(putt.speed * strength, MAX_SPEED)
        self._strike(Aim(speed, self.heading - putt.direction, self._room.broadcast.now()), way)

    def skip(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._then()

    def undo(self) -> None:
        if (undone := self.round.undone()) == self.round:
            raise NotNow("There is no stroke to undo.")
        self.stop()
        self.round, self._shot, self._putt = undone, None, None
        self._save()
        self._next_stroke()

    async def hint(self) -> None:
        self._check_ready()
        asked_at = self.round
        aim = await self._plan(None)
        if self.round is asked_at:
            self.heading, self._hint = aim.heading, aim
            self._changed()

    def stop(self) -> None:
        for pending in (self._timer, self._thinking):
            if pending:
                pending.cancel()

    def view(self) -> dict[str, Any]:
        turn, green = self._turn, self._green(self._turn.hole)
        hint = self._hint and self._hint._asdict() | {"path": _path(shoot(green, turn.ball, self._hint))}
        return self._card.view(self._shown, turn) | {
            "phase": self.phase,
            "ready": self.ready,
            "hole": turn.hole,
            "player": turn.player,
            "strokes": turn.taken + (self.phase == "rolling"),
            "score": turn.score,
            "ball": turn.ball,
            "aim": self.heading,
            "putt": self._putt,
            "hint": hint,
            "shot": self._shot,
            "can_undo": self.round.undone() != self.round,
            "scene": self._scene(turn.hole),
        }

    def _check_ready(self) -> None:
        if self.phase == "finished":
            raise NotNow("The round is over. Start another.")
        if not self.ready:
            raise NotNow("It is the computer's turn." if self.player.computer else "Wait for the ball to stop.")

    def _strike(self, aim: Aim, way: Way) -> None:
        shot = shoot(self._green(self._turn.hole), self._turn.ball, aim)
        self.round = self.round.after(Stroke(end=shot.end, holed=shot.holed, penalty=shot.penalty, way=way))
        self._save()  # before it is shown, so that no stroke that was seen can be lost
        self._shot, self._hint = shot_scene(shot, self._room.broadcast.now(), aim.clock), None
        self._shot_seconds = shot.seconds
        self._enter("rolling", shot.seconds + SETTLE, self._stopped)

    def _stopped(self) -> None:
        turn = self.round.turns()[len(self._shown.turns()) - 1]
        if turn.score is None:
            self._next_stroke()
        else:
            self._shown, self._turn = self.round, turn
            self._show_shot_from(self._shot_seconds + SETTLE)  # in case the roll was skipped
            self._enter("result", RESULT, self._replay if turn.score == 1 else self._next_stroke)

    def _replay(self) -> None:
        self._show_shot_from(0)
        self._enter("replay", self._shot_seconds + RESULT / 2, self._next_stroke)

    def _show_shot_from(self, seconds: float) -> None:
        self._shot = self._shot and self._shot | {"started": self._room.broadcast.now() - seconds}

    def _next_stroke(self) -> None:
        self._shown, self._turn = self.round, self.round.turn
        self._timer = self._shot = self._hint = None
        self.heading = self._route(self._turn.hole).heading(self._turn.ball)
        if not self._turn.strokes and self._card.way(self.round, self._turn.player) == "screen":
            self.heading = 45 * round(self.heading / 45)  # keys never miss their line, so finding it is the game
        self.phase = "finished" if self.round.finished else "aiming"
        if self.phase == "aiming" and self.player.computer:
            self._thinking = asyncio.create_task(self._play_for_computer())
        self._changed()

    async def _play_for_computer(self) -> None:
        clock = self._room.broadcast.now() + COMPUTER_ADDRESSES
        aim = await self._plan(clock)
        self.heading = aim.heading
        stroke = with_human_error(aim, Random())
        self._putt = _readout(Putt(clock, stroke.speed, aim.heading - stroke.heading), "screen")
        self._enter("aiming", clock - self._room.broadcast.now(), lambda: self._strike(stroke, "screen"))

    async def _plan(self, clock: float | None) -> Aim:
        course, turn = self.round.course, self._turn
        # On a green of its own, since shapely's prepared shapes cannot be shared between threads.
        return await asyncio.to_thread(lambda: Solver(Green.of(course, turn.hole)).hint(turn.ball, clock))

    def _enter(self, phase: Phase, seconds: float, then: Callable[[], None]) -> None:
        self.phase, self._then = phase, then
        self._timer = asyncio.get_running_loop().call_later(seconds, then)
        self._changed()

    def _save(self) -> None:
        with self._room.saving():
            self._room.store.save_round(self.round)

    def _changed(self) -> None:
        self._room.broadcast.changed("golf")


def _readout(putt: Putt, way: Way) -> dict[str, Any]:
    return {"speed": putt.speed, "direction": putt.direction, "clipped": putt.clipped, "way": way}


def _path(shot: Shot) -> list[tuple[str, float, float]]:
    return [(event.kind, round(event.x, 3), round(event.y, 3)) for event in shot.events]
