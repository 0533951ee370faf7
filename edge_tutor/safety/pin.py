"""A PIN, stored hashed beside the records that it guards."""

import hashlib
import hmac
import math
import re
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from pathlib import Path

from edge_tutor.log.database import open_database
from edge_tutor.problem import Problem

SCHEMA = """CREATE TABLE pin (
    salt BLOB NOT NULL, pin BLOB NOT NULL, recovery BLOB NOT NULL,
    misses INT NOT NULL, last_miss REAL NOT NULL
)"""

_FREE_TRIES = 5
_FIRST_WAIT_S, _LONGEST_WAIT_S = 60, 3600
_ONE_TRY_AT_A_TIME = threading.Lock()  # or tries sent together would all be counted as the first
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none is easily taken for another


class Pin:
    def __init__(self, opened: Callable[[], AbstractContextManager[sqlite3.Connection]]) -> None:
        self._opened = opened

    @property
    def is_set(self) -> bool:
        with self._opened() as database:
            return database.execute("SELECT 1 FROM pin").fetchone() is not None

    def set(self, pin: str) -> str:
        """Returns a new recovery code, which stands in for the PIN if that is forgotten."""
        if not re.fullmatch("[0-9]{4,12}", _plain(pin)):
            raise Problem("A PIN is 4 to 12 digits. Nothing was changed.")
        code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))
        salt = secrets.token_bytes(16)
        with self._opened() as database:
            database.execute(
                "INSERT OR REPLACE INTO pin (rowid, salt, pin, recovery, misses, last_miss) "
                "VALUES (1, ?, ?, ?, 0, 0)",
                (salt, _hashed(pin, salt), _hashed(code, salt)),
            )
        return code

    def check(self, given: str) -> bool:
        """Raises unless it is the PIN or its recovery code. Returns whether it was the code."""
        with _ONE_TRY_AT_A_TIME, self._opened() as database:
            salt, *right, misses, last_miss = database.execute("SELECT * FROM pin").fetchone()
            wait_s = min(_FIRST_WAIT_S * 2 ** (misses - _FREE_TRIES), _LONGEST_WAIT_S)
            # A clock that was put back must not lock the records for years.
            if misses >= _FREE_TRIES and (left_s := wait_s - abs(time.time() - last_miss)) > 0:
                raise Problem(f"There were too many wrong tries. Try again in {math.ceil(left_s / 60)} min.")
            database.execute("UPDATE pin SET misses = misses + 1, last_miss = ?", (time.time(),))
            hashed = _hashed(given, salt)
            if not any(hmac.compare_digest(hashed, each) for each in right):
                raise Problem("That is not the PIN. If it is forgotten, give the recovery code in its place.")
            database.execute("UPDATE pin SET misses = 0")
            return hmac.compare_digest(hashed, right[1])


def pin_in(path: Path) -> Pin:
    """In a file of its own, which a backup neither holds nor replaces."""
    return Pin(lambda: closing(open_database(path, [SCHEMA])))


def _plain(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed).upper()


def _hashed(typed: str, salt: bytes) -> bytes:
    return hashlib.scrypt(_plain(typed).encode(errors="replace"), salt=salt, n=2**14, r=8, p=1)
