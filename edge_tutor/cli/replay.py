"""`edge-tutor replay`."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import closing
from typing import Annotated

import typer

from edge_tutor.actions.move import Move
from edge_tutor.actions.proofreading import checked_lesson
from edge_tutor.cli.process import Warner
from edge_tutor.log.events import LessonStarted
from edge_tutor.log.store import Store
from edge_tutor.problem import Problem
from edge_tutor.reports.replay import summary, told, turns_in
from edge_tutor.runtime.library import find_lesson
from edge_tutor.runtime.rerun import lines_of, moves_for
from edge_tutor.safety.policy import Policy
from edge_tutor.safety.records import Records
from edge_tutor.settings import Settings, home


def replay(
    number: Annotated[
        int | None, typer.Argument(help="A lesson's number in the list, which is printed without it.")
    ] = None,
    turn: Annotated[int | None, typer.Option(help="Show one turn, with its models and prompts.")] = None,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Reply to that turn again, with and without its plan.")
    ] = False,
) -> None:
    """Read a stored lesson turn by turn, and see what was behind each action."""
    if not (home() / "log.db").exists():
        raise Problem(f"No lesson is stored in {home()} yet. Guests' lessons and typed chats never are.")
    with closing(Store(home() / "log.db", Warner())) as store:
        sittings = store.sittings()
        if number is None and turn is None and not rerun:
            for place, sitting in enumerate(sittings, 1):
                when, child, title = store.begun(sitting)
                print(f"{place:4}  {time.strftime('%Y-%m-%d %H:%M', time.localtime(when))}  {title}  {child}")
            return
        if not number or not 0 < number <= len(sittings):
            raise Problem(
                f"Give a lesson's number, from 1 to {len(sittings)}. `edge-tutor replay` lists them."
            )
        events = store.events(sittings[number - 1])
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
    from edge_tutor.runtime.loading import load_engines
    from edge_tutor.runtime.tutor import Tutor

    settings = Settings.load()
    engines = await load_engines(settings, spoken=False)
    tutor = Tutor(engines, Policy.named_in(settings), settings.as_guest, Records(home()), Warner())
    for title, move in moves.items():
        print(f"{title}:", *await lines_of(move, tutor.harness.converser), sep="\n  ")
    await engines.close()
