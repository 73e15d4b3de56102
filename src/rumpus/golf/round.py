"""The rules of a round. It is a list of strokes, and all else follows from that."""

from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from rumpus.golf.course import Course
from rumpus.golf.parts import Part
from rumpus.golf.units import MAX_STROKES, Point

MAX_PLAYERS = 4

Way = Literal["screen", "webcam", "ball", "putter", "phone", "api", "mixed"]


class Player(Part):
    name: str = Field(min_length=1, max_length=40, pattern=r"\S")
    computer: bool = False


class Stroke(Part):
    end: Point
    holed: bool
    penalty: int
    way: Way


class Turn(NamedTuple):
    """One player's play of one hole."""

    hole: int  # its number on the course
    player: int
    ball: Point
    strokes: tuple[Stroke, ...] = ()

    @property
    def taken(self) -> int:
        return sum(1 + stroke.penalty for stroke in self.strokes)

    @property
    def score(self) -> int | None:
        """None while it goes on. A ball not holed within the limit scores one more."""
        if self.strokes and self.strokes[-1].holed:
            return self.taken
        return MAX_STROKES + 1 if self.taken >= MAX_STROKES else None


class Score(NamedTuple):
    """A person's result on one hole, or on all the holes of the round."""

    player: int
    holes: tuple[int, ...]
    way: Way
    strokes: int


class Round(Part):
    id: str
    course: Course  # a copy, so that editing the file cannot spoil a round in play
    holes: tuple[int, ...] = Field(min_length=1)
    players: tuple[Player, ...] = Field(min_length=1, max_length=MAX_PLAYERS)
    strokes: tuple[Stroke, ...] = ()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if list(self.holes) != sorted(set(self.holes) & set(range(1, len(self.course.hole) + 1))):
            raise ValueError(f"holes are numbers from 1 to {len(self.course.hole)}, in order")
        if all(player.computer for player in self.players):
            raise ValueError("a round needs a player who is not the computer")
        return self

    def turns(self) -> list[Turn]:
        """Every turn that has begun. Each player finishes a hole before the next one starts it."""
        strokes, turns = list(reversed(self.strokes)), []
        for hole in self.holes:
            for player in range(len(self.players)):
                turn = Turn(hole, player, self.course.hole[hole - 1].tee)
                while strokes and turn.score is None:
                    stroke = strokes.pop()
                    turn = Turn(hole, player, stroke.end, (*turn.strokes, stroke))
                turns.append(turn)
                if turn.score is None:
                    return turns
        return turns

    @property
    def turn(self) -> Turn:
        return self.turns()[-1]

    @property
    def finished(self) -> bool:
        return self.turn.score is not None

    def after(self, stroke: Stroke) -> "Round":
        return self.model_copy(update={"strokes": (*self.strokes, stroke)})

    def undone(self) -> "Round":
        """Without the last stroke that a person played, and the computer's since."""
        by_person = [not self.players[turn.player].computer for turn in self.turns() for _ in turn.strokes]
        kept = max((index for index, person in enumerate(by_person) if person), default=len(self.strokes))
        return self.model_copy(update={"strokes": self.strokes[:kept]})

    def way_of(self, player: int) -> Way | None:
        return _way([turn for turn in self.turns() if turn.player == player])

    def scores(self) -> list[Score]:
        scores, finished = [], [turn for turn in self.turns() if turn.score]
        for index, player in enumerate(self.players):
            turns = [] if player.computer else [turn for turn in finished if turn.player == index]
            whole_round = [turns] if len(turns) == len(self.holes) > 1 else []
            for part in [*([turn] for turn in turns), *whole_round]:
                holes, strokes = tuple(turn.hole for turn in part), sum(turn.score or 0 for turn in part)
                scores.append(Score(index, holes, _way(part) or "mixed", strokes))
        return scores


def _way(turns: list[Turn]) -> Way | None:
    ways = {stroke.way for turn in turns for stroke in turn.strokes}
    return "mixed" if len(ways) > 1 else next(iter(ways), None)
