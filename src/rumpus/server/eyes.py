"""What each game wants of the camera. An eye looks on the vision thread and reports on the event loop."""

import base64
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from rumpus.putt import Putt, Unmeasured
from rumpus.server.settings import Settings
from rumpus.tictactoe.board import Board, Mark
from rumpus.tictactoe.referee import Foul, Move
from rumpus.vision.board import BoardWatcher, Sighting
from rumpus.vision.frame import Frame
from rumpus.vision.rolling import BallTracker, Floor
from rumpus.vision.tiny_watcher import TinyWatcher

Report = Callable[[], None]


class Eye:
    """This one only lets the picture be shown."""

    def look(self, frame: Frame) -> list[Report]:
        return []

    def overlay(self) -> dict[str, Any]:
        """What the page draws over the picture, in its pixels."""
        return {}


class BoardEye(Eye):
    def __init__(self, on_sighting: Callable[[Sighting], None]) -> None:
        self._watcher, self._on_sighting = BoardWatcher(), on_sighting

    def look(self, frame: Frame) -> list[Report]:
        sighting = self._watcher.feed(frame)
        return [partial(self._on_sighting, sighting)] if sighting else []

    def overlay(self) -> dict[str, Any]:
        return {"view": self._watcher.view, "corners": _listed(self._watcher.corners)}


@dataclass(frozen=True)
class TinyPlay:
    """The 4 kB player keeps its own game. This is a copy, with the parts of a Match that the page shows."""

    grid: int = 0
    board: Board = field(default_factory=Board)
    moves: tuple[Move, ...] = ()
    undrawn: tuple[int, ...] = ()
    foul: Foul | None = None

    @property
    def turn(self) -> Mark:
        return self.board.turn()

    @property
    def reply(self) -> Move | None:
        return self.moves[-1] if self.moves and self.moves[-1].cell in self.undrawn else None


class TinyEye(Eye):
    def __init__(self, on_play: Callable[[TinyPlay], None], computer_first: bool) -> None:
        self._watcher, self._on_play = TinyWatcher(replies=True, computer_first=computer_first), on_play
        self._mark = "X" if computer_first else "O"
        self._play = TinyPlay()

    def look(self, frame: Frame) -> list[Report]:
        events, watcher = self._watcher.feed(frame), self._watcher
        if not events and watcher.grids == self._play.grid:
            return []
        play = self._play if watcher.grids == self._play.grid else TinyPlay(watcher.grids)
        moves = (*play.moves, *(event for event in events if isinstance(event, Move)))
        foul = next((event for event in events if isinstance(event, Foul)), None)
        replies = tuple(move.cell for move in moves if move.mark == self._mark)
        self._play = replace(play, board=watcher.board, moves=moves, undrawn=replies, foul=foul)
        return [partial(self._on_play, self._play)]

    def overlay(self) -> dict[str, Any]:
        watcher = self._watcher
        pictures = [base64.b64encode(picture).decode() for picture in watcher.pictures()]
        return {"view": watcher.view, "corners": _listed(watcher.corners), "pictures": pictures, "sums": watcher.sums()}


class BallEye(Eye):
    def __init__(
        self,
        settings: Settings,
        on_putt: Callable[[Putt | Unmeasured], None],
        on_floor: Callable[[dict[str, Any] | None], None],
    ) -> None:
        self._tracker = BallTracker(
            settings.towards, settings.sheet, Floor(**settings.floor) if settings.floor else None
        )
        self._on_putt, self._on_floor = on_putt, on_floor

    def look(self, frame: Frame) -> list[Report]:
        known = self._tracker.floor
        putt, floor = self._tracker.feed(frame), self._tracker.floor
        reports: list[Report] = [partial(self._on_putt, putt)] if putt else []
        return reports if floor == known else [*reports, partial(self._on_floor, asdict(floor) if floor else None)]

    def overlay(self) -> dict[str, Any]:
        tracker = self._tracker
        ball, sheet = _listed(tracker.ball), _listed(tracker.sheet_corners)
        return {"ready": bool(tracker.ready), "advice": tracker.advice, "ball": ball, "sheet": sheet}


def _listed(numbers: Any) -> Any:
    return None if numbers is None else np.round(np.asarray(numbers, float), 1).tolist()
