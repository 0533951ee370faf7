"""`edge-tutor prepare`: fills the device's cache ahead of a class."""

import asyncio
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from tqdm import tqdm

from edge_tutor.classroom.library import all_lessons, find_lesson
from edge_tutor.cli.process import Warner
from edge_tutor.config.settings import Settings, home
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.log.events import ChildTapped
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.problem import Problem
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress

if TYPE_CHECKING:
    from edge_tutor.session.tutor import Tutor

_MOST_TURNS_FOR_AN_ITEM = 4  # help and an answer, on it and on one extra question


def prepare(
    lessons: Annotated[
        list[str] | None, typer.Argument(help="Ids or paths. With none, every lesson.", show_default=False)
    ] = None,
) -> None:
    """Write and voice likely replies now, so that a class finds them ready. It is safe to stop."""
    settings, warn = Settings.load(), Warner()
    named = [checked_lesson(find_lesson(name)) for name in lessons or ()]
    asyncio.run(_prepare(named or [*all_lessons(warn).values()], settings, warn))


async def _prepare(lessons: list[Lesson], settings: Settings, warn: Warner) -> None:
    from edge_tutor.models.loading import device_cache
    from edge_tutor.session.guest import guest_tutor

    with closing(device_cache(settings)) as cache:
        if not cache.is_on_disk:
            raise Problem(f"Nothing can be saved in {home()}. Check the disk and the folder's permissions.")
        tutor = await guest_tutor(settings, warn, cache)
        for lesson in lessons:
            with tqdm(total=2 * len(lesson.items), desc=lesson.title[:30], unit="question") as progress:
                for needs_help in (True, False):
                    await rehearse(tutor, lesson, progress, needs_help=needs_help)
        await tutor.engines.close()
        print(f"Prepared {len(lessons)} of the lessons. The cache holds {cache.size / 2**20:.0f} MB.")
        if cache.dropped:
            warn(f"The cache is full, so old replies were dropped. Raise cache_mb from {settings.cache_mb}.")


async def rehearse(tutor: "Tutor", lesson: Lesson, progress: "tqdm[NoReturn]", *, needs_help: bool) -> None:
    """Takes the lesson as a guest who lets the tutor finish thinking before each turn."""
    log = Trajectory()
    session, done = tutor.session(lesson, log), 0
    session.start("prepare")
    for _ in range(_MOST_TURNS_FOR_AN_ITEM * len(lesson.items)):
        await session.replied()
        await session.thought_ahead()
        progress.update(session.view.done - done)
        done, place = session.view.done, Progress.of(log)
        if place.phase != "lesson":
            break
        if needs_help and not place.rung:
            session.tap(ChildTapped(control="help"))
        else:
            session.type(place.asking(lesson).answer)
    await session.close()
