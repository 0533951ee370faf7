"""`edge-tutor chat`: the same tutor, typed."""

import asyncio
import json
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from edge_tutor.classroom.library import find_lesson
from edge_tutor.cli.process import Warner
from edge_tutor.config.settings import Settings, home
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.log import events as log
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.reports.board import in_words
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.screen.view import Board
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress

MAX_LINE_CHARACTERS = 1000  # three times what fits in the longest spoken turn
_WAITING = ("paused", "choosing", "grown_up")


def chat(
    lesson: Annotated[str, typer.Argument(help="A lesson's id, or the path of its file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each turn.")] = False,
) -> None:
    """Take a lesson by typing, as a guest. Nothing is stored."""
    from edge_tutor.models.loading import load_engines
    from edge_tutor.session.tutor import Tutor

    settings, path, warn = Settings.load(), find_lesson(lesson), Warner()
    loaded, policy = checked_lesson(path), Policy.named_in(settings)
    fresh: list[log.Event] = []
    trajectory = Trajectory(fresh.append)

    async def turn(text: str | None) -> None:
        if session.view.phase in _WAITING:  # whoever is typing is the grown-up
            trajectory.append(log.Resumed())
        session.start(path.stem) if text is None else session.type(text)
        await session.replied()
        summary = _summary(fresh, Progress.of(trajectory), loaded)
        fresh.clear()
        print(json.dumps(summary) if as_json else _readable(summary, session.view.board), flush=True)

    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    with asyncio.Runner() as runner:
        engines = runner.run(load_engines(settings, spoken=False))
        session = Tutor(engines, policy, settings.as_guest, Records(home()), warn).session(loaded, trajectory)
        runner.run(turn(None))
        while session.view.phase != "finished" and (text := _next_line(prompt=not as_json)):
            if len(text) > MAX_LINE_CHARACTERS:
                warn(f"A line of over {MAX_LINE_CHARACTERS} characters was not read. Type less at once.")
                text = ""
            runner.run(turn(text))
        runner.run(session.close())
        runner.run(engines.close())


def _next_line(*, prompt: bool) -> str:
    if prompt and sys.stdin.isatty():
        print("> ", end="", flush=True)
    return sys.stdin.readline()


def _summary(events: Sequence[log.Event], progress: Progress, lesson: Lesson) -> dict[str, Any]:
    grades = ["right" if event.right else "wrong" for event in events if isinstance(event, log.Graded)]
    return {
        "said": [
            {"text": event.text, "by": event.by} for event in events if isinstance(event, log.TutorSpoke)
        ],
        "grade": grades[0] if grades else None,
        "flag": next((event.category for event in events if isinstance(event, log.Judged)), None),
        "question": _question(progress, lesson) if progress.is_open else None,
        "asking": progress.asking(lesson).written if progress.is_open else None,
        "phase": progress.phase,
        "models": sorted({event.model for event in events if isinstance(event, log.Acted) and event.model}),
        "refused": [
            event.model_dump(exclude={"type"}) for event in events if isinstance(event, log.ActionRejected)
        ],
    }


def _question(progress: Progress, lesson: Lesson) -> str:
    is_listed = not progress.variant.recipe and lesson.items[progress.item].text
    return is_listed or progress.question(lesson).written


def _readable(summary: dict[str, Any], board: Board) -> str:
    shown = [
        *in_words(board),
        f"flag: {summary['flag']}" if summary["flag"] else "",
        "paused: type to carry on" if summary["phase"] in _WAITING else "",
    ]
    said = " ".join(line["text"] for line in summary["said"])
    return f"Tutor: {said}" + (f"\n       [{' | '.join(filter(None, shown))}]" if any(shown) else "")
