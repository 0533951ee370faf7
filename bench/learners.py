"""Simulated children. They learn by rules of their own, none of which is knowledge tracing.

A child has an ability, and a question has a difficulty that grows with its numbers. The chance of a right
answer is a logistic curve of the gap. Most is learnt where that chance is about a half.
"""

import math
import random
from dataclasses import dataclass, field

from edge_tutor.teaching.harder import size_of
from edge_tutor.teaching.question import Question

_STEEPNESS = 2.5
_A_RUNG_OF_HELP = 0.25  # in ability, which is in doublings of the numbers
_A_PICTURE = 0.15
_MASTERY = 0.9
_DISHEARTENED_AFTER = 3  # misses in a row
_BORED_AFTER = 3  # easy questions in a row
_EASY = 0.9
_CARELESS = 0.15
_MENDS = {"its hint": 0.3, "a picture": 0.1, "other help": 0.03}


@dataclass
class SimulatedLearner:
    ability: float
    rate: float
    guesses: float = 0  # the share of first tries
    miscounts: bool = False  # counts the starting number when adding, until shown
    chance: random.Random = field(default_factory=random.Random)
    misses_in_a_row: int = 0
    easy_in_a_row: int = 0

    def chance_at(self, question: Question, support: float = 0) -> float:
        gap = self.ability + support - math.log2(max(size_of(question), 2))
        return 1 / (1 + math.exp(-_STEEPNESS * gap))

    def finds_easy(self, question: Question) -> bool:
        return self.chance_at(question) >= _EASY and not (self.miscounts and question.skill == "adding")

    def has_mastered(self, hardest: Question) -> bool:
        return self.chance_at(hardest) >= _MASTERY and not self.miscounts

    @property
    def is_disheartened(self) -> bool:
        return self.misses_in_a_row >= _DISHEARTENED_AFTER

    def answer(self, question: Question, rung: int, *, has_picture: bool) -> str | None:
        """None is "I don't know"."""
        given = self._answer(question, rung, has_picture)
        self.misses_in_a_row = 0 if given == question.answer else self.misses_in_a_row + 1
        if not rung:
            self.easy_in_a_row = self.easy_in_a_row + 1 if self.finds_easy(question) else 0
        return given

    def is_helped(self, help_given: str) -> None:
        self.miscounts &= self.chance.random() >= _MENDS[help_given]

    def _answer(self, question: Question, rung: int, has_picture: bool) -> str | None:
        roll, right = self.chance.random, int(question.answer)
        if self.is_disheartened and roll() < 0.5:
            return None
        if not rung and roll() < self.guesses:
            return self.chance.choice(question.board.choices).value
        unaided = self.chance_at(question)
        is_trying = not self.is_disheartened and self.easy_in_a_row < _BORED_AFTER
        self.ability += (
            self.rate * 4 * unaided * (1 - unaided) * (0.3 if rung else 1) * (1 if is_trying else 0.5)
        )
        if self.miscounts and question.skill == "adding" and roll() < 0.8:
            return str(right - 1)
        knows = roll() < self.chance_at(question, rung * _A_RUNG_OF_HELP + has_picture * _A_PICTURE)
        if knows and not (self.easy_in_a_row >= _BORED_AFTER and roll() < _CARELESS):
            return str(right)
        return str(self.chance.choice([each for each in range(right - 3, right + 4) if 0 <= each != right]))


def child(kind: str, seed: int) -> SimulatedLearner:
    chance = random.Random(f"{kind} {seed}")
    ability, rate = KINDS[kind]
    guesses, miscounts = 0.4 * (kind == "guessing"), kind == "misconception"
    return SimulatedLearner(chance.gauss(ability, 0.2), rate, guesses, miscounts, chance)


KINDS = {"quick": (3.0, 0.15), "slow": (1.8, 0.07), "guessing": (2.5, 0.12), "misconception": (2.8, 0.12)}
