"""Adds the help that stops short of the answer: a showing, or a smaller step."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from edge_tutor.english.numbers import number_name, numbers_in
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.maths.wrong_answers import close_choices
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.question import Line, Question, Show


class SmallerStep(NamedTuple):
    """A smaller question, with the lines that lead to it and back from it."""

    lead: str
    ask: str
    answer: int
    board: Board
    after: str


def tells(text: str, question: Question) -> bool:
    """A number that the method needs can happen to be the answer."""
    if question.kind != "number" or question.by_touch:
        return False
    said = f" {' '.join(map(number_name, numbers_in(text)))} "  # "twenty four" holds "four"
    return f" {number_name(int(question.answer))} " in said


def offering(question: Question, lines: Sequence[Line]) -> tuple[Line, ...]:
    """Lines of help keep the choices, since the child answers next."""
    choices = question.board.choices
    return tuple(Line(text, (board or question.board).but(choices=choices)) for text, board in lines)


def with_showing(question: Question, how: Show, *lines: Line) -> Question:
    """A line that would tell the answer is left out, so each must stand alone."""
    kept = offering(question, [line for line in lines if not tells(line.text, question)])
    return replace(question, shows={how: kept} if kept else {})


def with_step(
    question: Question,
    lead: str,
    ask: str,
    answer: int,
    board: Board,
    after: str,
    choices: tuple[Choice, ...] = (),
) -> Question:
    """Unchanged if the step would tell the answer."""
    if str(answer) == question.answer or tells(ask, question):
        return question
    step = number_question(ask, answer, board)
    board = board.but(choices=choices or step.board.choices)
    step = replace(step, board=board, skill=question.skill, solved=Line(""))
    return replace(question, scaffold=(Line(lead), Line(ask, board)), step=step, after_step=after)


def with_small_step(
    draw: Draw, question: Question, ask: str, answer: int, board: Board, after: str
) -> Question:
    """A step for the youngest, with only a few numbers to tap."""
    choices = close_choices(draw, answer)
    return with_step(question, "Let's do a small part first.", ask, answer, board, after, choices)


def with_picture_help(question: Question, lead: str, ask: str, board: Board) -> Question:
    """A third rung that asks the same thing of a plainer picture."""
    return replace(question, scaffold=offering(question, [Line(lead, board), Line(ask, board)]))
