"""Finds lessons: the bundled ones, and those in the `lessons` folder of the tutor's home."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from edge_tutor.config import bundled
from edge_tutor.config.settings import expanded, home
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.formats import spreadsheet
from edge_tutor.formats.yaml_file import did_you_mean
from edge_tutor.problem import Problem
from edge_tutor.teaching.curriculum import in_teaching_order
from edge_tutor.teaching.lesson import Lesson, load_lesson

_SUFFIXES = (".yaml", ".yml", *spreadsheet.SUFFIXES)


def lesson_files() -> dict[str, Path]:
    """By id, which is the file's name. A teacher's own takes the place of a bundled one."""
    return _files_in(bundled.LESSONS) | own_lesson_files()


def own_lesson_files() -> dict[str, Path]:
    return _files_in(home() / "lessons")


def passed_over() -> Iterator[str]:
    """Why a file in the teacher's folder, which was surely meant as a lesson, is not one."""
    used = own_lesson_files()
    for path in _paths_in(home() / "lessons"):
        name, suffix = path.stem.lower(), path.suffix.lower()
        if suffix in _SUFFIXES and used.get(name, path) != path:
            yield f"{path}: {used[name]} has the same name, and is used in its place. Rename or remove one."
        elif suffix in spreadsheet.WORKBOOKS and name not in used:
            yield f"{path}: {spreadsheet.IS_A_WORKBOOK}"
        elif suffix == ".txt" and name.endswith(_SUFFIXES):
            yield f"{path}: your editor added '{path.suffix}' to the name. Rename it '{path.stem}'."


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.stem.lower(): path for path in _paths_in(folder) if path.suffix.lower() in _SUFFIXES}


def _paths_in(folder: Path) -> list[Path]:
    """Without hidden files, or the "~$" file that Excel keeps beside an open one."""
    return sorted([*folder.glob("[!.~]*"), *folder.glob("[!.]*/[!.~]*")])


def find_lesson(name: str) -> Path:
    """`name` is a path, an id, or the name of a file in the teacher's folder."""
    files, path = lesson_files(), expanded(name)
    if path.is_file():
        return path
    by_file_name = {file.name.lower(): file for file in own_lesson_files().values()}
    if found := (by_file_name | files).get(name.lower()):
        return found
    remedy = did_you_mean(name.lower(), files, "lessons list")
    raise Problem(f"There is no lesson or file called '{name}'. {remedy}")


def all_lessons(warn: Callable[[str], None]) -> dict[str, Lesson]:
    """In teaching order. One faulty file does not keep a class from the rest."""
    lessons = dict(_bundled_lessons())
    for lesson_id, path in own_lesson_files().items():
        try:
            lessons[lesson_id] = checked_lesson(path)
        except Problem as problem:
            warn(str(problem))
    for reason in passed_over():
        warn(reason)
    return in_teaching_order(lessons)


@cache
def _bundled_lessons() -> dict[str, Lesson]:
    """The tests proofread these, so a start need not."""
    return {name: load_lesson(path)[0].in_full() for name, path in _files_in(bundled.LESSONS).items()}
