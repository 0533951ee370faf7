"""A stretch of speech, with what was said in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE, Samples

ADULT = 18


class TimedPhoneme(NamedTuple):
    name: str
    start_s: float
    end_s: float


class TimedWord(NamedTuple):
    text: str
    phonemes: tuple[TimedPhoneme, ...]
    is_well_said: bool

    @property
    def start_s(self) -> float:
        return self.phonemes[0].start_s

    @property
    def end_s(self) -> float:
        return self.phonemes[-1].end_s


@dataclass(frozen=True)
class Recording:
    samples: Samples
    written: str  # as the listener should write it
    phonemes: tuple[str, ...]
    speaker: str = ""
    age: int = ADULT
    words: tuple[TimedWord, ...] = ()  # only a real recording has them

    @property
    def seconds(self) -> float:
        return len(self.samples) / HEARING_RATE

    def between(self, start_s: float, end_s: float) -> Samples:
        """Faded at both ends, so that a cut leaves no click."""
        part = self.samples[max(int(start_s * HEARING_RATE), 0) : int(end_s * HEARING_RATE)]
        steps = np.arange(len(part))
        fade = np.minimum(np.minimum(steps, steps[::-1]) / (0.012 * HEARING_RATE), 1)
        return (part * fade).astype(np.float32)


def joined(parts: Sequence[Recording], gaps_s: Sequence[float], written: str) -> Recording:
    """One after another, each followed by its gap."""
    pieces = [
        np.pad(part.samples, (0, int(gap * HEARING_RATE))) for part, gap in zip(parts, gaps_s, strict=True)
    ]
    phonemes = tuple(phoneme for part in parts for phoneme in part.phonemes)
    return Recording(np.concatenate(pieces), written, phonemes, parts[0].speaker, parts[0].age)
