"""Who is at the device, and what their earlier lessons mean for the next."""

import sqlite3
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from edge_tutor.classroom.child import GUEST, UNNAMED, Child
from edge_tutor.classroom.knowledge import knowledge_of
from edge_tutor.classroom.roster import Roster
from edge_tutor.classroom.summary import Summary, summaries
from edge_tutor.log.events import Knowledge
from edge_tutor.log.store import Store
from edge_tutor.log.trajectory import Trajectory, standing
from edge_tutor.settings import Settings
from edge_tutor.teaching.curriculum import suggested
from edge_tutor.teaching.learner import LASTING, Learner
from edge_tutor.teaching.lesson import Lesson


class Sitting(NamedTuple):
    log: Trajectory
    knowledge: Knowledge


class Seat:
    """In guest mode there is no store. With no roster, nobody need sign in."""

    def __init__(self, store: Store | None, settings: Settings) -> None:
        self._store, self.settings = store, settings
        self._owner = self._signed_in = None
        self._unstored = Knowledge()  # for the menu, which so follows even a guest's lessons
        self.children: list[Child] = []
        if store and settings.child.strip():
            self._owner = self._signed_in = _named_in(settings, Roster(store)).id
        self.reread()

    def reread(self) -> None:
        """After an adult may have changed the roster."""
        self.children = Roster(self._store).children() if self._store else []

    @property
    def has_sign_in(self) -> bool:
        return any(child.id != self._owner for child in self.children)

    @property
    def child(self) -> Child | None:
        """None while the pictures are waiting to be tapped."""
        if not self.has_sign_in:
            return self.children[0] if self.children else UNNAMED if self._store else GUEST
        return next((child for child in (*self.children, GUEST) if child.id == self._signed_in), None)

    def sign_in(self, child_id: str | None) -> None:
        self._signed_in, self._unstored = child_id, Knowledge()

    def next_sitting(self) -> Sitting:
        child = self.child
        log = self._store.new_sitting(child.id) if self._store and child and child != GUEST else Trajectory()
        return Sitting(log, self.knowledge if self._remembered else Knowledge())

    def save(self) -> bool:
        """Whatever a full disk held back. Returns whether all is saved."""
        return not self._store or self._store.save()

    def after(self, log: Trajectory) -> None:
        self.save()
        if not self._remembered:
            lasting = [event for event in standing(log) if event.type in LASTING]
            self._unstored = Learner(self._unstored).after(*reversed(lasting)).knowledge

    @property
    def knowledge(self) -> Knowledge:
        """A level that the teacher set outranks the placement."""
        if not (self._store and (child := self._remembered)):
            return self._unstored
        knowledge = knowledge_of(self._store, child.id)
        return knowledge.but(placed=knowledge.placed | child.levels)

    def first_on_the_menu(self, lessons: Mapping[str, Lesson]) -> list[str]:
        """The lesson that was left unfinished, then what was assigned, then what comes next."""
        child, taken = self.child or GUEST, self._taken()
        unfinished = [each.lesson for each in taken[-1:] if each.reached and not each.is_over]
        assigned = [name for name in child.assigned if not has_done(name, child, taken)]
        wanted = {
            name: each
            for name, each in lessons.items()
            if not (each.placement and each.about in child.levels)
        }
        ordered = dict.fromkeys([*unfinished, *assigned, *suggested(wanted, self.knowledge)])
        return [name for name in ordered if name in lessons]

    def from_item(self, name: str, lesson: Lesson, reached: int = 0) -> int:
        """`reached` is for a child of whom nothing is stored. A placement is a whole, and so begins again."""
        if latest := next((each for each in reversed(self._taken()) if each.lesson == name), None):
            reached = 0 if latest.is_over else latest.reached
        return 0 if lesson.placement else min(reached, len(lesson.items) - 1)

    @property
    def is_out_of_time(self) -> bool:
        if not (self.child and (minutes := self.child.daily_minutes)):
            return False
        today = [each for each in self._taken() if date.fromtimestamp(each.begun) == date.today()]
        return sum(each.seconds for each in today) >= 60 * minutes

    @property
    def _remembered(self) -> Child | None:
        """At school, one child who is not named may not be the same as the last."""
        child = self.child
        return None if child == GUEST or (child == UNNAMED and self.settings.mode != "home") else child

    def _taken(self) -> list[Summary]:
        return summaries(self._store, child.id) if self._store and (child := self._remembered) else []


def _named_in(settings: Settings, roster: Roster) -> Child:
    try:
        child = Child(name=settings.child)
        return roster.named(child.name) or roster.enrol([child])[0]
    except sqlite3.Error as error:
        raise settings.problem(
            "child", f"cannot add this child ({error}). Check the disk has room."
        ) from None


def has_done(lesson: str, child: Child, taken: list[Summary]) -> bool:
    """Since it was assigned."""
    return any(
        each.lesson == lesson and each.is_finished and each.begun >= child.assigned[lesson] for each in taken
    )
