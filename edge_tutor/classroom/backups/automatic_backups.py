"""A backup each day, of which the latest few are kept."""

from collections.abc import Callable
from datetime import date

from edge_tutor.classroom.backups.backup_folder import STORE, backup_bytes, copy_all_but_notes, make_private
from edge_tutor.config.settings import home
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.copying import Interrupted, interruptible, is_empty, leave_out
from edge_tutor.storage.files import SPARE_BYTES, free_bytes, need_room, put_in_place, scratch, sync
from edge_tutor.storage.kept_copies import COPYING, KeptCopy, copies_in, next_copy, remove_copies
from edge_tutor.storage.recovery.damaged_store import unsettled_in
from edge_tutor.storage.recovery.integrity import check_integrity
from edge_tutor.storage.recovery.salvage import needs_salvage
from edge_tutor.storage.store import Store

BACKUPS_KEPT = 3
LEFT_FREE_BYTES = 500 << 20


def is_backup_due(store: Store) -> bool:
    """Not of an empty store, nor of one that is still being refilled after damage."""
    days = {date.fromtimestamp(each.unix_time) for each in copies_in(home(), "automatic")}
    return date.today() not in days and not needs_salvage(home()) and not is_empty(store)


def check_and_back_up(
    store: Store, must_stop: Callable[[], bool] = lambda: False, unfinished: str = ""
) -> None:
    """Raises `Damaged` before any backup is touched.

    The `unfinished` sitting is left out, since a later flag may yet take words out of it.
    """
    with COPYING, interruptible(store, must_stop):
        check_integrity(store)
        if is_backup_due(store):
            _back_up(store, must_stop, unfinished)


def _back_up(store: Store, must_stop: Callable[[], bool], unfinished: str) -> None:
    size = backup_bytes(store) + LEFT_FREE_BYTES
    while free_bytes() < size and (older := _replaceable()[1:]):
        remove_copies(older[-1:])
    need_room(size - SPARE_BYTES, "for today's automatic backup")
    with scratch() as folder:
        copy_all_but_notes(store, draft := folder / "backup")
        if unfinished:
            leave_out(draft / STORE, unfinished)
        sync(draft / STORE)  # the slow part, which no new note must wait for
        records = Records(home())
        with records.unchanging():  # or a note that is deleted meanwhile would stay in this backup
            records.copy_to(draft)
            make_private(draft)
            if must_stop():
                raise Interrupted
            put_in_place(draft, next_copy(home(), "automatic").folder)
    remove_copies(_replaceable()[BACKUPS_KEPT:])


def _replaceable() -> list[KeptCopy]:
    """The last one from before any damage stays until an adult has dealt with that."""
    needed = [each.backup_before for each in unsettled_in(home())]
    return [each for each in copies_in(home(), "automatic") if each not in needed]
