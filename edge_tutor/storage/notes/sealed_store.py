"""restricted.db: records that can be written by anyone, and read only with the lead's keys."""

import hashlib
import json
import sqlite3
import uuid
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from edge_tutor.storage.database import transaction
from edge_tutor.storage.notes.keyring import Keyring, Keys, LockedKey, Sealed
from edge_tutor.storage.notes.note import HELD, NOTE, Note
from edge_tutor.storage.notes.note_store import notes_in
from edge_tutor.storage.schema import NOTES_SCHEMA
from edge_tutor.storage.synced_database import SyncedDatabase, rewrite

_PADDED_BYTES = 1900  # so that nearly all records are the same size
_NAMES = TypeAdapter(dict[str, str])


class SealedRecord(NamedTuple):
    uid: str
    sealed: Sealed
    is_waiting: bool
    number: int | None = None

    @classmethod
    def of(cls, note: Note, key: str) -> "SealedRecord":
        fields = note._replace(id="")._asdict()
        return cls(note.uid, _padded_and_sealed(fields, key), note.is_unread)

    def opened(self, keys: Keys) -> Note | None:
        with suppress(ValidationError):
            note = NOTE.validate_json(self.sealed.opened(keys) or b"")
            return note._replace(id=f"R{self.number}" if self.number else HELD, uid=self.uid)
        return None


class SealedName(NamedTuple):
    """A child who has left the roster, for an earlier release's records, which hold only an id."""

    uid: str
    sealed: Sealed

    @classmethod
    def of(cls, child: str, name: str, key: str) -> "SealedName":
        return cls(uuid.uuid4().hex, _padded_and_sealed({child: name}, key))

    def opened(self, keys: Keys) -> dict[str, str]:
        with suppress(ValidationError):
            return _NAMES.validate_json(self.sealed.opened(keys) or b"")
        return {}


class SealedContents(NamedTuple):
    keyring: Keyring | None = None
    records: Sequence[SealedRecord] = ()
    names: Sequence[SealedName] = ()


class SealedStore:
    def __init__(self, folder: Path, *, refill: Callable[[], None] | None = None) -> None:
        """With no `refill`, it is a backup's copy."""
        self.file = SyncedDatabase(
            folder / "restricted.db", NOTES_SCHEMA, keeps_damaged=bool(refill), refill=refill
        )

    def keyring(self) -> Keyring | None:
        if not self.file.exists:
            return None
        with self._opened() as database:
            return _keyring_in(database)

    def contents(self) -> SealedContents:
        if not self.file.exists:
            return SealedContents()
        with self._opened() as database:
            return _contents_of(database)

    def contents_read_only(self) -> SealedContents:
        """Of a backup, which must not change."""
        if not self.file.exists:
            return SealedContents()
        with self.file.in_memory() as database:
            _seal_what_is_plain(database)
            contents = _contents_of(database)
            if contents.records and not contents.keyring:
                raise ValueError("nothing could ever open them")
            return contents

    def has(self, uid: str) -> bool:
        if not self.file.exists:
            return False
        with self._opened() as database:
            return database.execute("SELECT 1 FROM sealed WHERE uid = ?", (uid,)).fetchone() is not None

    def put(
        self, keyring: Keyring, records: Sequence[SealedRecord] = (), names: Sequence[SealedName] = ()
    ) -> None:
        """With the keyring that opens them, so that the file is whole wherever it is copied to."""
        with self._opened() as database:
            is_rekeyed = _keyring_in(database) not in (None, keyring)
            with transaction(database):
                _put(database, keyring, records, names)
            if is_rekeyed:
                rewrite(database)

    def erase(self, uids: Collection[str]) -> None:
        if uids and self.file.exists:
            with self._opened() as database:
                before = database.total_changes
                with transaction(database):
                    for table in ("sealed", "sealed_names"):
                        database.executemany(f"DELETE FROM {table} WHERE uid = ?", [(uid,) for uid in uids])
                if database.total_changes > before:
                    rewrite(database)

    def reseal(self, keyring: Keyring, keys: Keys) -> None:
        """Whatever those keys open, to the current key."""
        if not self.file.exists:
            return
        stored, key = self.contents(), keyring.current.key
        records = [
            SealedRecord.of(note, key)
            for record in stored.records
            if record.sealed.key != key and (note := record.opened(keys))
        ]
        names = [
            SealedName(name.uid, Sealed.to(key, content))
            for name in stored.names
            if name.sealed.key != key and (content := name.sealed.opened(keys))
        ]
        keyring = keyring.joined(stored.keyring.locks if stored.keyring else ())
        if records or names or keyring != stored.keyring:
            self.put(keyring, records, names)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with self.file.opened() as database:
            if _seal_what_is_plain(database):
                rewrite(database)
            yield database


def _seal_what_is_plain(database: sqlite3.Connection) -> bool:
    """An earlier release's records, which keep their numbers, and open with its PIN or recovery code."""
    if not database.execute("SELECT 1 FROM notes UNION ALL SELECT 1 FROM pin").fetchone():
        return False
    with transaction(database):
        lock = LockedKey.unprotected()
        if hashes := database.execute("SELECT salt, pin, recovery FROM pin").fetchone():
            with suppress(TypeError, ValueError):  # damaged hashes would open nothing
                lock = LockedKey.under_pin(*hashes)
        keyring = (_keyring_in(database) or Keyring(current=lock)).joined([lock])
        database.execute("UPDATE sqlite_sequence SET name = 'sealed' WHERE name = 'notes'")
        notes = notes_in(database, _slow_uid)
        records = [SealedRecord.of(note, lock.key)._replace(number=int(note.id)) for note in notes]
        _put(database, keyring, records, ())
        database.execute("DELETE FROM notes")
        database.execute("DELETE FROM pin")
    return True


def _slow_uid(identity: bytes) -> str:
    """With a quick hash, the time could be found by trying every microsecond."""
    return hashlib.scrypt(identity, salt=b"restricted record", n=2**10, r=8, p=1, dklen=16).hex()


def _put(
    database: sqlite3.Connection,
    keyring: Keyring,
    records: Sequence[SealedRecord],
    names: Sequence[SealedName],
) -> None:
    database.execute("REPLACE INTO keyring (rowid, json) VALUES (1, ?)", (keyring.model_dump_json(),))
    for uid, sealed, is_waiting, number in records:
        # An upsert would use up a number each time, and so tell how often a child spoke.
        values = sealed.key, sealed.box, is_waiting, uid
        update = "UPDATE sealed SET key = ?, box = ?, is_waiting = ? WHERE uid = ?"
        if not database.execute(update, values).rowcount:
            insert = "INSERT INTO sealed (key, box, is_waiting, uid, number) VALUES (?, ?, ?, ?, ?)"
            database.execute(insert, (*values, number))
    database.executemany(
        "REPLACE INTO sealed_names VALUES (?, ?, ?)", [(uid, sealed.key, sealed.box) for uid, sealed in names]
    )


def _keyring_in(database: sqlite3.Connection) -> Keyring | None:
    for (text,) in database.execute("SELECT json FROM keyring").fetchall():
        with suppress(ValidationError):  # the fallback has another copy
            return Keyring.model_validate_json(text)
    return None


def _contents_of(database: sqlite3.Connection) -> SealedContents:
    records = database.execute("SELECT uid, key, box, is_waiting, number FROM sealed ORDER BY number")
    names = database.execute("SELECT uid, key, box FROM sealed_names ORDER BY rowid")
    return SealedContents(
        _keyring_in(database),
        [SealedRecord(uid, _sealed(key, box), bool(waits), n) for uid, key, box, waits, n in records],
        [SealedName(uid, _sealed(key, box)) for uid, key, box in names],
    )


def _sealed(key: object, box: object) -> Sealed:
    """A damaged one is still counted, as one that nothing opens."""
    try:
        return Sealed.model_validate({"key": key, "box": box})
    except ValidationError:
        return Sealed(key="0" * 64, box=b"")


def _padded_and_sealed(fields: object, key: str) -> Sealed:
    content = json.dumps(fields, ensure_ascii=False).encode(errors="replace")
    return Sealed.to(key, content + b" " * (-len(content) % _PADDED_BYTES))
