"""One game against the computer or another person, on paper or by clicks, with misreads put right."""

from collections.abc import Callable, Sequence

from rumpus.tictactoe.board import CELL_NAMES, EMPTY, Board, Mark, other
from rumpus.tictactoe.referee import Foul, Move, Referee

Chooser = Callable[[Board, Mark], int]

_SWAP = str.maketrans("XO", "OX")


class Match:
    """Joins the game on `paper`. With no `chooser`, two people play."""

    def __init__(self, paper: Board, first: Mark, person: Mark = "X", chooser: Chooser | None = None) -> None:
        self._first, self._person, self._chooser = first, person, chooser
        self._start = self._paper = paper
        self._corrections: dict[int, tuple[str, str]] = {}  # cell: what the camera reads there, and what is meant
        self._discs_swapped: bool | None = None if paper == Board() else False
        self._names: Sequence[str] = CELL_NAMES
        self._replay([])

    @property
    def board(self) -> Board:
        return self._referee.board

    @property
    def turn(self) -> Mark:
        return self._referee.turn or self._first

    @property
    def foul(self) -> Foul | None:
        return self._referee.foul

    @property
    def undrawn(self) -> list[int]:
        """Cells whose marks are in the game but not on the paper."""
        return [cell for cell in self._paper.holding(EMPTY) if self.board[cell] != EMPTY]

    @property
    def reply(self) -> Move | None:
        """The computer's move, if it was the last."""
        return self.moves[-1] if self.moves and self.moves[-1].cell in self._referee.replies else None

    def name_cells(self, names: Sequence[str]) -> None:
        self._names = self._referee.names = names
        self._judge()

    def see(self, paper: Board, discs: bool = False) -> None:
        swapped = Board(paper.cells.translate(_SWAP))
        if discs and self._discs_swapped is None and paper != Board():
            # Either colour may be X, so the first discs are taken in whichever way is fair.
            self._discs_swapped = bool(self._referee.objection(paper)) and not self._referee.objection(swapped)
        self._paper = swapped if discs and self._discs_swapped else paper
        self._corrections = {cell: pair for cell, pair in self._corrections.items() if self._paper[cell] == pair[0]}
        self._judge()

    def click(self, cell: int) -> None:
        """Says that the cell is not as the game has it, and means the likeliest other thing."""
        held, played = self.board[cell], [move.cell for move in self.moves]
        if self.foul and cell in self.foul.cells:
            misread_move = held == EMPTY and len(self.foul.cells) == 1 and not self.board.outcome
            self._mean(cell, self.turn if misread_move else held)
        elif held == EMPTY and not self.board.outcome:
            self._mean(cell, self.turn)
        elif held != EMPTY and cell not in played:  # it was there when the game was joined
            self._mean(cell, "O" if held == "X" else EMPTY)
            self._start = self._start.with_mark(cell, self._meant()[cell])
            self._replay([])
        elif held != EMPTY and cell not in self._referee.replies:
            for move in self.moves[played.index(cell) :]:
                if move.cell == cell or self._paper[move.cell] == EMPTY:
                    self._mean(move.cell, EMPTY)
            self._replay(self.moves[: played.index(cell)])
        self._judge()

    def _mean(self, cell: int, mark: str) -> None:
        self._corrections[cell] = self._paper[cell], mark

    def _meant(self) -> Board:
        return Board("".join(self._corrections.get(cell, ("", self._paper[cell]))[1] for cell in range(9)))

    def _replay(self, moves: list[Move]) -> None:
        self._referee = Referee(self._start, self._first)
        self._referee.names = self._names
        self.moves = [
            self._referee.accept_reply(move) if self._is_computer(move.mark) else self._referee.accept(move)
            for move in moves
        ]
        self._answer()
        self._judge()

    def _judge(self) -> None:
        if self._start.impossibility and not self._meant().impossibility:
            self._start = self._meant()
            self._replay([])
        self.moves += [event for event in self._referee.judge(self._meant()) if isinstance(event, Move)]
        self._answer()

    def _answer(self) -> None:
        playing = not (self.board.outcome or self.board.impossibility)
        if self._chooser and playing and self._is_computer(self.turn):
            self.moves.append(self._referee.accept_reply(Move(self.turn, self._chooser(self.board, self.turn))))

    def _is_computer(self, mark: Mark) -> bool:
        return self._chooser is not None and mark == other(self._person)
