"""Tells damage to the store from other faults, wherever it is met, and leaves word for the running tutor."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from edge_tutor.problem import Problem

Fault = Literal["damaged", "empty", "missing"]
T = TypeVar("T")

_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG)
_WITH_NO_CODE = ("malformed JSON", "Could not decode to UTF-8", "unsupported file format")


class Damaged(Problem):
    """It never quotes SQLite, whose message can hold a child's words."""

    def __init__(self, path: Path, fault: Fault = "damaged") -> None:
        super().__init__(
            f"{path}, which holds the children and their lessons, is {fault}. The tutor can still teach, and "
            "safety notes are not affected. Open Grown-ups, then Records, to restore a backup."
        )
        self.fault = fault


def damage_marker(path: Path) -> Path:
    """An empty file, which can be made on a full disk."""
    return path.with_name(f".{path.name}-is-damaged")


class StoreConnection(sqlite3.Connection):
    """Raises `Damaged` in place of SQLite's errors for damage, so that no reader need know them."""

    def __init__(self, path: Path, **options: Any) -> None:
        super().__init__(path, **options)
        self._path, self._inode = path, path.stat().st_ino

    def execute(self, statement: str, values: Any = (), /) -> sqlite3.Cursor:
        return self.cursor(_Cursor).execute(statement, values)

    def executemany(self, statement: str, rows: Any, /) -> sqlite3.Cursor:
        return self.cursor(_Cursor).executemany(statement, rows)

    def executescript(self, script: str, /) -> sqlite3.Cursor:
        return self.noticing(super().executescript, script)

    def noticing(self, call: Callable[..., T], *arguments: Any) -> T:
        try:
            return call(*arguments)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _CODES or str(error).startswith(_WITH_NO_CODE):
                raise self.damaged() from None
            raise
        except UnicodeDecodeError:  # SQLite's message quoted a damaged schema
            raise self.damaged() from None

    def damaged(self) -> Damaged:
        with suppress(OSError):
            if self._path.stat().st_ino == self._inode:  # and not one that has since taken its place
                damage_marker(self._path).touch(mode=0o600)
        return Damaged(self._path)


class _Cursor(sqlite3.Cursor):
    connection: StoreConnection

    def execute(self, statement: str, values: Any = (), /) -> Self:
        self.connection.noticing(super().execute, statement, values)
        return self

    def executemany(self, statement: str, rows: Any, /) -> Self:
        self.connection.noticing(super().executemany, statement, rows)
        return self

    def fetchone(self) -> Any:
        return self.connection.noticing(super().fetchone)

    def fetchall(self) -> list[Any]:
        return self.connection.noticing(super().fetchall)

    def __next__(self) -> Any:
        return self.connection.noticing(super().__next__)
