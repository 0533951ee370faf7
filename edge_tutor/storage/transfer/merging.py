"""Adds another device's progress to this one's. Doing it again, or in any order, adds nothing twice."""

from dataclasses import dataclass, field
from typing import IO

from pydantic import ValidationError

from edge_tutor.log.events import EVENT_CODEC, VERSION
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import GUEST, Child, name_key
from edge_tutor.storage.children.knowledge import drop_derived, knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import summaries
from edge_tutor.storage.files import need_room
from edge_tutor.storage.store import Store
from edge_tutor.storage.transfer.progress_file import DAMAGED, ChildRecord, SittingRecord, read_progress

_CORRECT_IF_NEWER = """
    INSERT INTO corrections VALUES (?, ?, ?, ?) ON CONFLICT (sitting, position)
    DO UPDATE SET unix_time = excluded.unix_time, correction = excluded.correction
    WHERE excluded.unix_time > unix_time
"""
_CARRY_IF_NOTHING_OLDER = """
    INSERT OR IGNORE INTO carried SELECT :child, :through, :knowledge
    WHERE NOT EXISTS (SELECT 1 FROM sittings WHERE child = :child AND place <= :through)
"""


@dataclass
class MergeResult:
    lessons: int = 0  # that were new or had grown
    added: list[str] = field(default_factory=list)
    matched_by_name: list[str] = field(default_factory=list)
    deleted_here: int = 0


def merge(store: Store, file: IO[bytes]) -> MergeResult:
    """All of it, or nothing."""
    merged, children = MergeResult(), {child.id: child for child in Roster(store).children()}
    ours: dict[str, str | None] = {}  # by their id
    with store.transaction():
        for record in read_progress(file):
            need_room(0, "to add this file, so nothing was changed")
            if isinstance(record, ChildRecord):
                ours[record.child.id] = _merge_child(store, record, children, merged)
            elif record.child not in ours:
                raise Problem(DAMAGED)
            elif child := ours[record.child]:
                merged.lessons += _merge_sitting(store, record, child)
    for child in filter(None, ours.values()):  # now, so that no child waits for it at sign-in
        knowledge_of(store, child)
        summaries(store, child)
    return merged


def _merge_child(
    store: Store, record: ChildRecord, children: dict[str, Child], merged: MergeResult
) -> str | None:
    """Returns their id here, unless they were deleted here."""
    run, theirs = store.database.execute, record.child
    if not theirs.name or theirs.id in ("", GUEST.id):
        raise Problem(DAMAGED)
    known: dict[str, str | None] = dict(run("SELECT * FROM aliases")) | {each: each for each in children}
    ids = [theirs.id, *record.aliases]
    matches = [known[each] for each in ids if each in known]
    namesake = next(
        (each.id for each in children.values() if name_key(each.name) == name_key(theirs.name)), None
    )
    if matches and not any(matches):
        merged.deleted_here += 1
        return None
    child = next(filter(None, matches), namesake) or theirs.id
    if child not in children:
        merged.added.append(theirs.name)
    elif not matches:
        merged.matched_by_name.append(theirs.name)
    changed = run("SELECT changed FROM children WHERE id = ?", (child,)).fetchone()
    # A name typed on two devices is two sets of settings, and neither is an edit of the other.
    if not changed or (child == theirs.id and record.changed > changed[0] and namesake in (None, child)):
        others = [each for each in children.values() if each.id != child]
        children[child] = Roster(store).admit(theirs, others, record.changed)
    aliases = [(each, child) for each in ids if each != child]
    store.database.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?)", aliases)
    if record.carried:
        through, knowledge = record.carried
        values = {"child": child, "through": through, "knowledge": knowledge.model_dump_json()}
        if run(_CARRY_IF_NOTHING_OLDER, values).rowcount:
            run("DELETE FROM snapshots WHERE child = ?", (child,))
    return child


def _merge_sitting(store: Store, record: SittingRecord, child: str) -> bool:
    database, sitting = store.database, record.sitting
    if database.execute(
        "SELECT 1 FROM carried WHERE child = ? AND through >= ?", (child, record.place)
    ).fetchone():
        return False  # it is older than this device keeps
    (had,) = database.execute("SELECT count() FROM events WHERE sitting = ?", (sitting,)).fetchone()
    new = [(sitting, position, *event) for position, event in enumerate(record.events)][had:]
    for *_, version, text in record.events[had:]:
        if version > VERSION:
            raise Problem("This file is from a newer Edge Tutor. Upgrade this one to read it.")
        try:
            EVENT_CODEC.validate_json(text)
        except ValidationError:
            raise Problem(f"{DAMAGED} If that has a newer Edge Tutor, upgrade this one.") from None
    before = database.total_changes
    database.execute("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?)", (sitting, child, record.place))
    database.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?)", new)
    database.executemany(_CORRECT_IF_NEWER, [(sitting, *each) for each in record.corrections])
    if database.total_changes > before:
        drop_derived(store, sitting)
    return bool(new)
