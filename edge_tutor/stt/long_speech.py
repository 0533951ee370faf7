"""Long speech is heard in pieces, so that each pause in a passage costs only the piece that it is in."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.stt.alignment import as_read, found_in
from edge_tutor.stt.ctc import Posteriors
from edge_tutor.stt.interface import Expected, Scores, Span, SpeechToText, Transcript

if TYPE_CHECKING:
    from edge_tutor.stt.whisper_recording import Recording

_STEP = HEARING_RATE // 50
_SHORTEST, _LONGEST = 250, 500  # steps: 5 to 10 s
_LEFT_OVER = 75  # steps that must follow a cut, so that the last piece has a word or two
_GAP = 7  # steps of quiet


def pieces_of(samples: Samples) -> Iterator[Samples]:
    """Cut where it is quietest. More sound at the end never moves a cut."""
    while len(samples) > (_LONGEST + _LEFT_OVER) * _STEP:
        levels = samples[_SHORTEST * _STEP : _LONGEST * _STEP].reshape(-1, _STEP).var(axis=1)
        quietest = int(np.convolve(levels, np.ones(_GAP), "valid").argmin())
        cut = (_SHORTEST + quietest + _GAP // 2) * _STEP
        yield samples[:cut]
        samples = samples[cut:]
    yield samples


class CarryingOn:
    """A recogniser for one turn, which is heard again at each pause."""

    def __init__(self, stt: SpeechToText) -> None:
        self._stt = stt
        self._so_far: Transcript | None = None

    def transcribe(self, samples: Samples, earlier: Transcript | None = None) -> Transcript:
        self._so_far = self._stt.transcribe(samples, earlier or self._so_far)
        return self._so_far

    def score(self, transcript: Transcript, expected: Expected) -> Scores:
        return self._stt.score(transcript, expected)


class Pieces:
    """Several recordings, which are transcribed and scored as one."""

    def __init__(self, by_digest: Sequence[tuple[bytes, "Recording"]]) -> None:
        self.by_digest = dict(by_digest)
        self._all = [recording for _, recording in by_digest]
        self.is_trained = self._all[0].is_trained
        self._spoken = [each for each in self._all if each.transcript.speech != "none"] or self._all
        self._starts = [0, *accumulate(len(each.transcript.text) + 1 for each in self._spoken)]

    @cached_property
    def transcript(self) -> Transcript:
        parts = [each.transcript for each in self._spoken]
        confidence = np.average([p.confidence for p in parts], weights=[len(p.text) + 1 for p in parts])
        text = " ".join(part.text for part in parts).rstrip()
        speech = "clear" if any(part.speech == "clear" for part in parts) else parts[-1].speech
        return parts[-1]._replace(text=text, confidence=float(confidence), speech=speech)

    @cached_property
    def sounds(self) -> Posteriors | None:
        parts = [each.sounds for each in self._all if each.sounds is not None]
        return np.concatenate(parts) if parts else None

    def chances_of(self, spellings: Collection[str], span: Span) -> dict[str, float]:
        at = self._piece_at(span[0])
        start = self._starts[at]
        return self._spoken[at].chances_of(spellings, (span[0] - start, span[1] - start))

    def word_chances(self, words: Sequence[str]) -> list[float]:
        """A word that is not in the transcript is looked for in the same piece as the word before it."""
        said = as_read(self.transcript.text)
        found, at = found_in(words, said) if len(self._spoken) > 1 else {}, 0
        shares: list[list[str]] = [[] for _ in self._spoken]
        for index, word in enumerate(words):
            at = self._piece_at(said[found[index]].start) if index in found else at
            shares[at].append(word)
        scored = (
            piece.word_chances(share) for piece, share in zip(self._spoken, shares, strict=True) if share
        )
        return [chance for chances in scored for chance in chances]

    def _piece_at(self, character: int) -> int:
        return sum(start <= character for start in self._starts[1:-1])
