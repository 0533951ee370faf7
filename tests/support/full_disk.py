"""A disk on which SQLite can write nothing, though room that was already reserved can be used."""

import re
import sqlite3
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

_WRITES = re.compile(r"\b(INSERT|UPDATE|DELETE|REPLACE|CREATE|ALTER|VACUUM)\s", re.I)


@contextmanager
def a_disk_that_can_fill():
    disk = SimpleNamespace(is_full=False)

    def refusing(run):
        def method(self, statement, *values):
            if disk.is_full and _WRITES.search(f"{statement} "):
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode, error.sqlite_errorname = sqlite3.SQLITE_FULL, "SQLITE_FULL"
                raise error
            return run(self, statement, *values)

        return method

    def connect(*args, factory=sqlite3.Connection, real, **options):
        if args[0] == ":memory:":
            return real(*args, factory=factory, **options)
        methods = {
            name: refusing(getattr(factory, name)) for name in ("execute", "executemany", "executescript")
        }
        return real(*args, factory=type("Filling", (factory,), methods), **options)

    with patch.object(sqlite3, "connect", partial(connect, real=sqlite3.connect)):
        yield disk
