"""Finds lessons: the bundled ones, and those in the `lessons` folder of the tutor's home."""

from collections.abc import Callable
from pathlib import Path

from edge_tutor import bundled
from edge_tutor.actions.proofreading import checked_lesson
from edge_tutor.problem import Problem
from edge_tutor.settings import expanded, home
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.yaml_file import did_you_mean


def lesson_files() -> dict[str, Path]:
    """By id, which is the file's name. A teacher's own takes the place of a bundled one."""
    return {
        path.stem.lower(): path
        for folder in (bundled.LESSONS, home() / "lessons")
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix.lower() in (".yaml", ".yml")
    }


def find_lesson(name: str) -> Path:
    """`name` is a path or an id."""
    files, path = lesson_files(), expanded(name)
    if path.is_file():
        return path
    if name.lower() in files:
        return files[name.lower()]
    raise Problem(f"There is no lesson or file called '{name}'. {did_you_mean(name.lower(), files)}")


def all_lessons(warn: Callable[[str], None]) -> dict[str, Lesson]:
    """One faulty file does not keep a class from the rest."""
    lessons = {}
    for lesson_id, path in lesson_files().items():
        try:
            lessons[lesson_id] = checked_lesson(path)
        except Problem as problem:
            warn(str(problem))
    return lessons
