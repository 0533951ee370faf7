"""Deletes a child, or what is older than the school keeps, so that no file holds it."""

import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from edge_tutor.classroom.child import name_key
from edge_tutor.classroom.files import clear_scratch
from edge_tutor.classroom.knowledge import knowledge_through
from edge_tutor.classroom.roster import Roster
from edge_tutor.classroom.settings_file import change_settings, settings_in_file
from edge_tutor.log.database import scrub, transaction
from edge_tutor.log.store import Store
from edge_tutor.problem import Problem
from edge_tutor.safety.records import Records

_UNSCRUBBED = ".unscrubbed"
_DAY_S = 86_400
_MOST_DAYS_OVERDUE = 30  # they are deleted daily, so more means a long holiday or a clock that has jumped
# After one lesson under a clock that ran ahead, a child's places stay there, and only the events can tell.
_IS_OLD = """:before > CASE WHEN place < :now + 86400 THEN place
    ELSE (SELECT unix_time FROM events WHERE sitting = sittings.sitting AND position = 0) END"""
_SPANS = """
    SELECT min(unix_time), max(unix_time) FROM sittings CROSS JOIN events USING (sitting)
    WHERE child = ? GROUP BY sitting
"""


def delete_child(store: Store, folder: Path, child_id: str, records: Records | None = None) -> None:
    """`records` may be unlocked, so that it can tell which sealed records are this child's."""
    database, name = store.database, Roster(store).child(child_id).name if child_id else ""
    if (records or Records(folder)).forget(child_id, database.execute(_SPANS, (child_id,)).fetchall()):
        shutil.rmtree(folder / "heads", ignore_errors=True)  # they were taught with this child's words
    if name and name_key(settings_in_file().get("child", "")) == name_key(name):
        change_settings({"child": ""})
    clear_scratch()
    with _scrubbed_after(store, folder), transaction(database):
        _delete_sittings(store, "child = :child", {"child": child_id})
        for table in ("snapshots", "carried"):
            database.execute(f"DELETE FROM {table} WHERE child = ?", (child_id,))
        if child_id:  # only its random ids stay, so that another device's file cannot bring the child back
            database.execute("UPDATE aliases SET child = NULL WHERE child = ?", (child_id,))
            database.execute("INSERT OR REPLACE INTO aliases VALUES (?, NULL)", (child_id,))
        database.execute("DELETE FROM children WHERE id = ?", (child_id,))


def expire(store: Store, folder: Path, keep_days: int, *, is_asked_for: bool = True) -> int:
    """Returns how many lessons went. What they showed of each child is carried forward."""
    if (folder / _UNSCRUBBED).exists():
        _scrub(store, folder)
    if not keep_days:
        return 0
    database, before = store.database, time.time() - keep_days * _DAY_S
    (oldest,) = database.execute("SELECT min(place) FROM sittings").fetchone()
    if not is_asked_for and oldest is not None and before - oldest > _MOST_DAYS_OVERDUE * _DAY_S:
        raise Problem(
            f"Old lessons were not deleted, as the clock may be wrong: it says {date.today():%-d %B %Y}. "
            "Set the date. If it is right, open Grown-ups, then Records, and save how long to keep lessons."
        )
    Records(folder).expire(before)
    times = {"before": before, "now": time.time()}
    query = f"SELECT child, max(place), count() FROM sittings WHERE {_IS_OLD} GROUP BY child"
    if not (old := database.execute(query, times).fetchall()):
        return 0
    carried = [
        (child, place, knowledge_through(store, child, place).model_dump_json()) for child, place, _ in old
    ]
    with _scrubbed_after(store, folder), transaction(database):
        database.executemany("INSERT OR REPLACE INTO carried VALUES (?, ?, ?)", carried)
        _delete_sittings(store, _IS_OLD, times)
    return sum(count for *_, count in old)


@contextmanager
def _scrubbed_after(store: Store, folder: Path) -> Iterator[None]:
    """If the power fails or the disk is full, the next `expire` finishes the job."""
    (folder / _UNSCRUBBED).touch(mode=0o600)
    yield
    _scrub(store, folder)


def _scrub(store: Store, folder: Path) -> None:
    scrub(store.database)
    (folder / _UNSCRUBBED).unlink()


def _delete_sittings(store: Store, condition: str, values: Mapping[str, str | float]) -> None:
    chosen = store.database.execute(f"SELECT sitting FROM sittings WHERE {condition}", values).fetchall()
    for table in ("events", "corrections", "summaries", "sittings"):
        store.database.executemany(f"DELETE FROM {table} WHERE sitting = ?", chosen)
