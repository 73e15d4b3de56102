"""What the page lets people choose. The names and values are stored, so they can be added to but not changed."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rumpus.golf.course import Stimp
from rumpus.golf.parts import Part
from rumpus.golf.round import MAX_PLAYERS, Player
from rumpus.motion.calibration import Calibration
from rumpus.tictactoe.board import Mark

Address = Annotated[str, Field(max_length=1000)]
Opponent = Literal["unbeatable", "medium", "easy", "tiny", "person"]

# These open ports, files and connections, so a paired phone may neither set nor see them.
HOST_ONLY = frozenset({"ball", "camera", "send"})
LEARNT = ("calibration", "floor")


class Settings(Part):
    putting: Literal["screen", "webcam", "sensor", "phone"] = "screen"
    strength: float = Field(1.0, ge=0.25, le=4)
    measures: Literal["metric", "imperial"] = "metric"
    muted: bool = False
    classic: bool = False

    ball: Address = ""
    baud: int | None = Field(None, ge=1, le=20_000_000)
    sensor: Literal["ball", "putter"] = "ball"
    range: float | None = Field(None, gt=0, le=1000)
    units: Literal["g", "m/s2"] | None = None
    columns: Address | None = None
    club_length: float | None = Field(None, gt=0, le=3)
    calibration: Calibration | None = None

    camera: Address = ""  # empty for a browser's
    towards: Literal["right", "left", "up", "down"] = "right"
    sheet: Literal["a4", "letter"] | None = None
    floor: dict[str, Any] | None = None
    send: Address = ""

    course: Address = "garden"
    players: tuple[Player, ...] = Field((Player(name="Player 1"),), min_length=1, max_length=MAX_PLAYERS)
    distance: float = Field(2.0, ge=0.5, le=15)
    stimp: Stimp = 9.0

    opponent: Opponent = "unbeatable"
    mark: Mark = "X"
    first: Literal["person", "opponent"] = "person"
    paper: bool = True
    turns: int = Field(0, ge=0, le=3)  # quarter turns of the picture, clockwise
    speak: bool = False
