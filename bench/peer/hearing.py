"""Pipecat's Whisper service, on the tutor's model and threads, with quicker ways to decode."""

import math
from collections.abc import AsyncGenerator, Iterable
from typing import Any, NamedTuple

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from numpy.typing import NDArray
from pipecat.frames.frames import Frame
from pipecat.services.whisper.stt import WhisperSTTService
from set_ups import SetUp
from trial import TrialRig

_SHORTEST_WINDOW_S, _LONGEST_WINDOW_S = 6, 30  # as the tutor gives an untrained Whisper
_SILENCE_AFTER_S = 1  # Pipecat has already added some
_MOST_TOKENS_PER_SECOND = 6  # bounds the cost of a loop


class _Segment(NamedTuple):
    text: str
    no_speech_prob: float


class _Decoder:
    """Stands in for the `WhisperModel`, since Pipecat passes it no options for decoding."""

    def __init__(self, rig: TrialRig, set_up: SetUp) -> None:
        self._whisper = WhisperModel(str(rig.whisper), "cpu", compute_type="int8", cpu_threads=rig.threads)
        is_multilingual = self._whisper.model.is_multilingual
        self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, is_multilingual, "transcribe", "en")
        self._rate, self._way = rig.hearing_rate, set_up.whisper

    def transcribe(self, audio: NDArray[np.float32], **options: Any) -> tuple[Iterable[_Segment], None]:
        seconds = min(math.ceil(len(audio) / self._rate), _LONGEST_WINDOW_S)
        most_tokens = seconds * _MOST_TOKENS_PER_SECOND
        if self._way == "short window":
            return [self._in_a_short_window(audio, seconds, most_tokens)], None
        if self._way == "one pass":  # or it retries when unsure, and encodes again from its last timestamp
            options |= {"temperature": 0, "without_timestamps": True, "max_new_tokens": most_tokens}
        return self._whisper.transcribe(audio, beam_size=1, **options)[0], None

    def _in_a_short_window(self, audio: NDArray[np.float32], seconds: int, most_tokens: int) -> _Segment:
        window = self._rate * min(max(seconds + _SILENCE_AFTER_S, _SHORTEST_WINDOW_S), _LONGEST_WINDOW_S)
        padded = np.pad(audio[:window], (0, max(window - len(audio), 0)))
        result = self._whisper.model.generate(
            self._whisper.encode(self._whisper.feature_extractor(padded, padding=0)),
            [self._tokenizer.sot_sequence],
            beam_size=1,
            max_length=2 * most_tokens,  # it generates half of this at most
            return_no_speech_prob=True,
        )[0]
        return _Segment(self._tokenizer.decode(result.sequences_ids[0]), result.no_speech_prob)


class PeerWhisper(WhisperSTTService):  # type: ignore[misc]
    def __init__(self, rig: TrialRig, set_up: SetUp) -> None:
        self._decoder = _Decoder(rig, set_up)
        self.is_transcribing = False
        # At the default threshold, a child's lone word often passes for silence.
        super().__init__(settings=self.Settings(model=str(rig.whisper), no_speech_prob=0.9))

    def _load(self) -> None:
        self._model = self._decoder

    async def run_stt(self, audio: bytes) -> AsyncGenerator[Frame]:
        self.is_transcribing = True
        try:
            async for frame in super().run_stt(audio):
                yield frame
        finally:
            self.is_transcribing = False
