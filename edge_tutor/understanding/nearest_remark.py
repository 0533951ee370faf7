"""The foreseen remark that is nearest to a child's: shortlisted by shared words, ranked by embedding."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from edge_tutor.english.asking import is_a_question
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.teaching.glossary.entries import is_common
from edge_tutor.teaching.replies.foreseen import ForeseenRemark
from edge_tutor.understanding.paraphrase import ParaphraseModel

_FEWEST_WORDS = 3
_MOST_QUESTIONS = 2  # the last, which are still on the child's mind
_SHORTLIST = 10  # each costs a millisecond or two
_WORDINGS_KEPT = 8192
_ENDS_A_CLAUSE = re.compile(r"(?<=[.?!])\s+|,? (?=but (?:why|how|what|where))")
_ENDING = re.compile(r"(?<=...)(ing|ed|es|e|s|'s)$")

# An embedding follows the topic, so what else tells two remarks apart is taken off its cosine.
_FOR_A_WORD_UNSAID = 0.06
_FOR_ANOTHER_MOOD = 0.1  # one asks, and the other tells


class NearestRemark(NamedTuple):
    remark: ForeseenRemark
    likeness: float
    is_asked: bool  # the words that matched are a question


class _Wording(NamedTuple):
    text: str
    stems: frozenset[str]
    rare_stems: frozenset[str]
    is_asked: bool


def nearest_remark(
    said: str, foreseen: Sequence[ForeseenRemark], model: ParaphraseModel, things: Collection[str] = ()
) -> NearestRemark | None:
    """It blocks. `things` are what the question happens to count, which is never the topic."""
    if len(words(said)) < _FEWEST_WORDS:
        return None
    clauses = (each for each in _ENDS_A_CLAUSE.split(said) if len(words(each)) >= _FEWEST_WORDS)
    found = []
    for part in dict.fromkeys([said, *[each for each in clauses if is_a_question(each)][-_MOST_QUESTIONS:]]):
        own = _wording(part, things)
        shortlist = _sharing_most_with(own, foreseen)
        wordings = [_foreseen_wording(each.wording) for each in shortlist]
        cosines = model.similarities(own.text, [each.text for each in wordings])
        for remark, wording, cosine in zip(shortlist, wordings, cosines, strict=True):
            unsaid, differs = len(wording.rare_stems - own.stems), wording.is_asked != own.is_asked
            likeness = cosine - _FOR_A_WORD_UNSAID * unsaid - _FOR_ANOTHER_MOOD * differs
            found.append(NearestRemark(remark, likeness, own.is_asked))
    return max(found, key=lambda each: each.likeness, default=None)


def _sharing_most_with(own: _Wording, foreseen: Sequence[ForeseenRemark]) -> list[ForeseenRemark]:
    """A word that fewer wordings have counts for more, and so does a shorter wording."""
    stems = {each: _foreseen_wording(each.wording).stems for each in foreseen}
    shared = {each: common for each in foreseen if (common := own.stems & stems[each])}
    counts = Counter(stem for common in shared.values() for stem in common)
    weights = {stem: math.log(1 + len(foreseen) / count) for stem, count in counts.items()}

    def overlap(remark: ForeseenRemark) -> float:
        return sum(weights[stem] for stem in shared[remark]) / math.sqrt(len(stems[remark]))

    return sorted(shared, key=overlap, reverse=True)[:_SHORTLIST]


def _wording(text: str, things: Collection[str] = ()) -> _Wording:
    said = ["pictures" if word in things else word for word in words(text)]
    stems = {word: _ENDING.sub("", word) for word in said}
    rare = (stem for word, stem in stems.items() if not (is_common(word) or numbers_in(word)))
    return _Wording(" ".join(said), frozenset(stems.values()), frozenset(rare), is_a_question(text))


_foreseen_wording = lru_cache(_WORDINGS_KEPT)(_wording)  # a child's own words are never kept
