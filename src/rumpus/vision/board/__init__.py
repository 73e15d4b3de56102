"""Tic-tac-toe boards, read from a photo or followed through a game."""

from rumpus.vision.board.annotation import annotate
from rumpus.vision.board.grid import straighten
from rumpus.vision.board.photo import NoBoard, Reading, read_board, read_mark
from rumpus.vision.board.watcher import BoardWatcher, Sighting, View

__all__ = [
    "BoardWatcher",
    "NoBoard",
    "Reading",
    "Sighting",
    "View",
    "annotate",
    "read_board",
    "read_mark",
    "straighten",
]
