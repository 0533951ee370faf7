"""Makes a backup ready to take the store's place, and works out all that would then change."""

import filecmp
import hashlib
import time
from collections import Counter
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from edge_tutor.classroom.backup import POLICY, SETTINGS, STORE, BackupManifest, own_files, own_policy
from edge_tutor.classroom.child import MAX_NAME_CHARACTERS, Child, name_key
from edge_tutor.classroom.forgetting import DAY_S, old_lessons
from edge_tutor.classroom.roster import Roster
from edge_tutor.classroom.settings_file import settings_in_file
from edge_tutor.config.settings import Settings, home
from edge_tutor.formats.yaml_file import Document
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.store import Store

_ONLY_IN = """
    SELECT child, count() FROM {0}.sittings WHERE sitting NOT IN (SELECT sitting FROM {1}.sittings)
    GROUP BY child
"""
_LOST_CORRECTIONS = """
    SELECT count() FROM (SELECT sitting, position, correction FROM here.corrections
        EXCEPT SELECT sitting, position, correction FROM main.corrections)
    WHERE sitting IN (SELECT sitting FROM main.sittings)
"""
# What this device has outranks the backup, whose copy of a lesson may hold words that were since taken out.
_ADD_WHAT_IS_HERE = (
    "REPLACE INTO main.sittings SELECT * FROM here.sittings",
    "REPLACE INTO main.events SELECT * FROM here.events ORDER BY rowid",
    "REPLACE INTO main.corrections SELECT * FROM here.corrections",
    """REPLACE INTO main.carried SELECT * FROM here.carried AS ours
    WHERE NOT EXISTS (SELECT 1 FROM main.carried WHERE child = ours.child AND through >= ours.through)""",
    "DELETE FROM main.summaries WHERE sitting IN (SELECT sitting FROM here.corrections)",
    "DELETE FROM main.snapshots",
)
_NEWER_IN_BACKUP = """
    SELECT id FROM main.children AS theirs JOIN here.children AS ours USING (id)
    WHERE theirs.changed > ours.changed OR ours.changed = 0
"""
_OF_ANOTHER_LENGTH = """
    SELECT count() FROM main.sittings AS each JOIN here.sittings USING (sitting)
    WHERE (SELECT max(position) FROM main.events WHERE sitting = each.sitting)
        IS NOT (SELECT max(position) FROM here.events WHERE sitting = each.sitting)
"""
_CARRIED_ALREADY = """
    SELECT sitting FROM main.sittings JOIN here.carried USING (child)
    WHERE place <= through AND sitting NOT IN (SELECT sitting FROM here.sittings)
"""


class ChildChange(NamedTuple):
    name: str  # empty for whoever did not sign in
    change: Literal["comes", "was deleted", "goes", "stays for notes", "settings", ""]
    lessons_added: int
    lessons_removed: int
    was_called: str = ""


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
    with closing(Store(folder / STORE, lambda _: None)) as staged:
        staged.database.execute("ATTACH ? AS here", (str(store.path),))
        here, in_backup = Roster(store).children(), {each.id for each in Roster(staged).children()}
        # Whom a sealed record is about cannot be known here, so an unread one may be about anybody.
        notes = records.flags(restricted=False)
        noted = {each.id for each in here} if records.waiting() else {note.child for note in notes}
        staged.database.execute("BEGIN")  # not IMMEDIATE, which would lock this device's store too
        with staged.database:
            if keeps_what_is_here:
                _add_what_is_here(staged, here, noted)
            else:
                _keep_on_the_roster(staged, [each for each in here if each.id in noted - in_backup])
            _keep_deletions(staged)
        added = records.merge_from(folder, Roster(staged).deleted(), dry_run=True)
        children = _child_changes(staged, here, set() if keeps_what_is_here else noted - in_backup)
        (lessons_changed,) = staged.database.execute(_OF_ANOTHER_LENGTH).fetchone()
        (corrections_lost,) = staged.database.execute(_LOST_CORRECTIONS).fetchone()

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
        children,
        lessons_changed,
        corrections_lost,
        tuple(name for name in theirs if not (home() / name).exists()),
        tuple(overwritten),
        tuple(name for name in own_files(home()) if name in manifest.added and name not in theirs),
        added.notes,
        added.restricted,
        (*_setting_changes(then), *policy),
        policy_fault,
        *expiries,
    )


def _keep_on_the_roster(staged: Store, children: Collection[Child]) -> None:
    """Notes name a child by id, so a namesake in the backup cannot take their place."""
    roster = Roster(staged)
    others = [each for each in roster.children() if each.id not in {child.id for child in children}]
    for child in children:
        taken = {name_key(each.name) for each in others}
        numbered = (f"{child.name[: MAX_NAME_CHARACTERS - 6]} ({number})" for number in count(2))
        name = (
            child.name
            if name_key(child.name) not in taken
            else next(each for each in numbered if name_key(each) not in taken)
        )
        (changed,) = staged.database.execute(
            "SELECT changed FROM here.children WHERE id = ?", (child.id,)
        ).fetchone()
        others.append(roster.admit(child.but(name=name), others, changed))


def _add_what_is_here(staged: Store, here: list[Child], noted: set[str]) -> None:
    """After damage, the store holds what was salvaged and what has been taught since."""
    run = staged.database.execute
    deleted = {alias for (alias,) in run("SELECT alias FROM here.aliases WHERE child IS NULL")}
    for child in deleted:
        theirs = run("SELECT sitting FROM main.sittings WHERE child = ?", (child,)).fetchall()
        staged.delete_sittings([sitting for (sitting,) in theirs])
        run("DELETE FROM main.carried WHERE child = ?", (child,))
        run("DELETE FROM main.children WHERE id = ?", (child,))
    staged.delete_sittings([sitting for (sitting,) in run(_CARRIED_ALREADY).fetchall()])
    for statement in _ADD_WHAT_IS_HERE:
        run(statement)
    in_backup, ids_here = Roster(staged).children(), {each.id for each in here}
    by_name = {name_key(each.name): each.id for each in in_backup if each.id not in ids_here}
    staying, newer_in_backup = [], {child for (child,) in run(_NEWER_IN_BACKUP)}
    for child in here:
        is_typed_again = all(each.id != child.id for each in in_backup) and name_key(child.name) in by_name
        if is_typed_again and child.id not in noted:
            ids = by_name[name_key(child.name)], child.id
            run("UPDATE main.sittings SET child = ? WHERE child = ?", ids)
            run("UPDATE OR REPLACE main.carried SET child = ? WHERE child = ?", ids)
            run("REPLACE INTO main.aliases (child, alias) VALUES (?, ?)", ids)
        elif child.id not in newer_in_backup:
            staying.append(child)
    _keep_on_the_roster(staged, staying)
    run("INSERT OR IGNORE INTO main.aliases SELECT * FROM here.aliases")


def _keep_deletions(staged: Store) -> None:
    """So that another device's progress file still cannot bring back a child whom the backup does not."""
    run = staged.database.execute
    run("INSERT OR IGNORE INTO main.aliases SELECT * FROM here.aliases WHERE child IS NULL")
    run("DELETE FROM main.aliases WHERE alias IN (SELECT id FROM main.children)")


def _child_changes(staged: Store, here: list[Child], for_notes: set[str]) -> tuple[ChildChange, ...]:
    run = staged.database.execute
    now, then = {each.id: each for each in here}, {each.id: each for each in Roster(staged).children()}
    added = Counter[str](dict(run(_ONLY_IN.format("main", "here"))))
    removed = Counter[str](dict(run(_ONLY_IN.format("here", "main"))))
    deleted = {alias for (alias,) in run("SELECT alias FROM here.aliases WHERE child IS NULL")}
    same = {alias: child for alias, child in run("SELECT * FROM main.aliases") if child in then.keys() - now}
    now = {same.get(key, key): child for key, child in now.items()}
    changes = []
    for key in (*then, *(each for each in now if each not in then), ""):
        old, new = now.get(key), then.get(key)
        row = ChildChange(child.name if (child := new or old) else "", "", added[key], removed[key])
        if new and not old:
            row = row._replace(change="was deleted" if key in deleted else "comes")
        elif old and not new:
            row = row._replace(change="goes")
        elif old and new and (key in for_notes or old != new):
            change: Literal["stays for notes", "settings"] = (
                "stays for notes" if key in for_notes else "settings"
            )
            row = row._replace(change=change, was_called=old.name if old.name != new.name else "")
        if row.change or row.lessons_added or row.lessons_removed:
            changes.append(row)
    return tuple(changes)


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
