"""Copies the lessons that can still be read in a damaged store into the one that took its place."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import count, islice
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from edge_tutor.log.events import EVENT_CODEC, Knowledge
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import Child, name_key
from edge_tutor.storage.children.knowledge import drop_derived, knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import summaries
from edge_tutor.storage.database import transaction
from edge_tutor.storage.files import need_room
from edge_tutor.storage.kept_copies import COPYING, remove_copies
from edge_tutor.storage.recovery.damaged_reader import DamagedReader
from edge_tutor.storage.recovery.damaged_store import DamageIncident, damages_in, roster_in
from edge_tutor.storage.store import Correction, Store

DAMAGED_FILES_KEPT = 2
UNKNOWN = "Unknown"

_ROWS_AT_ONCE = 500  # a lesson that begins waits for at most this many


def _json_for(parse: Callable[[str], object]) -> AfterValidator:
    def checked(text: str) -> str:
        parse(text)
        return text

    return AfterValidator(checked)


_Time = Annotated[float, Field(ge=0, le=1e11)]
_SITTING = TypeAdapter(tuple[str, str, _Time])
_EVENT = TypeAdapter(tuple[str, int, _Time, int, Annotated[str, _json_for(EVENT_CODEC.validate_json)]])
_CORRECTION = TypeAdapter(tuple[str, int, _Time, Correction])
_CARRIED = TypeAdapter(tuple[str, _Time, Annotated[str, _json_for(Knowledge.model_validate_json)]])

# A lesson is kept as far as its first lost event, since what follows a gap may not make sense.
_NEXT_EVENT = """
    INSERT OR IGNORE INTO events SELECT ?1, ?2, ?3, ?4, ?5
    WHERE ?2 = 0 OR EXISTS (SELECT 1 FROM events WHERE sitting = ?1 AND position = ?2 - 1)
"""
_CORRECT = """
    INSERT OR IGNORE INTO corrections SELECT ?1, ?2, ?3, ?4
    WHERE EXISTS (SELECT 1 FROM events WHERE sitting = ?1 AND position = ?2)
"""


def needs_salvage(home: Path) -> bool:
    return any(each.state.lessons_salvaged is None or each.is_to_discard for each in damages_in(home))


def salvage(store: Store, give_way: Callable[[], None] = lambda: None) -> None:
    """`give_way` is called between small steps, with nothing locked in the store. It may wait, or raise."""
    with COPYING:
        damages = damages_in(store.path.parent)
        for damage in damages:
            if damage.state.lessons_salvaged is None:
                damage.change(lessons_salvaged=_salvaged(store, damage, give_way))
            if damage.is_to_discard:
                damage.discard()
        remove_copies(each.kept for each in damages[DAMAGED_FILES_KEPT:])


def _salvaged(store: Store, damage: DamageIncident, give_way: Callable[[], None]) -> int:
    size = sum(path.stat().st_size for path in damage.kept.folder.iterdir())
    need_room(size, "to copy the lessons out of the damaged records")
    database = store.database
    begun: set[str] = set()
    with closing(DamagedReader(damage.file)) as old:
        readable = list(old.rows("sittings", _SITTING))
        if not roster_in(damage.file)[2]:
            _enrol_unknown(store, {child for _, child, _ in readable})
        # Words with no known owner are left, since deleting their child could not find them.
        children = {"", *(child.id for child in Roster(store).children())}
        sittings = {row[0]: row for row in readable if row[1] in children}
        carried = [row for row in old.rows("carried", _CARRIED) if row[0] in children]
        for events in _batches(row for row in old.rows("events", _EVENT) if row[0] in sittings):
            give_way()
            new = [sittings[sitting] for sitting, position, *_ in events if not position]
            with transaction(database):
                database.executemany("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?)", new)
                database.executemany(_NEXT_EVENT, events)
                for sitting in {row[0] for row in events}:
                    drop_derived(store, sitting)
            begun.update(row[0] for row in new)
        corrections = list(old.rows("corrections", _CORRECTION))
    with transaction(database):
        database.executemany(_CORRECT, corrections)
        database.executemany("INSERT OR IGNORE INTO carried VALUES (?, ?, ?)", carried)
        database.execute("DELETE FROM snapshots")
        database.execute("DELETE FROM summaries")
    for child in children:  # now, so that no child waits for it at sign-in
        give_way()
        knowledge_of(store, child)
        summaries(store, child)
    database.execute("PRAGMA wal_checkpoint(PASSIVE)")  # on the disk, before the damaged file may go
    return len(begun)


def _enrol_unknown(store: Store, ids: set[str]) -> None:
    """Children whose names were lost keep their lessons and notes, and a teacher can name them again."""
    roster = Roster(store)
    children = roster.children()
    known = {"", *(child.id for child in children)}
    known |= {alias for (alias,) in store.database.execute("SELECT alias FROM aliases")}
    taken = {name_key(child.name) for child in children}
    names = (name for number in count(1) if name_key(name := f"{UNKNOWN} {number}") not in taken)
    for child_id in sorted(ids - known):
        with suppress(ValidationError, Problem):  # the id is damaged too, or the roster is full
            unknown = Child(id=child_id, name=next(names))
            children.append(roster.admit(unknown, children, changed=0))  # older than any other copy


def _batches(rows: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        yield batch
