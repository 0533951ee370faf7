"""The device's cache of replies and their sound. All of it can be made again, so no fault is worth a word."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from edge_tutor.storage.database import size_of

T = TypeVar("T")

_VERSION = 1
_MOST_IN_MEMORY = 16 << 20  # bytes, where there is no file to be had
_TABLE = f"""
    PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA busy_timeout = 20;
    CREATE TABLE IF NOT EXISTS uses (key BLOB PRIMARY KEY, used INTEGER NOT NULL) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS by_use ON uses (used);
    CREATE TABLE IF NOT EXISTS entries (key BLOB PRIMARY KEY, checksum INTEGER NOT NULL, value BLOB NOT NULL);
    PRAGMA user_version = {_VERSION}
"""
_USE = "INSERT OR REPLACE INTO uses VALUES (?, (SELECT coalesce(max(used), 0) + 1 FROM uses))"


class Cache:
    """An entry's key is everything that shaped it. When it is full, what was used least lately goes."""

    def __init__(self, path: Path | None = None, most_bytes: int = _MOST_IN_MEMORY) -> None:
        self._path, self._most_bytes = path, most_bytes
        self.dropped = 0  # entries, to make room
        self._database = self._open()

    @property
    def is_on_disk(self) -> bool:
        return self._path is not None

    @property
    def size(self) -> int:
        return size_of(self._database)

    def get(self, *key: str) -> bytes | None:
        def read() -> bytes | None:
            row = self._database.execute(
                "SELECT checksum, value FROM entries WHERE key = ?", [digest]
            ).fetchone()
            if not row or not isinstance(row[1], bytes) or zlib.crc32(row[1]) != row[0]:
                return None
            with suppress(sqlite3.OperationalError):  # a full disk can still be read
                self._database.execute(_USE, [digest])
            return row[1]

        digest = _digest(key)
        return self._tried(read)

    def put(self, value: bytes, *key: str) -> None:
        def write() -> None:
            database = self._database
            database.execute(_USE, [digest])
            database.execute(
                "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", [digest, zlib.crc32(value), value]
            )
            while self.size > self._most_bytes and (
                oldest := database.execute("SELECT key FROM uses ORDER BY used LIMIT 1").fetchone()
            ):
                database.execute("DELETE FROM entries WHERE key = ?", oldest)
                database.execute("DELETE FROM uses WHERE key = ?", oldest)
                self.dropped += 1

        digest = _digest(key)
        self._tried(write)

    def close(self) -> None:
        self._database.close()

    def _tried(self, work: Callable[[], T]) -> T | None:
        try:
            return work()
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL):
                self._database.close()
                self._database = self._open(afresh=True)
            return None

    def _open(self, *, afresh: bool = False) -> sqlite3.Connection:
        database = None
        try:
            if self._path:
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                for suffix in ("", "-wal", "-shm") if afresh else ():
                    Path(f"{self._path}{suffix}").unlink(missing_ok=True)
                self._path.touch(mode=0o600)
            database = sqlite3.connect(self._path or ":memory:", isolation_level=None)
            if database.execute("PRAGMA user_version").fetchone()[0] not in (0, _VERSION):
                raise sqlite3.DatabaseError("another release's format")
            database.executescript(_TABLE)
        except (OSError, sqlite3.Error):
            if database:
                database.close()
            if afresh:
                self._path, self._most_bytes = None, min(self._most_bytes, _MOST_IN_MEMORY)
            return self._open(afresh=True)
        return database


def _digest(key: Sequence[str]) -> bytes:
    return hashlib.sha256(json.dumps(key).encode()).digest()[:16]
