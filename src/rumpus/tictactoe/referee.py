"""Fair play: compares what is on the paper with the game so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from rumpus.tictactoe.board import CELL_NAMES, EMPTY, MARKS, Board, Mark, other


@dataclass(frozen=True)
class Move:
    mark: Mark
    cell: int


@dataclass(frozen=True)
class Foul:
    reason: str  # what was seen, and how to go on
    cells: tuple[int, ...] = ()


@dataclass(frozen=True)
class Resumed:
    """A foul has been put right."""


class Referee:
    """Joins the game on `board`. With equal counts `first` is to move, or either side if it is None."""

    def __init__(self, board: Board, first: Mark | None = None) -> None:
        self.board = board
        self.turn = next((mark for mark in MARKS if board.lead(mark) < 0), first)
        self.foul: Foul | None = None
        self.replies: set[int] = set()  # the computer's cells, which need not be on the paper
        self.names: Sequence[str] = CELL_NAMES

    def judge(self, seen: Board) -> list[Move | Foul | Resumed]:
        if self.board.impossibility:  # no fair game was joined, so take this one up afresh
            self.board, self.turn = seen, Referee(seen, self.turn).turn
        was, self.foul = self.foul, self.objection(seen)
        if self.foul:
            return [] if self.foul == was else [self.foul]
        resumed = [Resumed()] if was else []
        return [*resumed, *map(self.accept, self.new_moves(seen))]

    def accept(self, move: Move) -> Move:
        self.board = self.board.with_mark(move.cell, move.mark)
        self.turn = other(move.mark)
        return move

    def accept_reply(self, move: Move) -> Move:
        self.replies.add(move.cell)
        return self.accept(move)

    def new_moves(self, seen: Board) -> list[Move]:
        return [Move(mark, cell) for cell in self.board.holding(EMPTY) for mark in MARKS if seen[cell] == mark]

    def objection(self, seen: Board) -> Foul | None:
        if reason := self.board.impossibility:
            return Foul(f"No fair game looks like this: {reason}. Put it right, or draw a fresh grid.")
        tampering = (self._tampering(cell, seen[cell]) for cell in range(9) if self.board[cell] != EMPTY)
        return next(filter(None, tampering), None) or self._unfair_turn(self.new_moves(seen))

    def _tampering(self, cell: int, seen: str) -> Foul | None:
        mark, name = self.board[cell], self.names[cell]
        if seen == mark or (seen == EMPTY and cell in self.replies):
            return None
        if cell in self.replies:
            return Foul(f"The {name} is the computer's cell. Rub out your {seen} and play elsewhere.", (cell,))
        change = "has gone" if seen == EMPTY else f"has become an {seen}"
        return Foul(f"The {mark} in the {name} {change}. Put it back to go on.", (cell,))

    def _unfair_turn(self, moves: list[Move]) -> Foul | None:
        cells = tuple(move.cell for move in moves)
        where = " and ".join(self.names[cell] for cell in cells)
        if moves and self.board.outcome:
            return Foul("This game is over. Draw a fresh grid to play again.", cells)
        if len(moves) > 1:
            return Foul(f"{len(moves)} marks in one turn: {where}. Rub out all but one to go on.", cells)
        if moves and self.turn not in (None, moves[0].mark):
            return Foul(f"That is an {moves[0].mark} in the {where}, but it is {self.turn}'s turn. Change it.", cells)
        return None
