"""A disk with no room for the safety records and the PIN, though reserved room can still be written."""

import sqlite3
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

_FILES = ("notes.db", "restricted.db", "pin.db")


@contextmanager
def full_disk(*, can_read=True, is_full=True):
    """Set `is_full` on what it yields, to fill the disk or make room."""
    disk, connect = SimpleNamespace(is_full=is_full), sqlite3.connect

    def connected(path, **options):
        is_refused = disk.is_full and any(name in Path(path).name for name in _FILES)
        if is_refused and not can_read:
            raise sqlite3.OperationalError("database or disk is full")
        database = connect(path, **options)
        database.execute(f"PRAGMA query_only = {is_refused}")
        return database

    with patch.object(sqlite3, "connect", connected):
        yield disk
