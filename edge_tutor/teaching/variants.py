"""Questions made from a lesson's item: harder, easier, more of the same, or a game."""

import random
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from edge_tutor.english.text import words
from edge_tutor.log.events import Pace, Recipe
from edge_tutor.teaching.harder import count_item, fact_in, harder, number_in, sum_item
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.numbers import MOST_IN_A_GROUP
from edge_tutor.teaching.phonics import is_short_and_regular, sounds_of
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.sums import Sum, bare_sum

EASIER = -1
EXTRAS: tuple[Pace, ...] = ("stay", "easy", "game")  # these come between a lesson's own items

_NEARBY = ((-1, 0), (0, 1), (1, 0), (0, -1), (1, 1), (-2, 1))  # changes to a sum's two numbers
_SHORTEST_WORD = 3
_THINGS_TO_SPY = 3


class Variant(NamedTuple):
    """The same variant of an item is always the same question, so the log need hold only this."""

    pace: Pace = "move"
    stretch: int = 0
    draw: int = 0
    things: str = ""
    recipe: Recipe | None = None  # of a question that a maker makes, whatever the item

    @property
    def is_extra(self) -> bool:
        return self.pace in EXTRAS

    def of(self, item: Item) -> Item | None:
        """None if there is no way to make it."""
        if self.recipe or not (self.stretch or self.draw):
            return item
        if item.sounds:  # only its author knows what else the child could say
            return None
        if self.pace == "game":
            return _game(item, self.draw)
        made = _easier(item) if self.stretch == EASIER else harder(item, self.stretch)
        if self.draw and (made or self.stretch != EASIER):
            made = _like(made or item, self.draw)
        return _counting(made, self.things) if made and self.things else made


AS_LISTED = Variant()


def _count(item: Item) -> int | None:
    """How many things there are, if that is all it asks."""
    answer = number_in(item)
    return answer if item.things and not fact_in(item) and answer and answer <= MOST_IN_A_GROUP else None


def _word(item: Item) -> str | None:
    said = words(item.read or "")
    return said[0] if len(said) == 1 and is_short_and_regular(said[0]) else None


@lru_cache
def _readable(length: int, unlike: str) -> list[str]:
    names = [
        name for name in PICTURES if len(name) == length and name != unlike and is_short_and_regular(name)
    ]
    return random.Random(unlike).sample(names, len(names))


def _easier(item: Item) -> Item | None:
    if fact := fact_in(item):
        right = max(fact.right // 2, 1)
        left = max(fact.left // 2, right + 1 if fact.sign == "-" else 2)
        smaller = Sum(left, fact.sign, right)
        return sum_item(smaller, item) if left + right < fact.left + fact.right else None
    if (count := _count(item)) and count > _SHORTEST_WORD:
        return count_item(count // 2 + 1, item.things[0])
    said = words(item.read or "")
    if len("".join(said)) > _SHORTEST_WORD:
        return Item(read=_readable(_SHORTEST_WORD, " ".join(said))[0])
    return None


def _like(item: Item, draw: int) -> Item | None:
    """As hard, and with another answer."""
    options: list[Item] = []
    if fact := fact_in(item):
        near = (replace(fact, left=fact.left + up, right=fact.right + across) for up, across in _NEARBY)
        options = [
            sum_item(each, item)
            for each in near
            if min(each.left, each.right, each.result) > 0 and each.result != fact.result
        ]
    elif count := _count(item):
        counts = (count + step for step in (-1, 1, -2, 2))
        options = [count_item(each, item.things[0]) for each in counts if 1 < each <= MOST_IN_A_GROUP]
    elif word := _word(item):
        options = [Item(read=name) for name in _readable(len(word), word)]
    return options[(draw - 1) % len(options)] if options else None


def _counting(item: Item, thing: str) -> Item:
    if count := _count(item):
        return count_item(count, thing)
    return (
        item.model_copy(update={"things": (thing,)}) if bare_sum(item.text) else item
    )  # a story names its own


def _game(item: Item, draw: int) -> Item | None:
    """Hide and seek with a number, or I Spy."""
    if (
        (whole := number_in(item)) is not None
        and (fact_in(item) or _count(item))
        and 2 < whole <= MOST_IN_A_GROUP
    ):
        hidden = 1 + draw % 2
        return Item(ask=f"{whole - hidden} plus what makes {whole}?", answer=str(hidden))
    if not (word := _word(item)):
        return None
    by_sound = {_first_sound(name, word): name for name in _readable(_SHORTEST_WORD, f"{word} {draw}")}
    anchors = [anchor for anchor in by_sound if anchor not in by_sound.values()][:_THINGS_TO_SPY]
    shown = sorted(by_sound[anchor] for anchor in anchors)
    ask = f"I spy something that starts like {anchors[0]}. What is it?"
    return Item(ask=ask, answer=by_sound[anchors[0]], choices=tuple(shown))


def _first_sound(name: str, avoiding: str) -> str:
    """As the word that stands for it. C and K are one sound."""
    sounds = sounds_of(name, [avoiding])
    return (sounds[0].anchor or name) if sounds else name
