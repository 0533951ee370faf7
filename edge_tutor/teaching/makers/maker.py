"""What a maker is given, and how one is declared."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal, TypeVar, cast

from edge_tutor.teaching.question import Question

Subject = Literal["maths", "reading"]
T = TypeVar("T")


@dataclass(frozen=True)
class Draw:
    """One draw always gives one question."""

    dice: random.Random
    level: int  # from 1
    thing: str  # a picture to count: what the child likes, if that is known
    focus: tuple[str, ...] = ()  # what the lesson dwells on: some letters, say, or a times table
    phonics: str = ""  # the stage that words to read must keep to

    def by_level(self, *options: T) -> T:
        return options[self.level - 1]

    def number(self, *ranges: tuple[int, int]) -> int:
        """`ranges` has the least and the most for each level."""
        return self.dice.randint(*self.by_level(*ranges))


@dataclass(frozen=True)
class Maker:
    name: str
    subject: Subject
    levels: tuple[str, ...]  # what each asks; a child who has mastered one can try the next untaught
    make: Callable[[Draw], Question]
    rules: str = ""  # a game's, spoken before its first question
    focuses: Collection[str] = ()  # all that `focus` may name
    needs_phonics: str = ""  # the first stage at which it can be used, if it shows words to read


def maker(
    name: str,
    levels: tuple[str, ...],
    *,
    rules: str = "",
    focuses: Collection[str] = (),
    needs_phonics: str = "",
) -> Callable[[Callable[[Draw], Question]], Maker]:
    """Its subject is the name of the package that it is in."""

    def declare(make: Callable[[Draw], Question]) -> Maker:
        subject = cast(Subject, make.__module__.split(".")[-2])
        return Maker(name, subject, levels, make, rules, focuses, needs_phonics)

    return declare
