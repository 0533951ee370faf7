"""A small SQLite file whose commits reach the disk, and which is set aside if it is found damaged."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from edge_tutor.problem import Problem
from edge_tutor.storage.database import keep_private, scrub
from edge_tutor.storage.files import sync
from edge_tutor.storage.loss import LossMarkers
from edge_tutor.storage.schema import Schema

_BUSY_WAIT_S = 0.5  # a lesson saves from the event loop
_MOST_BYTES_IN_MEMORY = 128 << 20
_MOST_ROWS_SALVAGED = 200_000
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_ONE_OPENING_AT_A_TIME = threading.Lock()  # or a file's replacement could be set aside in its turn


class Unavailable(Problem):
    """The file may well be usable later."""

    def __init__(self, path: Path, error: OSError | sqlite3.Error) -> None:
        self.cause = getattr(error, "strerror", None) or str(error)
        super().__init__(f"Could not use {path}: {self.cause}. Check that the disk has room.")


class _FileDamaged(Exception):
    pass


class SyncedDatabase:
    """It has a rollback journal, since a file with a write-ahead log cannot even be read on a full disk."""

    def __init__(
        self,
        path: Path,
        schema: Schema,
        *,
        keeps_damaged: bool = True,
        refill: Callable[[], None] | None = None,
    ) -> None:
        """With `refill`, a damaged or missing file is a loss, and that is called before it is used."""
        self.loss, self._refill = LossMarkers(path), refill
        self.path, self._schema, self._keeps_damaged = path, schema, keeps_damaged

    @property
    def exists(self) -> bool:
        """Or ought to."""
        return os.path.lexists(self.path) or bool(self._refill and self.loss.has("was-made"))

    @contextmanager
    def opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with _ONE_OPENING_AT_A_TIME:
                database = self._connect()
            with closing(database):
                if self._refill:
                    with suppress(OSError):
                        self.loss.set("was-made")
                    if self.loss.has("to-refill"):
                        self._refill()
                yield database
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(self.path, error) from None

    @contextmanager
    def in_memory(self) -> Iterator[sqlite3.Connection]:
        """A copy in this release's format. The file is left as it is, even if it is damaged."""
        try:
            # A try on a full disk leaves empty ones, and only an immutable file can be read there.
            has_journal = any(path.exists() and path.stat().st_size for path in self._journals()[:2])
            address = f"{self.path.absolute().as_uri()}?{'mode=ro' if has_journal else 'immutable=1'}"
            if self.path.stat().st_size > _MOST_BYTES_IN_MEMORY:
                raise _FileDamaged
            with closing(_connection(":memory:")) as database:
                with closing(sqlite3.connect(address, uri=True)) as source:
                    source.backup(database)
                self._schema.upgrade(database, self._version_of(database))
                yield database
        except (_FileDamaged, OSError, ValueError, TypeError, sqlite3.Error):
            raise Problem(
                f"The backup's {self.path.name} is damaged, so nothing was changed. Choose another backup."
            ) from None

    def damaged_copies(self) -> list[Path]:
        return sorted(self.path.parent.glob(f"{self.path.name}.damaged-*[0-9]"))

    def delete_damaged_copies(self) -> None:
        for path in self.path.parent.glob(f"{self.path.name}.damaged-*"):
            path.unlink()

    def _connect(self) -> sqlite3.Connection:
        if not self.exists:
            self._install(self._new_file(salvaging=False))
        try:
            if not os.path.lexists(self.path):
                raise _FileDamaged
            return self._checked()
        except _FileDamaged:
            if self._refill:
                self.loss.found()
            new = self._new_file(salvaging=self.path.exists())
            self._set_aside()
            self._install(new)
            return self._checked()

    def _checked(self) -> sqlite3.Connection:
        database = _connection(self.path)
        try:
            version = self._version_of(database)
            keep_private(self.path)
            with suppress(sqlite3.OperationalError):  # another program has it open with a write-ahead log
                database.execute("PRAGMA journal_mode = DELETE")
            # EXTRA is FULL, and also syncs the journal's removal, which is the commit.
            database.executescript("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON")
            self._schema.upgrade(database, version)
        except BaseException:
            database.close()
            raise
        return database

    def _version_of(self, database: sqlite3.Connection) -> int:
        try:
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise _FileDamaged
            (version,) = database.execute("PRAGMA user_version").fetchone()
            columns, known = _columns_in(database), _columns_by_version(self._schema)
            # A new file gets its name only once it is whole, so one with no version has been emptied.
            # One with a released version's tables under a lower number has had that number spoilt.
            if version < 1 or (version < self._schema.first and columns in known.values()):
                raise _FileDamaged
            version = self._schema.version_of(database, self.path)
            if columns != known[version]:
                raise _FileDamaged
        except UnicodeDecodeError:  # SQLite's message quotes the damaged bytes
            raise _FileDamaged from None
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF in (*_DAMAGE, sqlite3.SQLITE_ERROR):
                raise _FileDamaged from None
            raise
        return int(version)

    def _new_file(self, *, salvaging: bool) -> Path:
        new = self.path.with_name(f".{self.path.name}.new")
        new.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        new.unlink(missing_ok=True)
        try:
            with closing(_connection(":memory:")) as database:
                version = self._salvage_into(database) if salvaging else 0
                self._schema.upgrade(database, version)
                new.touch(mode=0o600)
                with closing(_connection(new)) as target:
                    database.backup(target)
        except BaseException:
            new.unlink(missing_ok=True)
            raise
        return new

    def _salvage_into(self, database: sqlite3.Connection) -> int:
        """Every row that can still be read. Returns the format's version."""
        version = 0
        with closing(_connection(self.path)) as damaged, suppress(sqlite3.DatabaseError, ValueError):
            damaged.execute("PRAGMA writable_schema = ON")  # without it, a file that is cut short is refused
            if (found := damaged.execute("PRAGMA user_version").fetchone()[0]) in self._schema.versions:
                self._schema.upgrade(database, 0, to=found)
                version = found
                for table, columns in _columns_in(database).items():
                    insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
                    for row in _readable_rows(damaged, table):
                        with suppress(sqlite3.IntegrityError):
                            database.execute(insert, row)
        return version

    def _set_aside(self) -> None:
        aside = f"{self.path}.damaged-{time.strftime('%Y%m%d')}-{len(self.damaged_copies()) + 1}"
        while Path(aside).exists():
            aside += "0"
        for path in (self.path, *self._journals()):
            if path.exists():
                path.rename(aside + path.name.removeprefix(self.path.name))
        if not self._keeps_damaged:
            self.delete_damaged_copies()

    def _install(self, new: Path) -> None:
        new.rename(self.path)
        sync(self.path.parent)

    def _journals(self) -> list[Path]:
        return [Path(f"{self.path}-{ending}") for ending in ("journal", "wal", "shm")]


def rewrite(database: sqlite3.Connection) -> None:
    """Deleted rows are overwritten already. This clears any copy that was left when a row changed pages."""
    with suppress(sqlite3.OperationalError, Problem):  # it needs room, which a deletion must not
        scrub(database)


def _connection(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, isolation_level=None, timeout=_BUSY_WAIT_S)
    database.text_factory = lambda text: text.decode(errors="replace")
    database.execute("PRAGMA temp_store = MEMORY")  # or VACUUM would put the words in /tmp
    return database


def _columns_in(database: sqlite3.Connection) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    for table, column in database.execute(
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
        "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid"
    ):
        columns.setdefault(table, []).append(column)
    return columns


@cache
def _columns_by_version(schema: Schema) -> dict[int, dict[str, list[str]]]:
    columns = {}
    with closing(_connection(":memory:")) as database:
        for version in schema.versions:
            schema.upgrade(database, version - 1, to=version)
            columns[version] = _columns_in(database)
    return columns


def _readable_rows(damaged: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """One at a time, since a scan stops at the first bad page."""
    last = 1
    for query in (
        f"SELECT max(rowid) FROM {table}",
        f"SELECT max(seq) FROM sqlite_sequence WHERE name = '{table}'",
    ):
        with suppress(sqlite3.DatabaseError, TypeError):
            last = max(last, int(damaged.execute(query).fetchone()[0]))
    for number in range(1, min(last, _MOST_ROWS_SALVAGED) + 1):
        with suppress(sqlite3.DatabaseError):
            yield from damaged.execute(f"SELECT * FROM {table} WHERE rowid = ?", (number,)).fetchall()
