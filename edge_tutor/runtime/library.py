"""Finds lessons: the bundled ones, and those in the `lessons` folder of the tutor's home."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from edge_tutor import bundled
from edge_tutor.actions.proofreading import checked_lesson
from edge_tutor.problem import Problem
from edge_tutor.settings import expanded, home
from edge_tutor.teaching.curriculum import in_teaching_order
from edge_tutor.teaching.lesson import Lesson, load_lesson
from edge_tutor.yaml_file import did_you_mean

_SUFFIXES = (".yaml", ".yml")


def lesson_files() -> dict[str, Path]:
    """By id, which is the file's name. A teacher's own takes the place of a bundled one."""
    return _files_in(bundled.LESSONS) | own_lesson_files()


def own_lesson_files() -> dict[str, Path]:
    return _files_in(home() / "lessons")


def _files_in(folder: Path) -> dict[str, Path]:
    paths = sorted([*folder.glob("[!.]*"), *folder.glob("[!.]*/[!.]*")])
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in _SUFFIXES}


def find_lesson(name: str) -> Path:
    """`name` is a path or an id."""
    files, path = lesson_files(), expanded(name)
    if path.is_file():
        return path
    if name.lower() in files:
        return files[name.lower()]
    raise Problem(f"There is no lesson or file called '{name}'. {did_you_mean(name.lower(), files)}")


def all_lessons(warn: Callable[[str], None]) -> dict[str, Lesson]:
    """In teaching order. One faulty file does not keep a class from the rest."""
    lessons = dict(_bundled_lessons())
    for lesson_id, path in own_lesson_files().items():
        try:
            lessons[lesson_id] = checked_lesson(path)
        except Problem as problem:
            warn(str(problem))
    return in_teaching_order(lessons)


@cache
def _bundled_lessons() -> dict[str, Lesson]:
    """The tests proofread these, so a start need not."""
    return {name: load_lesson(path)[0].in_full() for name, path in _files_in(bundled.LESSONS).items()}
