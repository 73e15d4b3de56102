"""Following a game through a camera's frames."""

import math
from dataclasses import dataclass
from enum import StrEnum

from rumpus.tictactoe.board import Board
from rumpus.vision.board.change import Stillness, thumbnail
from rumpus.vision.board.grid import Corners, gap
from rumpus.vision.board.layout import Content
from rumpus.vision.board.neighbours import Neighbours
from rumpus.vision.board.photo import too_dark
from rumpus.vision.board.reader import HALF_THE_WAYS, LIKELY, Look, find_boards, home_in, look
from rumpus.vision.board.sheet import Sheet
from rumpus.vision.frame import Frame

# Seconds.
SETTLE = 0.19  # of stillness before the paper is read: two frames at five a second
LOOK_EVERY = 0.4  # between looks when nothing prompts one
SEARCH_EVERY = 1.0  # between searches of the whole picture, which cost ten looks each
PATIENCE = 1.1  # for which a reading must hold if the view is unsteady, or something reaches into it
GONE = 3.0  # without the grid, after which it is no longer just a hand in the way


class View(StrEnum):
    NO_GRID = "no-grid"
    TOO_DARK = "too-dark"
    HAND = "hand"
    CLEAR = "clear"


@dataclass(frozen=True)
class Sighting:
    t: float
    board: Board
    new_grid: bool
    discs: bool


class BoardWatcher:
    """Reports what is on the paper each time that it has changed and the hand has left. It knows no rules."""

    def __init__(self) -> None:
        self.view = View.NO_GRID
        self._sheet: Sheet | None = None
        self._shape: tuple[int, ...] = ()
        self._restart(0.0)

    @property
    def corners(self) -> Corners | None:
        return self._sheet.corners if self._sheet else None

    def feed(self, frame: Frame) -> Sighting | None:
        t, image = frame.t, frame.image
        if image.shape != self._shape or t < self._looked:
            self._new_source(frame)
        self._stillness.feed(t, self._sheet.patch(image) if self._sheet else thumbnail(image))
        settled = self._stillness.since + SETTLE
        if not (self._looked < settled <= t or t - self._looked >= LOOK_EVERY):
            return None
        self._looked = t
        return self._examine(frame, self._sheet, t >= settled) if self._sheet else self._lock(frame, t >= settled)

    def _restart(self, t: float) -> None:
        self._stillness, self._neighbours = Stillness(), Neighbours()
        self._looked: float = -math.inf
        self._searched = -math.inf
        self._seen_at = self._doubt_since = t
        self._doubted: list[Content] | None = None

    def _new_source(self, frame: Frame) -> None:
        """Another camera, size or clock. The game goes on if the same grid turns up."""
        if self._sheet:
            height, width = frame.image.shape[:2]
            self._sheet.corners = self._sheet.corners * [width / self._shape[1], height / self._shape[0]]
        self._shape = frame.image.shape
        self._restart(frame.t)

    def _search(self, frame: Frame, still: bool) -> list[Look]:
        newly_still = still and self._searched < self._stillness.since + SETTLE
        if not newly_still and frame.t - self._searched < SEARCH_EVERY:
            return []
        self._searched = frame.t
        return find_boards(frame.image)

    def _lock(self, frame: Frame, still: bool) -> Sighting | None:
        for seen in self._search(frame, still):
            if seen.legible:
                return self._start(frame, seen)
        self.view = View.TOO_DARK if too_dark(frame.image) else View.NO_GRID
        return None

    def _start(self, frame: Frame, seen: Look) -> Sighting:
        self._sheet, self.view = Sheet(frame.image, seen), View.CLEAR
        self._seen_at, self._doubted = frame.t, None
        return Sighting(frame.t, self._sheet.board, new_grid=True, discs=self._sheet.discs)

    def _examine(self, frame: Frame, sheet: Sheet, still: bool) -> Sighting | None:
        t, image = frame.t, frame.image
        seen = self._locate(frame, sheet, still)
        if seen is None or seen.hidden:
            gone = seen is None and t - self._seen_at > GONE
            self.view = View.TOO_DARK if too_dark(image) else View.NO_GRID if gone else View.HAND
            self._doubted = None
            return None
        self._seen_at = t
        fresh = sheet.replaced_by(seen)
        if not fresh:
            sheet.follow(seen.corners)
        patch = sheet.patch(image, seen.corners if fresh else None)
        contents = seen.likeliest if fresh else sheet.believed(image, seen)
        if not still or sheet.background.intruded(patch):
            if contents != self._doubted:
                self._doubted, self._doubt_since = contents, t
            if t - self._doubt_since < PATIENCE:
                return None
        else:
            self._doubted = None
        self.view = View.CLEAR
        if fresh:
            return self._start(frame, seen) if seen.legible else None
        before = sheet.board
        sheet.accept(image, contents)
        if sheet.board != before:
            return Sighting(t, sheet.board, new_grid=False, discs=sheet.discs)
        elsewhere = self._neighbours.taken_up(frame, sheet.corners)
        return self._start(frame, elsewhere) if elsewhere else None

    def _locate(self, frame: Frame, sheet: Sheet, still: bool) -> Look | None:
        seen = home_in(frame.image, sheet.corners)
        if seen.is_board > LIKELY:
            if seen.likeliest == sheet.contents or seen.hidden:
                return seen
            return look(frame.image, seen.corners, HALF_THE_WAYS)
        if not still and frame.t - self._seen_at < GONE:
            return None
        found = [sheet.renumbered(board) for board in self._search(frame, still)]
        if not found:
            return None
        return look(frame.image, min(found, key=lambda corners: gap(sheet.corners, corners)), HALF_THE_WAYS)
