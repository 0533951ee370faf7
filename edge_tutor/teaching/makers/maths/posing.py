"""Poses a maths question: its answers to tap, and the help that stops short of the answer."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from edge_tutor.english.numbers import number_name, numbers_in
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.maths.wrong_answers import Slip, close_choices, mistakes_from, mixed_choices
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.question import Line, Question, Show, Tip, offering, posed, to_tap
from edge_tutor.teaching.sums import Sum


class SmallerStep(NamedTuple):
    """A smaller question, with the lines that lead to it and back from it."""

    lead: str
    ask: str
    answer: int
    board: Board
    after: str


def _answerable(question: Question, board: Board, seed: str, choices: Sequence[Choice] = ()) -> Question:
    if board.piece and board.piece.is_task:
        return question.but(board=board, by_touch=True)
    offered = tuple(choices) or mixed_choices(question.answer, question.mistakes, seed)
    return question.but(board=board.but(choices=offered))


def small_question(
    draw: Draw,
    text: str,
    answer: int,
    board: Board,
    slips: Mapping[int, Tip],
    trap: int | None = None,
    step: int = 1,
) -> Question:
    """For the youngest, with a few neighbouring numbers to tap."""
    offered = board.but(choices=close_choices(draw, answer, trap, step))
    return number_question(text, answer, board).but(board=offered, mistakes=mistakes_from(answer, slips))


def bare_question(text: str, answer: int, board: Board, skill: str, slips: Mapping[int, Tip]) -> Question:
    """Its help is still to add. `slips` has the likeliest first."""
    question = number_question(text, answer, board).but(skill=skill, mistakes=mistakes_from(answer, slips))
    return _answerable(question, board, f"{text} {board.piece}")


def yes_or_no(text: str, is_true: bool, board: Board, skill: str, solved: Line) -> Question:
    return posed(skill, text, "yes" if is_true else "no", board.but(choices=to_tap(["yes", "no"])), solved)


def full_question(
    dice: random.Random,
    skill: str,
    spoken: str,
    answer: int | str,
    board: Board,
    *,
    nudge: Tip,
    hints: tuple[Tip, Tip],
    slips: Sequence[Slip],
    shows: Mapping[Show, Sequence[Line]],
    worked: Sequence[Line],
    solved: Line,
    step: SmallerStep | None = None,
    choices: Sequence[Choice] = (),
    sums: Sequence[Sum] = (),
) -> Question:
    """With every rung of help. `solved` ends `worked` too, and the showing is given whole or not at all."""
    question = posed(skill, spoken, str(answer), board, solved).but(
        nudge=nudge,
        hints=hints,
        mistakes=mistakes_from(answer, slips),
        worked=(*worked, solved),
        sums=tuple(sums),
    )
    question = _answerable(question, board, str(dice.random()), choices)
    for how, lines in shows.items():
        if not any(tells(line.text, question) for line in lines):
            question = with_showing(question, how, *lines)
    return with_step(question, *step) if step else question


def tells(text: str, question: Question) -> bool:
    """A number that the method needs can happen to be the answer."""
    if question.kind != "number" or question.by_touch:
        return False
    said = f" {' '.join(map(number_name, numbers_in(text)))} "  # "twenty four" holds "four"
    return f" {number_name(int(question.answer))} " in said


def with_showing(question: Question, how: Show, *lines: Line) -> Question:
    """A line that would tell the answer is left out, so each must stand alone."""
    kept = offering(question.board, [line for line in lines if not tells(line.text, question)])
    return question.but(shows={how: kept} if kept else {})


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
    step = step.but(board=board, skill=question.skill, solved=Line(""))
    return question.but(scaffold=(Line(lead), Line(ask, board)), step=step, after_step=after)


def with_small_step(
    draw: Draw, question: Question, ask: str, answer: int, board: Board, after: str
) -> Question:
    """A step for the youngest, with only a few numbers to tap."""
    choices = close_choices(draw, answer)
    return with_step(question, "Let's do a small part first.", ask, answer, board, after, choices)


def with_picture_help(question: Question, lead: str, ask: str, board: Board) -> Question:
    """A third rung that asks the same thing of a plainer picture."""
    return question.but(scaffold=offering(question.board, [Line(lead, board), Line(ask, board)]))
