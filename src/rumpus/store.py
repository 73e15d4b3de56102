"""All that is kept between runs, in one SQLite file. Each change is one transaction."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from rumpus.errors import BadInput
from rumpus.golf.round import Round, Way

# The schema's version is the number of steps taken. Add steps; never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE round_in_play (only INTEGER PRIMARY KEY CHECK (only = 1), round TEXT NOT NULL);
    CREATE TABLE scores (
        round TEXT NOT NULL, course TEXT NOT NULL, course_name TEXT NOT NULL, holes TEXT NOT NULL, way TEXT NOT NULL,
        player TEXT NOT NULL, strokes INTEGER NOT NULL, day TEXT NOT NULL DEFAULT (date('now', 'localtime'))
    );
    CREATE INDEX scores_by_round ON scores (round);
    CREATE INDEX scores_by_course ON scores (course, holes, way, strokes);
    CREATE TABLE matches (id TEXT PRIMARY KEY, opponent TEXT NOT NULL, result TEXT NOT NULL);
    CREATE TABLE phones (id TEXT PRIMARY KEY, name TEXT NOT NULL);
    """,
)


class StoreError(OSError):
    """The file could not be read or written."""


class Record(NamedTuple):
    holes: tuple[int, ...]
    way: Way
    strokes: int
    player: str
    day: str


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / "rumpus.sqlite"
        self.warning = ""
        self._db = sqlite3.connect(self.path)
        if not (self._is_whole() and self._is_legible()):
            self._set_aside()

    def close(self) -> None:
        self._db.close()

    def settings(self) -> dict[str, Any]:
        return {name: json.loads(value) for name, value in self._run("SELECT name, value FROM settings")}

    def save_settings(self, changes: dict[str, Any]) -> None:
        with self._transaction() as db:
            db.executemany("REPLACE INTO settings VALUES (?, ?)", [(k, json.dumps(v)) for k, v in changes.items()])

    def round_in_play(self) -> Round | None:
        rows = self._run("SELECT round FROM round_in_play")
        return Round.model_validate_json(rows[0][0]) if rows else None

    def save_round(self, round_: Round) -> None:
        """With its scores so far, in place of any before, so that an undone stroke takes its score away."""
        course = round_.course.fingerprint(), round_.course.name
        scores = [
            (round_.id, *course, json.dumps(score.holes), score.way, round_.players[score.player].name, score.strokes)
            for score in round_.scores()
        ]
        with self._transaction() as db:
            db.execute("REPLACE INTO round_in_play VALUES (1, ?)", [round_.model_dump_json(exclude_defaults=True)])
            db.execute("DELETE FROM scores WHERE round = ?", [round_.id])
            columns = "round, course, course_name, holes, way, player, strokes"
            db.executemany(f"INSERT INTO scores ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", scores)

    def records(self, fingerprint: str, before_round: str = "") -> list[Record]:
        """The low score for each choice of holes and way of putting. Whoever got it first keeps it."""
        query = """
            SELECT holes, way, strokes, player, day FROM (
                SELECT *, row_number() OVER (PARTITION BY holes, way ORDER BY strokes, rowid) AS place
                FROM scores WHERE course = ? AND round != ?
            ) WHERE place = 1
        """
        return [Record(tuple(json.loads(holes)), *rest) for holes, *rest in self._run(query, fingerprint, before_round)]

    def save_match(self, match_id: str, opponent: str, result: str | None) -> None:
        if result:
            self._run("REPLACE INTO matches VALUES (?, ?, ?)", match_id, opponent, result)
        else:
            self._run("DELETE FROM matches WHERE id = ?", match_id)

    def tally(self, opponent: str) -> dict[str, int]:
        return dict(self._run("SELECT result, count(*) FROM matches WHERE opponent = ? GROUP BY result", opponent))

    def phones(self) -> dict[str, str]:
        return dict(self._run("SELECT id, name FROM phones ORDER BY rowid"))

    def add_phone(self, phone_id: str, name: str) -> None:
        self._run("INSERT INTO phones VALUES (?, ?)", phone_id, name)

    def remove_phone(self, phone_id: str) -> None:
        self._run("DELETE FROM phones WHERE id = ?", phone_id)

    def _is_whole(self) -> bool:
        try:
            return self._db.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        except sqlite3.OperationalError as error:  # locked, full or unreadable, which is not damage
            raise StoreError(f"{self.path}: cannot be opened ({error})") from None
        except sqlite3.DatabaseError:
            return False

    def _is_legible(self) -> bool:
        """SQLite's own check does not look inside a value."""
        self._migrate()
        try:
            self.settings()
            self.round_in_play()
        except ValueError:
            return False
        return True

    def _set_aside(self) -> None:
        self._db.close()
        names = (self.path.with_name(f"rumpus-damaged-{number}.sqlite") for number in count(1))
        kept = self.path.rename(next(name for name in names if not name.exists()))
        self.warning = f"{self.path} was damaged, so scores and settings start afresh. The file is kept as {kept.name}."
        self._db = sqlite3.connect(self.path)
        self._migrate()

    def _migrate(self) -> None:
        [(version,)] = self._run("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise BadInput(f"{self.path}: a newer Rumpus wrote this; upgrade, or give another --data-dir")
        for number, step in enumerate(MIGRATIONS[version:], version + 1):
            with self._transaction() as db:
                db.executescript(f"BEGIN; {step}; PRAGMA user_version = {number}; COMMIT")

    def _run(self, query: str, *values: object) -> list[Any]:
        with self._transaction() as db:
            return db.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.DatabaseError as error:
            mend = "free some space" if "full" in str(error) else "check the disk, and that only one Rumpus uses it"
            raise StoreError(f"{self.path}: cannot be saved or read ({error}); {mend}") from None
