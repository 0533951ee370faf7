"""What the tutor needs of a voice, and the timed sound that it gives. Calls block."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from edge_tutor.audio.samples import Clip, from_pcm16, to_pcm16


@dataclass(frozen=True)
class SpokenLine(Clip):
    # One for each of `text.split()`. A word includes the pause after it, so the next begins as it ends.
    word_ends_s: tuple[float, ...]

    def packed(self) -> bytes:
        return json.dumps([self.rate, self.word_ends_s]).encode() + b"\n" + to_pcm16(self.samples)


def unpacked(kept: bytes) -> SpokenLine:
    header, _, sound = kept.partition(b"\n")
    rate, word_ends_s = json.loads(header)
    return SpokenLine(from_pcm16(sound), rate, tuple(word_ends_s))


def as_one_word(clip: Clip) -> SpokenLine:
    return SpokenLine(clip.samples, clip.rate, (clip.seconds,))


class Hold(NamedTuple):
    """The least time that the beginning of a phoneme lasts, and then the rest of it."""

    onset_s: float = 0
    body_s: float = 0


class Pronounced(NamedTuple):
    clip: Clip
    starts: Sequence[int]  # the sample at which each phoneme begins, roughly, and then where the last ends


class TextToSpeech(Protocol):
    identity: str  # changes whenever its sound would

    def speak(self, text: str, speed: float) -> SpokenLine:
        """Takes plain words only: see `speakable`."""

    def phonemes(self, word: str) -> str:
        """In the phonetic alphabet, as this voice would say it."""

    def pronounce(self, phonemes: str, holds: Mapping[int, Hold]) -> Pronounced | None:
        """Lengthens the phonemes at the places in `holds`. The same every time. None if this voice cannot."""
