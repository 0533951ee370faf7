"""The teacher's PIN, stored hashed in a file of its own, which a backup neither holds nor replaces."""

import hmac
import re
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from edge_tutor.problem import Problem
from edge_tutor.storage.auth.attempts import AttemptLimiter
from edge_tutor.storage.auth.codes import new_code, pin_hash, plain
from edge_tutor.storage.schema import PIN_SCHEMA
from edge_tutor.storage.synced_database import SyncedDatabase, Unavailable

_CODE_GROUPS = 3


class CheckedPin(NamedTuple):
    stamp: bytes  # differs for each PIN that is set
    is_by_code: bool = False  # the recovery code works once, so it is good only for choosing a new PIN
    unconfirmed_code: str = ""  # until the teacher says that it is written down


class _Hashes(NamedTuple):
    salt: bytes
    pin: bytes
    recovery: bytes
    unconfirmed_code: bytes | None  # encrypted under the PIN


class Pin:
    def __init__(self, folder: Path) -> None:
        self._file = SyncedDatabase(folder / "pin.db", PIN_SCHEMA)
        self._attempts = AttemptLimiter(folder / "pin-tries.bin")

    @property
    def stamp(self) -> bytes:
        """Empty if no PIN is set."""
        return row.salt if (row := self._row()) else b""

    @property
    def is_set(self) -> bool:
        return bool(self.stamp)

    def set(self, pin: str) -> CheckedPin:
        """With a new recovery code."""
        if not re.fullmatch(b"[0-9]{4,12}", plain(pin)):
            raise Problem("A PIN is 4 to 12 digits. Nothing was changed.")
        code, salt = new_code(_CODE_GROUPS), secrets.token_bytes(16)
        row = salt, pin_hash(pin, salt), pin_hash(code, salt), bytes(_box(pin, salt).encrypt(code.encode()))
        with self._file.opened() as database:
            database.execute(
                "REPLACE INTO hashes (rowid, salt, pin, recovery, unconfirmed_code) VALUES (1, ?, ?, ?, ?)",
                row,
            )
        self._attempts.clear()
        return CheckedPin(salt, unconfirmed_code=code)

    def check(self, given: str) -> CheckedPin:
        """Raises unless it is the PIN or its recovery code."""
        if not (row := self._row()):
            raise Problem("No PIN is set yet. Choose one.")
        salt, pin, recovery, unconfirmed = row
        with self._attempts.counted():
            hashed = pin_hash(given, salt)
            if hmac.compare_digest(hashed, recovery):
                return CheckedPin(salt, is_by_code=True)
            if not hmac.compare_digest(hashed, pin):
                raise Problem("That is not the PIN, nor its recovery code.")
        if unconfirmed:
            with suppress(CryptoError):
                return CheckedPin(salt, unconfirmed_code=_box(given, salt).decrypt(unconfirmed).decode())
        return CheckedPin(salt)

    def confirm_code(self, stamp: bytes) -> None:
        with self._file.opened() as database:
            database.execute("UPDATE hashes SET unconfirmed_code = NULL WHERE salt = ?", (stamp,))

    def _row(self) -> _Hashes | None:
        if not self._file.exists:
            return None
        try:
            with self._file.opened() as database:
                return _hashes_in(database)
        except Unavailable:  # an earlier release's file needs room to be brought up to date
            with suppress(Problem), self._file.in_memory() as database:
                return _hashes_in(database)
            raise


def _hashes_in(database: sqlite3.Connection) -> _Hashes | None:
    row = database.execute("SELECT * FROM hashes").fetchone()
    return _Hashes(*row) if row else None


def _box(pin: str, salt: bytes) -> SecretBox:
    return SecretBox(pin_hash(pin, salt + b"code")[: SecretBox.KEY_SIZE])
