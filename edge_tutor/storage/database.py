"""Opens one of the tutor's SQLite files, at a format version that this release knows."""

import errno
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from edge_tutor.problem import Problem


class NoRoom(Problem):
    """A file with a write-ahead log cannot even be read until there is room beside it."""


def is_for_want_of_room(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) or getattr(error, "errno", 0) == errno.ENOSPC


def open_database(
    path: Path, migrations: Sequence[str], kind: type[sqlite3.Connection] = sqlite3.Connection
) -> sqlite3.Connection:
    """`migrations[n]` takes the format from version n to n + 1; an empty file is version 0."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(mode=0o600)
        keep_private(path)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(kind(path, isolation_level=None)))
            version = known_version(connection, path, migrations)
            # A commit survives the process being killed, without waiting on the disk in mid-turn.
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA secure_delete = ON")  # what is deleted is overwritten
            migrate(connection, migrations, version)
            on_failure.pop_all()
    except (OSError, sqlite3.Error) as error:
        if is_for_want_of_room(error):
            raise NoRoom(f"Could not open {path}: {error}. Make room on the disk now.") from None
        raise Problem(
            f"Could not open {path}: {error}. Check the disk and the folder's permissions; if the file is "
            "damaged, move it aside. EDGE_TUTOR_HOME chooses another folder."
        ) from None
    return connection


def known_version(database: sqlite3.Connection, path: Path, migrations: Sequence[str]) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations):
        raise Problem(f"{path} was written by a newer Edge Tutor. Upgrade this one to open it.")
    return version


def migrate(database: sqlite3.Connection, migrations: Sequence[str], version: int) -> None:
    for reached, script in enumerate(migrations[version:], version + 1):
        database.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT")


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


def sync(path: Path) -> None:
    """A file's content, or a folder's list of names.

    Never for a database that is open: closing any descriptor of a file drops this process's locks on it.
    """
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # some network and memory-stick file systems cannot sync a folder
            raise
    finally:
        os.close(descriptor)
