"""Holds a lesson's own lines to the rules that a model's lines must meet."""

from collections.abc import Iterator
from pathlib import Path

from edge_tutor.actions.validation import false_sum, gives_away
from edge_tutor.problem import Problem
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Lesson, load_lesson
from edge_tutor.yaml_file import MAX_FAULTS_SHOWN, Place


def checked_lesson(path: Path) -> Lesson:
    lesson, document = load_lesson(path)
    if faults := [f"{document.where(place)}: {text}" for place, text in _faults(lesson)]:
        raise Problem("\n".join(faults[:MAX_FAULTS_SHOWN]))
    return lesson


def _faults(lesson: Lesson) -> Iterator[tuple[Place, str]]:
    for position, item in enumerate(lesson.items):
        hints: dict[Place, str] = {("hints", index): hint for index, hint in enumerate(item.hints)}
        hints |= {("wrong", given): hint for given, hint in item.wrong.items()}
        for place, hint in hints.items():
            if gives_away(hint, question_for(item, position)):
                yield ("items", position, *place), "this hint gives the answer away. Reword it."
            elif fact := false_sum(hint):
                yield ("items", position, *place), f"{fact.shown(fact.result)}. Correct this hint."
