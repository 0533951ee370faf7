"""`edge-tutor replay` and `edge-tutor trace`, which read a stored lesson by its number."""

import asyncio
import json
import time
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from edge_tutor.classroom.library import find_lesson
from edge_tutor.cli.bench import BudgetsFile
from edge_tutor.cli.process import Warner, write
from edge_tutor.cli.unlocking import ask_for_teachers_pin
from edge_tutor.config.settings import Settings, home
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.log.erasure import without_restricted_turns
from edge_tutor.log.events import Event, LessonStarted
from edge_tutor.problem import Problem
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.replay import summary, told, turns_in
from edge_tutor.reports.rerun import lines_of, moves_for
from edge_tutor.reports.trace import chrome_trace, headline, traced, waterfall
from edge_tutor.storage.children.child import all_names
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.store import Store

LessonNumber = Annotated[
    int | None, typer.Argument(help="A lesson's number in the list, which is printed without it.")
]


def replay(
    number: LessonNumber = None,
    turn: Annotated[int | None, typer.Option(help="Show one turn, with its models and prompts.")] = None,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Reply to that turn again, with and without its plan.")
    ] = False,
) -> None:
    """Read a stored lesson turn by turn, and see what was behind each action."""
    if number is None and turn is None and not rerun:
        _list_lessons()
        return
    events = _events_of(number)
    turns = turns_in(events)
    if turn is None and not rerun:
        for place, span in enumerate(turns):
            print(f"Turn {place}", *told(events[span.start : span.stop], in_full=False), sep="\n")
        print("", *summary(events), sep="\n")
        return
    if turn is None or not 0 <= turn < len(turns):
        raise Problem(f"Give --turn a number from 0 to {len(turns) - 1}.")
    before, its_own = events[: turns[turn].start], events[turns[turn].start : turns[turn].stop]
    print(f"Turn {turn}", *told(its_own, in_full=True), sep="\n", flush=True)
    if rerun:
        started = next(event for event in events if isinstance(event, LessonStarted))
        asyncio.run(_rerun(moves_for(checked_lesson(find_lesson(started.lesson)), before, its_own)))


async def _rerun(moves: Mapping[str, Move]) -> None:
    from edge_tutor.session.guest import guest_tutor

    tutor = await guest_tutor(Settings.load(), Warner(), spoken=False)
    converser = tutor.harness(names=_names_on_the_roster()).converser
    for title, move in moves.items():
        print(f"{title}:", *await lines_of(move, converser), sep="\n  ")
    await tutor.engines.close()


def trace(
    number: LessonNumber = None,
    turn: Annotated[int | None, typer.Option(help="Only this turn, as `replay` counts them.")] = None,
    export: Annotated[Path | None, typer.Option(help="Write a Chrome trace, which Perfetto opens.")] = None,
    budgets_file: BudgetsFile = None,
) -> None:
    """Draw where the time went in each turn of a stored lesson."""
    if number is None and turn is None and not export:
        _list_lessons()
        return
    budgets, turns = Budgets.read(budgets_file), traced(_events_of(number))
    if not turns:
        raise Problem(f"No reply was heard in lesson {number}, so it has no times. Choose another.")
    if not (chosen := [each for each in turns if turn in (None, each.number)]):
        first, last = turns[0].number, turns[-1].number
        raise Problem(f"Turn {turn} has no reply to time. Choose from {first} to {last}.")
    if export:
        write(export, json.dumps(chrome_trace(chosen, budgets)))
        print(f"Wrote {export}. Open it in Perfetto, or at chrome://tracing.")
        return
    for each in chosen:
        print(headline(each, budgets), *waterfall(each, budgets), "", sep="\n")


def _list_lessons() -> None:
    with closing(_store()) as store:
        for place, sitting in enumerate(store.sittings(), 1):
            when, child, title = store.begun(sitting)
            print(f"{place:4}  {time.strftime('%Y-%m-%d %H:%M', time.localtime(when))}  {title}  {child}")


def _events_of(number: int | None) -> list[Event]:
    with closing(_store()) as store:
        count = len(sittings := store.sittings())
        if not number or not 0 < number <= count:
            raise Problem(f"Give a lesson's number, from 1 to {count}. `edge-tutor replay` lists them.")
        events = dict(enumerate(store.events(sittings[number - 1])))
    return [*without_restricted_turns(events).values()]


def _names_on_the_roster() -> str:
    with closing(Store(home() / "log.db", Warner())) as store:
        return all_names(Roster(store).children())


def _store() -> Store:
    if not (home() / "log.db").exists():
        raise Problem(f"No lesson is stored in {home()} yet. Guests' lessons and typed chats never are.")
    ask_for_teachers_pin()
    return Store(home() / "log.db", Warner())
