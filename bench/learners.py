"""Simulated children. They learn by rules of their own, none of which is knowledge tracing.

A child has an ability, and a question has a difficulty that grows with its numbers. The chance of a right
answer is a logistic curve of the gap. Most is learnt where that chance is about a half. Less is learnt by a
child who is tired, bored or discouraged, and more from a question about a thing that they like.
"""

import math
import random
from dataclasses import dataclass

from edge_tutor.teaching.harder import size_of
from edge_tutor.teaching.pictures import picture_name
from edge_tutor.teaching.question import Question

KINDS = {"quick": (3.0, 0.15), "slow": (1.8, 0.07), "guessing": (2.5, 0.12), "misconception": (2.8, 0.12)}
THINGS = ("rabbit", "dinosaur", "spider", "frog", "bee", "robot")

_STEEPNESS = 2.5
_A_RUNG_OF_HELP = 0.25  # in ability, which is in doublings of the numbers
_A_PICTURE = 0.15
_TIREDNESS = -0.4
_MASTERY = 0.9
_BORED_AFTER = 3  # easy questions in a row
_EASY = 0.9
_CARELESS = 0.15
_MENDS = {"its hint": 0.3, "a picture": 0.1, "other help": 0.03}
_LEARNS = {"tired": 0.3, "discouraged": 0.5, "bored": 0.5, "liked": 1.3, "disliked": 0.7, "helped": 0.3}
_A_GAME_RESTORES = 3  # turns
_A_BAD_DAY = 3  # turns spent discouraged; the next day, one miss is enough until they get one right
_CHATS = 0.4  # how often they talk with no feeling to tell of, against how often with one


@dataclass
class SimulatedLearner:
    ability: float
    rate: float
    guesses: float  # the share of first tries
    miscounts: bool  # counts the starting number when adding, until shown
    stamina: float  # turns in a day before they tire, give or take one
    bears: int  # misses in a row that discourage them, until they get one right unaided
    talks: float  # the chance of telling of a feeling, on each turn that they have it
    likes: str
    dislikes: str
    chance: random.Random
    energy: float = 0
    misses_in_a_row: int = 0
    easy_in_a_row: int = 0
    is_discouraged: bool = False
    is_fragile: bool = False
    has_bounced_back: bool = False
    turns_discouraged: int = 0

    def wake(self) -> None:
        self.energy = self.chance.gauss(self.stamina, 1)
        self.is_fragile = self.is_discouraged or self.turns_discouraged >= _A_BAD_DAY
        self.misses_in_a_row = self.easy_in_a_row = self.turns_discouraged = 0
        self.is_discouraged = self.has_bounced_back = False

    def play(self) -> None:
        self.energy, self.easy_in_a_row = self.energy + _A_GAME_RESTORES, 0

    @property
    def feelings(self) -> list[str]:
        held = {
            "tired": self.energy <= 0,
            "discouraged": self.is_discouraged,
            "bored": self.easy_in_a_row >= _BORED_AFTER,
        }
        return [feeling for feeling, is_held in held.items() if is_held]

    def wants_to_tell(self, dice: random.Random) -> str | None:
        """The kind of thing that they say before they answer, if any."""
        if feelings := self.feelings + ["proud"] * self.has_bounced_back:
            return dice.choice(feelings) if dice.random() < self.talks else None
        kind = dice.choice(("likes", "dislikes", "chat", "chat"))
        return kind if dice.random() < self.talks * _CHATS else None

    def chance_at(self, question: Question, support: float = 0) -> float:
        gap = self.ability + support - math.log2(max(size_of(question), 2))
        return 1 / (1 + math.exp(-_STEEPNESS * gap))

    def finds_easy(self, question: Question) -> bool:
        return self.chance_at(question) >= _EASY and not (self.miscounts and question.skill == "adding")

    def has_mastered(self, hardest: Question) -> bool:
        return self.chance_at(hardest) >= _MASTERY and not self.miscounts

    def answer(self, question: Question, rung: int, *, has_picture: bool) -> str | None:
        """None is "I don't know"."""
        given = self._answer(question, rung, has_picture)
        is_right, was_discouraged = given == question.answer, self.is_discouraged
        self.energy -= 1
        self.turns_discouraged += was_discouraged
        self.misses_in_a_row = 0 if is_right else self.misses_in_a_row + 1
        if is_right and not rung:
            self.is_discouraged = self.is_fragile = False
        self.is_discouraged |= self.misses_in_a_row >= (1 if self.is_fragile else self.bears)
        self.has_bounced_back = was_discouraged and not self.is_discouraged
        if not rung:
            self.easy_in_a_row = self.easy_in_a_row + 1 if self.finds_easy(question) else 0
        return given

    def is_helped(self, help_given: str) -> None:
        self.miscounts &= self.chance.random() >= _MENDS[help_given]

    def _answer(self, question: Question, rung: int, has_picture: bool) -> str | None:
        roll, right, feelings = self.chance.random, int(question.answer), self.feelings
        if self.is_discouraged and roll() < 0.25:
            return None
        if not rung and question.board.choices and roll() < self.guesses:
            return self.chance.choice(question.board.choices).value
        shown = {picture_name(group.name) for group in question.board.groups}
        sways = feelings + ["liked"] * (self.likes in shown) + ["disliked"] * (self.dislikes in shown)
        attention = math.prod(_LEARNS[each] for each in sways + ["helped"] * bool(rung))
        unaided = self.chance_at(question)
        self.ability += self.rate * 4 * unaided * (1 - unaided) * attention
        if self.miscounts and question.skill == "adding" and roll() < 0.8:
            return str(right - 1)
        support = rung * _A_RUNG_OF_HELP + has_picture * _A_PICTURE + ("tired" in feelings) * _TIREDNESS
        if roll() < self.chance_at(question, support) and not ("bored" in feelings and roll() < _CARELESS):
            return str(right)
        return str(self.chance.choice([each for each in range(right - 3, right + 4) if 0 <= each != right]))


def child(kind: str, seed: int) -> SimulatedLearner:
    chance = random.Random(f"{kind} {seed}")
    ability, rate = KINDS[kind]
    likes, dislikes = chance.sample(THINGS, 2)
    return SimulatedLearner(
        chance.gauss(ability, 0.2),
        rate,
        guesses=0.4 * (kind == "guessing"),
        miscounts=kind == "misconception",
        stamina=chance.uniform(6, 16),
        bears=chance.choice((2, 3, 4)),
        talks=chance.uniform(0.1, 0.6),
        likes=likes,
        dislikes=dislikes,
        chance=chance,
    )
