"""`edge-tutor chat`: the same tutor, typed."""

import asyncio
import json
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from edge_tutor.classroom.library import find_lesson
from edge_tutor.cli.process import Warner
from edge_tutor.config.settings import Settings
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.log import events as log
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.screen.describing import in_words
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
    from edge_tutor.session.guest import guest_tutor

    settings, path, warn = Settings.load(), find_lesson(lesson), Warner()
    loaded = checked_lesson(path)
    fresh: list[log.Event] = []
    trajectory = Trajectory(fresh.append)

    async def turn(text: str | None) -> None:
        if session.view.phase in _WAITING:  # whoever is typing is the grown-up
            trajectory.append(log.Resumed())
        session.start(path.stem) if text is None else session.type(text)
        await session.replied()
        summary = _summary(fresh, Progress.of(trajectory), loaded, session.view.board)
        fresh.clear()
        print(json.dumps(summary) if as_json else _readable(summary), flush=True)

    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    with asyncio.Runner() as runner:
        tutor = runner.run(guest_tutor(settings, warn, spoken=False))
        session = tutor.session(loaded, trajectory)
        runner.run(turn(None))
        while session.view.phase != "finished" and (text := _next_line(prompt=not as_json)):
            if len(text) > MAX_LINE_CHARACTERS:
                warn(f"A line of over {MAX_LINE_CHARACTERS} characters was not read. Type less at once.")
                text = ""
            runner.run(turn(text))
        runner.run(session.close())
        runner.run(tutor.engines.close())


def _next_line(*, prompt: bool) -> str:
    if prompt and sys.stdin.isatty():
        print("> ", end="", flush=True)
    return sys.stdin.readline()


def _summary(events: Sequence[log.Event], progress: Progress, lesson: Lesson, board: Board) -> dict[str, Any]:
    grades = ("right" if event.right else "wrong" for event in events if isinstance(event, log.Graded))
    rejected = [event for event in events if isinstance(event, log.ActionRejected)]
    spoken = [event for event in events if isinstance(event, log.TutorSpoke)]
    is_asking = progress.is_open or progress.how_asked
    return {
        "said": [each.model_dump(include={"text", "by", "model_words"}) for each in spoken],
        "grade": next(grades, None),
        "flag": next((event.category for event in events if isinstance(event, log.Judged)), None),
        "question": _question(progress, lesson) if is_asking else None,
        "asking": progress.asking(lesson).written if is_asking else None,
        "board": " | ".join(in_words(board)),
        "phase": progress.phase,
        "models": sorted({event.model for event in events if isinstance(event, log.Acted) and event.model}),
        "refused": [event.model_dump(exclude={"type"}) for event in rejected],
    }


def _question(progress: Progress, lesson: Lesson) -> str:
    is_listed = not progress.variant.recipe and lesson.items[progress.item].text
    return is_listed or progress.question(lesson).written


def _readable(summary: dict[str, Any]) -> str:
    shown = [
        summary["board"],
        f"flag: {summary['flag']}" if summary["flag"] else "",
        "paused: type to carry on" if summary["phase"] in _WAITING else "",
    ]
    said = " ".join(line["text"] for line in summary["said"])
    return f"Tutor: {said}" + (f"\n       [{' | '.join(filter(None, shown))}]" if any(shown) else "")
