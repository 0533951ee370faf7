"""Flagged words, kept apart from the log so that they can be restricted and deleted."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from edge_tutor.log.database import open_database
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import Record

_MIGRATIONS = [
    "CREATE TABLE flags (unix_time REAL NOT NULL, category TEXT NOT NULL, urgent INT NOT NULL, heard TEXT)"
]


class Flag(NamedTuple):
    unix_time: float
    category: str
    urgent: bool
    heard: str | None  # a machine transcript, which may be wrong


class Records:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, record: Record, category: str, heard: str) -> None:
        if record == "nothing":
            return
        flag = Flag(time.time(), category, record == "urgent note", None if record == "count" else heard)
        path = self._path(restricted=record == "restricted")
        try:
            with closing(open_database(path, _MIGRATIONS)) as database:
                database.execute("INSERT INTO flags VALUES (?, ?, ?, ?)", flag)
        except (sqlite3.Error, Problem) as error:
            raise Problem(
                f"A safety note could not be saved. Please check on this child. ({error})"
            ) from None

    def flags(self, *, restricted: bool) -> list[Flag]:
        """Urgent ones first, then the newest."""
        if not (path := self._path(restricted=restricted)).exists():
            return []
        with closing(open_database(path, _MIGRATIONS)) as database:
            rows = database.execute("SELECT * FROM flags ORDER BY urgent DESC, unix_time DESC")
            return [Flag(*row) for row in rows]

    def _path(self, *, restricted: bool) -> Path:
        return self._folder / ("restricted.db" if restricted else "notes.db")
