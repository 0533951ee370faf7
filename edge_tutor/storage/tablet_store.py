"""tablets.db: the tablets that are paired."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from edge_tutor.problem import Problem
from edge_tutor.storage.database import open_database, transaction
from edge_tutor.storage.schema import TABLETS_SCHEMA


class Tablet(NamedTuple):
    id: str  # which it keeps if it is paired again
    name: str
    unix_time: float
    secret_hash: str


class TabletStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.tablets: dict[str, Tablet] = {}  # read again after each use of the file

    def load(self) -> None:
        if self._path.exists():
            with self._database():
                pass

    def _add(self, tablet: Tablet, replaced: list[str]) -> None:
        with self._database() as database, transaction(database):
            database.executemany("DELETE FROM tablets WHERE id = ?", [(each,) for each in replaced])
            database.execute("INSERT INTO tablets VALUES (?, ?, ?, ?)", tablet)

    def unpair(self, tablet_id: str) -> None:
        with self._database() as database:
            database.execute("DELETE FROM tablets WHERE id = ?", [tablet_id])

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(open_database(self._path, TABLETS_SCHEMA)) as database:
                database.execute("PRAGMA synchronous = FULL")  # a power cut must not pair a tablet again
                yield database
                rows = database.execute("SELECT * FROM tablets ORDER BY rowid")
                self.tablets = {row[0]: Tablet(*row) for row in rows}
        except sqlite3.Error as error:
            raise Problem(f"Could not use {self._path}: {error}. Check that the disk has room.") from None
