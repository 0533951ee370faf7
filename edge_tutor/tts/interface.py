"""What the tutor needs of a voice. Calls block."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from edge_tutor.audio.samples import Clip
from edge_tutor.tts.spoken_line import SpokenLine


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
