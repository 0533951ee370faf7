"""Opens one of the tutor's SQLite files, at a format version that this release knows."""

import errno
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
        with suppress(PermissionError):  # a copy from a memory stick arrives readable by all
            path.chmod(0o600)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(kind(path, isolation_level=None)))
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(migrations):
                raise Problem(f"{path} was written by a newer Edge Tutor. Upgrade this one to open it.")
            # A commit survives the process being killed, without waiting on the disk in mid-turn.
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA secure_delete = ON")  # what is deleted is overwritten
            for reached, script in enumerate(migrations[version:], version + 1):
                connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT")
            on_failure.pop_all()
    except (OSError, sqlite3.Error) as error:
        if is_for_want_of_room(error):
            raise NoRoom(f"Could not open {path}: {error}. Make room on the disk now.") from None
        raise Problem(
            f"Could not open {path}: {error}. Check the disk and the folder's permissions; if the file is "
            "damaged, move it aside. EDGE_TUTOR_HOME chooses another folder."
        ) from None
    return connection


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
