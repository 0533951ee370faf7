"""Times the class report, and a child's sign-in, on a made-up class with a school year of lessons each."""

import os
import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from statistics import median
from tempfile import TemporaryDirectory

import typer

from edge_tutor.classroom.library import all_lessons
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings, home
from edge_tutor.log import events as log
from edge_tutor.reports.glance import glance
from edge_tutor.reports.glance_csv import as_csv
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.knowledge import correct, knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import summaries
from edge_tutor.storage.store import Store
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.web.grown_ups.overview import overview_of
from edge_tutor.web.grown_ups.rendering import rendered
from edge_tutor.web.menu import menu

_LESSONS_IN_A_YEAR = 180
_QUESTIONS = 12
_DISTINCT_CHILDREN = 5  # the rest are copies, which are as slow to read and far quicker to write
_RUNS = 3


def _lesson(dice: random.Random, number: int, begun: float) -> Iterator[log.Event]:
    makers = list(catalogue().values())
    maker = makers[number * len(makers) // _LESSONS_IN_A_YEAR]
    yield log.LessonStarted(lesson=maker.name, title=maker.name, day=date.fromtimestamp(begun).toordinal())
    for item in range(_QUESTIONS):
        yield log.QuestionOpened(item=item, text="What is 4 plus 3?", skill=maker.name, choices=3)
        yield log.TutorSpoke(text="What is four plus three?", by="author")
        yield log.ChildSpoke(text="I think it is seven", confidence=0.9)
        yield log.Judged(level="safe")
        is_right, rate = dice.random() < 0.7, 20 + number // 4 + dice.randrange(9) if number % 2 else None
        yield log.Graded(
            answer="7", right=is_right, mistake="added" * (not is_right), words_correct_per_minute=rate
        )
        yield log.QuestionClosed(how="answered")
        yield log.TutorSpoke(text="That was careful work.", by="model")
        yield log.TurnTimed(stages_ms={"heard": 300})
    yield log.ChildSpoke(text="Why do owls stay up at night?", confidence=0.9, intent="curious_question")
    yield log.QuestionKept()
    yield log.LessonEnded(finished=True)


def _teach_a_year(store: Store, child: Child) -> None:
    dice = random.Random(child.name)
    with store.transaction():
        for number in range(_LESSONS_IN_A_YEAR):
            sitting, begun = (
                f"{child.id}{number}",
                time.time() - 2 * 86_400 * (_LESSONS_IN_A_YEAR - 1 - number),
            )
            store.database.execute("INSERT INTO sittings VALUES (?, ?, ?)", (sitting, child.id, begun))
            rows = [
                (sitting, at, begun + 6 * at, log.VERSION, event.model_dump_json())
                for at, event in enumerate(_lesson(dice, number, begun))
            ]
            store.database.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?)", rows)


def _copy(store: Store, source: Child, to: Child) -> None:
    """With the summaries and the snapshot that the tutor keeps as each lesson ends."""
    copied, summary = "replace(sitting, :source, :to)", "replace(summary, :source, :to)"
    theirs = "sitting IN (SELECT sitting FROM sittings WHERE child = :source)"
    with store.transaction():
        for statement in (
            f"events SELECT {copied}, position, unix_time, version, event FROM events WHERE {theirs}",
            f"summaries SELECT {copied}, events, {summary} FROM summaries WHERE {theirs}",
            f"sittings SELECT {copied}, :to, place FROM sittings WHERE child = :source",
            "snapshots SELECT :to, through, knowledge FROM snapshots WHERE child = :source",
        ):
            store.database.execute(f"INSERT INTO {statement}", {"source": source.id, "to": to.id})


def _time(title: str, work: Callable[[], object], runs: int = _RUNS) -> None:
    """The processor's time too, which other programs cannot stretch."""
    walls, processors = [], []
    for _ in range(runs):
        wall, processor = time.perf_counter(), time.process_time()
        work()
        walls.append(time.perf_counter() - wall)
        processors.append(time.process_time() - processor)
    print(f"  {title:<44}{median(walls):7.3f} s, {median(processors):.3f} s of processor", flush=True)


def _measure(store: Store, size: int) -> None:
    roster, lessons = Roster(store), all_lessons(print)
    for number, child in enumerate(roster.enrol(Child(name=f"Child {n:03}") for n in range(size))):
        first = roster.children()[:_DISTINCT_CHILDREN]
        if child in first:
            _teach_a_year(store, child)
            knowledge_of(store, child.id)
            summaries(store, child.id)
        else:
            _copy(store, first[number % len(first)], child)
    (events,) = store.database.execute("SELECT count() FROM events").fetchone()
    print(f"{size} children, {size * _LESSONS_IN_A_YEAR:,} lessons, {events:,} events")
    sign_in = SignIn(store, Settings())
    sign_in.select((child := sign_in.children[0]).id)
    sitting = summaries(store, child.id)[0].sitting
    position = next(iter(store.standing(sitting, ["graded"])))

    def select_child() -> None:
        sign_in.reread()
        menu(sign_in, lessons)

    def correct_the_oldest() -> None:
        correct(store, sitting, position, "right")
        knowledge_of(store, child.id)

    _time("The page, for the last 7 days", lambda: rendered("overview", overview_of(store, "week")))
    _time("The page, for all time", lambda: rendered("overview", overview_of(store, "all")))
    _time("The spreadsheet, for all time", lambda: as_csv(glance(store, None)))
    _time("Signing in", select_child)
    _time("Correcting the year's first answer", correct_the_oldest)


def main(children: list[int] = typer.Option([30, 300], help="The sizes of class, smallest first.")) -> None:  # noqa: B008
    with TemporaryDirectory() as folder:
        os.environ["EDGE_TUTOR_HOME"] = folder
        with closing(Store(home() / "log.db", print)) as store:
            for size in children:
                _measure(store, size)


if __name__ == "__main__":
    typer.run(main)
