"""Puts a backup in place of this device's records: all of it or none, and with a copy to undo it."""

import hashlib
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from edge_tutor.classroom.backups.backup_file import unpack
from edge_tutor.classroom.backups.backup_folder import (
    NOT_WHOLE,
    NOTES,
    POLICY,
    SETTINGS,
    STORE,
    BackupManifest,
    backup_bytes,
    copy_all_but_notes,
    own_files,
)
from edge_tutor.classroom.backups.restore_plan import RestorePlan, prepare
from edge_tutor.classroom.deletion import expire
from edge_tutor.config.settings import Settings, expanded, home
from edge_tutor.formats.yaml_file import content_of
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.copying import give_back_room, is_restorable, replacing
from edge_tutor.storage.database import StorageError
from edge_tutor.storage.files import (
    UNSCRUBBED,
    make_folder,
    need_room,
    put_in_place,
    scratch,
    sync,
    write_private,
)
from edge_tutor.storage.kept_copies import COPYING, KeptCopy, copies_in, next_copy, remove_copies
from edge_tutor.storage.notes.record_backups import AddedRecords
from edge_tutor.storage.recovery.damaged_store import DamageIncident, unsettled_in
from edge_tutor.storage.recovery.integrity import check_integrity
from edge_tutor.storage.recovery.salvage import salvage
from edge_tutor.storage.settings_file import change_settings, settings_in_file
from edge_tutor.storage.store import Store, open_quietly

UNDO_COPIES_KEPT = 2
OWN_FILES = "own_files"  # chosen like a setting: overwriting and removing own lessons and sounds

_UNFINISHED = "unfinished"  # in a restore's copy, until the restore is whole


@dataclass(frozen=True)
class Restore:
    """One that is ready, and has changed nothing yet."""

    store: Store
    folder: Path
    manifest: BackupManifest
    plan: RestorePlan
    mends: list[DamageIncident]

    def apply(self, chosen: Collection[str]) -> list[str]:
        """`chosen` names the settings to take from the backup. Returns any fault in tidying up."""
        size = backup_bytes(self.store) + 2 * (self.folder / STORE).stat().st_size
        need_room(size, "to restore this backup and keep a copy of what it replaces, so nothing was changed")
        with scratch() as folder:
            copy_all_but_notes(self.store, draft := folder / "copy", added=self.plan.files_added)
            (draft / _UNFINISHED).touch(mode=0o600)
            put_in_place(draft, (copy := next_copy(home(), "before-restore")).folder)
        policies = set(home().glob("policy-*.yaml"))
        try:
            (home() / UNSCRUBBED).touch(mode=0o600)
            with replacing(self.store, self.folder / STORE) as leaving:
                self._put_files(chosen)
                records = Records(home())
                for child, name in leaving.items():
                    records.keep_name(child, name)
                # Last, since notes are never taken out again.
                records.merge_from(self.folder, Roster(self.store).deleted())
        except (Problem, OSError, StorageError) as fault:
            raise _after_failure(self.store, copy, policies, fault) from None
        (copy.folder / _UNFINISHED).unlink()
        sync(copy.folder)
        try:
            for damage in self.mends:
                damage.change(is_settled=True)
            remove_copies(copies_in(home(), "before-restore")[UNDO_COPIES_KEPT:])
            expire(self.store, home(), Settings.load().keep_days)
        except (Problem, OSError, StorageError) as fault:
            return [f"What it replaced, or what is too old to keep, could not yet be deleted: {fault}"]
        return []

    def add_only_notes(self) -> AddedRecords:
        """And restricted records. The children, their lessons and the settings stay as they are."""
        records, here = Records(home()), Roster(self.store)
        added = records.merge_from(self.folder, here.deleted())
        if added.restricted:
            ids = {child.id for child in here.children()}
            with open_quietly(self.folder / STORE) as staged:
                for child in Roster(staged).children():
                    if child.id not in ids:
                        records.keep_name(child.id, child.name)
        return added

    def _put_files(self, chosen: Collection[str]) -> None:
        plan = self.plan
        for name in (*plan.files_added, *(plan.files_overwritten if OWN_FILES in chosen else ())):
            put_in_place(self.folder / name, home() / name)
        for name in plan.files_removed if OWN_FILES in chosen else ():
            (home() / name).unlink()
        names = [each.name for each in plan.settings if each.name in chosen]
        changes = {name: self.manifest.settings.get(name, "") for name in names}
        if "policy" in changes and self.manifest.policy == "own":
            changes["policy"] = _policy_in_place(
                (self.folder / POLICY).read_bytes(), self.manifest.policy_path
            )
        if changes:
            change_settings(changes)


@contextmanager
def prepared(store: Store, source: IO[bytes] | KeptCopy) -> Iterator[Restore]:
    """Checks all of the backup, and of the store that it would replace."""
    with COPYING, scratch() as folder:
        salvage(store)
        check_integrity(store)
        if isinstance(source, KeptCopy):
            manifest = _copied(source, folder)
            mends = [each for each in unsettled_in(home()) if each.kept.number > source.number]
        else:
            manifest, mends = unpack(source, folder), unsettled_in(home())
        if not is_restorable(folder / STORE):
            raise Problem(NOT_WHOLE)
        need_room(backup_bytes(store) * 2 if mends else 0, "to read this backup")
        plan = prepare(store, folder, manifest, keeps_what_is_here=bool(mends))
        yield Restore(store, folder, manifest, plan, mends)


def cut_short() -> KeptCopy | None:
    """The copy that was kept by a restore which has not finished."""
    return next(
        (each for each in copies_in(home(), "before-restore") if (each.folder / _UNFINISHED).exists()), None
    )


def undo_cut_short(copy: KeptCopy) -> str:
    """At the start, before any lesson. Returns what to tell an adult."""
    try:
        with open_quietly(home() / STORE) as store, replacing(store, copy.folder / STORE):
            _put_files_back(copy)
        remove_copies([copy])
    except (Problem, OSError, StorageError):
        return _half_restored(copy)
    return (
        "A restore was cut short, so the children, lessons and settings are as they were before it. "
        "To restore that backup again, open Grown-ups, then Records."
    )


def _copied(kept: KeptCopy, folder: Path) -> BackupManifest:
    names = [name for name in (STORE, POLICY, *NOTES) if (kept.folder / name).exists()]
    names += own_files(kept.folder)
    need_room(sum((kept.folder / name).stat().st_size for name in names), "to read this backup")
    for name in names:
        make_folder((folder / name).parent)
        shutil.copy(kept.folder / name, folder / name)
    return BackupManifest.of(kept.folder)


def _policy_in_place(content: bytes, last_path: str) -> str:
    """Returns the setting. It overwrites nothing, since the school may have edited any file that is there."""
    name = f"policy-{hashlib.sha256(content).hexdigest()[:8]}"
    for path in filter(None, (last_path, f"{name}.yaml")):
        with suppress(Problem):
            if content_of(home() / expanded(path)) == content:
                return path
    while (home() / f"{name}.yaml").exists():
        name += "-restored"
    write_private(home() / f"{name}.yaml", content)
    return f"{name}.yaml"


def _after_failure(store: Store, copy: KeptCopy, policies: set[Path], fault: Exception) -> Problem:
    try:
        give_back_room(store)
        _put_files_back(copy)
        for path in set(home().glob("policy-*.yaml")) - policies:
            path.unlink()
        remove_copies([copy])
    except (Problem, OSError):
        return Problem(_half_restored(copy))
    cause = (
        str(fault) if isinstance(fault, Problem) else f"{fault}. Check that the disk has room, and try again."
    )
    return Problem(
        f"The backup was not restored, and the children, lessons and settings are as they were. {cause}"
    )


def _half_restored(copy: KeptCopy) -> str:
    with suppress(OSError):  # to undo it at a later start would lose the lessons taken until then
        (copy.folder / _UNFINISHED).unlink()
    return (
        "A restore was cut short, and could not be undone, so some records or settings may be the backup's. "
        "Make room on the disk. Then, under Records, restore the copy from before it."
    )


def _put_files_back(copy: KeptCopy) -> None:
    manifest = BackupManifest.of(copy.folder)
    for name in manifest.added:
        with suppress(FileNotFoundError, NotADirectoryError):
            (home() / name).unlink()
    for name in own_files(copy.folder):
        content = (copy.folder / name).read_bytes()
        if not (home() / name).exists() or (home() / name).read_bytes() != content:
            write_private(home() / name, content)
    before = {name: manifest.settings.get(name, "") for name in SETTINGS} | {"policy": manifest.policy_path}
    if any(settings_in_file().get(name, "") != value for name, value in before.items()):
        change_settings(before)
