"""Puts a backup in place of this device's records: all of it or none, and with a copy to undo it."""

import hashlib
import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from edge_tutor.classroom.backup import (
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
from edge_tutor.classroom.backup_file import unpack
from edge_tutor.classroom.damaged_store import Damage, unsettled_in
from edge_tutor.classroom.files import (
    UNSCRUBBED,
    make_folder,
    need_room,
    put_in_place,
    scratch,
    write_private,
)
from edge_tutor.classroom.forgetting import expire
from edge_tutor.classroom.integrity import examine, tables
from edge_tutor.classroom.kept import COPYING, KeptCopy, kept_in, next_kept, remove
from edge_tutor.classroom.restore_plan import RestorePlan, prepare
from edge_tutor.classroom.roster import MAX_CHILDREN, Roster
from edge_tutor.classroom.salvage import salvage
from edge_tutor.classroom.settings_file import change_settings, settings_in_file
from edge_tutor.config.settings import Settings, expanded, home
from edge_tutor.formats.yaml_file import content_of
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.record_backups import Added
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.database import is_for_want_of_room, sync, transaction
from edge_tutor.storage.store import MAX_ROW_BYTES, Store

UNDO_COPIES_KEPT = 2
OWN_FILES = "own_files"  # chosen like a setting: overwriting and removing own lessons and sounds

_UNFINISHED = "unfinished"  # in a restore's copy, until the restore is whole
_MOST_ALIASES = 100_000


@dataclass(frozen=True)
class Restore:
    """One that is ready, and has changed nothing yet."""

    store: Store
    folder: Path
    manifest: BackupManifest
    plan: RestorePlan
    mends: list[Damage]

    def apply(self, chosen: Collection[str]) -> list[str]:
        """`chosen` names the settings to take from the backup. Returns any fault in tidying up."""
        size = backup_bytes(self.store) + 2 * (self.folder / STORE).stat().st_size
        need_room(size, "to restore this backup and keep a copy of what it replaces, so nothing was changed")
        with scratch() as folder:
            copy_all_but_notes(self.store, draft := folder / "copy", added=self.plan.files_added)
            (draft / _UNFINISHED).touch(mode=0o600)
            put_in_place(draft, (copy := next_kept(home(), "before-restore")).folder)
        policies = set(home().glob("policy-*.yaml"))
        try:
            (home() / UNSCRUBBED).touch(mode=0o600)
            with _replacing(self.store, self.folder / STORE) as leaving:
                self._put_files(chosen)
                records = Records(home())
                for child, name in leaving.items():
                    records.keep_name(child, name)
                # Last, since notes are never taken out again.
                records.merge_from(self.folder, Roster(self.store).deleted())
        except (Problem, OSError, sqlite3.Error) as fault:
            raise _after_failure(self.store, copy, policies, fault) from None
        (copy.folder / _UNFINISHED).unlink()
        sync(copy.folder)
        try:
            for damage in self.mends:
                damage.change(is_settled=True)
            remove(kept_in(home(), "before-restore")[UNDO_COPIES_KEPT:])
            expire(self.store, home(), Settings.load().keep_days)
        except (Problem, OSError, sqlite3.Error) as fault:
            return [f"What it replaced, or what is too old to keep, could not yet be deleted: {fault}"]
        return []

    def add_only_notes(self) -> Added:
        """And restricted records. The children, their lessons and the settings stay as they are."""
        records, here = Records(home()), Roster(self.store)
        added = records.merge_from(self.folder, here.deleted())
        if added.restricted:
            ids = {child.id for child in here.children()}
            with closing(Store(self.folder / STORE, lambda _: None)) as staged:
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
        examine(store)
        if isinstance(source, KeptCopy):
            manifest = _copied(source, folder)
            mends = [each for each in unsettled_in(home()) if each.kept.number > source.number]
        else:
            manifest, mends = unpack(source, folder), unsettled_in(home())
        _check(folder / STORE)
        need_room(backup_bytes(store) * 2 if mends else 0, "to read this backup")
        plan = prepare(store, folder, manifest, keeps_what_is_here=bool(mends))
        yield Restore(store, folder, manifest, plan, mends)


def cut_short() -> KeptCopy | None:
    """The copy that was kept by a restore which has not finished."""
    return next(
        (each for each in kept_in(home(), "before-restore") if (each.folder / _UNFINISHED).exists()), None
    )


def undo_cut_short(copy: KeptCopy) -> str:
    """At the start, before any lesson. Returns what to tell an adult."""
    try:
        with closing(Store(home() / STORE, lambda _: None)) as store, _replacing(store, copy.folder / STORE):
            _put_files_back(copy)
        remove([copy])
    except (Problem, OSError, sqlite3.Error):
        return _half_restored(copy)
    return (
        "A restore was cut short, so the children, lessons and settings are as they were before it. "
        "To restore that backup again, open Grown-ups, then Records."
    )


def _copied(kept: KeptCopy, folder: Path) -> BackupManifest:
    names = [name for name in (STORE, POLICY, *NOTES) if (kept.folder / name).exists()] + own_files(
        kept.folder
    )
    need_room(sum((kept.folder / name).stat().st_size for name in names), "to read this backup")
    for name in names:
        make_folder((folder / name).parent)
        shutil.copy(kept.folder / name, folder / name)
    return BackupManifest.of(kept.folder)


def _check(path: Path) -> None:
    """And brings it up to this release's format."""
    try:
        with closing(sqlite3.connect(path)) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
            kinds = {tuple(row) for row in database.execute("SELECT type, name FROM sqlite_schema")}
        if ("table", "events") not in kinds or any(
            kind in ("view", "trigger") and name != "events_are_immutable" for kind, name in kinds
        ):
            raise Damaged(path)
        with closing(Store(path, lambda _: None)) as staged:
            staged.database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES)
            query = "SELECT (SELECT count() FROM children) > ? OR (SELECT count() FROM aliases) > ?"
            if staged.database.execute(query, (MAX_CHILDREN, _MOST_ALIASES)).fetchone()[0]:
                raise Damaged(path)
            examine(staged)
    except (Damaged, sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if is_for_want_of_room(error):
            raise
        raise Problem(NOT_WHOLE) from None


@contextmanager
def _replacing(store: Store, source: Path) -> Iterator[dict[str, str]]:
    """One transaction, which commits only if the body succeeds. Gives the names of the children who leave."""
    database, before = store.database, Roster(store).children()
    database.execute("PRAGMA synchronous = FULL")
    database.execute("ATTACH ? AS source", (str(source),))
    try:
        with transaction(database):
            for table in tables():
                database.execute(f"DELETE FROM main.{table}")
                database.execute(f"INSERT INTO main.{table} SELECT * FROM source.{table} ORDER BY rowid")
            after = {child.id for child in Roster(store).children()}
            yield {child.id: child.name for child in before if child.id not in after}
    finally:
        database.execute("DETACH source")
        database.execute("PRAGMA synchronous = NORMAL")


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
        with suppress(Problem, sqlite3.Error):  # which gives back the room that the restore took
            store.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        _put_files_back(copy)
        for path in set(home().glob("policy-*.yaml")) - policies:
            path.unlink()
        remove([copy])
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
