"""Poses a maths question, with answers to tap unless the child builds the answer on the board."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.answers import kind_of
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.maths.helping import SmallerStep, tells, with_showing, with_step
from edge_tutor.teaching.makers.maths.wrong_answers import Slip, close_choices, mistakes_from, mixed_choices
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.question import Line, Question, Show, Tip

_YES_OR_NO = (Choice(value="yes"), Choice(value="no"))


def _answerable(question: Question, board: Board, seed: str, choices: Sequence[Choice] = ()) -> Question:
    if board.piece and board.piece.is_task:
        return replace(question, board=board, by_touch=True)
    offered = tuple(choices) or mixed_choices(question.answer, question.mistakes, seed)
    return replace(question, board=board.but(choices=offered))


def small_question(
    draw: Draw, text: str, answer: int, board: Board, trap: int | None = None, step: int = 1
) -> Question:
    """For the youngest, with a few neighbouring numbers to tap."""
    question = number_question(text, answer, board)
    return replace(question, board=board.but(choices=close_choices(draw, answer, trap, step)))


def bare_question(text: str, answer: int, board: Board, skill: str, slips: Mapping[int, Tip]) -> Question:
    """Its help is still to add. `slips` has the likeliest first."""
    question = number_question(text, answer, board)
    question = replace(question, skill=skill, mistakes=mistakes_from(answer, slips))
    return _answerable(question, board, f"{text} {board.piece}")


def yes_or_no(text: str, is_true: bool, board: Board, skill: str, solved: Line) -> Question:
    answer = "yes" if is_true else "no"
    board = board.but(choices=_YES_OR_NO)
    return Question("word", text, answer, board, solved, skill, frozenset({answer}))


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
    show: tuple[Show, Sequence[Line]],
    step: SmallerStep | None,
    worked: Sequence[Line],
    solved: Line,
    choices: Sequence[Choice] = (),
) -> Question:
    """With every rung of help. `solved` ends `worked` too, and the showing is given whole or not at all."""
    right = str(answer)
    question = Question(
        kind=kind_of(right),
        spoken=spoken,
        answer=right,
        board=board,
        solved=solved,
        skill=skill,
        secrets=frozenset([right] if kind_of(right) == "word" else []),
        nudge=nudge,
        hints=hints,
        mistakes=mistakes_from(answer, slips),
        worked=(*worked, solved),
    )
    question = _answerable(question, board, str(dice.random()), choices)
    how, lines = show
    if not any(tells(line.text, question) for line in lines):
        question = with_showing(question, how, *lines)
    return with_step(question, *step) if step else question
