"""Copies log.db whole: out to a backup, and back from one."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from edge_tutor.problem import Problem
from edge_tutor.storage.children.roster import MAX_CHILDREN, Roster
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.database import is_for_want_of_room, size_of, transaction
from edge_tutor.storage.recovery.integrity import check_integrity, tables
from edge_tutor.storage.store import MAX_ROW_BYTES, Store, open_quietly

_MOST_ALIASES = 100_000
_STEPS_BETWEEN_LOOKS = 10_000  # of SQLite's, which is under a millisecond


class Interrupted(Exception):
    """By a lesson, or by the tutor stopping."""


@contextmanager
def interruptible(store: Store, must_stop: Callable[[], bool]) -> Iterator[None]:
    store.database.set_progress_handler(must_stop, _STEPS_BETWEEN_LOOKS)
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise Interrupted from None
        raise
    finally:
        store.database.set_progress_handler(None, 0)


def is_empty(store: Store) -> bool:
    query = "SELECT 1 FROM children UNION ALL SELECT 1 FROM sittings LIMIT 1"
    return not store.database.execute(query).fetchall()


def store_bytes(store: Store) -> int:
    return size_of(store.database)


def copy_store(store: Store, path: Path) -> None:
    store.database.execute("VACUUM INTO ?", (str(path),))


def leave_out(path: Path, sitting: str) -> None:
    with open_quietly(path) as copy:
        with copy.transaction():
            copy.delete_sittings([sitting])
        copy.database.execute("VACUUM")


def is_restorable(path: Path) -> bool:
    """Checks a backup's log.db, and brings it up to this release's format."""
    try:
        with closing(sqlite3.connect(path)) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
            kinds = {tuple(row) for row in database.execute("SELECT type, name FROM sqlite_schema")}
        if ("table", "events") not in kinds or any(
            kind in ("view", "trigger") and name != "events_are_immutable" for kind, name in kinds
        ):
            raise Damaged(path)
        with open_quietly(path) as staged:
            staged.database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
            query = "SELECT (SELECT count() FROM children) > ? OR (SELECT count() FROM aliases) > ?"
            if staged.database.execute(query, (MAX_CHILDREN, _MOST_ALIASES)).fetchone()[0]:
                raise Damaged(path)
            check_integrity(staged)
    except (Damaged, sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if is_for_want_of_room(error):
            raise
        return False
    return True


@contextmanager
def replacing(store: Store, source: Path) -> Iterator[dict[str, str]]:
    """One transaction, which commits only if the body succeeds. Gives the names of the children who leave."""
    database, before = store.database, Roster(store).children()
    database.execute("PRAGMA synchronous = FULL")
    database.execute("ATTACH ? AS source", (str(source),))
    try:
        with transaction(database):
            for table in tables():
                database.execute(f"DELETE FROM main.{table}")
                database.execute(f"INSERT INTO main.{table} SELECT * FROM source.{table} ORDER BY rowid")
            after = {child.id for child in Roster(store).children()}
            yield {child.id: child.name for child in before if child.id not in after}
    finally:
        database.execute("DETACH source")
        database.execute("PRAGMA synchronous = NORMAL")


def give_back_room(store: Store) -> None:
    """That a failed `replacing` took in the write-ahead log."""
    with suppress(Problem, sqlite3.Error):
        store.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
