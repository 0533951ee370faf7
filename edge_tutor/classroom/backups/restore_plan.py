"""Makes a backup ready to take the store's place, and works out all that would then change."""

import filecmp
import hashlib
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from edge_tutor.classroom.backups.backup_folder import (
    POLICY,
    SETTINGS,
    STORE,
    BackupManifest,
    own_files,
    own_policy,
)
from edge_tutor.config.settings import Settings, home
from edge_tutor.formats.yaml_file import Document
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.children.purge import DAY_S, old_lessons
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.settings_file import settings_in_file
from edge_tutor.storage.staging import ChildChange, reconcile
from edge_tutor.storage.store import Store, open_quietly


class SettingChange(NamedTuple):
    name: str
    now: str
    then: str


class Expiry(NamedTuple):
    """What a period for keeping lessons would delete at once, from the copy that a restore keeps as well."""

    days: int
    lessons: int
    reviewed_notes: int


@dataclass(frozen=True)
class RestorePlan:
    made_at: float | None
    keeps_what_is_here: bool
    children: tuple[ChildChange, ...]
    lessons_changed: int  # which are on both sides, but end at another point
    corrections_lost: int
    files_added: tuple[str, ...]
    files_overwritten: tuple[str, ...]
    files_removed: tuple[str, ...]
    notes_added: int
    restricted_added: int
    settings: tuple[SettingChange, ...]
    policy_fault: str  # why the backup's policy cannot be used
    expiry_now: Expiry  # if this device's period stays
    expiry_then: Expiry  # if the backup's is taken

    @property
    def digest(self) -> str:
        """Differs if anything that the adult was shown does."""
        return hashlib.sha256(repr(self).encode()).hexdigest()


def prepare(store: Store, folder: Path, manifest: BackupManifest, *, keeps_what_is_here: bool) -> RestorePlan:
    """Changes only `folder`, whose store is afterwards just what this device's is to become."""
    records = Records(home())
    with open_quietly(folder / STORE) as staged:
        # Whom a sealed record is about cannot be known here, so an unread one may be about anybody.
        notes, here = records.flags(restricted=False), Roster(store).children()
        noted = {each.id for each in here} if records.waiting() else {note.child for note in notes}
        differences = reconcile(staged, store, noted, keeps_what_is_here=keeps_what_is_here)
        added = records.merge_from(folder, Roster(staged).deleted(), dry_run=True)

        def expiry(days: int) -> Expiry:
            lessons = {sitting for each in (store, staged) for sitting, *_ in old_lessons(each, days)}
            before = time.time() - days * DAY_S if days else 0
            old_notes = [note for note in notes if note.heard and note.expires_by(before)]
            return Expiry(days, len(lessons), len(old_notes))

        then = Settings.model_validate(manifest.settings)
        expiries = expiry(Settings.load().keep_days), expiry(then.keep_days)
    theirs = own_files(folder)
    overwritten = [
        name
        for name in theirs
        if (home() / name).exists() and not filecmp.cmp(folder / name, home() / name, shallow=False)
    ]
    policy, policy_fault = _policy_change(folder, manifest)
    return RestorePlan(
        manifest.unix_time,
        keeps_what_is_here,
        *differences,
        tuple(name for name in theirs if not (home() / name).exists()),
        tuple(overwritten),
        tuple(name for name in own_files(home()) if name in manifest.added and name not in theirs),
        added.notes,
        added.restricted,
        (*_setting_changes(then), *policy),
        policy_fault,
        *expiries,
    )


def _setting_changes(then: Settings) -> list[SettingChange]:
    now = Settings.model_validate(settings_in_file())
    values = [(name, str(getattr(now, name)), str(getattr(then, name))) for name in SETTINGS]
    return [SettingChange(*each) for each in values if each[1] != each[2]]


def _policy_change(folder: Path, manifest: BackupManifest) -> tuple[list[SettingChange], str]:
    if manifest.policy is None:
        return [], ""
    theirs = None
    if manifest.policy == "own":
        try:
            Document.read(folder / POLICY).as_form(Policy)
        except Problem as problem:
            return [], str(problem).splitlines()[0].replace(f"{folder}/", "")
        theirs = (folder / POLICY).read_bytes()
    try:
        if own_policy() == theirs:
            return [], ""
        now = "own" if own_policy() else "bundled"
    except Problem:
        now = "unreadable"
    return [SettingChange("policy", now, manifest.policy)], ""
