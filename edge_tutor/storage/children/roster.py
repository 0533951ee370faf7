"""The children who use this device."""

import time
from collections import Counter
from collections.abc import Iterable

from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import SIGN_IN_PICTURES, Child, name_key
from edge_tutor.storage.database import transaction
from edge_tutor.storage.store import Store

MAX_CHILDREN = 500


class Roster:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    def children(self) -> list[Child]:
        """By name. One whose picture is unknown is given another."""
        rows = self._database.execute("SELECT id, profile FROM children ORDER BY rowid").fetchall()
        children = [self._store.parsed(Child.model_validate_json, profile) for _, profile in rows]
        if [child.id for child in children] != [key for key, _ in rows]:  # notes would be filed under no one
            raise self._database.damaged()
        for at, child in enumerate(children):
            if child.picture not in SIGN_IN_PICTURES:
                children[at] = child.but(picture=_least_used_picture(children))
        return sorted(children, key=lambda child: name_key(child.name))

    def child(self, child_id: str) -> Child:
        if found := next((child for child in self.children() if child.id == child_id), None):
            return found
        raise Problem("That child is not on this device any more. Choose one from the list.")

    def named(self, name: str) -> Child | None:
        return next((child for child in self.children() if name_key(child.name) == name_key(name)), None)

    def aliases(self, child_id: str) -> list[str]:
        """Their ids on other devices."""
        rows = self._database.execute("SELECT alias FROM aliases WHERE child = ?", (child_id,))
        return [alias for (alias,) in rows]

    def deleted(self) -> set[str]:
        """Every id of each child who was deleted."""
        return {alias for (alias,) in self._database.execute("SELECT alias FROM aliases WHERE child IS NULL")}

    def enrol(self, newcomers: Iterable[Child]) -> list[Child]:
        """Returns those who were added. A name that is here already is the same child."""
        with transaction(self._database):
            children = self.children()
            names, before = {name_key(child.name) for child in children}, len(children)
            for child in newcomers:
                if name_key(child.name) not in names:
                    names.add(name_key(child.name))
                    children.append(self.admit(child, children))
        return children[before:]

    def admit(self, child: Child, others: list[Child], changed: float | None = None) -> Child:
        """Stores a child beside the `others`, with a picture that is theirs alone while there are enough."""
        if len(others) >= MAX_CHILDREN:
            raise Problem(f"A device holds up to {MAX_CHILDREN} children. Delete those who have left.")
        if child.picture not in set(SIGN_IN_PICTURES) - {other.picture for other in others}:
            child = child.but(picture=_least_used_picture(others))
        self._write(child, changed)
        return child

    def update(self, child: Child) -> None:
        if not child.name:
            raise Problem("A child needs a name. Nothing was changed.")
        if (other := self.named(child.name)) and other.id != child.id:
            raise Problem(f"There is already a child called {other.name}. Add an initial to tell them apart.")
        self._write(child)

    def assign(self, lesson: str, child_ids: Iterable[str], *, is_wanted: bool = True) -> None:
        chosen = set(child_ids)
        with transaction(self._database):
            for child in self.children():
                if child.id in chosen:
                    others = {name: when for name, when in child.assigned.items() if name != lesson}
                    self._write(child.but(assigned=others | {lesson: time.time()} if is_wanted else others))

    def _write(self, child: Child, changed: float | None = None) -> None:
        self._database.execute(
            "INSERT INTO children VALUES (?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET changed = excluded.changed, profile = excluded.profile",
            (child.id, time.time() if changed is None else changed, child.model_dump_json()),
        )


def _least_used_picture(children: list[Child]) -> str:
    used = Counter(child.picture for child in children)
    return min(SIGN_IN_PICTURES, key=used.__getitem__)
