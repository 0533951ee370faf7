"""What the tutor needs of a recogniser. Calls block."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from edge_tutor.audio.samples import Samples

Span = tuple[int, int]  # of characters


class Transcript(NamedTuple):
    text: str
    confidence: float  # geometric mean of its tokens' probabilities
    no_speech: float  # probability that the sound was not speech


class Recording(Protocol):
    """One utterance, after the recogniser's encoder has run on it."""

    @property
    def transcript(self) -> Transcript: ...

    def chances_of(
        self, spellings: Collection[str], instead_of: Span | None = None, *, quickly: bool = False
    ) -> dict[str, float]:
        """The probability of each, in place of a span of the transcript or else as the first words.

        A spelling that would take long to score, and is unlikely or wanted `quickly`, gets 0.
        """

    def word_chances(self, words: Sequence[str]) -> list[float]:
        """The probability of each word, had the words before it been said."""

    def closer(self) -> "Recording":
        """The same utterance, heard again more slowly and more surely."""

    def primed_with(self, text: str) -> "Recording":
        """As if `text` had just been said. Never an expected answer: on silence it comes back as heard."""


class SpeechToText(Protocol):
    def recognise(self, samples: Samples) -> Recording: ...
