"""The log on disk. A correction is kept beside its event, and only a disclosure is ever overwritten."""

import json
import math
import sqlite3
import time
import uuid
from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal

from edge_tutor.log.database import open_database
from edge_tutor.log.discretion import Discretion
from edge_tutor.log.events import EVENT_CODEC, VERSION, Event, Graded
from edge_tutor.log.trajectory import Trajectory

Correction = Literal["right", "wrong", "no answer", "as heard"]

MIGRATIONS = [
    """
    CREATE TABLE events (
        sitting TEXT NOT NULL,
        position INTEGER NOT NULL,
        unix_time REAL NOT NULL,
        version INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (sitting, position)
    );
    CREATE TRIGGER events_are_immutable BEFORE UPDATE ON events
    BEGIN SELECT RAISE(ABORT, 'events are immutable'); END
    """,
    """
    CREATE TABLE sittings (sitting TEXT PRIMARY KEY, child TEXT NOT NULL);
    INSERT INTO sittings SELECT sitting, '' FROM events WHERE position = 0 ORDER BY rowid
    """,
    # A child's name gives way to an id. `place` orders their sittings: the time, but never running back.
    """
    CREATE TABLE children (id TEXT PRIMARY KEY, changed REAL NOT NULL, profile TEXT NOT NULL);
    CREATE TEMP TABLE named AS SELECT lower(hex(randomblob(16))) AS id, child AS name
        FROM (SELECT DISTINCT child FROM sittings WHERE child != '');
    INSERT INTO children
        SELECT id, 0, json_object('id', id, 'name', upper(substr(name, 1, 1)) || substr(name, 2)) FROM named;
    ALTER TABLE sittings RENAME TO by_name;
    CREATE TABLE sittings (sitting TEXT PRIMARY KEY, child TEXT NOT NULL, place REAL NOT NULL);
    INSERT INTO sittings
        SELECT sitting, coalesce(id, ''), max(unix_time) OVER (ORDER BY by_name.rowid) + by_name.rowid / 1e3
        FROM by_name JOIN events USING (sitting) LEFT JOIN named ON name = child WHERE position = 0;
    DROP TABLE by_name;
    DROP TABLE named;
    CREATE INDEX by_child ON sittings (child, place);
    CREATE TABLE aliases (alias TEXT PRIMARY KEY, child TEXT);
    CREATE TABLE corrections (
        sitting TEXT NOT NULL, position INTEGER NOT NULL, unix_time REAL NOT NULL, correction TEXT NOT NULL,
        PRIMARY KEY (sitting, position)
    );
    CREATE TABLE carried (child TEXT PRIMARY KEY, through REAL NOT NULL, knowledge TEXT NOT NULL);
    CREATE TABLE snapshots (child TEXT PRIMARY KEY, through REAL NOT NULL, knowledge TEXT NOT NULL);
    CREATE TABLE summaries (sitting TEXT PRIMARY KEY, events INTEGER NOT NULL, summary TEXT NOT NULL)
    """,
]
_NEW_SITTING = """
    INSERT OR IGNORE INTO sittings
    SELECT :sitting, :child, max(:now, coalesce(max(place), 0) + 0.001) FROM sittings WHERE child = :child
"""
_OVERWRITE = """
    REPLACE INTO events (rowid, sitting, position, unix_time, version, event)
    SELECT rowid, sitting, position, unix_time, version, ?3 FROM events WHERE sitting = ?1 AND position = ?2
"""
_NEWEST_FIRST = """
    SELECT position, event FROM events
    WHERE sitting = ? AND json_extract(event, '$.type') IN (SELECT value FROM json_each(?))
    ORDER BY position DESC
"""


class Store:
    """Events by sitting: one child's run through one lesson."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._path = path
        self._warn = warn
        self.database = open_database(path, MIGRATIONS)
        self._unsaved: list[tuple[str, int, float, int, str]] = []
        self._overwrites: list[tuple[str, int, str]] = []
        self._unsaved_sittings: list[dict[str, str | float]] = []

    def new_sitting(self, child: str = "") -> Trajectory:
        sitting, positions = uuid.uuid4().hex, count()

        def record(event: Event) -> None:
            if not (position := next(positions)):
                self._unsaved_sittings.append({"sitting": sitting, "child": child, "now": time.time()})
            self._unsaved.append((sitting, position, time.time(), VERSION, event.model_dump_json()))
            self.save()

        discretion = Discretion(record, partial(self._overwrite, sitting))
        return Trajectory(discretion.record, discretion.erase)

    def _overwrite(self, sitting: str, events: Mapping[int, Event]) -> None:
        """By position. Each keeps its time, and no copy of what it held is left in the write-ahead log."""
        self._overwrites += [(sitting, at, event.model_dump_json()) for at, event in events.items()]
        self.save()

    def sittings(self) -> list[str]:
        rows = self.database.execute("SELECT sitting FROM events WHERE position = 0 ORDER BY rowid")
        return [sitting for (sitting,) in rows]

    def events(self, sitting: str) -> list[Event]:
        query = "SELECT event FROM events WHERE sitting = ? ORDER BY position"
        return [EVENT_CODEC.validate_json(event) for (event,) in self.database.execute(query, (sitting,))]

    def begun(self, sitting: str) -> tuple[float, str, str]:
        """When, the child's name, and the lesson's title."""
        query = """SELECT unix_time, coalesce(json_extract(profile, '$.name'), ''),
            coalesce(json_extract(event, '$.title'), '')
            FROM events JOIN sittings USING (sitting) LEFT JOIN children ON id = child
            WHERE sitting = ? AND position = 0"""
        when, child, title = self.database.execute(query, (sitting,)).fetchone()
        return when, child, title

    def standing(self, sitting: str, types: Collection[str]) -> dict[int, Event]:
        """Its events of these types by position, as they were logged, but for those that were made void."""
        events, void_from = [], math.inf
        wanted = json.dumps([*types, "turn_reopened"])
        for position, text in self.database.execute(_NEWEST_FIRST, (sitting, wanted)):
            if position >= void_from:
                continue
            event = EVENT_CODEC.validate_json(text)
            if event.type == "turn_reopened":
                void_from = position - event.voids
            else:
                events.append((position, event))
        return dict(reversed(events))

    def corrections(self, sitting: str) -> dict[int, Correction]:
        query = "SELECT position, correction FROM corrections WHERE sitting = ? AND correction != 'as heard'"
        return dict(self.database.execute(query, (sitting,)))

    def corrected(self, sitting: str, types: Collection[str]) -> list[Event]:
        corrections = self.corrections(sitting)
        return [
            _corrected(event, corrections[at]) if at in corrections and isinstance(event, Graded) else event
            for at, event in self.standing(sitting, types).items()
        ]

    def history(
        self, child: str, types: Collection[str], after: float = -math.inf, through: float = math.inf
    ) -> list[Event]:
        """A child's corrected events of these types, in the sittings between two places."""
        query = "SELECT sitting FROM sittings WHERE child = ? AND place > ? AND place <= ? ORDER BY place"
        sittings = self.database.execute(query, (child, after, through)).fetchall()
        return [event for (sitting,) in sittings for event in self.corrected(sitting, types)]

    def close(self) -> None:
        self.save()
        self.database.close()

    def save(self) -> bool:
        """The lesson goes on through a full disk; its events wait here until there is room."""
        try:
            self.database.executemany(_NEW_SITTING, self._unsaved_sittings)
            self.database.executemany("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?)", self._unsaved)
            if self._overwrites:
                self.database.executemany(_OVERWRITE, self._overwrites)
                if not self.database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    self._overwrites.clear()
        except sqlite3.Error as error:
            self._warn(f"Lessons are not being saved to {self._path}: {error}. Make room on the disk now.")
            return False
        self._unsaved.clear()
        self._unsaved_sittings.clear()
        return True


def _corrected(graded: Graded, correction: Correction) -> Graded:
    """What was no answer is left with no confidence, and so counts for nothing."""
    confidence = float(correction != "no answer")
    return Graded(answer=graded.answer, right=correction == "right", confidence=confidence)
