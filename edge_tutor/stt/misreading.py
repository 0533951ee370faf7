"""Weighs the decoder's view of each shown word with the phoneme head's, to tell which were misread.

The decoder is sharp but expects sense, so it mends small slips. The head expects nothing, but is noisy.
"""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from edge_tutor.english.quantities import Term
from edge_tutor.english.text import words
from edge_tutor.stt.accents import WEAK_WORDS, plain_phonemes, ways_of
from edge_tutor.stt.alignment import as_read, found_in
from edge_tutor.stt.ctc import Posteriors, Pronunciation
from edge_tutor.stt.word_sounds import WordFit, fits_of
from edge_tutor.teaching.grading import SoundSlip

_NEIGHBOURS = 4  # on each side
_MOST_WAYS_OF_A_RIVAL = 4
_MOST_RIVALS = 6
_SURELY_ANOTHER = 5
_MOSTLY_WRONG = 4.5


class Signs(NamedTuple):
    """Of one word's being misread. The first four are logs of odds."""

    surprise: float  # the decoder's
    doubt: float  # the phoneme head's
    doubt_of_others: float  # which is high in an accent, or in noise
    worse_neighbour: float  # by how much; one slip drags the words around it down
    is_one_sound_out: bool  # by both views
    is_small: bool  # such words are often swallowed
    is_first: bool  # so nothing led the decoder to it
    is_long: bool  # it has more sounds to be unsure of


# A logistic regression on speakers who were not trained on, as by `scripts/measure_listener.py weights`.
_WEIGHTS = (0.43, 0.13, -0.53, -0.24, 1.36, -1.71, -1.08, -0.6)
_MISREAD_FROM = 1.95


class WordView(NamedTuple):
    signs: Signs
    slip: SoundSlip | None
    is_surely_another: bool

    @property
    def is_misread(self) -> bool:
        """Where most words are wrong, the rest of the sentence is no guide to an accent."""
        is_beyond_doubt = self.is_surely_another and self.signs.doubt_of_others > _MOSTLY_WRONG
        return is_beyond_doubt or float(np.dot(self.signs, _WEIGHTS)) > _MISREAD_FROM


def views_of(
    shown: Sequence[str], transcript: str, chances: Sequence[float], sounds: Posteriors
) -> list[WordView | None]:
    """`chances` are the decoder's, of each shown word. None where the head has no view of a word."""
    said = as_read(transcript)
    found = found_in(shown, said)
    instead = {at: _written_instead(at, found, said) for at in range(len(shown)) if at not in found}
    # "Play ground" is "playground".
    instead = {at: each for at, each in instead.items() if "".join(each) != "".join(words(shown[at]))}
    rivals = {at: ways_of_any(each) for at, each in instead.items()}
    reached = max(found, default=-1) + len(said) - max(found.values(), default=-1)
    fits = fits_of(sounds, list(map(ways_of, shown[:reached])), rivals, is_finished=True)
    bounded = np.clip(chances, 1e-6, 0.999)
    # A word that is in the transcript may be unlikely just there, as after a false start.
    surprises = np.minimum(
        np.log((1 - bounded) / bounded), [np.inf if n in instead else 0 for n in range(len(shown))]
    )
    doubts = [min(max(fit.doubt, -4), 6) if fit else None for fit in fits]

    def view(at: int, fit: WordFit) -> WordView:
        around = range(max(at - _NEIGHBOURS, 0), min(at + _NEIGHBOURS + 1, len(fits)))
        others = [(surprises[n], doubt) for n in around if n != at and (doubt := doubts[n]) is not None]
        word = "".join(words(shown[at]))
        slip = agreed_slip(plain_phonemes(shown[at]), instead.get(at, ()), fit)
        signs = Signs(
            float(surprises[at]),
            doubts[at] or 0,
            float(np.mean([doubt for _, doubt in others] or [0])),
            float(max([0, *(surprise - surprises[at] for surprise, _ in others)])),
            is_one_sound_out=slip is not None,
            is_small=word in WEAK_WORDS or len(word) < 3,
            is_first=at == 0,
            is_long=len(shown[at]) > 5,
        )
        return WordView(signs, slip, fit.for_a_rival > _SURELY_ANOTHER)

    views = [view(at, fit) if fit else None for at, fit in enumerate(fits)]
    return views + [None] * (len(shown) - len(views))


def ways_of_any(written: Sequence[str]) -> list[Pronunciation]:
    """With no words, the one way is silence."""
    return [way for word in written for way in ways_of(word)[:_MOST_WAYS_OF_A_RIVAL]] if written else [()]


def agreed_slip(right: Sequence[str], written: Sequence[str], fit: WordFit) -> SoundSlip | None:
    """The tutor will say that it heard this, so the two views must agree on it."""
    heard = plain_phonemes(written[0]) if len(written) == 1 else []
    if not (heard and right) or fit.for_a_rival <= 0:
        return None
    changes = [each for each in SequenceMatcher(None, right, heard).get_opcodes() if each[0] != "equal"]
    if len(changes) != 1:
        return None
    how, start, end, other_start, other_end = changes[0]
    is_one_sound = max(end - start, other_end - other_start) == 1
    return SoundSlip(start, "".join(heard[other_start:other_end]), how == "insert") if is_one_sound else None


def _written_instead(at: int, found: Mapping[int, int], said: Sequence[Term]) -> list[str]:
    first = max((place + 1 for index, place in found.items() if index < at), default=0)
    last = min((place for index, place in found.items() if index > at), default=len(said))
    return [term.text for term in said[first:last][:_MOST_RIVALS]]
