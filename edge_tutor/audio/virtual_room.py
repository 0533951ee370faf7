"""A microphone and a speaker with no hardware, that keep real time."""

import asyncio
from collections.abc import Callable

import numpy as np

from edge_tutor.audio.samples import AUDIBLE, HEARING_RATE, Clip, Samples
from edge_tutor.scheduler import now

_BLOCK = HEARING_RATE // 50  # 20 ms, as a sound card delivers
_HISS = 0.001  # 60 dB below full scale: a quiet room


class VirtualRoom:
    def __init__(self) -> None:
        self.sounds: asyncio.Queue[float] = asyncio.Queue()  # when each clip's first audible sample played
        self._hear: Callable[[Samples], None] | None = None
        self._speech: Samples = np.zeros(0, np.float32)
        self._block_starts_at = now()

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        self._hear = hear

    async def play(self, clip: Clip) -> None:
        if len(audible := np.flatnonzero(np.abs(clip.samples) > AUDIBLE)):
            self.sounds.put_nowait(now() + int(audible[0]) / clip.rate)
        await asyncio.sleep(clip.seconds)

    def say(self, samples: Samples) -> float:
        """Returns the time of the first sample."""
        self._speech = samples
        return self._block_starts_at

    async def run_microphone(self) -> None:
        """Each block is delivered when its last sample would have been captured, and never sooner."""
        noise = np.random.default_rng(0)
        self._block_starts_at = now()
        while True:
            await asyncio.sleep(self._block_starts_at + _BLOCK / HEARING_RATE - now())
            block = noise.normal(0, _HISS, _BLOCK).astype(np.float32)
            spoken, self._speech = self._speech[:_BLOCK], self._speech[_BLOCK:]
            block[: len(spoken)] += spoken
            self._block_starts_at += _BLOCK / HEARING_RATE
            if self._hear:
                self._hear(block)
