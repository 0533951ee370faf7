"""Keeps lessons going when the store is damaged or the disk is full."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import SIGN_IN_PICTURES, Child, name_key
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.database import NoRoom
from edge_tutor.storage.recovery import damaged_store
from edge_tutor.storage.store import Store

T = TypeVar("T")

# Damage that leaves a row readable can still give it a value that no lesson could have had.
_FAULTS = (Problem, OSError, sqlite3.Error, ValueError, TypeError, LookupError, ArithmeticError)


class Failover:
    def __init__(self, store: Store | None, alert: Callable[[str], None] | None) -> None:
        self._store = store
        self.children: list[Child] = []  # the roster as last read, or as rescued
        self._set_aside: list[damaged_store.DamageIncident] = []
        self._is_without_a_store = False
        if store:
            self._alert = alert or store.warn
            # After one failure it is `read` that tries again, and not each event of the lesson.
            store.on_damage = lambda damage: not self._is_without_a_store and self._replace(store, damage)
            store.on_erased_words_set_aside = self._discard_damaged_files

    def reread_roster(self) -> None:
        if (children := self.read(lambda store: Roster(store).children(), otherwise=None)) is not None:
            self.children = children

    def read(self, read: Callable[[Store], T], otherwise: T) -> T:
        """The child's screen must go on, whatever has become of the store."""
        if not (store := self._store):
            return otherwise
        try:
            try:
                store.check()
                return read(store)
            except Damaged as damage:
                return read(store) if self._replace(store, damage) else otherwise
        except NoRoom as problem:
            store.warn(f"Lessons wait in memory, and earlier ones cannot be read. {problem}")
            if not self.children:  # notes must still be filed under the right child
                with suppress(*_FAULTS):
                    self.children = _by_name(damaged_store.rescue_roster(store.path, []))
            return otherwise
        except _FAULTS as fault:
            store.warn(
                f"The tutor could not read {store.path} ({type(fault).__name__}), and is teaching without "
                "a child's earlier lessons. Open Grown-ups, then Check."
            )
            return otherwise

    def _replace(self, store: Store, damage: Damaged) -> bool:
        try:
            roster = damaged_store.rescue_roster(store.path, self.children)
            self.children = self.children or _by_name(roster)
            self._set_aside.append(damaged_store.replace_store(store, damage.fault, roster))
        except (Problem, OSError, sqlite3.Error):
            if not self._is_without_a_store:
                self._alert(
                    f"{store.path}, which holds the children and their lessons, is {damage.fault}, and a new "
                    "one could not be made. Lessons wait in memory. Make room on the disk now."
                )
            self._is_without_a_store = True
            return False
        self._is_without_a_store = False
        self._alert(
            f"The file that holds the children and their lessons was {damage.fault}. The tutor has begun a "
            "new one, and is teaching on. Open Grown-ups, then Records, to get earlier lessons back."
        )
        return True

    def _discard_damaged_files(self) -> None:
        """Words that have just left the log are still in a file that was set aside after they were said."""
        for damage in self._set_aside:
            with suppress(OSError):
                damage.discard_once_salvaged()


def _by_name(roster: damaged_store.RescuedRoster) -> list[Child]:
    children = (child for _, child in roster.children.values())
    pictured = (
        each if each.picture in SIGN_IN_PICTURES else each.but(picture=SIGN_IN_PICTURES[0])
        for each in children
    )
    return sorted(pictured, key=lambda child: name_key(child.name))
