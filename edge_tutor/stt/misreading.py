"""Weighs the decoder's view of each shown word with the phoneme head's, to tell which were misread.

The decoder is sharp but expects sense, so it mends small slips. The head expects nothing, but is noisy.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edge_tutor.english.text import words
from edge_tutor.stt.accents import WEAK_WORDS, ways_of
from edge_tutor.stt.alignment import as_read, found_in
from edge_tutor.stt.ctc import Posteriors, Way
from edge_tutor.stt.word_sounds import WordFit, fits_of

_NEIGHBOURS = 4  # on each side
_MOST_WAYS_OF_A_RIVAL = 4
_MOST_RIVALS = 3


class Signs(NamedTuple):
    """Of one word's being misread. All but the last are logs of odds."""

    surprise: float  # the decoder's
    doubt: float  # the phoneme head's
    rival: float  # the head's preference for what the decoder wrote in its place
    doubt_of_others: float  # which is high in an accent, or in noise
    worse_neighbour: float  # by how much; one slip drags the words around it down
    is_small: float  # such words are often swallowed


# A logistic regression on held-out speakers, from `scripts/measure_listener.py weights`.
_WEIGHTS = Signs(0.36, 0.15, 0.23, -0.62, -0.27, -2.1)
_MISREAD_FROM = 2.0


def is_misread(signs: Signs) -> bool:
    return float(np.dot(signs, _WEIGHTS)) > _MISREAD_FROM


def signs_of(
    shown: Sequence[str], transcript: str, chances: Sequence[float], sounds: Posteriors
) -> list[tuple[Signs, WordFit] | None]:
    """`chances` are the decoder's, of each shown word. None where the head has no view of a word."""
    fits = fits_of(sounds, list(map(ways_of, shown)), _written_instead(shown, transcript))
    bounded = np.clip(chances, 1e-6, 0.999)
    surprises = np.log((1 - bounded) / bounded)
    doubts = [min(max(fit.doubt, -4), 6) if fit else None for fit in fits]

    def signs(at: int, fit: WordFit) -> Signs:
        around = range(max(at - _NEIGHBOURS, 0), min(at + _NEIGHBOURS + 1, len(shown)))
        others = [(surprises[n], doubt) for n in around if n != at and (doubt := doubts[n]) is not None]
        word = "".join(words(shown[at]))
        return Signs(
            float(surprises[at]),
            doubts[at] or 0,
            min(max(fit.for_a_rival, -5), 5),
            float(np.mean([max(doubt, 0) for _, doubt in others] or [0])),
            float(max([0, *(surprise - surprises[at] for surprise, _ in others)])),
            float(word in WEAK_WORDS or len(word) < 3),
        )

    return [(signs(at, fit), fit) if fit else None for at, fit in enumerate(fits)]


def _written_instead(shown: Sequence[str], transcript: str) -> dict[int, list[Way]]:
    """For each shown word that the transcript lacks. An empty way is that it was skipped."""
    said = as_read(transcript)
    found, rivals = found_in(shown, said), {}
    for at in (at for at in range(len(shown)) if at not in found):
        first = max((place + 1 for index, place in found.items() if index < at), default=0)
        last = min((place for index, place in found.items() if index > at), default=len(said))
        between = said[first:last][:_MOST_RIVALS]
        rivals[at] = [way for term in between for way in ways_of(term.text)[:_MOST_WAYS_OF_A_RIVAL]] or [()]
    return rivals
