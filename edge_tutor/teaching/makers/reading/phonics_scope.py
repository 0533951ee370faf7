"""What a draw may show to read: only spellings that have been taught, and the newest of them by choice."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import TypeVar

from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.text import words
from edge_tutor.teaching.decoding import BY_HEART, RANK
from edge_tutor.teaching.makers.maker import Draw, Maker, maker
from edge_tutor.teaching.makers.reading.phonics_words import WORDS
from edge_tutor.teaching.makers.reading.picking import shuffled
from edge_tutor.teaching.phonics_order import STAGES
from edge_tutor.teaching.question import Question

T = TypeVar("T")

FIRST_STAGE = next(iter(STAGES))
ALL_SPELLINGS = tuple(each for stage in STAGES.values() for each in stage.spellings.split())

_FEWEST_TAUGHT = 4  # no word can be made with fewer than s, a, t and p
_ENOUGH_TO_DRAW_FROM = 3
_PATTERNS = {
    "_y": "^[^aeiou]+y$", "-y": "[aeiou].*[^aeiou]y$", "-s": "[^es]s$", "-ing": "[aeiou].*ing$",
    "ar": "(?<!e)ar(?!e)", "or": "or(?!e)", "ir": "(?<!a)ir", "ai": "ai(?!r)", "ea": "ea(?!r)",
    "ge": "(?<!d)ge", "c": "c(?![hk])", "k": "(?<!c)k",
}  # fmt: skip


def phonics_maker(
    name: str, levels: tuple[str, ...], rules: str = ""
) -> Callable[[Callable[[Draw], Question]], Maker]:
    """A maker that suits every stage, and can dwell on any spelling."""
    return maker(name, levels, rules=rules, focuses=ALL_SPELLINGS, needs_phonics=FIRST_STAGE)


def has(word: str, spelling: str) -> bool:
    """A hyphen stands for the rest of the word, and an underscore for a consonant."""
    anchored = (
        ("^" if spelling.endswith("-") else "") + spelling.strip("-") + ("$" * spelling.startswith("-"))
    )
    return bool(re.search(_PATTERNS.get(spelling, anchored.replace("_", "[^aeiou]")), word))


def stages_so_far(draw: Draw) -> list[str]:
    """The latest first."""
    return list(STAGES)[RANK[draw.phonics] :: -1]


def untaught(draw: Draw) -> list[str]:
    """A lesson that dwells on some of its stage's spellings has not yet reached those after them."""
    new = STAGES[draw.phonics].spellings.split()
    reached = max((at + 1 for at, each in enumerate(new) if each in draw.focus), default=len(new))
    return new[max(reached, _FEWEST_TAUGHT) if draw.phonics == FIRST_STAGE else reached :]


def taught(draw: Draw) -> list[str]:
    later = untaught(draw)
    so_far = (each for stage in reversed(stages_so_far(draw)) for each in STAGES[stage].spellings.split())
    return [each for each in so_far if each not in later]


def favoured(draw: Draw) -> list[str]:
    known = taught(draw)
    new = STAGES[draw.phonics].spellings.split()
    return [each for each in draw.focus if each in known] or [each for each in new if each in known]


def readable(draw: Draw, listed: Mapping[str, Sequence[T]], text: Callable[[T], str] = str) -> list[list[T]]:
    """Those of each stage so far, the latest first."""
    later = untaught(draw)
    newest, *earlier = (listed.get(stage, ()) for stage in stages_so_far(draw))
    kept = [each for each in newest if not _uses(text(each), later)]
    return [kept, *map(list, earlier)]


def practising(draw: Draw, by_stage: Sequence[Sequence[T]], text: Callable[[T], str] = str) -> list[T]:
    """Those with the lesson's focus, or else those of the latest stage that has enough."""
    focus = [each for each in draw.focus if each in taught(draw)]
    pool: list[T] = []
    for listed in by_stage:
        if focused := [each for each in listed if _uses(text(each), focus)]:
            pool += focused
            if len(pool) >= _ENOUGH_TO_DRAW_FROM:
                return pool
    for listed in by_stage:
        pool += [each for each in listed if each not in pool]
        if len(pool) >= _ENOUGH_TO_DRAW_FROM:
            break
    return pool


def a_word(draw: Draw, suits: Callable[[str], object] = bool) -> str:
    by_stage = readable(draw, WORDS)
    pools = (practising(draw, by_stage), *by_stage)
    return next(word for pool in pools for word in shuffled(draw.dice, pool) if suits(word))


def known_words(draw: Draw) -> list[str]:
    return [word for listed in readable(draw, WORDS) for word in listed]


def most_like(word: str, others: Sequence[str], count: int) -> list[str]:
    """Those that look most like it, but do not sound the same."""
    near = sorted(others, key=lambda other: -SequenceMatcher(None, word, other).ratio())
    unlike = (other for other in near if set(pronunciations(word)).isdisjoint(pronunciations(other)))
    return list(islice(unlike, count))


def _uses(text: str, spellings: Sequence[str]) -> bool:
    return any(has(word, each) for word in words(text) if word not in BY_HEART for each in spellings)
