"""Deletes a child, or what is older than the school keeps, so that no file holds it."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from datetime import date
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from edge_tutor.classroom.backup import MANIFEST, STORE, BackupManifest
from edge_tutor.classroom.child import name_key
from edge_tutor.classroom.damaged_store import Damage, damages_in
from edge_tutor.classroom.files import UNSCRUBBED, clear_scratch, write_private
from edge_tutor.classroom.kept import COPYING, KeptCopy, backups_in, kept_in, remove
from edge_tutor.classroom.knowledge import knowledge_through
from edge_tutor.classroom.readable import Readable
from edge_tutor.classroom.roster import Roster
from edge_tutor.classroom.salvage import salvage
from edge_tutor.classroom.settings_file import change_settings, settings_in_file
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.database import scrub, transaction
from edge_tutor.storage.store import Store

DAY_S = 86_400
UNDO_DAYS = 30  # a restore's copy may hold children who are on no page, and so can be deleted from none

_UNREADABLE_DAYS = 7  # for a damaged file that cannot say how old its lessons are
_MOST_DAYS_OVERDUE = 30  # they are deleted daily, so more means a long holiday or a clock that has jumped
# After one lesson under a clock that ran ahead, a child's places stay there, and only the events can tell.
_OLD = """
    SELECT sitting, child, place FROM sittings WHERE :before > CASE WHEN place < :now + 86400 THEN place
    ELSE (SELECT unix_time FROM events WHERE sitting = sittings.sitting AND position = 0) END ORDER BY place
"""
_SPANS = """
    SELECT min(unix_time), max(unix_time) FROM sittings CROSS JOIN events USING (sitting)
    WHERE child = ? GROUP BY sitting
"""
_SITTING = TypeAdapter(tuple[str, str, float])


class _Overdue(Problem):
    def __init__(self) -> None:
        super().__init__(
            f"Old lessons were not deleted, as the clock may be wrong: it says {date.today():%-d %B %Y}. "
            "Set the date. If it is right, open Grown-ups, then Records, and save how long to keep lessons."
        )


def delete_child(store: Store, folder: Path, child_id: str, records: Records | None = None) -> None:
    """`records` may be unlocked, so that it can tell which sealed records are this child's."""
    with COPYING:
        salvage(store)  # or the other children's lessons would go with the damaged file
        run, records = store.database.execute, records or Records(folder)
        name = Roster(store).child(child_id).name if child_id else ""
        others = {each.id for each in Roster(store).children()} - {child_id}
        ids = {
            child_id,
            *(alias for (alias,) in run("SELECT alias FROM aliases WHERE child = ?", (child_id,))),
        }
        sittings = _sittings_of(store, child_id)
        if records.forget(child_id, run(_SPANS, (child_id,)).fetchall()):
            shutil.rmtree(folder / "heads", ignore_errors=True)  # they were taught with this child's words
        if name and name_key(settings_in_file().get("child", "")) == name_key(name):
            change_settings({"child": ""})
        clear_scratch()

        def delete_from(copy: Store) -> None:
            """There they may have had another id, or have taken lessons before they had any."""
            namesakes = {each.id for each in Roster(copy).children() if name_key(each.name) == name_key(name)}
            _delete_children(copy, (ids | namesakes) - others, sittings)
            manifest = BackupManifest.of(copy.path.parent)
            if name and name_key(manifest.settings.get("child", "")) == name_key(name):
                del manifest.settings["child"]
                write_private(copy.path.with_name(MANIFEST), manifest.model_dump_json().encode())

        # The copies go first: if this is cut short, the child is still there to be deleted again.
        for backup in backups_in(folder):
            _change_or_remove(backup, delete_from)
        for damage in damages_in(folder):
            damage.discard()
        _delete_children(store, [child_id], [])


def expire(store: Store, folder: Path, keep_days: int, *, is_asked_for: bool = True) -> int:
    """Returns how many lessons went from the store. What they showed of each child is carried forward."""
    with COPYING:
        gone = expire_store(store, folder, keep_days, is_asked_for=is_asked_for)
        expire_copies(folder, keep_days, is_asked_for=is_asked_for)
    return gone


def expire_store(store: Store, folder: Path, keep_days: int, *, is_asked_for: bool) -> int:
    if keep_days:
        salvage(store)  # mastery is carried forward from all of a child's old lessons
    gone = _expire_lessons(store, keep_days, is_asked_for=is_asked_for)
    if keep_days:
        Records(folder).expire(time.time() - keep_days * DAY_S)
    return gone


def expire_copies(folder: Path, keep_days: int, *, is_asked_for: bool) -> None:
    with COPYING:
        now = time.time()
        remove(each for each in kept_in(folder, "before-restore") if now - each.unix_time > UNDO_DAYS * DAY_S)
        for damage in damages_in(folder):
            if keep_days and _may_hold_older(damage, keep_days, is_asked_for=is_asked_for):
                damage.discard_once_salvaged() if damage.state.lessons_salvaged is None else damage.discard()
        for backup in backups_in(folder):
            if keep_days or (backup.folder / UNSCRUBBED).exists():
                _change_or_remove(backup, partial(_expire_lessons, days=keep_days, is_asked_for=is_asked_for))


def old_lessons(store: Store, keep_days: int) -> list[tuple[str, str, float]]:
    """The sitting, child and place of each, the oldest first."""
    times = {"before": time.time() - keep_days * DAY_S, "now": time.time()}
    return store.database.execute(_OLD, times).fetchall() if keep_days else []


def _expire_lessons(store: Store, days: int, *, is_asked_for: bool) -> int:
    if store.path.with_name(UNSCRUBBED).exists():
        _scrub(store)
    if not (old := old_lessons(store, days)):
        return 0
    if not is_asked_for and time.time() - old[0][2] > (days + _MOST_DAYS_OVERDUE) * DAY_S:
        raise _Overdue
    carried = [
        (child, place, knowledge_through(store, child, place).model_dump_json())
        for child, place in {child: place for _, child, place in old}.items()
    ]
    with _scrubbed_after(store), transaction(store.database):
        store.database.executemany("INSERT OR REPLACE INTO carried VALUES (?, ?, ?)", carried)
        store.delete_sittings([sitting for sitting, *_ in old])
    return len(old)


def _may_hold_older(damage: Damage, keep_days: int, *, is_asked_for: bool) -> bool:
    with closing(Readable(damage.file)) as old:
        places = [place for *_, place in old.rows("sittings", _SITTING)]
    if min([*places, damage.kept.unix_time]) < time.time() - keep_days * DAY_S:
        return True
    return not old.is_whole and (
        is_asked_for or time.time() - damage.kept.unix_time > _UNREADABLE_DAYS * DAY_S
    )


def _change_or_remove(backup: KeptCopy, change: Callable[[Store], object]) -> None:
    """A copy that cannot be changed, being damaged or on a full disk, must not outlast a deletion."""
    try:
        with closing(Store(backup.folder / STORE, lambda _: None)) as copy:
            change(copy)
    except _Overdue:
        raise
    except (Problem, OSError, sqlite3.Error):
        remove([backup])


def _sittings_of(store: Store, child: str) -> list[str]:
    return [
        each for (each,) in store.database.execute("SELECT sitting FROM sittings WHERE child = ?", (child,))
    ]


def _delete_children(store: Store, ids: Collection[str], sittings: list[str]) -> None:
    run = store.database.execute
    with _scrubbed_after(store), transaction(store.database):
        store.delete_sittings(sittings)
        for child in ids:
            store.delete_sittings(_sittings_of(store, child))
            for table in ("snapshots", "carried"):
                run(f"DELETE FROM {table} WHERE child = ?", (child,))
            if child:  # only its random ids stay, so that another device's file cannot bring the child back
                run("UPDATE aliases SET child = NULL WHERE child = ?", (child,))
                run("INSERT OR REPLACE INTO aliases VALUES (?, NULL)", (child,))
            run("DELETE FROM children WHERE id = ?", (child,))


@contextmanager
def _scrubbed_after(store: Store) -> Iterator[None]:
    """If the power fails or the disk is full, the next `expire` finishes the job."""
    store.path.with_name(UNSCRUBBED).touch(mode=0o600)
    yield
    _scrub(store)


def _scrub(store: Store) -> None:
    scrub(store.database)
    store.path.with_name(UNSCRUBBED).unlink()
