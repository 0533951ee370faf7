"""Pipecat's Piper service, on the tutor's voice and threads, with a way to start sooner."""

import re
from collections.abc import AsyncGenerator, AsyncIterator

import numpy as np
import onnxruntime
from pipecat.frames.frames import Frame, TTSAudioRawFrame
from pipecat.services.piper.tts import PiperTTSService
from pipecat.utils.text.base_text_aggregator import Aggregation, TextType
from pipecat.utils.text.simple_text_aggregator import SimpleTextAggregator
from set_ups import SetUp
from trial import TrialRig

_ENDS_A_CLAUSE = re.compile(r"[^\W\d][,;:.]$|\w[!?]$")  # a mark after a digit may be inside a number
_FULL_SCALE = 32767
_SYNTHESISES_WITHIN_S = 60  # by default Pipecat drops a line after three, which a slow device can take


class _Clauses(SimpleTextAggregator):  # type: ignore[misc]
    """Pipecat's own waits for a whole sentence, and then for the next to begin."""

    async def aggregate(self, text: str) -> AsyncIterator[Aggregation]:
        async for sentence in super().aggregate(text):
            yield sentence
        if _ENDS_A_CLAUSE.search(clause := self.text.text):
            await self.reset()
            yield Aggregation(text=clause, type=TextType.SENTENCE)


class Speaking(PiperTTSService):  # type: ignore[misc]
    def __init__(self, rig: TrialRig, set_up: SetUp) -> None:
        super().__init__(
            download_dir=rig.voice.parent,
            settings=self.Settings(voice=rig.voice.stem),
            stop_frame_timeout_s=_SYNTHESISES_WITHIN_S,
        )
        # Piper's own session would take every core and spin on them between calls.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = rig.threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._voice.session = onnxruntime.InferenceSession(rig.voice, options, ["CPUExecutionProvider"])
        self.voice_rate: int = self._voice.config.sample_rate
        self._audible, self._trims = rig.audible, set_up.speaks_early
        if set_up.speaks_early:
            self._text_aggregator = _Clauses()

    async def run_tts(self, text: str, context_id: str) -> AsyncGenerator[Frame]:
        async for frame in super().run_tts(text, context_id):
            if self._trims and isinstance(frame, TTSAudioRawFrame):
                samples = np.frombuffer(frame.audio, "<i2")
                trimmed = samples[np.argmax(np.abs(samples / _FULL_SCALE) > self._audible) :]
                frame = TTSAudioRawFrame(trimmed.tobytes(), frame.sample_rate, 1, context_id=context_id)
            yield frame
