"""Tic-tac-toe as it is played: the match, the camera that watches it, and the tally.

Cells are numbered as the camera sees them, and turned to the player's view on the way in and out.
"""

import secrets
from functools import partial
from random import Random
from typing import Any

from rumpus.server.eyes import BoardEye, Eye, TinyEye, TinyPlay
from rumpus.server.room import NotNow, Room
from rumpus.tictactoe.board import CELL_NAMES, EMPTY, MARKS, Board, Mark, other
from rumpus.tictactoe.match import Chooser, Match
from rumpus.tictactoe.strategy import choose_move
from rumpus.vision.board import Sighting
from rumpus.vision.tiny_watcher import tiny_reply

QUARTER_TURN = (6, 3, 0, 7, 4, 1, 8, 5, 2)  # the cell that comes to each place when the picture turns clockwise


class TicTacToeTable:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.restart()

    @property
    def person(self) -> Mark:
        settings = self._room.settings
        if settings.opponent == "tiny":  # it cannot tell X from O, so whoever starts is X
            return "X" if settings.first == "person" else "O"
        return settings.mark

    def restart(self, board: Board | None = None) -> None:
        """With a new eye, which joins whatever game is on the paper."""
        settings = self._room.settings
        self.eye: Eye = BoardEye(self._see)
        if settings.opponent == "tiny":
            self.eye = TinyEye(self._see_tiny, computer_first=settings.first == "opponent")
        self._on_paper = False
        self._begin(Board("".join(board[self._order().index(cell)] for cell in range(9))) if board else Board())

    def click(self, place: int) -> None:
        cell, match = self._order()[place], self._match
        if isinstance(match, TinyPlay):
            raise NotNow("The 4 kB player goes by its camera alone.")
        if not self._on_paper and (match.board.outcome or match.board[cell] != EMPTY):
            raise NotNow("This game is over." if match.board.outcome else "That cell is taken.")
        match.click(cell)
        self._changed()

    def turn_picture(self) -> None:
        if isinstance(self._match, Match):
            self._match.name_cells([CELL_NAMES[self._order().index(cell)] for cell in range(9)])
        self._changed()

    def view(self) -> dict[str, Any]:
        match, order = self._match, self._order()
        board, reply = Board("".join(match.board[cell] for cell in order)), match.reply
        return {
            "board": board.cells,
            "person": self.person,
            "turn": match.turn,
            "outcome": None if board.impossibility else board.outcome,
            "line": next(filter(None, map(board.line_of, MARKS)), None),
            "reply": reply and {"cell": order.index(reply.cell), "words": CELL_NAMES[order.index(reply.cell)]},
            "undrawn": [order.index(cell) for cell in match.undrawn],
            "foul": match.foul and {"reason": match.foul.reason, "cells": [*map(order.index, match.foul.cells)]},
            "tally": self._tally,
        }

    def _order(self) -> list[int]:
        order = list(range(9))
        for _ in range(self._room.settings.turns):
            order = [order[cell] for cell in QUARTER_TURN]
        return order

    def _begin(self, paper: Board) -> None:
        first = self.person if self._room.settings.first == "person" else other(self.person)
        self._match: Match | TinyPlay = Match(paper, first, self.person, self._chooser())
        self._id = secrets.token_hex(8)
        self._result: str | None = None
        self._tally: dict[str, int] = {}
        with self._room.saving():
            self._tally = self._room.store.tally(self._room.settings.opponent)
        self.turn_picture()

    def _chooser(self) -> Chooser | None:
        opponent = self._room.settings.opponent
        if opponent == "person":
            return None
        return tiny_reply if opponent == "tiny" else partial(choose_move, level=opponent, dice=Random())

    def _see(self, sighting: Sighting) -> None:
        self._on_paper = True
        if sighting.new_grid:
            self._begin(sighting.board)
        elif isinstance(self._match, Match):
            self._match.see(sighting.board, sighting.discs)
            self._changed()

    def _see_tiny(self, play: TinyPlay) -> None:
        if not isinstance(self._match, TinyPlay) or play.grid != self._match.grid:
            self._begin(Board())
        self._match, self._on_paper = play, True
        self._changed()

    def _changed(self) -> None:
        result, opponent = self._outcome(), self._room.settings.opponent
        if result != self._result:
            self._result = result
            with self._room.saving():
                self._room.store.save_match(self._id, opponent, result)
                self._tally = self._room.store.tally(opponent)
        self._room.broadcast.changed("tictactoe")

    def _outcome(self) -> str | None:
        """For the tally. A game that was over when it was joined does not count."""
        outcome = self._match.board.outcome if self._match.moves else None
        if outcome in (None, "draw") or self._room.settings.opponent == "person":
            return outcome
        return "won" if outcome == self.person else "lost"
