"""notes.db: the notes that a teacher may read."""

import hashlib
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError

from edge_tutor.storage.database import transaction
from edge_tutor.storage.notes.note import NOTE, Note, ReviewMark
from edge_tutor.storage.schema import NOTES_SCHEMA
from edge_tutor.storage.synced_database import SyncedDatabase, rewrite

_FIELDS = ("unix_time", "category", "urgent", "heard", "asked", "mark", "child", "screen", "uid")
_UPSERT = f"""
    INSERT INTO notes ({", ".join(_FIELDS)}) VALUES ({", ".join(f":{name}" for name in _FIELDS)})
    ON CONFLICT (uid) DO UPDATE SET {", ".join(f"{name} = :{name}" for name in _FIELDS)}
    WHERE (category, urgent, heard) IS NOT (:category, :urgent, :heard)
"""


class NoteStore:
    def __init__(self, folder: Path, *, refill: Callable[[], None] | None = None) -> None:
        """With no `refill`, it is a backup's copy."""
        self.file = SyncedDatabase(
            folder / "notes.db", NOTES_SCHEMA, keeps_damaged=bool(refill), refill=refill
        )

    def notes(self, *, read_only: bool = False) -> list[Note]:
        """`read_only` is for a backup, which must not change."""
        if not self.file.exists:
            return []
        with self.file.in_memory() if read_only else self.file.opened() as database:
            return notes_in(database, _quick_uid)

    def put(self, notes: Sequence[Note]) -> None:
        """One that has changed must be read afresh."""
        with self._changing() as database, transaction(database):
            database.executemany(_UPSERT, [note._asdict() for note in notes])

    def has(self, uid: str) -> bool:
        if not self.file.exists:
            return False
        with self.file.opened() as database:
            return database.execute("SELECT 1 FROM notes WHERE uid = ?", (uid,)).fetchone() is not None

    def mark(self, uid: str, mark: ReviewMark) -> None:
        with self._changing() as database:
            database.execute("UPDATE notes SET mark = ? WHERE uid = ?", (mark, uid))

    def erase(self, uids: Collection[str]) -> None:
        if uids and self.file.exists:
            with self._changing() as database:
                with transaction(database):
                    gone = database.executemany("DELETE FROM notes WHERE uid = ?", [(uid,) for uid in uids])
                if gone.rowcount:
                    rewrite(database)

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self.file.opened() as database:
            if database.execute("SELECT 1 FROM notes WHERE uid IS NULL").fetchone():
                uids = [(note.uid, note.id) for note in notes_in(database, _quick_uid)]
                with transaction(database):
                    database.executemany("UPDATE notes SET uid = ? WHERE number = ?", uids)
            yield database


def notes_in(database: sqlite3.Connection, uid_from: Callable[[bytes], str]) -> list[Note]:
    """A note from before version 4 gets its uid from what never changed, so all copies of it agree."""
    notes = []
    for number, *values in database.execute(f"SELECT number, {', '.join(_FIELDS)} FROM notes").fetchall():
        row = dict(zip(_FIELDS, values, strict=True), id=str(number))
        row["uid"] = row["uid"] or uid_from(repr((number, row["unix_time"], row["category"])).encode())
        notes.append(_valid(row))
    return notes


def _valid(row: dict[str, object]) -> Note:
    """SQLite does not notice damage within a value, and one bad value must not hide the note."""
    with suppress(ValidationError):
        return NOTE.validate_python(row)
    note = Note(str(row["id"]), 0, "general", False, None, "", None, "", "", str(row["uid"]))
    for name, value in row.items():
        with suppress(ValidationError):
            note = NOTE.validate_python(note._asdict() | {name: value})
    return note


def _quick_uid(identity: bytes) -> str:
    return hashlib.sha256(identity).hexdigest()[:32]
