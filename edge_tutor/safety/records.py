"""Flagged words, kept apart from the log so that they can be restricted and deleted."""

import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from edge_tutor.log.database import open_database, scrub
from edge_tutor.problem import Problem
from edge_tutor.safety import pin
from edge_tutor.safety.policy import Record

Mark = Literal["real", "mishearing", "false alarm", "missed"]

THEN = " ... then: "  # between a flagged remark and each thing that the child added
_SAME_TELLING_S = 20
_LONGEST_NOTE = 10_000  # characters

MIGRATIONS = [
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
    "ALTER TABLE notes ADD COLUMN child TEXT NOT NULL DEFAULT ''",
    """
    ALTER TABLE notes ADD COLUMN screen TEXT NOT NULL DEFAULT '';
    ALTER TABLE notes ADD COLUMN uid TEXT;
    CREATE UNIQUE INDEX by_uid ON notes (uid)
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
    child: str  # the id of whoever was signed in
    screen: str


class Entry(NamedTuple):
    """A flag as a lesson hands it in. The same `uid` comes again each time that the child adds to it."""

    uid: str
    unix_time: float
    record: Record
    category: str
    urgent: bool
    heard: str
    asked: str
    child: str  # an id, which is "guest" for a guest, and empty where nobody signs in
    screen: str  # as an adult knows it


def is_restricted(note_id: str) -> bool:
    return note_id.strip().upper().startswith("R")


class Records:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.child: str | None = ""  # whom the next notes are about. None is a guest, of whom none is kept
        self._unsaved: dict[str, Entry] = {}
        self.pin = pin.Pin(partial(self._opened, restricted=True))

    def save(self, entry: Entry) -> None:
        """In place of any with its `uid`. After a `Problem` it is held, and `retry` saves it."""
        self._unsaved[entry.uid] = entry
        is_restricted = entry.record == "restricted"
        if entry.record != "nothing":
            row = entry._asdict() | {"heard": None if entry.record == "count" else entry.heard}
            with self._opened(restricted=is_restricted) as database:
                database.execute(
                    "INSERT INTO notes VALUES (NULL, :unix_time, :category, :urgent, :heard, :asked, NULL, "
                    ":child, :screen, :uid) ON CONFLICT (uid) DO UPDATE SET category = :category, "
                    "urgent = :urgent, heard = :heard, mark = NULL",
                    row,
                )
        for restricted in (False, True):
            is_stale = restricted != is_restricted or entry.record == "nothing"
            if is_stale and self._path(restricted=restricted).exists():
                with self._opened(restricted=restricted) as database:
                    database.execute("DELETE FROM notes WHERE uid = ?", (entry.uid,))
        del self._unsaved[entry.uid]

    def retry(self) -> None:
        for entry in [*self._unsaved.values()]:
            with suppress(Problem):
                self.save(entry)

    def keep(
        self,
        record: Record,
        category: str,
        heard: str,
        asked: str = "",
        *,
        urgent: bool = False,
        missed: bool = False,
    ) -> str:
        """Returns the note's id, if there is one. A fuller telling takes the place of its own beginning."""
        if record == "nothing" or self.child is None:
            return ""
        restricted, now = record == "restricted", time.time()
        words, mark = None if record == "count" else heard, "missed" if missed else None
        with self._opened(restricted=restricted) as database:
            row = now, category, urgent or record == "urgent note", words, asked, mark, self.child
            number = database.execute(
                "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, '', NULL)", row
            ).lastrowid
            database.execute(
                "DELETE FROM notes WHERE number = ? - 1 AND abs(unix_time - ?) < ? AND category = ? "
                "AND child = ? AND mark IS NULL AND instr(?, rtrim(heard, '.!?')) = 1",
                (number, now, _SAME_TELLING_S, category, self.child, words),
            )
        return f"{'R' * restricted}{number}"

    def add_to_latest(self, record: Record, heard: str) -> None:
        if record not in ("nothing", "count") and self.child is not None:
            with self._opened(restricted=record == "restricted") as database:
                database.execute(
                    "UPDATE notes SET heard = heard || ? || ? WHERE length(heard) < ? AND mark IS NULL "
                    "AND child = ? AND number = (SELECT seq FROM sqlite_sequence WHERE name = 'notes')",
                    (THEN, heard, _LONGEST_NOTE, self.child),
                )

    def flags(self, *, restricted: bool) -> list[Note]:
        """Those not yet reviewed come first: urgent ones, then the newest."""
        if not self._path(restricted=restricted).exists():
            return []
        with self._opened(restricted=restricted) as database:
            rows = database.execute(
                "SELECT * FROM notes ORDER BY coalesce(mark, 'missed') != 'missed', urgent DESC, number DESC"
            )
            return [
                Note(f"{'R' * restricted}{number}", when, category, bool(urgent), *rest)
                for number, when, category, urgent, *rest, _ in rows
            ]

    def mark(self, note_id: str, mark: Mark) -> None:
        if any(
            note.id == note_id.strip().upper() and note.mark == "missed"
            for note in self.flags(restricted=is_restricted(note_id))
        ):
            raise Problem("An adult reported this one as missed. If that was a mistake, delete it.")
        self._change(note_id, "UPDATE notes SET mark = ? WHERE number = ?", mark)

    def delete(self, note_id: str) -> None:
        self._change(note_id, "DELETE FROM notes WHERE number = ?")

    def forget(self, child: str, spans: Sequence[tuple[float, float]]) -> bool:
        """A child's notes, and nameless ones from the times of their lessons. Says if any was reviewed."""
        was_reviewed = False
        for restricted in (False, True):
            theirs = [
                note
                for note in self.flags(restricted=restricted)
                if (child and note.child == child)
                or (
                    not note.child
                    and any(start <= note.unix_time <= end + _SAME_TELLING_S for start, end in spans)
                )
            ]
            was_reviewed |= any(note.mark not in (None, "real") for note in theirs)
            self._erase(theirs, restricted=restricted)
        return was_reviewed

    def expire(self, before: float) -> None:
        """Never a note that nobody has read, nor a restricted record: those are the lead's to delete."""
        notes = self.flags(restricted=False)
        old = [note for note in notes if note.unix_time < before and (note.mark or not note.heard)]
        self._erase(old, restricted=False)

    def _erase(self, notes: Sequence[Note], *, restricted: bool) -> None:
        if notes:
            with self._opened(restricted=restricted) as database:
                numbers = [(int(note.id.removeprefix("R")),) for note in notes]
                database.executemany("DELETE FROM notes WHERE number = ?", numbers)
                scrub(database)

    def _change(self, note_id: str, statement: str, *values: str) -> None:
        listing = "notes --restricted" if is_restricted(note_id) else "notes"
        number = re.fullmatch("[Rr]?([0-9]{1,15})", note_id.strip())
        with self._opened(restricted=is_restricted(note_id)) as database:
            if not (number and database.execute(statement, (*values, int(number[1]))).rowcount):
                raise Problem(f"There is no note {note_id[:20]!r}. `edge-tutor {listing}` lists them.")

    @contextmanager
    def _opened(self, *, restricted: bool) -> Iterator[sqlite3.Connection]:
        path = self._path(restricted=restricted)
        try:
            with closing(open_database(path, MIGRATIONS)) as database:
                yield database
        except sqlite3.Error as error:
            raise Problem(f"Could not use {path}: {error}. Check that the disk has room.") from None

    def _path(self, *, restricted: bool) -> Path:
        return self._folder / ("restricted.db" if restricted else "notes.db")
