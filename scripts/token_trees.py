"""Packs examples into trees of tokens, so that a shared start is read once and nothing is padding."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# A tree grows for longer while examples share more, since a new tree would read that part again.
_FEWEST_TOKENS, _MOST_TOKENS, _MORE_FOR_EACH_SHARED = 110, 400, 12


class Tokens(NamedTuple):
    whole: list[int]
    given: int  # how many of them are the prompt


@dataclass
class TokenTree:
    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    asked_at: list[int] = field(default_factory=list)  # the token that each target should follow
    targets: list[int] = field(default_factory=list)
    _places: dict[tuple[int, int], int] = field(default_factory=dict)  # by parent and token

    def add(self, example: Tokens) -> None:
        place = -1
        for position, token in enumerate(example.whole[:-1]):
            place = self._places.setdefault((place, token), len(self.tokens))
            if place == len(self.tokens):
                self.tokens.append(token)
                self.positions.append(position)
            if position + 1 >= example.given:
                self.asked_at.append(place)
                self.targets.append(example.whole[position + 1])

    def sees(self) -> NDArray[np.bool_]:
        """The attention mask: each token sees itself and those that lead to it."""
        mask = np.eye(len(self.tokens), dtype=np.bool_)
        for (parent, _), place in self._places.items():
            if parent >= 0:
                mask[place] |= mask[parent]
        return mask


def trees_of(examples: Sequence[Tokens]) -> list[TokenTree]:
    trees: list[TokenTree] = []
    before: list[int] = []
    for example in sorted(examples):
        shared = sum(takewhile(bool, map(operator.eq, before, example.whole)))
        room = min(_FEWEST_TOKENS + _MORE_FOR_EACH_SHARED * shared, _MOST_TOKENS)
        if not trees or len(trees[-1].tokens) >= room:
            trees.append(TokenTree())
        trees[-1].add(example)
        before = example.whole
    return trees
