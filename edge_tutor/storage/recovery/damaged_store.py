"""Sets a damaged store aside, and begins a new one with the same children."""

import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import Json, TypeAdapter, ValidationError

from edge_tutor.formats.frozen import Frozen
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.damage import Fault, damage_marker
from edge_tutor.storage.files import UNSCRUBBED, make_folder, put_in_place, scratch, sync, write_private
from edge_tutor.storage.kept_copies import KeptCopy, copies_in, next_copy
from edge_tutor.storage.recovery.damaged_reader import DamagedReader
from edge_tutor.storage.store import Store

_STATE, _FILE, _TO_DISCARD = "damage.json", "damaged.db", "to-discard"
_CHILD = TypeAdapter(tuple[str, float, Json[Child]])
_ALIAS = TypeAdapter(tuple[str, str | None])


class IncidentState(Frozen):
    fault: Fault = "damaged"
    lessons_salvaged: int | None = None  # None until that has been done
    is_settled: bool = False  # an adult has restored a backup, or chosen not to


class DamageIncident(NamedTuple):
    """One time that the store was found damaged. Its folder may outlast the file."""

    kept: KeptCopy

    @property
    def file(self) -> Path:
        return self.kept.folder / _FILE

    @property
    def state(self) -> IncidentState:
        with suppress(OSError, ValidationError):
            return IncidentState.model_validate_json((self.kept.folder / _STATE).read_bytes())
        return IncidentState()

    def change(self, **changes: object) -> None:
        write_private(self.kept.folder / _STATE, self.state.but(**changes).model_dump_json().encode())

    @property
    def backup_before(self) -> KeptCopy | None:
        automatic = copies_in(self.kept.folder.parents[1], "automatic")
        return next((each for each in automatic if each.number < self.kept.number), None)

    @property
    def is_to_discard(self) -> bool:
        return (self.kept.folder / _TO_DISCARD).exists()

    def discard_once_salvaged(self) -> None:
        (self.kept.folder / _TO_DISCARD).touch(mode=0o600)

    def discard(self) -> None:
        """Words cannot be taken out of a damaged file, so all of it goes."""
        for path in (*self.kept.folder.glob(f"{_FILE}*"), self.kept.folder / _TO_DISCARD):
            path.unlink(missing_ok=True)
        sync(self.kept.folder)


class RescuedRoster(NamedTuple):
    children: dict[str, tuple[float, Child]]  # by id, with when each was changed
    aliases: dict[str, str | None]


def damages_in(home: Path) -> list[DamageIncident]:
    """The latest first."""
    return [DamageIncident(each) for each in copies_in(home, "damaged")]


def unsettled_in(home: Path) -> list[DamageIncident]:
    return [each for each in damages_in(home) if not each.state.is_settled]


def rescue_roster(path: Path, in_memory: Sequence[Child]) -> RescuedRoster:
    """From the damaged file. Whoever it has lost comes from memory, and from an automatic backup."""
    children, aliases, is_whole = roster_in(path)
    if not (is_whole and children):
        children = {child.id: (time.time(), child) for child in in_memory} | children
        for backup in copies_in(path.parent, "automatic"):
            earlier, their_aliases, is_whole = roster_in(backup.folder / path.name)
            aliases = their_aliases | aliases
            children = earlier | children
            if is_whole:
                break
    deleted = {alias for alias, child in aliases.items() if child is None}
    return RescuedRoster({key: each for key, each in children.items() if key not in deleted}, aliases)


def replace_store(store: Store, fault: Fault, roster: RescuedRoster) -> DamageIncident:
    """It takes the same short time for any size of store, since it may happen in mid-lesson."""
    home = store.path.parent
    with scratch() as folder:
        with closing(Store(folder / "new.db", store.warn)) as new, new.transaction():
            rows = [
                (child.id, changed, child.model_dump_json()) for changed, child in roster.children.values()
            ]
            new.database.executemany("INSERT INTO children VALUES (?, ?, ?)", rows)
            new.database.executemany("INSERT INTO aliases VALUES (?, ?)", roster.aliases.items())
        make_folder(kept := folder / "kept")
        (kept / _STATE).touch(mode=0o600)
        (kept / _STATE).write_text(IncidentState(fault=fault).model_dump_json())
        damage = DamageIncident(next_copy(home, "damaged"))
        put_in_place(kept, damage.kept.folder)
        if (home / UNSCRUBBED).exists():
            damage.discard_once_salvaged()
        # While it is still open: SQLite writes nothing to a file that has moved when it closes it.
        for end in ("", "-wal"):
            with suppress(FileNotFoundError):
                Path(f"{store.path}{end}").rename(f"{damage.file}{end}")
        for stale in (Path(f"{store.path}-shm"), damage_marker(store.path)):
            stale.unlink(missing_ok=True)
        sync(damage.kept.folder)
        put_in_place(new.path, store.path)
    store.reopen()
    return damage


def roster_in(path: Path) -> tuple[dict[str, tuple[float, Child]], dict[str, str | None], bool]:
    """The children, the aliases, and whether no child can have been lost."""
    with closing(DamagedReader(path)) as readable:
        rows = list(readable.rows("children", _CHILD))
        children = {key: (changed, child) for key, changed, child in rows if key == child.id}
        is_whole = readable.is_whole and len(children) == len(rows) and readable.is_sound("children")
        return children, dict(readable.rows("aliases", _ALIAS)), is_whole
