"""`rumpus tictactoe watch`"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from rumpus.cli.output import ANSWER_IS_NO, JsonOption, report, warn
from rumpus.tictactoe.board import CELL_NAMES
from rumpus.tictactoe.referee import Foul, Move, Referee, Resumed

if TYPE_CHECKING:
    from rumpus.vision.board import Sighting


def watch(
    video: Annotated[str, typer.Argument(help="A video file, or a camera's index or URL.")],
    as_json: JsonOption = False,
) -> None:
    """Referee a game between two people."""
    from rumpus.devices.video import frames
    from rumpus.vision.board import BoardWatcher

    if not _referee(filter(None, map(BoardWatcher().feed, frames(video))), as_json):
        warn(f"{video}: no three-by-three grid was seen; keep the whole grid in view, in good light")
        raise typer.Exit(ANSWER_IS_NO)


def _referee(sightings: Iterable["Sighting"], as_json: bool) -> bool:
    """Report every event; False if there was never a grid."""

    def tell(t: float, event: str, words: str, **fields: object) -> None:
        report(as_json, f"{t:6.1f} s  {words}", t=round(t, 3), event=event, **fields)

    referee = None
    for sighting in sightings:
        t, board = sighting.t, sighting.board
        if referee is None or sighting.new_grid:
            referee = Referee(board)
            tell(t, "grid", f"a grid: {board}", board=str(board))
        for ruling in referee.judge(board):
            match ruling:
                case Move(mark, cell):
                    tell(t, "mark", f"{mark} plays {CELL_NAMES[cell]}", mark=mark, cell=cell)
                    if outcome := board.outcome:
                        tell(t, "over", "a draw" if outcome == "draw" else f"{outcome} has won", outcome=outcome)
                case Foul(reason):
                    tell(t, "foul", f"foul: {reason}", reason=reason)
                case Resumed():
                    tell(t, "resumed", "play goes on")
    return referee is not None
