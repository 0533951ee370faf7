"""The log on disk. It only ever grows."""

import json
import sqlite3
import time
import uuid
from collections.abc import Callable, Collection
from itertools import count
from pathlib import Path

from edge_tutor.log.database import open_database
from edge_tutor.log.discretion import Discretion
from edge_tutor.log.events import EVENT_CODEC, VERSION, Event
from edge_tutor.log.trajectory import Trajectory

_MIGRATIONS = [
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
]
_OF_A_CHILD = """
    SELECT sitting, position, event FROM sittings CROSS JOIN events USING (sitting)
    WHERE child = ? AND json_extract(event, '$.type') IN (SELECT value FROM json_each(?))
    ORDER BY sittings.rowid DESC, position DESC
"""


class Store:
    """Events by sitting: one child's run through one lesson."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._path = path
        self._warn = warn
        self._database = open_database(path, _MIGRATIONS)
        self._unsaved: list[tuple[str, int, float, int, str]] = []
        self._unsaved_sittings: list[tuple[str, str]] = []

    def new_sitting(self, child: str = "") -> Trajectory:
        sitting, positions = uuid.uuid4().hex, count()
        self._unsaved_sittings.append((sitting, child))

        def record(event: Event) -> None:
            self._unsaved.append((sitting, next(positions), time.time(), VERSION, event.model_dump_json()))
            self._save()

        return Trajectory(Discretion(record))

    def sittings(self) -> list[str]:
        rows = self._database.execute("SELECT sitting FROM events WHERE position = 0 ORDER BY rowid")
        return [sitting for (sitting,) in rows]

    def events(self, sitting: str) -> list[Event]:
        query = "SELECT event FROM events WHERE sitting = ? ORDER BY position"
        return [EVENT_CODEC.validate_json(event) for (event,) in self._database.execute(query, (sitting,))]

    def begun(self, sitting: str) -> tuple[float, str, str]:
        """When, by which child, and the lesson's title."""
        query = """SELECT unix_time, child, coalesce(json_extract(event, '$.title'), '')
            FROM events JOIN sittings USING (sitting) WHERE sitting = ? AND position = 0"""
        when, child, title = self._database.execute(query, (sitting,)).fetchone()
        return when, child, title

    def history(self, child: str, types: Collection[str]) -> list[Event]:
        """A child's events of these types in every sitting, but for those that were made void."""
        events: list[Event] = []
        void_from = ("", 0)
        wanted = json.dumps([*types, "turn_reopened"])
        for sitting, position, text in self._database.execute(_OF_A_CHILD, (child, wanted)):
            if sitting == void_from[0] and position >= void_from[1]:
                continue
            event = EVENT_CODEC.validate_json(text)
            if event.type == "turn_reopened":
                void_from = (sitting, position - event.voids)
            else:
                events.append(event)
        return events[::-1]

    def close(self) -> None:
        self._save()
        self._database.close()

    def _save(self) -> None:
        """The lesson goes on through a full disk; its events wait here until there is room."""
        try:
            self._database.executemany("INSERT OR IGNORE INTO sittings VALUES (?, ?)", self._unsaved_sittings)
            self._database.executemany("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?)", self._unsaved)
        except sqlite3.Error as error:
            self._warn(f"Lessons are not being saved to {self._path}: {error}. Make room on the disk now.")
        else:
            self._unsaved.clear()
            self._unsaved_sittings.clear()
