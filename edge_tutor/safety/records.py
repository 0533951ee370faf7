"""Flagged words, kept apart from the log so that they can be restricted and deleted."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from edge_tutor.log.database import open_database
from edge_tutor.problem import Problem
from edge_tutor.safety import pin
from edge_tutor.safety.policy import Record

Mark = Literal["real", "mishearing", "false alarm", "missed"]

_MIGRATIONS = [
    "CREATE TABLE flags (unix_time REAL NOT NULL, category TEXT NOT NULL, urgent INT NOT NULL, heard TEXT)",
    f"""
    CREATE TABLE notes (
        number INTEGER PRIMARY KEY AUTOINCREMENT, unix_time REAL NOT NULL, category TEXT NOT NULL,
        urgent INT NOT NULL, heard TEXT, asked TEXT NOT NULL DEFAULT '', mark TEXT
    );
    INSERT INTO notes (unix_time, category, urgent, heard) SELECT * FROM flags;
    DROP TABLE flags;
    {pin.SCHEMA}
    """,
]


class Note(NamedTuple):
    id: str  # "7", or "R7" if it is restricted
    unix_time: float
    category: str
    urgent: bool
    heard: str | None  # a machine transcript, unless an adult reported it as missed
    asked: str  # the question that was open
    mark: Mark | None


def is_restricted(note_id: str) -> bool:
    return note_id.strip().upper().startswith("R")


class Records:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.pin = pin.Pin(partial(self._opened, restricted=True))

    def keep(
        self, record: Record, category: str, heard: str, asked: str = "", mark: Mark | None = None
    ) -> str:
        """Returns the note's id, if there is one."""
        if record == "nothing":
            return ""
        restricted = record == "restricted"
        row = (
            time.time(),
            category,
            record == "urgent note",
            None if record == "count" else heard,
            asked,
            mark,
        )
        with self._opened(restricted=restricted) as database:
            number = database.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
        return f"{'R' * restricted}{number}"

    def flags(self, *, restricted: bool) -> list[Note]:
        """Those not yet reviewed come first: urgent ones, then the newest."""
        if not self._path(restricted=restricted).exists():
            return []
        with self._opened(restricted=restricted) as database:
            rows = database.execute("SELECT * FROM notes ORDER BY mark IS NOT NULL, urgent DESC, number DESC")
            return [
                Note(f"{'R' * restricted}{number}", when, category, bool(urgent), *rest)
                for number, when, category, urgent, *rest in rows
            ]

    def mark(self, note_id: str, mark: Mark) -> None:
        self._change(note_id, "UPDATE notes SET mark = ? WHERE number = ?", mark)

    def delete(self, note_id: str) -> None:
        self._change(note_id, "DELETE FROM notes WHERE number = ?")

    def _change(self, note_id: str, statement: str, *values: str) -> None:
        number = re.fullmatch("[Rr]?([0-9]{1,15})", note_id.strip())
        with self._opened(restricted=is_restricted(note_id)) as database:
            if not (number and database.execute(statement, (*values, int(number[1]))).rowcount):
                raise Problem(f"There is no note {note_id[:20]!r}. `edge-tutor notes` lists them by id.")

    @contextmanager
    def _opened(self, *, restricted: bool) -> Iterator[sqlite3.Connection]:
        path = self._path(restricted=restricted)
        try:
            with closing(open_database(path, _MIGRATIONS)) as database:
                yield database
        except sqlite3.Error as error:
            raise Problem(f"Could not use {path}: {error}. Check that the disk has room.") from None

    def _path(self, *, restricted: bool) -> Path:
        return self._folder / ("restricted.db" if restricted else "notes.db")
