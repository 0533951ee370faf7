"""`edge-tutor lessons`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from edge_tutor.classroom.library import all_lessons, find_lesson, lesson_files, passed_over
from edge_tutor.cli.process import Warner
from edge_tutor.config.settings import Settings
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.problem import Problem
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.teaching.lesson_schema import lesson_schema
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.pictures import PICTURES

app = typer.Typer(help="List and check lessons.", no_args_is_help=True)


@app.command("list")
def list_lessons(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each lesson.")] = False,
) -> None:
    """List the bundled lessons and your own."""
    table = Table("id", "title", "subject", "grade", "standards", box=None)
    for name, lesson in all_lessons(Warner()).items():
        table.add_row(name, lesson.title, lesson.about, lesson.grade, ", ".join(lesson.standards))
        if as_json:
            about = {"subject": lesson.about, "grade": lesson.grade, "standards": lesson.standards}
            print(json.dumps({"id": name, "title": lesson.title, **about, "needs": lesson.needs}))
    if not as_json:
        Console(markup=False, emoji=False).print(table)


@app.command()
def check(
    files: Annotated[
        list[str] | None, typer.Argument(help="Paths or ids. Without any, every lesson.")
    ] = None,
    deep: Annotated[bool, typer.Option("--deep", help="Have the safety classifier read them too.")] = False,
) -> None:
    """Check lessons, and give the line and remedy of each fault."""
    faulty = False
    is_suitable: Callable[[str], bool] = bool
    if deep:
        from edge_tutor.models.classifier_loading import ClassifierLoader

        is_suitable = ClassifierLoader(Settings.load()).classifier().is_suitable
    known = lesson_files()
    ids = {*known, *(Path(name).stem.lower() for name in files or ())}
    for name in files or map(str, known.values()):
        try:
            lesson = checked_lesson(find_lesson(name), is_suitable, ids)
            print(f"{name}: fine ({len(lesson.items)} {'item' if len(lesson.items) == 1 else 'items'})")
        except Problem as problem:
            print(problem, file=sys.stderr)
            faulty = True
    for reason in () if files else passed_over():
        print(reason, file=sys.stderr)
        faulty = True
    raise typer.Exit(int(faulty))


@app.command()
def show(
    lesson: Annotated[str, typer.Argument(help="A lesson's id, or the path of its file.")],
    wrong: Annotated[bool, typer.Option("--wrong", help="Show all the help too.")] = False,
) -> None:
    """Print a lesson as a child who is always right would hear it. No model is used."""
    run = DryRun(checked_lesson(find_lesson(lesson)))  # one seed, so that only an edit changes it
    print(*run.transcript(run.wrong_answer if wrong else run.right_answer), sep="\n")


@app.command()
def makers() -> None:
    """List the question makers that a lesson can name, with their levels."""
    for name, maker in sorted(catalogue().items(), key=lambda each: (each[1].subject, each[0])):
        print(f"{name} ({maker.subject}{', a game' * bool(maker.rules)})")
        print(*(f"  level {number}: {about}" for number, about in enumerate(maker.levels, 1)), sep="\n")
        if maker.focuses:
            print(f"  focus: {', '.join(maker.focuses)}")


@app.command()
def pictures() -> None:
    """List the pictures that a lesson can name."""
    print(*PICTURES, sep="\n")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a lesson, for an editor to check YAML with."""
    print(json.dumps(lesson_schema(), indent=2))
