"""Who is at the device, and what their earlier lessons mean for the next."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from edge_tutor.config.settings import Settings
from edge_tutor.log.events import Knowledge
from edge_tutor.log.trajectory import Trajectory, standing
from edge_tutor.storage.children.child import GUEST, UNNAMED, Child, name_key
from edge_tutor.storage.children.knowledge import knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import Summary, summaries
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.database import NoRoom, StorageError
from edge_tutor.storage.recovery.failover import Failover
from edge_tutor.storage.store import Store
from edge_tutor.teaching.curriculum import suggested
from edge_tutor.teaching.learner import LASTING, Learner
from edge_tutor.teaching.lesson import Lesson


class Sitting(NamedTuple):
    log: Trajectory
    knowledge: Knowledge


class SignIn:
    """In guest mode there is no store. With no roster, nobody need sign in."""

    def __init__(
        self, store: Store | None, settings: Settings, alert: Callable[[str], None] | None = None
    ) -> None:
        """`alert` tells an adult that the store was damaged."""
        self._store, self.settings = store, settings
        self._unstored = Knowledge()  # for the menu, which so follows even a guest's lessons
        self._failover = Failover(store, alert)
        self._owner: str | None = None
        self.reread()
        if store and settings.child.strip() and not self._owner:
            with suppress(Damaged, NoRoom):
                self._owner = _named_in(settings, Roster(store)).id
            self.reread()
        self._signed_in = self._owner

    def reread(self) -> None:
        """After an adult may have changed the roster."""
        self._failover.reread_roster()
        if all(child.id != self._owner for child in self.children):  # a restore can give them another id
            name = name_key(self.settings.child)
            self._owner = next((each.id for each in self.children if name_key(each.name) == name), None)

    @property
    def children(self) -> list[Child]:
        return self._failover.children

    @property
    def has_a_store(self) -> bool:
        return self._store is not None

    @property
    def open_sitting(self) -> str:
        """The lesson that is being taught, is paused, or is still on the screen."""
        return self._store.open_sitting if self._store else ""

    @property
    def has_sign_in(self) -> bool:
        return any(child.id != self._owner for child in self.children)

    @property
    def child(self) -> Child | None:
        """None while the pictures are waiting to be tapped."""
        if not self.has_sign_in:
            return self.children[0] if self.children else UNNAMED if self._store else GUEST
        return next((child for child in (*self.children, GUEST) if child.id == self._signed_in), None)

    def select(self, child_id: str | None) -> None:
        self._signed_in, self._unstored = child_id, Knowledge()

    def next_sitting(self) -> Sitting:
        child = self.child
        log = self._store.new_sitting(child.id) if self._store and child and child != GUEST else Trajectory()
        return Sitting(log, self.knowledge if self._remembered else Knowledge())

    def save(self) -> bool:
        """Whatever a full disk held back. Returns whether all is saved."""
        return not self._store or self._failover.read(Store.save, otherwise=False)

    def after(self, log: Trajectory) -> None:
        self.save()
        if self._store:
            self._store.end_sitting()
        if not self._remembered:
            lasting = [event for event in standing(log) if event.type in LASTING]
            self._unstored = Learner(self._unstored).after(*reversed(lasting)).knowledge

    @property
    def knowledge(self) -> Knowledge:
        """A level that the teacher set outranks the placement."""
        if not (self._store and (child := self._remembered)):
            return self._unstored
        knowledge = self._failover.read(lambda store: knowledge_of(store, child.id), otherwise=Knowledge())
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
        today = [each for each in self._taken() if _is_today(each.begun)]
        return sum(each.seconds for each in today) >= 60 * minutes

    @property
    def _remembered(self) -> Child | None:
        """At school, one child who is not named may not be the same as the last."""
        child = self.child
        return None if child == GUEST or (child == UNNAMED and self.settings.mode != "home") else child

    def _taken(self) -> list[Summary]:
        child = self._remembered
        return self._failover.read(lambda store: summaries(store, child.id), otherwise=[]) if child else []


def _is_today(unix_time: float) -> bool:
    return 0 <= unix_time < 1e11 and date.fromtimestamp(unix_time) == date.today()


def _named_in(settings: Settings, roster: Roster) -> Child:
    try:
        child = Child(name=settings.child)
        return roster.named(child.name) or roster.enrol([child])[0]
    except StorageError as error:
        raise settings.problem(
            "child", f"cannot add this child ({error}). Check the disk has room."
        ) from None


def has_done(lesson: str, child: Child, taken: list[Summary]) -> bool:
    """Since it was assigned."""
    return any(
        each.lesson == lesson and each.is_finished and each.begun >= child.assigned[lesson] for each in taken
    )
