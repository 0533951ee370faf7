"""Deletes children or old lessons from one log.db, so that nothing of them lingers in the file."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import date

from edge_tutor.problem import Problem
from edge_tutor.storage.children.knowledge import knowledge_through
from edge_tutor.storage.database import scrub
from edge_tutor.storage.files import UNSCRUBBED
from edge_tutor.storage.store import Store

DAY_S = 86_400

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


class ClockInDoubt(Problem):
    def __init__(self) -> None:
        super().__init__(
            f"Old lessons were not deleted, as the clock may be wrong: it says {date.today():%-d %B %Y}. "
            "Set the date. If it is right, open Grown-ups, then Records, and save how long to keep lessons."
        )


def old_lessons(store: Store, keep_days: int) -> list[tuple[str, str, float]]:
    """The sitting, child and place of each, the oldest first."""
    times = {"before": time.time() - keep_days * DAY_S, "now": time.time()}
    return store.database.execute(_OLD, times).fetchall() if keep_days else []


def delete_old_lessons(store: Store, days: int, *, is_asked_for: bool) -> int:
    if store.path.with_name(UNSCRUBBED).exists():
        _scrub(store)
    if not (old := old_lessons(store, days)):
        return 0
    if not is_asked_for and time.time() - old[0][2] > (days + _MOST_DAYS_OVERDUE) * DAY_S:
        raise ClockInDoubt
    carried = [
        (child, place, knowledge_through(store, child, place).model_dump_json())
        for child, place in {child: place for _, child, place in old}.items()
    ]
    with _scrubbed_after(store), store.transaction():
        store.database.executemany("INSERT OR REPLACE INTO carried VALUES (?, ?, ?)", carried)
        store.delete_sittings([sitting for sitting, *_ in old])
    return len(old)


def lesson_spans(store: Store, child: str) -> list[tuple[float, float]]:
    """When each of their lessons began and ended."""
    return store.database.execute(_SPANS, (child,)).fetchall()


def sittings_of(store: Store, child: str) -> list[str]:
    rows = store.database.execute("SELECT sitting FROM sittings WHERE child = ?", (child,))
    return [sitting for (sitting,) in rows]


def delete_children(store: Store, ids: Collection[str], sittings: list[str]) -> None:
    run = store.database.execute
    with _scrubbed_after(store), store.transaction():
        store.delete_sittings(sittings)
        for child in ids:
            store.delete_sittings(sittings_of(store, child))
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
