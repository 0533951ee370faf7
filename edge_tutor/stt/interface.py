"""What the tutor needs of a recogniser. Calls block, and an engine keeps nothing between them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Protocol

from edge_tutor.audio.samples import Samples

Span = tuple[int, int]  # of the transcript's characters
Chances = Mapping[str, float]  # by answer, among everything that could have been said
Evidence = Literal["none", "faint", "clear"]  # each engine sets its own thresholds

_TOO_CLOSE = 0.5  # the runner-up's chance, against the best


class Transcript(NamedTuple):
    text: str
    confidence: float  # the chance of an average word
    speech: Evidence = "clear"  # "faint" is probably noise, but may be a quiet child
    state: Any = None  # what the engine needs to score this utterance without encoding it again


@dataclass(frozen=True, eq=False)
class Alternatives:
    """Asks which of these answers was said at `span`. The right one is never singled out."""

    spellings: Mapping[str, Collection[str]]  # by answer
    span: Span
    shortlist: tuple[str, ...] = ()  # where only a few answers are likely, all of them in words
    far_fetched: Collection[str] = ()  # answers that need more evidence


@dataclass(frozen=True, eq=False)
class ShownText:
    """Asks whether these words were being read, and which were misread."""

    words: Sequence[str]


Expected = Alternatives | ShownText


class Scores(NamedTuple):
    evidence: Evidence  # that any of the alternatives was said, or that the text was being read
    chances: Chances = MappingProxyType({})
    misread: Sequence[int] = ()  # indices into the shown words


class SpeechToText(Protocol):
    def transcribe(self, samples: Samples) -> Transcript: ...

    def score(self, transcript: Transcript, expected: Expected, *, thorough: bool = False) -> Scores:
        """`thorough` is worth a wait: a lone answer, or a finished reading, is about to be graded."""


class Scorer(Protocol):
    """`SpeechToText.score`, bound to one transcript."""

    def __call__(self, expected: Expected, *, thorough: bool = False) -> Scores: ...


def best_and_rival(chances: Chances) -> tuple[str | None, str | None]:
    """The likeliest answer, if any has a chance, and the next if it is too close to rule out."""
    best, *others = sorted(chances, key=chances.__getitem__, reverse=True)
    is_close = others and chances[others[0]] > _TOO_CLOSE * chances[best]
    return best if chances[best] else None, others[0] if is_close else None
