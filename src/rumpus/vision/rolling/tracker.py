"""The state machine that is fed frames and now and then returns a putt."""

import itertools
import math

import numpy as np

from rumpus.putt import Putt, Unmeasured
from rumpus.vision.frame import Frame
from rumpus.vision.rolling import advice
from rumpus.vision.rolling.clock import Clock
from rumpus.vision.rolling.disc import fit_disc, refit
from rumpus.vision.rolling.floor import Floor, Ruler, Towards
from rumpus.vision.rolling.lie import Lie
from rumpus.vision.rolling.pixels import Floats
from rumpus.vision.rolling.roll import NoPutt, Roll
from rumpus.vision.rolling.sheet import Sheet
from rumpus.vision.rolling.spotting import spots
from rumpus.vision.rolling.survey import Survey

SEARCH_EVERY = 0.18  # seconds, while no ball is ready
RECHECK_EVERY = 0.36  # and while one is
SURVEY_EVERY = 0.5
MOST_LIES = 8  # spare balls and round things are all watched: the one that rolls is the one in play
OUT_OF_ROUND = 3.0  # seconds after which a lie whose outline no longer fits is forgotten
AFTER_A_PUTT = 0.5  # seconds in which nothing is looked for, since the ball may knock others
STALL = 1.0  # seconds without a frame, after which what was seen before says nothing
DARK = 30  # the level of 255 that the brightest part of a usable picture passes


class BallTracker:
    """Measures putts that start from rest and run `towards` one side of the picture."""

    def __init__(self, towards: Towards = "right", sheet: Sheet | None = None, floor: Floor | None = None) -> None:
        self._towards, self._sheet = towards, sheet
        self._survey = Survey(sheet, towards, floor)
        self._size = (0, 0)
        self._now = self._next_search = self._next_survey = -math.inf
        self._dark = False
        self.trail: Floats = np.empty((0, 2))  # where the last putt was seen, in pixels, from its lie on
        self._start_afresh()

    @property
    def ready(self) -> bool:
        return self._in_play is not None and self._in_play.at_rest and self._in_play not in self._rolls

    @property
    def ball(self) -> tuple[float, float, float] | None:
        if self._in_play is None or self._in_play in self._rolls:
            return None
        disc = self._in_play.disc
        return float(disc.centre[0]), float(disc.centre[1]), disc.radius

    @property
    def floor(self) -> Floor | None:
        return self._survey.floor

    @property
    def sheet_corners(self) -> Floats | None:
        return self._survey.corners

    @property
    def advice(self) -> str:
        if self._in_play is None and self._dark:
            return advice.TOO_DARK
        if self._sheet and not self.floor:
            return advice.NO_SHEET
        if self._in_play is None or not self.ready:
            return advice.wrong_way(self._towards) if self._went_wrong_way else advice.NO_BALL
        return advice.for_ball(self._in_play.disc, self._towards, self._size)

    def feed(self, frame: Frame) -> Putt | Unmeasured | None:
        size = frame.image.shape[1], frame.image.shape[0]
        if size != self._size or not abs(frame.t - self._now) < STALL:
            self._size = size
            self._start_afresh()
        elif frame.t <= self._now:
            return None
        self._now = frame.t
        self._clock.tick(frame.t)
        for lie in list(self._lies):
            if (outcome := self._watch(lie, frame)) and (result := self._conclude(lie, outcome)):
                return result
        if frame.t >= self._next_survey and not self._rolls:
            self._next_survey = frame.t + SURVEY_EVERY
            self._survey.look(frame)
        if frame.t >= self._next_search:
            self._search(frame)
            self._next_search = frame.t + (RECHECK_EVERY if self.ready or self._rolls else SEARCH_EVERY)
        return None

    def finish(self) -> Putt | Unmeasured | None:
        """The video has ended: a putt that was still being followed."""
        for lie, roll in list(self._rolls.items()):
            if result := self._conclude(lie, roll.outcome()):
                return result
        return None

    def _start_afresh(self) -> None:
        self._clock = Clock()
        self._turns = itertools.count()
        self._lies: list[Lie] = []
        self._rolls: dict[Lie, Roll] = {}
        self._in_play: Lie | None = None
        self._searched: Frame | None = None
        self._next_search = self._next_survey = -math.inf
        self._went_wrong_way = False

    def _watch(self, lie: Lie, frame: Frame) -> Putt | NoPutt | None:
        if not (lie in self._rolls and self._rolls[lie].under_way) and lie.watch(frame):
            self._rolls.pop(lie, None)  # it was only hidden
            return None
        if not lie.at_rest:
            return NoPutt.MOVED
        if lie not in self._rolls:
            self._rolls[lie] = Roll(lie, frame.t, self._ruler(lie), self._clock)
        return self._rolls[lie].follow(frame)

    def _ruler(self, lie: Lie) -> Ruler:
        if self.floor:
            return Ruler.by_sheet(lie.disc.centre, self._towards, self.floor, self._size)
        return Ruler.by_ball(lie.disc.centre, lie.radius, self._towards)

    def _conclude(self, lie: Lie, outcome: Putt | NoPutt) -> Putt | Unmeasured | None:
        was_in_play = lie is self._in_play
        if isinstance(outcome, Putt) and not self._is_outranked(lie):
            self.trail = self._rolls[lie].trail
            self._lies, self._rolls, self._in_play = [], {}, None
            self._next_search = self._now + AFTER_A_PUTT
            return Unmeasured(outcome.t, advice.NO_SHEET) if self._sheet and not self.floor else outcome
        self._forget(lie)
        self._went_wrong_way |= outcome is NoPutt.WRONG_WAY
        return Unmeasured(lie.last_seen, advice.GOT_AWAY) if outcome is NoPutt.GOT_AWAY and was_in_play else None

    def _is_outranked(self, lie: Lie) -> bool:
        """A ball's shadow or the putter's toe leaves with the ball, and would claim its path."""
        rivals = (other for other, roll in self._rolls.items() if roll.under_way)
        return any(other.disc.likeness > 1.5 * lie.disc.likeness for other in rivals)

    def _forget(self, lie: Lie) -> None:
        self._lies.remove(lie)
        self._rolls.pop(lie, None)
        if lie is self._in_play:
            self._in_play = None

    def _search(self, frame: Frame) -> None:
        self._dark = frame.image[::8, ::8].max() < DARK
        for lie in [lie for lie in self._lies if lie not in self._rolls]:
            lie.look_again(frame)
            if frame.t - lie.last_round > OUT_OF_ROUND:
                self._forget(lie)
        for centre, radius, palette in spots(frame.image, next(self._turns)):
            disc = fit_disc(frame.image, centre, radius, palette) if self._is_new(centre, 1) else None
            if disc and self._is_new(disc.centre, disc.roundness):
                self._lies.append(Lie(refit(frame.image, disc), frame, self._searched or frame))
        self._lies.sort(key=lambda lie: -lie.disc.likeness)
        for lie in self._lies[MOST_LIES:]:
            self._forget(lie)
        if self._in_play not in self._rolls:
            self._in_play = self._likeliest()
        self._searched = frame
        self._went_wrong_way &= not self.ready

    def _is_new(self, centre: Floats, roundness: float) -> bool:
        """Whether nothing about as round is being watched there already."""
        known = (lie.disc for lie in self._lies if lie not in self._rolls and lie.disc.roundness > 0.85 * roundness)
        return all(np.hypot(*(centre - disc.centre)) > 1.5 * disc.radius for disc in known)

    def _likeliest(self) -> Lie | None:
        """Of several balls, the one laid down last."""
        sure = [lie for lie in self._lies if lie.is_sure]
        balls = [lie for lie in sure if lie.disc.likeness >= sure[0].disc.likeness / 3]
        return max(balls, key=lambda lie: (lie.at_rest, lie.since), default=None)
