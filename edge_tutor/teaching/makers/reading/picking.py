"""A question whose answer is picked from a few pictures or words, where each wrong one has its reason."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from edge_tutor.screen.view import Board, Choice, Group
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Show, Tip, as_words, offering, posed

T = TypeVar("T")

NOTHING = Board()


def rows(table: str) -> list[list[str]]:
    """Bars divide the cells. An indented line carries on the row above."""
    return [[cell.strip() for cell in row.split("|")] for row in re.split(r"\n(?! )", table.strip())]


def shuffled(dice: random.Random, options: Iterable[T]) -> list[T]:
    listed = list(options)
    return dice.sample(listed, len(listed))


def share_a_group(first: str, second: str, groups: Iterable[str]) -> bool:
    """Spaces divide the members of each group."""
    return any({first, second} <= set(group.split()) for group in groups)


def either(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])}, or {names[-1]}"


def picture_of(name: str) -> Board:
    return Board(picture=PICTURES[name])


def side_by_side(*names: str, crossed: str = "") -> Board:
    groups = (Group(name=n, picture=PICTURES[n], count=1, crossed=int(n == crossed)) for n in names)
    return Board(groups=tuple(groups))


def passage(text: str, lit: str = "") -> Board:
    """A text for the child to read, with one stretch of it marked."""
    before, found, after = text.partition(lit) if lit else (text, "", "")
    return Board(words=(*as_words(before), *as_words(found, "focus"), *as_words(after)), sounds_out=True)


def pick_one(
    dice: random.Random,
    ask: str,
    answer: str,
    wrong: Mapping[str, Tip],
    *,
    skill: str,
    nudge: Tip,
    hints: tuple[Tip, ...],
    shows: Mapping[Show, Sequence[Line]],
    worked: Sequence[Line],
    solved: str,
    board: Board = NOTHING,
    pictured: bool = True,
    secrets: Sequence[str] = (),
) -> Question:
    """Any `{}` in `ask` names the choices aloud. The third rung drops the first of several `wrong`."""
    names = shuffled(dice, [answer, *wrong])
    choices = tuple(Choice(value=name, picture=PICTURES[name] if pictured else None) for name in names)
    board, spoken = board.but(choices=choices), ask.format(either(names))
    ruled_out = next(iter(wrong))
    kept = tuple(choice for choice in choices if choice.value != ruled_out or len(wrong) == 1)
    return posed(skill, spoken, as_answer(answer), board, Line(solved, worked[-1].board)).but(
        secrets=frozenset(secrets or as_answer(answer).split()),
        nudge=nudge,
        hints=hints,
        mistakes={as_answer(name): hint for name, hint in wrong.items()},
        shows={how: offering(board, lines) for how, lines in shows.items()},
        scaffold=(
            Line(wrong[ruled_out].line, board.but(pointed=f"choice:{names.index(ruled_out)}")),
            Line("So that goes away." if len(wrong) > 1 else hints[-1].line, board.but(choices=kept)),
            Line(re.sub(r"[A-Z][a-z ]* \{\}\?", "Which picture is it?", ask.replace(": {}?", "?"))),
        ),
        worked=tuple(worked),
    )
