"""Decides whether an answer is right."""

from typing import NamedTuple

from edge_tutor.log.events import Graded
from edge_tutor.teaching.lesson import as_answer
from edge_tutor.teaching.question import Question


class Attempt(NamedTuple):
    """What the child offered as an answer. For reading aloud, `misread` is what counts."""

    value: str
    misread: tuple[int, ...] = ()
    was_tapped: bool = False


def tapped(question: Question, value: str) -> Attempt:
    wrong_picture = question.kind == "read" and as_answer(value) != as_answer(question.answer)
    return Attempt(as_answer(value), (0,) if wrong_picture else (), was_tapped=True)


def grade(question: Question, attempt: Attempt, *, on_step: bool = False) -> Graded:
    """Saying the whole answer during a smaller step is right. A tap can only answer the step on show."""
    if question.kind == "read":
        return Graded(answer=attempt.value, right=not attempt.misread, misread=attempt.misread)
    if on_step and question.step and (attempt.was_tapped or attempt.value != question.answer):
        return Graded(answer=attempt.value, right=attempt.value == question.step.answer, of_step=True)
    return Graded(answer=attempt.value, right=attempt.value == question.answer)
