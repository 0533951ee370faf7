"""Which tablets are paired. Each holds a secret, of which only the hash is kept here."""

import hashlib
import secrets
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from edge_tutor.log.database import open_database
from edge_tutor.problem import Problem

MAX_TABLETS = 40
INVITATION_LASTS_S = 600

_MIGRATIONS = ["CREATE TABLE tablets (id TEXT PRIMARY KEY, name TEXT NOT NULL, unix_time REAL NOT NULL)"]


class Tablet(NamedTuple):
    id: str  # the hash of its secret
    name: str
    unix_time: float


class Invitation(NamedTuple):
    code: str
    name: str
    made_at: float


class Pairing:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._invitation: Invitation | None = None
        self.tablets: dict[str, Tablet] = {}

    def load(self) -> None:
        self._run("SELECT 1")

    @property
    def invitation(self) -> Invitation | None:
        made = self._invitation
        return made if made and abs(time.time() - made.made_at) < INVITATION_LASTS_S else None

    def invite(self, name: str) -> None:
        """It pairs one tablet, and takes the place of any earlier invitation."""
        if len(self.tablets) >= MAX_TABLETS:
            raise Problem(f"{MAX_TABLETS} tablets are paired, which is the most. Unpair one first.")
        self._invitation = Invitation(secrets.token_urlsafe(16), name, time.time())

    def is_invited(self, code: str) -> bool:
        return bool((made := self.invitation) and secrets.compare_digest(_hashed(code), _hashed(made.code)))

    def accept(self, code: str) -> str | None:
        """Returns the tablet's secret."""
        if not ((made := self.invitation) and self.is_invited(code)):
            return None
        secret = secrets.token_urlsafe()
        self._run("INSERT INTO tablets VALUES (?, ?, ?)", _hashed(secret), made.name, time.time())
        self._invitation = None
        return secret

    def holder_of(self, secret: str) -> Tablet | None:
        return self.tablets.get(_hashed(secret))

    def unpair(self, tablet_id: str) -> None:
        self._run("DELETE FROM tablets WHERE id = ?", tablet_id)

    def _run(self, statement: str, *values: object) -> None:
        try:
            with closing(open_database(self._path, _MIGRATIONS)) as database:
                database.execute(statement, values)
                rows = database.execute("SELECT * FROM tablets ORDER BY rowid")
                self.tablets = {row[0]: Tablet(*row) for row in rows}
        except sqlite3.Error as error:
            raise Problem(f"Could not use {self._path}: {error}. Check that the disk has room.") from None


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
