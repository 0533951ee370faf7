"""The tables of each SQLite file but the cache."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from edge_tutor.problem import Problem


class Unreleased(Problem):
    cause = "they are from before the first release"

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is from before Edge Tutor's first release, and cannot be opened. "
            "Move it to another folder, and the tutor begins a new one."
        )


class Schema(NamedTuple):
    first: int  # the version that the first release wrote
    scripts: tuple[str, ...]  # the tables of that version, then the change for each later one

    @property
    def versions(self) -> range:
        return range(self.first, self.first + len(self.scripts))

    def version_of(self, database: sqlite3.Connection, path: Path) -> int:
        """0 for an empty file. Raises for a version that this release cannot open."""
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version > self.versions[-1]:
            raise Problem(f"{path} was written by a newer Edge Tutor. Upgrade this one to open it.")
        if 0 < version < self.first:
            raise Unreleased(path)
        return version

    def upgrade(self, database: sqlite3.Connection, version: int, to: int | None = None) -> None:
        """In one transaction, to today's version unless another is given."""
        to = to or self.versions[-1]
        if steps := [script for n, script in enumerate(self.scripts, self.first) if version < n <= to]:
            database.executescript(f"BEGIN; {';'.join(steps)}; PRAGMA user_version = {to}; COMMIT")


# `place` orders a child's sittings: it is the time, but never runs back.
_LOG = """
    CREATE TABLE events (
        sitting TEXT NOT NULL, position INTEGER NOT NULL, unix_time REAL NOT NULL, version INTEGER NOT NULL,
        event TEXT NOT NULL, PRIMARY KEY (sitting, position)
    );
    CREATE TRIGGER events_are_immutable BEFORE UPDATE ON events
    BEGIN SELECT RAISE(ABORT, 'events are immutable'); END;
    CREATE TABLE children (id TEXT PRIMARY KEY, changed REAL NOT NULL, profile TEXT NOT NULL);
    CREATE TABLE sittings (sitting TEXT PRIMARY KEY, child TEXT NOT NULL, place REAL NOT NULL);
    CREATE INDEX by_child ON sittings (child, place);
    CREATE TABLE aliases (alias TEXT PRIMARY KEY, child TEXT);
    CREATE TABLE corrections (
        sitting TEXT NOT NULL, position INTEGER NOT NULL, unix_time REAL NOT NULL, correction TEXT NOT NULL,
        PRIMARY KEY (sitting, position)
    );
    CREATE TABLE carried (child TEXT PRIMARY KEY, through REAL NOT NULL, knowledge TEXT NOT NULL);
    CREATE TABLE snapshots (child TEXT PRIMARY KEY, through REAL NOT NULL, knowledge TEXT NOT NULL);
    CREATE TABLE summaries (sitting TEXT PRIMARY KEY, events INTEGER NOT NULL, summary TEXT NOT NULL)
"""
_LOG_4 = "/* The tables are the same, but an earlier release would take the new events for damage. */"
LOG_SCHEMA = Schema(3, (_LOG, _LOG_4))

_PIN = """
    CREATE TABLE pin (
        salt BLOB NOT NULL, pin BLOB NOT NULL, recovery BLOB NOT NULL,
        misses INT NOT NULL, last_miss REAL NOT NULL
    )
"""
_PIN_2 = """
    ALTER TABLE pin ADD COLUMN unconfirmed_code BLOB;
    CREATE TABLE hashes AS SELECT salt, pin, recovery, unconfirmed_code FROM pin;
    DROP TABLE pin
"""
PIN_SCHEMA = Schema(1, (_PIN, _PIN_2))

# notes.db uses `notes`. restricted.db uses `sealed` and `keyring`, and moves into them whatever the first
# release left in `notes` and `pin`.
_NOTES = f"""
    CREATE TABLE notes (
        number INTEGER PRIMARY KEY AUTOINCREMENT, unix_time REAL NOT NULL, category TEXT NOT NULL,
        urgent INT NOT NULL, heard TEXT, asked TEXT NOT NULL DEFAULT '', mark TEXT,
        child TEXT NOT NULL DEFAULT ''
    );
    {_PIN}
"""
_NOTES_4 = """
    ALTER TABLE notes ADD COLUMN screen TEXT NOT NULL DEFAULT '';
    ALTER TABLE notes ADD COLUMN uid TEXT;
    CREATE UNIQUE INDEX by_uid ON notes (uid);
    CREATE TABLE sealed (
        number INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE, key TEXT NOT NULL,
        box BLOB NOT NULL, is_waiting INT NOT NULL
    );
    CREATE TABLE sealed_names (uid TEXT NOT NULL UNIQUE, key TEXT NOT NULL, box BLOB NOT NULL);
    CREATE TABLE keyring (json TEXT NOT NULL)
"""
NOTES_SCHEMA = Schema(3, (_NOTES, _NOTES_4))

_TABLETS = "CREATE TABLE tablets (id TEXT PRIMARY KEY, name TEXT NOT NULL, unix_time REAL NOT NULL)"
_TABLETS_2 = (
    "ALTER TABLE tablets ADD secret_hash TEXT NOT NULL DEFAULT ''; UPDATE tablets SET secret_hash = id"
)
TABLETS_SCHEMA = Schema(1, (_TABLETS, _TABLETS_2))
