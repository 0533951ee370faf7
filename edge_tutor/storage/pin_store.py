"""pin.db: the hash of the teacher's PIN, which a backup neither holds nor replaces."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from edge_tutor.problem import Problem
from edge_tutor.storage.schema import PIN_SCHEMA
from edge_tutor.storage.synced_database import SyncedDatabase, Unavailable

_WRITE = "REPLACE INTO hashes (rowid, salt, pin, recovery, unconfirmed_code) VALUES (1, ?, ?, ?, ?)"


class PinHashes(NamedTuple):
    salt: bytes
    pin: bytes
    recovery: bytes
    unconfirmed_code: bytes | None  # encrypted under the PIN


class PinStore:
    def __init__(self, folder: Path) -> None:
        self._file = SyncedDatabase(folder / "pin.db", PIN_SCHEMA)

    def read(self) -> PinHashes | None:
        if not self._file.exists:
            return None
        try:
            with self._file.opened() as database:
                return _hashes_in(database)
        except Unavailable:  # an earlier release's file needs room to be brought up to date
            with suppress(Problem), self._file.in_memory() as database:
                return _hashes_in(database)
            raise

    def write(self, hashes: PinHashes) -> None:
        with self._file.opened() as database:
            database.execute(_WRITE, hashes)

    def confirm_code(self, salt: bytes) -> None:
        with self._file.opened() as database:
            database.execute("UPDATE hashes SET unconfirmed_code = NULL WHERE salt = ?", (salt,))


def _hashes_in(database: sqlite3.Connection) -> PinHashes | None:
    row = database.execute("SELECT * FROM hashes").fetchone()
    return PinHashes(*row) if row else None
