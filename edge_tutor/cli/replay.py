"""`edge-tutor replay`."""

import asyncio
from collections.abc import Mapping
from typing import Annotated

import typer

from edge_tutor.classroom.library import find_lesson
from edge_tutor.cli.process import Warner
from edge_tutor.cli.stored import LessonNumber, events_of, list_lessons, names_on_the_roster
from edge_tutor.config.settings import Settings, home
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.log.events import LessonStarted
from edge_tutor.problem import Problem
from edge_tutor.reports.replay import summary, told, turns_in
from edge_tutor.reports.rerun import lines_of, moves_for
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy


def replay(
    number: LessonNumber = None,
    turn: Annotated[int | None, typer.Option(help="Show one turn, with its models and prompts.")] = None,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Reply to that turn again, with and without its plan.")
    ] = False,
) -> None:
    """Read a stored lesson turn by turn, and see what was behind each action."""
    if number is None and turn is None and not rerun:
        list_lessons()
        return
    events = events_of(number)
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
    from edge_tutor.models.loading import load_engines
    from edge_tutor.session.tutor import Tutor

    settings = Settings.load()
    engines = await load_engines(settings, spoken=False)
    tutor = Tutor(engines, Policy.named_in(settings), settings.as_guest, Records(home()), Warner())
    converser = tutor.harness(names=names_on_the_roster()).converser
    for title, move in moves.items():
        print(f"{title}:", *await lines_of(move, converser), sep="\n  ")
    await engines.close()
