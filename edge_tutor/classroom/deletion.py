"""Deletes a child, or what is older than the school keeps, so that no file holds it."""

import shutil
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from edge_tutor.classroom.backups.backup_folder import MANIFEST, STORE, BackupManifest
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.children import purge
from edge_tutor.storage.children.child import name_key
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.database import StorageError
from edge_tutor.storage.files import UNSCRUBBED, clear_scratch, write_private
from edge_tutor.storage.kept_copies import COPYING, KeptCopy, backups_in, copies_in, remove_copies
from edge_tutor.storage.recovery.damaged_reader import DamagedReader
from edge_tutor.storage.recovery.damaged_store import DamageIncident, damages_in
from edge_tutor.storage.recovery.salvage import salvage
from edge_tutor.storage.settings_file import change_settings, settings_in_file
from edge_tutor.storage.store import Store, open_quietly

UNDO_DAYS = 30  # a restore's copy may hold children who are on no page, and so can be deleted from none

_UNREADABLE_DAYS = 7  # for a damaged file that cannot say how old its lessons are
_SITTING = TypeAdapter(tuple[str, str, float])


def delete_child(store: Store, folder: Path, child_id: str, records: Records | None = None) -> None:
    """`records` may be unlocked, so that it can tell which sealed records are this child's."""
    with COPYING:
        salvage(store)  # or the other children's lessons would go with the damaged file
        records = records or Records(folder)
        name = Roster(store).child(child_id).name if child_id else ""
        others = {each.id for each in Roster(store).children()} - {child_id}
        ids = {child_id, *Roster(store).aliases(child_id)}
        sittings = purge.sittings_of(store, child_id)
        if records.forget(child_id, purge.lesson_spans(store, child_id)):
            shutil.rmtree(folder / "heads", ignore_errors=True)  # they were taught with this child's words
        if name and name_key(settings_in_file().get("child", "")) == name_key(name):
            change_settings({"child": ""})
        clear_scratch()

        def delete_from(copy: Store) -> None:
            """There they may have had another id, or have taken lessons before they had any."""
            namesakes = {each.id for each in Roster(copy).children() if name_key(each.name) == name_key(name)}
            purge.delete_children(copy, (ids | namesakes) - others, sittings)
            manifest = BackupManifest.of(copy.path.parent)
            if name and name_key(manifest.settings.get("child", "")) == name_key(name):
                del manifest.settings["child"]
                write_private(copy.path.with_name(MANIFEST), manifest.model_dump_json().encode())

        # The copies go first: if this is cut short, the child is still there to be deleted again.
        for backup in backups_in(folder):
            _change_or_remove(backup, delete_from)
        for damage in damages_in(folder):
            damage.discard()
        purge.delete_children(store, [child_id], [])


def expire(store: Store, folder: Path, keep_days: int, *, is_asked_for: bool = True) -> int:
    """Returns how many lessons went from the store. What they showed of each child is carried forward."""
    with COPYING:
        gone = expire_store(store, folder, keep_days, is_asked_for=is_asked_for)
        expire_copies(folder, keep_days, is_asked_for=is_asked_for)
    return gone


def expire_store(store: Store, folder: Path, keep_days: int, *, is_asked_for: bool) -> int:
    if keep_days:
        salvage(store)  # mastery is carried forward from all of a child's old lessons
    gone = purge.delete_old_lessons(store, keep_days, is_asked_for=is_asked_for)
    if keep_days:
        Records(folder).expire(time.time() - keep_days * purge.DAY_S)
    return gone


def expire_copies(folder: Path, keep_days: int, *, is_asked_for: bool) -> None:
    with COPYING:
        now = time.time()
        remove_copies(
            each
            for each in copies_in(folder, "before-restore")
            if now - each.unix_time > UNDO_DAYS * purge.DAY_S
        )
        for damage in damages_in(folder):
            if keep_days and _may_hold_older(damage, keep_days, is_asked_for=is_asked_for):
                damage.discard_once_salvaged() if damage.state.lessons_salvaged is None else damage.discard()
        delete_old = partial(purge.delete_old_lessons, days=keep_days, is_asked_for=is_asked_for)
        for backup in backups_in(folder):
            if keep_days or (backup.folder / UNSCRUBBED).exists():
                _change_or_remove(backup, delete_old)


def _may_hold_older(damage: DamageIncident, keep_days: int, *, is_asked_for: bool) -> bool:
    with closing(DamagedReader(damage.file)) as old:
        places = [place for *_, place in old.rows("sittings", _SITTING)]
    if min([*places, damage.kept.unix_time]) < time.time() - keep_days * purge.DAY_S:
        return True
    return not old.is_whole and (
        is_asked_for or time.time() - damage.kept.unix_time > _UNREADABLE_DAYS * purge.DAY_S
    )


def _change_or_remove(backup: KeptCopy, change: Callable[[Store], object]) -> None:
    """A copy that cannot be changed, being damaged or on a full disk, must not outlast a deletion."""
    try:
        with open_quietly(backup.folder / STORE) as copy:
            change(copy)
    except purge.ClockInDoubt:
        raise
    except (Problem, OSError, StorageError):
        remove_copies([backup])
