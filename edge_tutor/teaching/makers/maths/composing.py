"""Puts a maths question together from its teaching, so that a maker need only say what to teach."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from edge_tutor.english import numbers_in
from edge_tutor.log.pieces import AnyPiece
from edge_tutor.log.view import Board, Choice
from edge_tutor.teaching.answers import kind_of
from edge_tutor.teaching.numbers import CHOICES_SHOWN, number_question
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Hint, Line, Question, Show, as_words
from edge_tutor.teaching.sums import Sum

LARGEST_ANSWER = 1000
_SIGNS = {"+": "plus", "-": "take away", "x": "times"}

Slip = tuple[int | str, Hint]  # a wrong answer, and the hint that is aimed at it


class Step(NamedTuple):
    """A smaller question, with the lines that lead to it and back from it."""

    lead: str
    ask: str
    answer: int
    board: Board
    after: str


def on(piece: AnyPiece | None, words: str = "") -> Board:
    return Board(piece=piece, words=as_words(words))


def pictured(words: str, picture: str) -> Board:
    return Board(words=as_words(words), picture=PICTURES[picture])


def settled(text: str, piece: AnyPiece | None, words: str = "") -> Line:
    return Line(text, Board(piece=piece, words=as_words(words, "right")))


def pose(
    dice: random.Random,
    skill: str,
    spoken: str,
    answer: int | str,
    board: Board,
    *,
    nudge: Hint,
    hints: tuple[Hint, Hint],
    slips: Sequence[Slip],
    show: tuple[Show, Sequence[Line]],
    step: Step | None,
    worked: Sequence[Line],
    solved: Line,
    choices: Sequence[Choice] = (),
) -> Question:
    """Unless `choices` are given, they are the answer and the first `slips`. `solved` ends `worked` too."""
    right = str(answer)
    mistakes: dict[str, Hint] = {}
    for wrong, hint in slips:
        if wrong != answer and (isinstance(wrong, str) or 0 <= wrong <= LARGEST_ANSWER):
            mistakes.setdefault(str(wrong), hint)
    is_task = bool(board.piece and board.piece.is_task)
    offered = () if is_task else tuple(choices) or _shuffled(dice, right, list(mistakes))

    def tells(text: str) -> bool:
        """A number that the method needs can happen to be the answer."""
        return not is_task and answer in numbers_in(text)

    question = Question(
        kind=kind_of(right),
        written=spoken,
        spoken=spoken,
        answer=right,
        board=board.but(choices=offered),
        solved=solved,
        skill=skill,
        secrets=frozenset([right] if kind_of(right) == "word" else []),
        nudge=nudge,
        hints=hints,
        mistakes=mistakes,
        worked=(*worked, solved),
        by_touch=is_task,
    )
    how, lines = show
    if not any(tells(line.text) for line in lines):
        question = replace(question, shows={how: offering(question, lines)})
    if not step or step.answer == answer or tells(step.ask):
        return question
    smaller = replace(number_question(step.ask, step.answer, step.board), skill=skill, solved=Line(""))
    scaffold = (Line(step.lead), Line(step.ask, smaller.board))
    return replace(question, scaffold=scaffold, step=smaller, after_step=step.after)


def _shuffled(dice: random.Random, answer: str, wrong: list[str]) -> tuple[Choice, ...]:
    near = [str(int(answer) + off) for off in (1, 2, 3)] if answer.isdecimal() else []
    values = list(dict.fromkeys([answer, *wrong, *near]))[:CHOICES_SHOWN]
    dice.shuffle(values)
    return tuple(Choice(value=value) for value in values)


def offering(question: Question, lines: Sequence[Line]) -> tuple[Line, ...]:
    """The lines of a showing keep the choices, since the child answers next."""
    choices = question.board.choices
    return tuple(Line(text, (board or question.board).but(choices=choices)) for text, board in lines)


def in_digits(fact: Sum) -> str:
    """As "27 plus 15", which is easier to follow in a caption than long number names."""
    return f"{fact.left} {_SIGNS[fact.sign]} {fact.right}"


def some(count: int, noun: str) -> str:
    """As "1 row" or "3 rows", for nouns that only add an s."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def multiples(size: int, count: int) -> str:
    return listed(range(size, size * count + 1, size))
