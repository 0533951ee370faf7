"""Finds a child's try at one word among whatever else they say."""

import difflib
import re
from collections.abc import Collection, Sequence

from edge_tutor.english import phrasing
from edge_tutor.english.asides import OPENS_A_SENTENCE, starts_an_aside
from edge_tutor.english.quantities import Term

_ALIKE = 0.5  # share of letters
_WORDS_BEFORE = 6
_FEWEST_LETTERS = 3
# Each of these is matched against the words just before a word.
_PRESENTS = re.compile(r"\b((it|that|this|one) says|(word|answer) is|i (said|read|mean|meant|did say))$")
_DISOWNS = re.compile(
    r"\b(not|never said|(didnt|did not) (say|read|mean)|you (said|heard)|thought (it (was|said)|you said)"
    r"|(nearly|almost) said|instead of)$"
)
_ONLY_MENTIONS = {"why", "what", "whats", "how", "like"}
_LEADS_TO_A_CORRECTION = (phrasing.AROUND_AN_ANSWER | {"read"}) - {"like", "not", "what", "because", "cause"}


def is_like(word: str, target: str) -> bool:
    return difflib.SequenceMatcher(None, word, target).ratio() >= _ALIKE


def tries_at(target: str, ways: Collection[str], said: Sequence[Term], text: str) -> list[Term]:
    """In order, so the last is the one that stands. A word that they disown is none: "chin, not chip"."""
    names = [term.text for term in said]
    tries = [
        at
        for at, word in enumerate(names)
        if (word in ways or word not in phrasing.AROUND_AN_ANSWER) and not _follows(_DISOWNS, names, at)
    ]
    near = [at for at in tries if names[at] in ways or is_like(names[at], target)]
    opening = next((at for at in tries if at not in near and len(names[at]) > 3), len(said))
    for at in near:
        is_presented = _follows(_PRESENTS, names, at)
        if names[at] not in ways and len(names[at]) < _FEWEST_LETTERS:  # a sound, as in "ch, i, n"
            continue
        if (at < opening or is_presented) and _ends_the_reading(said, at, text, is_presented):
            last = _as_corrected(names, at, near)
            if names[last] in ways or not any(word in ways for word in names[last:]):
                return [said[last]]
            if not _ONLY_MENTIONS.isdisjoint(names[last:]):  # "chip, why isn't it chin?" has both
                return []
    return [said[at] for at in tries]


def _follows(lead: re.Pattern[str], names: Sequence[str], at: int) -> bool:
    return bool(lead.search(" ".join(names[max(at - _WORDS_BEFORE, 0) : at])))


def _ends_the_reading(said: Sequence[Term], at: int, text: str, is_presented: bool) -> bool:
    word, following = said[at].text, [term.text for term in said[at + 1 : at + 1 + _WORDS_BEFORE]]
    if not following:
        return is_presented
    is_set_apart = is_presented or text[said[at].end :].startswith((".", "!", "?"))
    has_another_use = OPENS_A_SENTENCE.fullmatch(word) or word in phrasing.MEANS_SOMETHING
    if (has_another_use or word in phrasing.AROUND_AN_ANSWER) and not is_set_apart:
        return False
    start = next((n for n, each in enumerate(following) if each not in phrasing.FILLERS - {"like"}), 0)
    return starts_an_aside(following, start)


def _as_corrected(names: Sequence[str], at: int, near: Sequence[int]) -> int:
    """A later try stands if it comes straight on, as in "I think it's chip", or after "no" or "wait"."""
    for later in (each for each in near if each > at):
        start = later
        while start > at + 1 and names[start - 1] in _LEADS_TO_A_CORRECTION:
            start -= 1
        lead = set(names[start:later])
        is_an_example = names[later - 1] in ("a", "an", "the", "my")
        if (start == at + 1 and not is_an_example) or lead & {*phrasing.TAKES_BACK, "mean", "meant"}:
            at = later
    return at
