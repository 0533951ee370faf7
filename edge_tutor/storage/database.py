"""Opens one of the tutor's SQLite files, at a format version that this release knows."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from edge_tutor.problem import Problem
from edge_tutor.storage.schema import Schema

# For those outside this package, which do not import sqlite3.
StorageError = sqlite3.Error
StorageAccessError = sqlite3.OperationalError  # the file is locked or the disk is full, say: it may be whole


class NoRoom(Problem):
    """A file with a write-ahead log cannot even be read until there is room beside it."""


def is_for_want_of_room(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) or getattr(error, "errno", 0) == errno.ENOSPC


def open_database(
    path: Path, schema: Schema, kind: type[sqlite3.Connection] = sqlite3.Connection
) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(mode=0o600)
        keep_private(path)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(kind(path, isolation_level=None)))
            version = schema.version_of(connection, path)
            # A commit survives the process being killed, without waiting on the disk in mid-turn.
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA secure_delete = ON")  # what is deleted is overwritten
            schema.upgrade(connection, version)
            on_failure.pop_all()
    except (OSError, sqlite3.Error) as error:
        if is_for_want_of_room(error):
            raise NoRoom(f"Could not open {path}: {error}. Make room on the disk now.") from None
        raise Problem(
            f"Could not open {path}: {error}. Check the disk and the folder's permissions; if the file is "
            "damaged, move it aside. EDGE_TUTOR_HOME chooses another folder."
        ) from None
    return connection


def quick_check(path: Path, schema: Schema | None) -> None:
    """Raises `StorageError` for damage, and a `Problem` for a version that `schema` lacks."""
    with closing(sqlite3.connect(path)) as database:
        (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(" ".join(verdict.split()))
        if schema:
            schema.version_of(database, path)


def size_of(database: sqlite3.Connection) -> int:
    """In bytes."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(database.execute(query).fetchone()[0])


def keep_private(path: Path) -> None:
    if path.stat().st_mode & 0o777 != 0o600:  # a copy from a memory stick arrives readable by all
        with suppress(PermissionError):
            path.chmod(0o600)


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def scrub(database: sqlite3.Connection) -> None:
    """Rewrites the file and empties its write-ahead log, in both of which deleted words can linger."""
    database.execute("VACUUM")
    is_busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_busy:
        raise Problem("Another program is reading the records. Close it, and restart the tutor.")


def checkpoint_if_free(database: sqlite3.Connection) -> bool:
    """Empties the write-ahead log, unless that means waiting for a reader in the middle of a lesson."""
    (wait_ms,) = database.execute("PRAGMA busy_timeout").fetchone()
    database.execute("PRAGMA busy_timeout = 0")
    try:
        return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        database.execute(f"PRAGMA busy_timeout = {wait_ms}")
