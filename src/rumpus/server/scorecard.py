"""A round's scores, beside the records that stood when it began."""

from typing import Any

from rumpus.golf.round import Round, Turn, Way
from rumpus.server.room import Room
from rumpus.store import Record


class Scorecard:
    def __init__(self, room: Room, round_: Round) -> None:
        self._room = room
        self._records: dict[tuple[tuple[int, ...], Way], Record] = {}
        with room.saving():
            records = room.store.records(round_.course.fingerprint(), before_round=round_.id)
            self._records = {(record.holes, record.way): record for record in records}

    def view(self, round_: Round, turn: Turn) -> dict[str, Any]:
        course, way = round_.course, self.way(round_, turn.player)
        return {
            "course": course.name,
            "scenery": course.scenery,
            "holes": [{"number": number, "par": course.hole[number - 1].par} for number in round_.holes],
            "players": [self._row(round_, index) for index in range(len(round_.players))],
            "hole_record": self._record((turn.hole,), way),
        }

    def _row(self, round_: Round, index: int) -> dict[str, Any]:
        player, way = round_.players[index], self.way(round_, index)
        scores = [turn.score for turn in round_.turns() if turn.player == index and turn.score]
        totals = [score for score in round_.scores() if (score.holes, score.way) == (round_.holes, way)]
        record, lowest = self._records.get((round_.holes, way)), min((s.strokes for s in totals), default=None)
        is_lowest = round_.finished and not player.computer and sum(scores) == lowest
        return dict(player) | {
            "scores": scores,
            "total": sum(scores),
            "way": way,
            "record": self._record(round_.holes, way),
            "new_record": is_lowest and (record is None or sum(scores) < record.strokes),
        }

    def _record(self, holes: tuple[int, ...], way: Way) -> dict[str, Any] | None:
        record = self._records.get((holes, way))
        return record._asdict() if record else None

    def way(self, round_: Round, player: int) -> Way:
        settings = self._room.settings
        return round_.way_of(player) or (settings.sensor if settings.putting == "sensor" else settings.putting)
