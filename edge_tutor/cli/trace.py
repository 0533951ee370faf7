"""`edge-tutor trace`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from edge_tutor.cli.bench import BudgetsFile
from edge_tutor.cli.process import write
from edge_tutor.cli.stored import LessonNumber, events_of, list_lessons
from edge_tutor.problem import Problem
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.trace import chrome_trace, headline, traced, waterfall


def trace(
    number: LessonNumber = None,
    turn: Annotated[int | None, typer.Option(help="Only this turn, as `replay` counts them.")] = None,
    export: Annotated[Path | None, typer.Option(help="Write a Chrome trace, which Perfetto opens.")] = None,
    budgets_file: BudgetsFile = None,
) -> None:
    """Draw where the time went in each turn of a stored lesson."""
    if number is None and turn is None and not export:
        list_lessons()
        return
    budgets, turns = Budgets.read(budgets_file), traced(events_of(number))
    if not turns:
        raise Problem(f"No reply was heard in lesson {number}, so it has no times. Choose another.")
    if not (chosen := [each for each in turns if turn in (None, each.number)]):
        raise Problem(
            f"Turn {turn} has no reply to time. Choose from {turns[0].number} to {turns[-1].number}."
        )
    if export:
        write(export, json.dumps(chrome_trace(chosen, budgets)))
        print(f"Wrote {export}. Open it in Perfetto, or at chrome://tracing.")
        return
    for each in chosen:
        print(headline(each, budgets), *waterfall(each, budgets), "", sep="\n")
