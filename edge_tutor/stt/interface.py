"""What the tutor needs of a recogniser. Calls block, and an engine keeps nothing between them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Protocol, runtime_checkable

from edge_tutor.audio.samples import Samples
from edge_tutor.stt.ctc import Posteriors
from edge_tutor.teaching.grading import SoundSlip

Span = tuple[int, int]  # of the transcript's characters
Chances = Mapping[str, float]  # by answer, among everything that could have been said
Evidence = Literal["none", "faint", "clear"]  # each engine sets its own thresholds

_TOO_CLOSE = 0.5  # the runner-up's chance, against the best


class Transcript(NamedTuple):
    text: str
    confidence: float  # the chance of an average word
    speech: Evidence = "clear"  # "faint" is probably noise, but may be a quiet child
    state: Any = None  # what the engine needs to score this utterance without encoding it again
    is_finished: float | None = None  # the chance that the child has no more to say, if the engine can tell


@dataclass(frozen=True, eq=False)
class Alternatives:
    """Asks which of these answers was said at `span`. The right one is never singled out."""

    spellings: Mapping[str, Collection[str]]  # by answer
    span: Span


@dataclass(frozen=True, eq=False)
class ShownText:
    """Asks whether these words were being read, and which were misread."""

    words: Sequence[str]


@dataclass(frozen=True, eq=False)
class ShownWord:
    """Asks whether the try at `span` was this word."""

    word: str  # as it is shown
    span: Span
    says: Sequence[str] = ()  # its sounds, if it is made up


class LoneSound:
    """Asks which sound, or which letter's name, was said by itself. An engine that cannot tell gives none."""


Expected = Alternatives | ShownText | ShownWord | LoneSound


class Scores(NamedTuple):
    evidence: Evidence  # that any of the alternatives was said, or that the text was being read
    chances: Chances = MappingProxyType({})
    misread: Sequence[int] = ()  # indices into the shown words
    slips: Mapping[int, SoundSlip] = MappingProxyType({})  # for those of them that are one sound out


class SpeechToText(Protocol):
    def transcribe(self, samples: Samples, earlier: Transcript | None = None) -> Transcript:
        """`earlier` may be of the start of these samples, and then its work need not be done again."""

    def score(self, transcript: Transcript, expected: Expected) -> Scores: ...


@runtime_checkable
class HearsPhonemes(Protocol):
    """With this too, a recogniser can follow a reader from word to word."""

    def phonemes_in(self, samples: Samples) -> Posteriors | None: ...


class Scorer(Protocol):
    """`SpeechToText.score`, bound to one transcript."""

    def __call__(self, expected: Expected) -> Scores: ...


def best_and_rival(chances: Chances) -> tuple[str | None, str | None]:
    """The likeliest answer, if any has a chance, and the next if it is too close to rule out."""
    best, *others = sorted(chances, key=chances.__getitem__, reverse=True)
    is_close = others and chances[others[0]] > _TOO_CLOSE * chances[best]
    return best if chances[best] else None, others[0] if is_close else None
