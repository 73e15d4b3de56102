"""The computer's choice of cell."""

from functools import cache
from random import Random
from statistics import fmean
from typing import Literal

from rumpus.tictactoe.board import EMPTY, Board, Mark, other

Level = Literal["easy", "medium", "unbeatable"]

WIN, DRAW, LOSS = 1, 0, -1


def best_move(board: Board, first: Mark = "X") -> int | None:
    """Perfect play, or None if the game is over or impossible. `first` moves when the counts are equal."""
    if board.outcome or board.impossibility:
        return None
    return _best_move(board, board.turn(first))


def choose_move(board: Board, mark: Mark, level: Level, dice: Random) -> int:
    """Easy takes a win that it is offered. Medium blocks as well, but sees no fork coming."""
    if level == "unbeatable":
        return _best_move(board, mark)
    blocks = _completing(board, other(mark)) if level == "medium" else []
    return dice.choice(_completing(board, mark) or blocks or board.holding(EMPTY))


def _completing(board: Board, mark: Mark) -> list[int]:
    return [cell for cell in board.holding(EMPTY) if board.with_mark(cell, mark).line_of(mark)]


@cache
def _best_move(board: Board, mark: Mark) -> int:
    def merit(cell: int) -> tuple[int, int, int, float]:
        after = board.with_mark(cell, mark)
        result, haste = _worth(after, mark)
        return result, _ways_to_go_wrong(after, other(mark)), haste, _chances(after, mark)

    return max(board.holding(EMPTY), key=merit)


def _next_boards(board: Board, mark: Mark) -> list[Board]:
    return [] if board.outcome else [board.with_mark(cell, mark) for cell in board.holding(EMPTY)]


@cache
def _worth(board: Board, moved: Mark) -> tuple[int, int]:
    """The result for whoever has just moved, under perfect play; then more for an early win or a late loss."""
    if answers := _next_boards(board, other(moved)):
        result, haste = max(_worth(answer, other(moved)) for answer in answers)
        return -result, -haste
    return (WIN, len(board.holding(EMPTY))) if board.outcome == moved else (DRAW, 0)


def _ways_to_go_wrong(board: Board, mark: Mark) -> int:
    results = [_worth(answer, mark)[0] for answer in _next_boards(board, mark)]
    return sum(result < max(results) for result in results)


@cache
def _chances(board: Board, moved: Mark) -> float:
    """The mean result for whoever has just moved, if the other side plays at random from here."""
    if board.outcome:
        return {moved: WIN, "draw": DRAW}.get(board.outcome, LOSS)
    return fmean(
        _chances(answer if answer.outcome else answer.with_mark(_best_move(answer, moved), moved), moved)
        for answer in _next_boards(board, other(moved))
    )
