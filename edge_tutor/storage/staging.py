"""Makes a backup's log.db into what this device's is to become, and compares the two.

In the SQL, `main` is the backup's, which is the staged one, and `here` is this device's.
"""

from collections import Counter
from collections.abc import Collection
from itertools import count
from typing import Literal, NamedTuple

from edge_tutor.storage.children.child import MAX_NAME_CHARACTERS, Child, name_key
from edge_tutor.storage.children.roster import Roster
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


def reconcile(
    staged: Store, store: Store, noted: set[str], *, keeps_what_is_here: bool
) -> tuple[tuple[ChildChange, ...], int, int]:
    """Keeps the `noted` children. Returns who changes, how many lessons do, and the corrections lost."""
    run = staged.database.execute
    run("ATTACH ? AS here", (str(store.path),))
    here = Roster(store).children()
    for_notes = set() if keeps_what_is_here else noted - {each.id for each in Roster(staged).children()}
    run("BEGIN")  # not IMMEDIATE, which would lock this device's store too
    with staged.database:
        if keeps_what_is_here:
            _add_what_is_here(staged, here, noted)
        else:
            _keep_on_the_roster(staged, [each for each in here if each.id in for_notes])
        _keep_deletions(staged)
    (lessons_changed,) = run(_OF_ANOTHER_LENGTH).fetchone()
    (corrections_lost,) = run(_LOST_CORRECTIONS).fetchone()
    return _child_changes(staged, here, for_notes), lessons_changed, corrections_lost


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
