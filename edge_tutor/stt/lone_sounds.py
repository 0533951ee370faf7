"""Which sound a child made by itself, as when they are asked what a letter says."""

from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

import numpy as np

from edge_tutor.english.phonemes import VOWELS
from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.stt.accents import phonemes_of
from edge_tutor.stt.ctc import Posteriors, Pronunciation, exactly, log_likelihoods, peaks_in
from edge_tutor.stt.interface import Chances

_MOST_TIMES = 3  # "b, b, b"
_UH = frozenset(("AH", "ER"))


def letter_name(letter: str) -> str:
    """The key for a child who names the letter in place of its sound."""
    return f"letter {letter}"


def lone_sound_chances(sounds: Posteriors) -> Chances:
    """By the names of `SOUNDS` and of letters. They come to little if something else was said."""
    names, ways = zip(*_every_way(), strict=True)
    *scores, as_said = log_likelihoods(sounds, [*ways, exactly([peak.phoneme for peak in peaks_in(sounds)])])
    chances = dict.fromkeys(names, 0.0)
    for name, chance in zip(names, np.exp(scores - max(as_said, np.logaddexp.reduce(scores))), strict=True):
        chances[name] += float(chance)
    return chances


@cache
def _every_way() -> list[tuple[str, Pronunciation]]:
    ways = {way: name for name, way in (*_letter_names(), *_sounds())}  # the name of A is the sound /ai/
    return [(name, way * times) for way, name in ways.items() for times in range(1, _MOST_TIMES + 1)]


def _sounds() -> Iterator[tuple[str, Pronunciation]]:
    for name in SOUNDS:
        phonemes = phonemes_of([name])
        yield name, exactly(phonemes)
        if set(phonemes).isdisjoint(VOWELS):  # "buh" is how most children say /b/
            yield name, (*exactly(phonemes), _UH)


def _letter_names() -> Iterator[tuple[str, Pronunciation]]:
    for letter in ascii_lowercase:
        yield letter_name(letter), exactly([each.rstrip("012") for each in pronunciations(f"{letter}.")[0]])
    yield letter_name("z"), exactly(["Z", "EH", "D"])
