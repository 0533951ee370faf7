"""What the tutor needs of each engine. Calls block, and the scheduler runs one per engine at a time."""

from collections.abc import AsyncGenerator, Callable, Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from edge_tutor.sound import Clip, Samples

Vector = NDArray[np.float32]
Span = tuple[int, int]  # of characters


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    text: str


class Prompt(NamedTuple):
    messages: Sequence[Message]
    begun: str  # the start of the reply


class Writer(Protocol):
    """A language model. Each step of its iterator is short, so that urgent work can come between."""

    identity: str  # changes whenever its words would
    is_tuned: bool  # for its role, and so it needs no instructions
    at_once: int  # replies that it can write together

    def write(self, messages: Sequence[Message], begun: str, max_tokens: int) -> Iterator[str]:
        """Yields the reply that follows `begun`, piece by piece. Pieces are empty while it reads."""

    def write_together(self, prompts: Sequence[Prompt], max_tokens: int) -> Iterator[list[str]]:
        """A piece of each reply at every step, for little more than the cost of one."""


class RemoteFault(Exception):
    """Its message goes on from "The remote model ", with the cause and the remedy."""


class Remote(Protocol):
    """A language model on a server. It takes none of this device's cores."""

    identity: str

    def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        """Raises `RemoteFault` unless the reply comes to its end."""

    async def close(self) -> None: ...


class Activations(NamedTuple):
    whole: Vector
    by_word: Vector  # a row for each word, and one for the end of the line


class Encoder(Protocol):
    identity: str  # changes whenever its activations would

    def encode(self, context: str, text: str) -> Activations:
        """A language model's activations on `text`, having read `context`."""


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


class Recogniser(Protocol):
    def recognise(self, samples: Samples) -> Recording: ...


class Hold(NamedTuple):
    """The least time that the beginning of a phoneme lasts, and then the rest of it."""

    onset_s: float = 0
    body_s: float = 0


class Pronounced(NamedTuple):
    clip: Clip
    starts: Sequence[int]  # the sample at which each phoneme begins, roughly, and then where the last ends


class Voice(Protocol):
    identity: str  # changes whenever its sound would

    def speak(self, text: str) -> Clip: ...

    def set_speed(self, speed: float) -> None: ...

    def phonemes(self, word: str) -> str:
        """In the phonetic alphabet, as this voice would say it."""

    def pronounce(self, phonemes: str, holds: Mapping[int, Hold]) -> Pronounced | None:
        """The same every time, holding the phonemes at some places. None if this voice cannot."""


class Audio(Protocol):
    """A microphone and a speaker. It is used from the event loop and calls back on it."""

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        """Sends the microphone to `hear`, at `HEARING_RATE`, or to nowhere."""

    async def play(self, clip: Clip) -> None:
        """Returns once the clip has sounded. Cancelling it silences the speaker."""
