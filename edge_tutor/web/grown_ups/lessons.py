"""Assigning lessons, and adding a teacher's own."""

import csv
import re
from collections import defaultdict
from pathlib import Path

from starlette.responses import Response

from edge_tutor.classroom.library import all_lessons, lesson_files, own_lesson_files
from edge_tutor.classroom.sign_in import has_done
from edge_tutor.config.settings import home
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.formats import spreadsheet
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.summary import summaries
from edge_tutor.storage.files import scratch, write_private
from edge_tutor.teaching.curriculum import section_of
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.request_context import RequestContext

_SUFFIXES = (".yaml", ".yml", *spreadsheet.SUFFIXES, *spreadsheet.WORKBOOKS)
_COLUMNS = ("question", "answer", "hint")
_FEWEST_ROWS = 6


@Page("GET", "/lessons")
def show(context: RequestContext, status: int = 200) -> Response:
    faults: list[str] = []
    lessons, own, children = all_lessons(faults.append), own_lesson_files(), context.roster.children()
    shelves: defaultdict[str, list[str]] = defaultdict(list)
    for name, lesson in lessons.items():
        grade = f", grade {lesson.grade}" if lesson.grade else ""
        shelves["Our own" if name in own else f"{section_of(lesson).capitalize()}{grade}"].append(name)
    assigned: defaultdict[str, list[tuple[Child, bool]]] = defaultdict(list)
    for child in children:
        taken = summaries(context.store, child.id) if child.assigned else []
        for name in child.assigned:
            assigned[name].append((child, has_done(name, child, taken)))
    rows = _typed_rows(context)
    return context.page(
        "lessons",
        status,
        lessons=lessons,
        shelves=sorted(shelves.items(), key=lambda shelf: (shelf[0] != "Our own", shelf[0].split(",")[0])),
        own=own,
        faults=faults,
        children=children,
        assigned=assigned,
        title=context["title"],
        rows=rows + [("", "", "")] * (_FEWEST_ROWS - len(rows)),
    )


@Page("POST", "/lessons/assign")
def assign(context: RequestContext) -> Response:
    if context["lesson"] not in lesson_files() or not (chosen := context.all_of("child")):
        raise Problem("Choose a lesson, and tick at least one child.")
    context.roster.assign(context["lesson"], chosen)
    return context.done(f"Assigned to {counted(len(chosen), 'child', 'children')}.", "/lessons")


@Page("POST", "/lessons/unassign")
def unassign(context: RequestContext) -> Response:
    _unassign(context)
    return context.done("It is no longer assigned.", "/lessons")


@Page("POST", "/lessons/file")
def add_from_file(context: RequestContext) -> Response:
    with scratch() as folder:
        return _added(context, context.upload_into(folder))


@Page("POST", "/lessons/typed")
def add_typed(context: RequestContext) -> Response:
    """After a fault the page comes back with all that was typed."""
    name, rows = "-".join(re.findall(r"\w+", context["title"].lower()))[:40], _typed_rows(context)
    try:
        if not name or not rows:
            raise Problem("Give the lesson a title, and at least one question with its answer.")
        if name in lesson_files():
            raise Problem("There is a lesson with that title already. Choose another, or remove that one.")
        with scratch() as folder:
            with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([("Title", context["title"]), _COLUMNS, *rows])
            return _added(context, folder / f"{name}.csv")
    except Problem as problem:
        context.complain(re.sub(rf"{name}\.csv:(\d+):( cell \w+:)?", _as_a_row_of_the_form, str(problem)))
        return show(context, 400)


@Page("POST", "/lessons/remove")
def remove(context: RequestContext) -> Response:
    if file := own_lesson_files().get(context["lesson"]):
        file.unlink()
    if context["lesson"] not in lesson_files():
        _unassign(context)
    return context.done("The lesson is removed. What children did in it is kept.", "/lessons")


def _added(context: RequestContext, file: Path) -> Response:
    if file.suffix.lower() not in _SUFFIXES:
        raise Problem(f"{file.name} is not a lesson. Choose a CSV or YAML file.")
    lesson, replaced = checked_lesson(file), own_lesson_files().get(file.stem.lower())
    write_private(kept := home() / "lessons" / file.name, file.read_bytes())
    if replaced and replaced != kept:
        replaced.unlink()
    verb = "Replaced" if replaced else "Added"
    return context.done(f"{verb} {lesson.title}. You can assign it now.", "/lessons")


def _unassign(context: RequestContext) -> None:
    having = [child.id for child in context.roster.children() if context["lesson"] in child.assigned]
    context.roster.assign(context["lesson"], having, is_wanted=False)


def _typed_rows(context: RequestContext) -> list[tuple[str, ...]]:
    return [row for row in zip(*map(context.all_of, _COLUMNS), strict=False) if any(row)]


def _as_a_row_of_the_form(place: re.Match[str]) -> str:
    return f"Question {row}:" if (row := int(place[1]) - 2) > 0 else "The lesson:"
