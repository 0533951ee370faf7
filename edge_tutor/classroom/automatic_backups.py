"""A backup each day, of which the latest few are kept."""

import sqlite3
from collections.abc import Callable
from datetime import date

from edge_tutor.classroom.backup import STORE, backup_bytes, copy_all_but_notes, leave_out, make_private
from edge_tutor.classroom.damaged_store import unsettled_in
from edge_tutor.classroom.files import SPARE_BYTES, free_bytes, need_room, put_in_place, scratch
from edge_tutor.classroom.integrity import examine
from edge_tutor.classroom.kept import COPYING, KeptCopy, kept_in, next_kept, remove
from edge_tutor.classroom.salvage import needs_salvage
from edge_tutor.config.settings import home
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.database import sync
from edge_tutor.storage.store import Store

BACKUPS_KEPT = 3
LEFT_FREE_BYTES = 500 << 20

_STEPS_BETWEEN_LOOKS = 10_000  # of SQLite's, which is under a millisecond


class Interrupted(Exception):
    """By a lesson, or by the tutor stopping."""


def is_wanted(store: Store) -> bool:
    """Not of an empty store, nor of one that is still being refilled after damage."""
    days = {date.fromtimestamp(each.unix_time) for each in kept_in(home(), "automatic")}
    query = "SELECT 1 FROM children UNION ALL SELECT 1 FROM sittings LIMIT 1"
    return (
        date.today() not in days
        and not needs_salvage(home())
        and bool(store.database.execute(query).fetchall())
    )


def check_and_back_up(
    store: Store, must_stop: Callable[[], bool] = lambda: False, unfinished: str = ""
) -> None:
    """Raises `Damaged` before any backup is touched.

    The `unfinished` sitting is left out, since a later flag may yet take words out of it.
    """
    with COPYING:
        store.database.set_progress_handler(must_stop, _STEPS_BETWEEN_LOOKS)
        try:
            examine(store)
            if is_wanted(store):
                _back_up(store, must_stop, unfinished)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                raise Interrupted from None
            raise
        finally:
            store.database.set_progress_handler(None, 0)


def _back_up(store: Store, must_stop: Callable[[], bool], unfinished: str) -> None:
    size = backup_bytes(store) + LEFT_FREE_BYTES
    while free_bytes() < size and (older := _replaceable()[1:]):
        remove(older[-1:])
    need_room(size - SPARE_BYTES, "for today's automatic backup")
    with scratch() as folder:
        copy_all_but_notes(store, draft := folder / "backup")
        if unfinished:
            leave_out(draft, unfinished)
        sync(draft / STORE)  # the slow part, which no new note must wait for
        records = Records(home())
        with records.unchanging():  # or a note that is deleted meanwhile would stay in this backup
            records.copy_to(draft)
            make_private(draft)
            if must_stop():
                raise Interrupted
            put_in_place(draft, next_kept(home(), "automatic").folder)
    remove(_replaceable()[BACKUPS_KEPT:])


def _replaceable() -> list[KeptCopy]:
    """The last one from before any damage stays until an adult has dealt with that."""
    needed = [each.backup_before for each in unsettled_in(home())]
    return [each for each in kept_in(home(), "automatic") if each not in needed]
