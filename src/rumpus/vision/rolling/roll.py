"""What follows when a ball leaves its lie: a putt, a putt that got away, or nothing of note."""

import math
from enum import Enum, auto

import numpy as np

from rumpus.putt import Putt
from rumpus.vision.frame import Frame
from rumpus.vision.rolling.clock import Clock
from rumpus.vision.rolling.floor import Ruler
from rumpus.vision.rolling.launch import MARK, read_launch
from rumpus.vision.rolling.lie import Lie
from rumpus.vision.rolling.pixels import Floats
from rumpus.vision.rolling.sightings import Lookout
from rumpus.vision.rolling.track import Track, extend, pace

LEAST_WAIT = 0.007  # seconds between frames looked at; a faster camera adds only work
ANSWER_BY = 0.24  # seconds after the strike, so that the ball on the screen seems to be the same ball
PATIENCE = 0.35  # seconds for the slowest putt to come clear of the putter
LOST_AFTER = 0.13  # seconds without a sighting: two frames at the slowest rate
LONGEST = 2.5  # seconds; any putt has passed the mark twice over or stopped by then
ENOUGH = 4  # sightings
FIRM = 0.85  # m/s; a slower ball is followed for longer, since it may stop short or be a push
STOPPING = 0.2  # m/s below which a ball that is lost has stopped
SHORTEST = 0.08  # metres; less is a nudge at address
WIDEST = 45  # degrees off the line
STRETCH = 0.08  # seconds over which a pace is taken, long enough that jitter hardly shows
MOST_GAIN = 1.05  # a ball that speeds up by more is being carried or pushed
SLANT_GAIN = 1.0  # and more for each metre, since a ball that nears a slanted camera seems to speed up
LEAST_DRAG = 0.35  # m/s^2 on the fastest green, which at a gentle pace outweighs any slant
LATEST = 0.035  # seconds after the ball was missed that its path may lead back to; a push starts slowly
PROMPT = 0.01  # the same for a path too short to show whether the ball speeds up
AT_ONCE = 0.15  # seconds within which a struck ball leaves bare floor


class NoPutt(Enum):
    MOVED = auto()  # hidden, lifted, nudged or pushed
    WRONG_WAY = auto()
    GOT_AWAY = auto()


class Roll:
    def __init__(self, lie: Lie, missed: float, ruler: Ruler, clock: Clock) -> None:
        self._lie, self._missed, self._ruler, self._clock = lie, missed, ruler, clock
        self._lookout = Lookout(lie.disc, lie.before)
        self._tracks: list[Track] = []
        self._looked = -math.inf
        self._left_bare = False
        self._sighted = 0

    def follow(self, frame: Frame) -> Putt | NoPutt | None:
        """The outcome, once it is known."""
        if frame.t - self._looked < LEAST_WAIT:
            return None
        self._looked = frame.t
        places = [self._ruler.measure(point) for point in self._lookout.sightings(frame.image)]
        self._sighted += len(places)
        self._tracks = extend(self._tracks, frame.t, places)
        if frame.t - self._missed <= AT_ONCE:
            self._left_bare |= self._lie.is_bare(frame.image)
        return self.outcome() if self._is_over(frame.t) else None

    def outcome(self) -> Putt | NoPutt:
        track = self._track()
        if not track:
            return NoPutt.GOT_AWAY if self._left_bare and not self._crept() else NoPutt.MOVED
        rolled = track[-1].distance
        if rolled < SHORTEST:
            return NoPutt.MOVED
        times = self._clock.steadied(np.array([sighting.t for sighting in track]))
        mark = min(MARK, rolled / 2) if pace(track) < STOPPING else MARK
        launch = read_launch(times, np.array([sighting.place for sighting in track]), mark)
        if _speeds_up(times, track) or launch.t > self._missed + LATEST or launch.speed < STOPPING:
            return NoPutt.MOVED
        if len(track) < ENOUGH and not self._bears_out(track, launch):
            return NoPutt.GOT_AWAY
        if abs(launch.direction) > WIDEST:
            return NoPutt.WRONG_WAY
        return launch

    @property
    def under_way(self) -> bool:
        """The ball has been seen to roll, so whatever is now at its lie is something else."""
        return bool(self._track())

    @property
    def trail(self) -> Floats:
        """The lie and each sighting, in pixels."""
        return np.array([self._ruler.lie, *(self._ruler.locate(each.place) for each in self._track())])

    def _track(self) -> Track:
        """The likeliest path that leads back to the lie no earlier than the ball was last seen there."""
        for track in self._tracks:
            if len(track) > 1 and _began(track) > self._lie.last_seen - AT_ONCE:
                return track
        return ()

    def _bears_out(self, track: Track, launch: Putt) -> bool:
        """Any two specks in line make a path. So a short one needs a sure ball, a prompt start and few strays."""
        return self._lie.is_sure and launch.t < self._missed + PROMPT and self._sighted <= len(track) ** 2

    def _crept(self) -> bool:
        return any(track[-1].distance < SHORTEST for track in self._tracks)

    def _is_over(self, now: float) -> bool:
        track = self._track()
        if len(track) < 3 and now - self._missed < PATIENCE:
            return bool(track) and track[-1].distance > 3 * MARK and now - track[-1].t > LOST_AFTER / 2
        if not track or now - track[-1].t > LOST_AFTER or now - self._missed > LONGEST:
            return True
        rolled, speed = track[-1].distance, pace(track)
        out_of_time = now + self._clock.interval > _began(track) + ANSWER_BY
        if out_of_time and rolled > MARK and speed > FIRM:
            return True
        return rolled > 2 * MARK and len(track) >= ENOUGH and track[-1].t - track[0].t > STRETCH


def _began(track: Track) -> float:
    return track[0].t - track[0].distance / pace(track[:5])


def _speeds_up(times: Floats, track: Track) -> bool:
    stretch = min(STRETCH, np.ptp(times) / 2)
    distances = [sighting.distance for sighting in track]
    starts = np.linspace(times[0], times[-1] - stretch, 8)
    places = np.interp(starts, times, distances)
    steps = np.interp(starts + stretch, times, distances) - places
    gain_a_metre = max(0, SLANT_GAIN - LEAST_DRAG * (stretch / steps[0]) ** 2)
    allowed = steps[0] * (MOST_GAIN + gain_a_metre * (places - places[0]))
    return bool(stretch > STRETCH / 2 and (steps > allowed).any())
