"""The answers that a child can tap."""

from collections.abc import Sequence

from edge_tutor.screen.view import Choice
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.pictures import PICTURES, picture_name
from edge_tutor.teaching.question import Line, Question, to_tap


def as_choices(values: Sequence[str]) -> tuple[Choice, ...]:
    """As pictures if every one has a picture, since the child may not read."""
    names = [name for value in values if (name := picture_name(value))]
    if len(names) == len(values):
        return tuple(Choice(value=v, picture=PICTURES[name]) for v, name in zip(values, names, strict=True))
    return to_tap(values)


def wrong_choices(question: Question) -> list[Choice]:
    return [choice for choice in question.board.choices if as_answer(choice.value) != question.answer]


def without(question: Question, gone: Sequence[Choice]) -> Line:
    kept = tuple(choice for choice in question.board.choices if choice not in gone)
    took = "an answer" if len(gone) == 1 else "some answers"
    return Line(f"I took {took} away. Look at what is left.", question.board.but(choices=kept))


def narrowed(question: Question) -> Question:
    """Where no smaller step is known, the third rung leaves fewer choices, or recalls a hint."""
    if question.twin:
        question = question.but(twin=narrowed(question.twin))
    if question.scaffold:
        return question
    gone = wrong_choices(question)[:-1]
    reminder = question.hints[-1].line if question.hints else "Let's slow down and think it through."
    lead = without(question, gone) if gone else Line(reminder)
    return question.but(scaffold=(lead, Line(question.spoken)))
