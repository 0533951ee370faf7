"""The mistakes that a question foresees, and the choices that they make to tap."""

import random
from collections.abc import Iterable, Mapping, Sequence

from edge_tutor.screen.view import Choice
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.numbers import CHOICES_SHOWN, choices_around
from edge_tutor.teaching.question import Tip, to_tap

Slip = tuple[int | str, Tip]  # a wrong answer, and the hint that is aimed at it

_LARGEST_ANSWER = 1000
_CLOSE_CHOICES = 3  # four is a lot for the youngest to look at


def mistakes_from(answer: int | str, slips: Mapping[int, Tip] | Sequence[Slip]) -> dict[str, Tip]:
    """A slip can happen to give the right answer, and then it cannot be told from one."""
    mistakes: dict[str, Tip] = {}
    for wrong, hint in slips.items() if isinstance(slips, Mapping) else slips:
        if wrong != answer and (isinstance(wrong, str) or 0 <= wrong <= _LARGEST_ANSWER):
            mistakes.setdefault(str(wrong), hint)
    return mistakes


def mixed_choices(answer: str, wrong: Iterable[str], seed: str) -> tuple[Choice, ...]:
    """The answer among the first few wrong ones. Its neighbours make up the number."""
    near = [choice.value for choice in choices_around(int(answer), seed)] if answer.isdecimal() else []
    values = list(dict.fromkeys((answer, *wrong, *near)))[:CHOICES_SHOWN]
    random.Random(seed).shuffle(values)
    return to_tap(values)


def close_choices(draw: Draw, answer: int, trap: int | None = None, step: int = 1) -> tuple[Choice, ...]:
    """The answer and its neighbours, in order. `trap` is what a usual mistake gives."""
    lowest = max(min(step, answer), answer - step * draw.dice.randrange(_CLOSE_CHOICES))
    values = {lowest + step * place for place in range(_CLOSE_CHOICES)} | ({trap} if trap else set())
    return to_tap(sorted(values))
