"""Poses a question with its likely mistakes to tap, and adds the help that stops short of the answer."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import replace

from edge_tutor.english import number_name, numbers_in
from edge_tutor.log.view import Board, Choice
from edge_tutor.teaching.numbers import CHOICES_SHOWN, choices_around, number_question
from edge_tutor.teaching.question import Hint, Line, Question, Show, as_words

YES_OR_NO = (Choice(value="yes"), Choice(value="no"))


def mixed_choices(answer: str, wrong: Iterable[str], seed: str) -> tuple[Choice, ...]:
    """The answer among the first few wrong ones."""
    values = list(dict.fromkeys((answer, *wrong)))[:CHOICES_SHOWN]
    random.Random(seed).shuffle(values)
    return tuple(Choice(value=value) for value in values)


def posed(text: str, answer: int, board: Board, skill: str, slips: Mapping[int, Hint]) -> Question:
    """`slips` has the likeliest first. If the board is a task, the child builds the answer instead."""
    question = number_question(text, answer, board)
    mistakes = {str(slip): hint for slip, hint in slips.items() if slip >= 0 and slip != answer}
    question = replace(question, skill=skill, mistakes=mistakes)
    if board.piece and board.piece.is_task:
        return replace(question, board=board, by_touch=True)
    seed = f"{text} {board.piece}"
    near = (choice.value for choice in choices_around(answer, seed))
    return replace(question, board=board.but(choices=mixed_choices(str(answer), (*mistakes, *near), seed)))


def yes_or_no(text: str, is_true: bool, board: Board, skill: str, solved: Line) -> Question:
    answer = "yes" if is_true else "no"
    board = board.but(choices=YES_OR_NO)
    return Question("word", text, text, answer, board, solved, skill, frozenset({answer}))


def ending(text: str, board: Board, written: str) -> Line:
    """The finished picture, under what it shows."""
    piece = board.piece and board.piece.but(is_task=False)
    return Line(text, board.but(words=as_words(written, "right"), piece=piece, choices=()))


def _tells(text: str, question: Question) -> bool:
    if question.kind != "number" or question.by_touch:
        return False
    said = f" {' '.join(map(number_name, numbers_in(text)))} "  # "twenty four" holds "four"
    return f" {number_name(int(question.answer))} " in said


def with_showing(question: Question, how: Show, *lines: Line) -> Question:
    """A line is left out when a number in it happens to be the answer, so each must stand alone."""
    choices = question.board.choices
    kept = tuple(
        Line(text, (board or question.board).but(choices=choices))
        for text, board in lines
        if not _tells(text, question)
    )
    return replace(question, shows={how: kept} if kept else {})


def with_step(question: Question, lead: str, ask: str, answer: int, board: Board, after: str) -> Question:
    """A smaller question, unless it would tell the answer."""
    if str(answer) == question.answer or _tells(ask, question):
        return question
    step = replace(posed(ask, answer, board, question.skill, {}), solved=Line(""))
    return replace(question, scaffold=(Line(lead), Line(ask, step.board)), step=step, after_step=after)
