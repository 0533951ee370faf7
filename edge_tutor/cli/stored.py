"""Finds a stored lesson by its number."""

import time
from contextlib import closing
from typing import Annotated

import typer

from edge_tutor.cli.process import Warner
from edge_tutor.cli.unlocking import ask_for_teachers_pin
from edge_tutor.config.settings import home
from edge_tutor.log.erasure import without_restricted_turns
from edge_tutor.log.events import Event
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import all_names
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.store import Store

LessonNumber = Annotated[
    int | None, typer.Argument(help="A lesson's number in the list, which is printed without it.")
]


def list_lessons() -> None:
    with closing(_store()) as store:
        for place, sitting in enumerate(store.sittings(), 1):
            when, child, title = store.begun(sitting)
            print(f"{place:4}  {time.strftime('%Y-%m-%d %H:%M', time.localtime(when))}  {title}  {child}")


def events_of(number: int | None) -> list[Event]:
    with closing(_store()) as store:
        sittings = store.sittings()
        if not number or not 0 < number <= len(sittings):
            raise Problem(
                f"Give a lesson's number, from 1 to {len(sittings)}. `edge-tutor replay` lists them."
            )
        events = dict(enumerate(store.events(sittings[number - 1])))
    return [*without_restricted_turns(events).values()]


def names_on_the_roster() -> str:
    with closing(Store(home() / "log.db", Warner())) as store:
        return all_names(Roster(store).children())


def _store() -> Store:
    if not (home() / "log.db").exists():
        raise Problem(f"No lesson is stored in {home()} yet. Guests' lessons and typed chats never are.")
    ask_for_teachers_pin()
    return Store(home() / "log.db", Warner())
