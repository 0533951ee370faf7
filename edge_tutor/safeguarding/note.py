"""What is kept of a flag, and the format of the two files that keep it."""

import hashlib
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from edge_tutor.safety.policy import RecordKind

ReviewMark = Literal["real", "mishearing", "false alarm", "missed", "missed, read"]

THEN = " ... then: "  # between a flagged remark and each thing that the child added
NEXT = " ... next: "  # after each earlier remark that belongs with a flagged one
HELD = "held"  # the id of a note that is waiting for room on the disk

# notes.db uses `notes`. restricted.db uses `sealed` and `keyring`, and moves into them whatever an earlier
# release left in `notes` and `pin`.
MIGRATIONS = [
    "CREATE TABLE flags (unix_time REAL NOT NULL, category TEXT NOT NULL, urgent INT NOT NULL, heard TEXT)",
    """
    CREATE TABLE notes (
        number INTEGER PRIMARY KEY AUTOINCREMENT, unix_time REAL NOT NULL, category TEXT NOT NULL,
        urgent INT NOT NULL, heard TEXT, asked TEXT NOT NULL DEFAULT '', mark TEXT
    );
    INSERT INTO notes (unix_time, category, urgent, heard) SELECT * FROM flags;
    DROP TABLE flags;
    CREATE TABLE pin (
        salt BLOB NOT NULL, pin BLOB NOT NULL, recovery BLOB NOT NULL,
        misses INT NOT NULL, last_miss REAL NOT NULL
    )
    """,
    "ALTER TABLE notes ADD COLUMN child TEXT NOT NULL DEFAULT ''",
    """
    ALTER TABLE notes ADD COLUMN screen TEXT NOT NULL DEFAULT '';
    ALTER TABLE notes ADD COLUMN uid TEXT;
    CREATE UNIQUE INDEX by_uid ON notes (uid);
    CREATE TABLE sealed (
        number INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE, key TEXT NOT NULL,
        box BLOB NOT NULL, is_waiting INT NOT NULL
    );
    CREATE TABLE sealed_names (uid TEXT NOT NULL UNIQUE, key TEXT NOT NULL, box BLOB NOT NULL);
    CREATE TABLE keyring (json TEXT NOT NULL)
    """,
]


class Entry(NamedTuple):
    """A flag as a lesson hands it in. The same `uid` comes again each time that the child adds to it."""

    uid: str  # random, since it is not sealed
    unix_time: float
    record: RecordKind
    category: str
    urgent: bool
    heard: str
    asked: str
    child: str  # an id, which is "guest" for a guest, and empty where nobody signs in
    screen: str  # as an adult knows it
    name: str = ""  # the child's, which only a sealed record keeps


class Note(NamedTuple):
    id: str  # "7", or "R7" if it is restricted, or `HELD`
    unix_time: Annotated[float, Field(ge=0, lt=1e11)]
    category: str
    urgent: bool
    heard: str | None  # a machine transcript, unless an adult reported it as missed
    asked: str  # the question that was open
    mark: ReviewMark | None
    child: str  # the id of whoever was signed in
    screen: str
    uid: str
    name: str = ""  # only on a restricted record

    @property
    def is_unread(self) -> bool:
        return bool(self.heard) and self.mark in (None, "missed")

    @property
    def is_reported(self) -> bool:
        """By an adult, as one that the check missed."""
        return self.mark in ("missed", "missed, read")

    def expires_by(self, unix_time: float) -> bool:
        return self.unix_time < unix_time and not self.is_unread

    @property
    def revision(self) -> str:
        """Changes when the child adds to it."""
        return hashlib.sha256(repr((self.uid, self.heard)).encode()).hexdigest()[:16]


NOTE = TypeAdapter(Note)


def note_of(entry: Entry, mark: ReviewMark | None = None) -> Note:
    heard, asked, screen = (
        text.encode(errors="replace").decode() for text in (entry.heard, entry.asked, entry.screen)
    )
    return Note(
        HELD,
        max(0, entry.unix_time),
        entry.category,
        entry.urgent or entry.record == "urgent note",
        None if entry.record == "count" else heard,
        asked,
        mark,
        entry.child,
        screen,
        entry.uid,
        entry.name if entry.record == "restricted" else "",
    )


def is_restricted(note_id: str) -> bool:
    return note_id.strip().upper().startswith("R")
