"""The log on disk. A correction is kept beside its event, and only a disclosure is ever overwritten."""

import json
import math
import sqlite3
import threading
import time
import uuid
from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar, cast

from pydantic import ValidationError

from edge_tutor.log.doubts import doubted_marks
from edge_tutor.log.events import EVENT_CODEC, VERSION, Event, Graded
from edge_tutor.log.privacy_filter import PrivacyFilter
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.problem import Problem
from edge_tutor.storage.damage import Damaged, StoreConnection, damage_marker
from edge_tutor.storage.database import NoRoom, checkpoint_if_free, open_database, transaction
from edge_tutor.storage.schema import LOG_SCHEMA

Correction = Literal["right", "wrong", "no answer", "as heard"]
T = TypeVar("T")

MAX_ROW_BYTES = 512 << 10  # of an event or the like that comes from outside; the tutor's own are far smaller

_NEW_SITTING = """
    INSERT OR IGNORE INTO sittings
    SELECT :sitting, :child, max(:now, coalesce(max(place), 0) + 0.001) FROM sittings WHERE child = :child
"""
_OVERWRITE = """
    REPLACE INTO events (rowid, sitting, position, unix_time, version, event)
    SELECT rowid, sitting, position, unix_time, version, ?3 FROM events WHERE sitting = ?1 AND position = ?2
"""
_NEWEST_FIRST = """
    SELECT position, event FROM events
    WHERE sitting = ? AND json_extract(event, '$.type') IN (SELECT value FROM json_each(?))
    ORDER BY position DESC
"""
_NO_RELEASES_VERSION = 1 << 16
_OPENING = threading.Lock()  # or a thread would find the file that another has only begun, and call it empty


class _EventRow(NamedTuple):
    unix_time: float
    event: str


@dataclass(eq=False)
class _OpenSitting:
    """It keeps its rows for as long as its lesson can change, to write them again after damage."""

    child: str
    files: set[int]  # that it has been written to, by their order in this run
    rows: list[_EventRow] = field(default_factory=list)
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


class Store:
    """Events by sitting. A sitting is one stored lesson: one child's run through it."""

    def __init__(self, path: Path, warn: Callable[[str], None], *, even_if_faulty: bool = False) -> None:
        """`even_if_faulty`, damage or a full disk is raised only when the store is used."""
        self.path, self.warn = path, warn
        self.on_damage: Callable[[Damaged], bool] = lambda _: False  # says whether there is now a new file
        self.on_erased_words_set_aside: Callable[[], None] = lambda: None  # they are in a damaged file
        self._file = 0
        self._open: _OpenSitting | None = None
        self._unsaved: OrderedDict[tuple[_OpenSitting, int], None] = OrderedDict()
        self._overwrites: dict[_OpenSitting, set[int]] = {}
        self._database: StoreConnection | Damaged | None = None  # None until there is room to open it
        try:
            self._database = _opened(path)
        except Damaged as damage:
            if not even_if_faulty:
                raise
            self._database = damage
        except NoRoom:
            if not (even_if_faulty and path.exists()):
                raise

    @property
    def database(self) -> StoreConnection:
        self._database = self._database or _opened(self.path)
        if isinstance(self._database, Damaged):
            raise Damaged(self.path, self._database.fault)
        return self._database

    def transaction(self) -> AbstractContextManager[None]:
        return transaction(self.database)

    def parsed(self, parse: Callable[[str], T], text: str) -> T:
        """A row's JSON."""
        try:
            return parse(text)
        except ValidationError:
            raise self.database.damaged() from None

    def check(self) -> None:
        """Raises if the file has gone, or any reader has met damage in it. It reads nothing."""
        _check_is_there(self.path)
        if isinstance(self._database, Damaged):
            raise Damaged(self.path, self._database.fault)
        if damage_marker(self.path).exists():
            raise Damaged(self.path)

    def reopen(self) -> None:
        """After a new file has taken the place of a damaged one. The open sitting goes into it whole."""
        database = _opened(self.path)
        self._disconnect()
        self._database, self._file = database, self._file + 1
        unfinished = dict.fromkeys([*(sitting for sitting, _ in self._unsaved), self._open])
        for sitting in filter(None, reversed(unfinished)):
            self._write_again(sitting)

    @property
    def open_sitting(self) -> str:
        return self._open.id if self._open else ""

    def new_sitting(self, child: str = "") -> Trajectory:
        sitting = self._open = _OpenSitting(child, {self._file})

        def record(event: Event) -> None:
            self._unsaved[sitting, len(sitting.rows)] = None
            sitting.rows.append(_EventRow(time.time(), event.model_dump_json()))
            self.save()

        privacy = PrivacyFilter(record, partial(self._overwrite, sitting))
        return Trajectory(privacy.record, privacy.erase)

    def end_sitting(self) -> None:
        """From now on it may be deleted, and so must not be written again."""
        self._open = None

    def _overwrite(self, sitting: _OpenSitting, events: Mapping[int, Event]) -> None:
        """By position. Each keeps its time, and no copy of what it held is left in the write-ahead log."""
        for at, event in events.items():
            sitting.rows[at] = sitting.rows[at]._replace(event=event.model_dump_json())
            self._overwrites.setdefault(sitting, set()).add(at)
        self.save()

    def _write_again(self, sitting: _OpenSitting) -> None:
        """Ahead of whatever else is waiting."""
        sitting.files.add(self._file)
        for position in reversed(range(len(sitting.rows))):
            self._unsaved[sitting, position] = None
            self._unsaved.move_to_end((sitting, position), last=False)

    def sittings(self) -> list[str]:
        rows = self.database.execute("SELECT sitting FROM events WHERE position = 0 ORDER BY rowid")
        return [sitting for (sitting,) in rows]

    def events(self, sitting: str) -> list[Event]:
        query = "SELECT event FROM events WHERE sitting = ? ORDER BY position"
        rows = self.database.execute(query, (sitting,))
        return [self.parsed(EVENT_CODEC.validate_json, event) for (event,) in rows]

    def begun(self, sitting: str) -> tuple[float, str, str]:
        """When, the child's name, and the lesson's title."""
        query = """SELECT unix_time, coalesce(json_extract(profile, '$.name'), ''),
            coalesce(json_extract(event, '$.title'), '')
            FROM events JOIN sittings USING (sitting) LEFT JOIN children ON id = child
            WHERE sitting = ? AND position = 0"""
        when, child, title = self.database.execute(query, (sitting,)).fetchone()
        return when, child, title

    def standing(self, sitting: str, types: Collection[str]) -> dict[int, Event]:
        """Its events of these types by position, as they were logged, but for those that were made void."""
        events, void_from = [], math.inf
        wanted = json.dumps([*types, "turn_reopened"])
        for position, text in self.database.execute(_NEWEST_FIRST, (sitting, wanted)):
            if position >= void_from:
                continue
            event = self.parsed(EVENT_CODEC.validate_json, text)
            if event.type == "turn_reopened":
                void_from = position - event.voids
            else:
                events.append((position, event))
        return dict(reversed(events))

    def corrections(self, sitting: str) -> dict[int, Correction]:
        query = "SELECT position, correction FROM corrections WHERE sitting = ? AND correction != 'as heard'"
        return dict(self.database.execute(query, (sitting,)))

    def corrected(self, sitting: str, types: Collection[str]) -> list[Event]:
        """A teacher's correction settles a mark that the child disputed."""
        corrections, events = self.corrections(sitting), self.standing(sitting, types)
        settled = {at for at, mark in doubted_marks(events).items() if mark in corrections}
        return [
            _corrected(event, corrections[at]) if at in corrections and isinstance(event, Graded) else event
            for at, event in events.items()
            if at not in settled
        ]

    def history(
        self, child: str, types: Collection[str], after: float = -math.inf, through: float = math.inf
    ) -> list[Event]:
        """A child's corrected events of these types, in the sittings between two places."""
        query = "SELECT sitting FROM sittings WHERE child = ? AND place > ? AND place <= ? ORDER BY place"
        sittings = self.database.execute(query, (child, after, through)).fetchall()
        return [event for (sitting,) in sittings for event in self.corrected(sitting, types)]

    def delete_sittings(self, sittings: Collection[str]) -> None:
        for table in ("events", "corrections", "summaries", "sittings"):
            self.database.executemany(
                f"DELETE FROM {table} WHERE sitting = ?", [(each,) for each in sittings]
            )

    def close(self) -> None:
        self.save()
        self._disconnect()

    def _disconnect(self) -> None:
        if isinstance(self._database, StoreConnection):
            self._database.close()

    def save(self) -> bool:
        """The lesson goes on through a full disk; its events wait here until there is room."""
        try:
            try:
                self._write_what_waits()
            except Damaged as damage:
                if not self.on_damage(damage):
                    raise
                self._write_what_waits()
        except Damaged as damage:
            self.warn(
                f"Lessons are not being saved, since {self.path} is {damage.fault} and a new one could not "
                "be made. Make room on the disk now."
            )
        except Problem as problem:
            self.warn(f"Lessons are not being saved. {problem}")
        except (OSError, sqlite3.Error) as error:
            self.warn(f"Lessons are not being saved to {self.path}: {error}. Make room on the disk now.")
        else:
            return True
        return False

    def _write_what_waits(self) -> None:
        """One event at a time, so that a try on a full disk costs the same however many are waiting."""
        if self._unsaved or self._overwrites:
            self.check()
        for sitting in self._overwrites:
            if self._file not in sitting.files:  # or the words would be salvaged from the damaged file
                self._write_again(sitting)
            if len(sitting.files) > 1:
                self.on_erased_words_set_aside()
        while self._unsaved:
            sitting, position = next(iter(self._unsaved))
            unix_time, event = sitting.rows[position]
            if not position:
                self.database.execute(
                    _NEW_SITTING, {"sitting": sitting.id, "child": sitting.child, "now": unix_time}
                )
            row = sitting.id, position, unix_time, VERSION, event
            self.database.execute("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?)", row)
            self._unsaved.popitem(last=False)
        if self._overwrites:
            rows = [
                (each.id, at, each.rows[at].event) for each, ats in self._overwrites.items() for at in ats
            ]
            self.database.executemany(_OVERWRITE, rows)
            if checkpoint_if_free(self.database):
                self._overwrites.clear()


def open_quietly(path: Path) -> closing[Store]:
    """For work that saves no lesson, and so has nothing to warn of."""
    return closing(Store(path, lambda _: None))


def was_made(path: Path) -> bool:
    """Even if it has since vanished."""
    return any(each.exists() for each in (path, _made_marker(path), Path(f"{path}-wal")))


def _made_marker(path: Path) -> Path:
    return path.with_name(f".{path.name}-was-made")


def _check_is_there(path: Path) -> None:
    try:
        if not path.stat().st_size:
            raise Damaged(path, "empty")
    except FileNotFoundError:
        raise Damaged(path, "missing") from None


def _opened(path: Path) -> StoreConnection:
    """A file that is missing or empty is left so, since a new one would hide the loss."""
    with _OPENING:
        try:
            if not (is_new := not was_made(path)):
                _check_is_there(path)
                with closing(StoreConnection(path)) as unchanged:
                    (version,) = unchanged.execute("PRAGMA user_version").fetchone()
                    has_tables = unchanged.execute("SELECT 1 FROM sqlite_schema").fetchone()
                    if has_tables and not 0 < version < _NO_RELEASES_VERSION:
                        raise unchanged.damaged()
                if version <= 0 and _made_marker(path).exists():
                    raise Damaged(path, "empty")
        except (OSError, sqlite3.Error):
            is_new = False  # `open_database` gives the cause and the remedy
        try:
            database = cast(StoreConnection, open_database(path, LOG_SCHEMA, StoreConnection))
        except Problem:
            if is_new:  # on a full disk; the next start must not take this for a loss
                for end in ("", "-wal", "-shm"):
                    with suppress(OSError):
                        Path(f"{path}{end}").unlink()
            raise
    with suppress(OSError):
        _made_marker(path).touch(mode=0o600)
    return database


def _corrected(graded: Graded, correction: Correction) -> Graded:
    """What was no answer is left with no confidence, and so counts for nothing."""
    confidence = float(correction != "no answer")
    right = correction == "right"
    return Graded(answer=graded.answer, right=right, of_step=graded.of_step, confidence=confidence)
