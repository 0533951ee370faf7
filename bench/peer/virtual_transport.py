"""A microphone and a speaker for Pipecat, with no hardware, that match the tutor's virtual room."""

import asyncio
import time

import numpy as np
from pipecat.frames.frames import InputAudioRawFrame, OutputAudioRawFrame, StartFrame
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams

_BLOCK_S = 0.02  # as a sound card delivers
_FULL_SCALE = 32767
_HISS = 0.001 * _FULL_SCALE  # a quiet room


class VirtualMicrophone(BaseInputTransport):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(TransportParams(audio_in_enabled=True))
        self._speech = np.zeros(0, np.int16)
        self._block_starts_at = time.monotonic()

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    def say(self, pcm16: bytes) -> float:
        """Returns the time of the first sample."""
        self._speech = np.frombuffer(pcm16, "<i2")
        return self._block_starts_at

    @property
    def is_saying(self) -> bool:
        return len(self._speech) > 0

    async def capture(self) -> None:
        """Each block is delivered when its last sample would have been captured, and never sooner."""
        noise, size = np.random.default_rng(0), round(_BLOCK_S * self.sample_rate)
        self._block_starts_at = time.monotonic()
        while True:
            await asyncio.sleep(self._block_starts_at + _BLOCK_S - time.monotonic())
            block = noise.normal(0, _HISS, size)
            spoken, self._speech = self._speech[:size], self._speech[size:]
            block[: len(spoken)] += spoken
            self._block_starts_at += _BLOCK_S
            pcm16 = block.clip(-_FULL_SCALE, _FULL_SCALE).astype("<i2").tobytes()
            await self.push_audio_frame(InputAudioRawFrame(pcm16, self.sample_rate, num_channels=1))


class VirtualSpeaker(BaseOutputTransport):  # type: ignore[misc]
    """Works out when each sample would play, and does not wait for it."""

    def __init__(self, audible: float) -> None:
        super().__init__(TransportParams(audio_out_enabled=True, audio_out_end_silence_secs=0))
        self._audible = audible
        self.first_sound_at: float | None = None
        self._plays_until = 0.0

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    def forget(self) -> None:
        self.first_sound_at, self._plays_until = None, 0.0

    async def write_audio_frame(self, frame: OutputAudioRawFrame) -> bool:
        if self.first_sound_at is None:
            starts_at = max(time.monotonic(), self._plays_until)
            samples = np.frombuffer(frame.audio, "<i2") / _FULL_SCALE
            self._plays_until = starts_at + len(samples) / frame.sample_rate
            if len(audible := np.flatnonzero(np.abs(samples) > self._audible)):
                self.first_sound_at = starts_at + int(audible[0]) / frame.sample_rate
        return True
