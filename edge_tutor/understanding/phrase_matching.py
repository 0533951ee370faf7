"""Finds a phrase among a child's words, whatever its spelling, spaces and articles."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from edge_tutor.english.numbers import number_name, numbers_among, ordinal_name, ordinals_among
from edge_tutor.english.quantities import Mention
from edge_tutor.english.spelling_variants import one_spelling
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.text import plural
from edge_tutor.teaching.pictures import picture_name
from edge_tutor.understanding.answer_mention import AnswerMention

SMALL_WORDS = ("a", "an", "the", "and", ",")
_MOST_TERMS_IN_A_PHRASE = 60


def phrases_among(names: Sequence[Mention], ways: dict[str, str]) -> Iterator[AnswerMention]:
    """Spaces do not count, so "ice cream" is "icecream". Nor do small words inside a phrase."""
    longest = max(map(len, ways), default=0)
    for at, first in enumerate(names):
        key = whole = ""
        for last in names[at : at + _MOST_TERMS_IN_A_PHRASE]:
            is_small = last.value in SMALL_WORDS
            whole, key = whole + last.value, key + ("" if is_small else last.value)
            if len(key) > longest:
                break
            option = "" if is_small or first.value in SMALL_WORDS else ways.get(key, "")
            is_parted = " " not in option and len(first.value) > 1  # "cat, fish" is no catfish
            if option := ways.get(whole) or ("" if is_parted else option):
                yield AnswerMention(option, first.start, last.end)


def names_among(said: Sequence[str]) -> list[Mention]:
    """Each word in one spelling, and each number as one word, so that "twenty first" has no "first"."""
    numbers = {n.start: (number_name(n.value), n.end) for n in numbers_among(said)}
    numbers |= {n.start: (ordinal_name(n.value), n.end) for n in ordinals_among(said)}
    names, at = [], 0
    while at < len(said):
        name, end = numbers.get(at) or (one_spelling(said[at]), at + 1)
        names.append(Mention(name.replace(" ", ""), at, end))
        at = end
    return names


@lru_cache(1024)
def key_of(phrase: str, dropped: tuple[str, ...] = SMALL_WORDS) -> str:
    names = [name.value for name in names_among(answer_words(phrase))]
    return "".join(name for name in names if name not in dropped) or "".join(names)


def other_numbers(name: str) -> set[str]:
    """Its plural, or its singular."""
    stems = (name[:-1], name[:-2], f"{name[:-3]}y", f"{name[:-3]}f", re.sub("men$", "man", name))
    singulars = {stem for stem in stems if len(stem) > 2 and plural(stem) == name and not name.endswith("ss")}
    singulars |= {one for one in ("goose", "child") if plural(one) == name}
    return {plural(name), picture_name(name) or name, *singulars} - {name}
