"""Reads what can still be read of a damaged store, without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

RowT = TypeVar("RowT", bound=tuple[Any, ...])

_MOST_AT_ONCE = 500
_FURTHEST_SKIP = 1 << 32  # rows


class DamagedReader:
    def __init__(self, path: Path) -> None:
        self.is_whole = True  # so far
        self._database: sqlite3.Connection | None = None
        # SQLite deletes the write-ahead log of an empty file.
        if path.exists() and path.stat().st_size:
            log = Path(f"{path}-wal")
            how = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"  # which needs no room
            self._database = sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True)
            self._database.execute("PRAGMA writable_schema = ON")  # which also opens a file that is cut short

    def close(self) -> None:
        if self._database:
            self._database.close()

    def is_sound(self, table: str) -> bool:
        """Damage can hide rows without any error in reading the rest."""
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            if self._database:
                return self._database.execute(f"PRAGMA integrity_check({table})").fetchall() == [("ok",)]
        return False

    def rows(self, table: str, shape: TypeAdapter[RowT]) -> Iterator[RowT]:
        """In the order that they were written, passing over those that are lost or of the wrong shape."""
        query = f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid > ? ORDER BY rowid LIMIT ?"
        after, wanted, skipped = 0, _MOST_AT_ONCE, 0
        while self._database and skipped < _FURTHEST_SKIP and after < 1 << 62:
            try:
                found = self._database.execute(query, (after, wanted)).fetchall()
            except (sqlite3.DatabaseError, UnicodeDecodeError):
                step = 0 if wanted > 1 else 1 + skipped // 8  # a damaged page holds an unknown number of rows
                after, wanted, skipped, self.is_whole = after + step, 1, skipped + step, False
                continue
            if not found:
                return
            for _, *values in found:
                try:
                    yield shape.validate_python(values)
                except ValidationError:
                    self.is_whole = False
            after, wanted, skipped = max(after + 1, found[-1][0]), min(2 * wanted, _MOST_AT_ONCE), 0
        self.is_whole = False
