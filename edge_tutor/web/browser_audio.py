"""The page's microphone and speaker, as `Audio`."""

import asyncio
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import soxr

from edge_tutor.audio.samples import HEARING_RATE, Clip, Samples, from_pcm16, to_pcm16
from edge_tutor.scheduler import now

_LATEST_RECEIPT_S = 2.0  # after this the page has gone, and the lesson must not hang on it


def for_the_page(clip: Clip, number: int = 0) -> bytes:
    return struct.pack("<II", number, clip.rate) + to_pcm16(clip.samples)


class BrowserAudio:
    def __init__(self, send: Callable[[dict[str, Any] | bytes], None]) -> None:
        self._send = send
        self._hear: Callable[[Samples], None] | None = None
        self._resampler: Any = None
        self._clip, self._heard_at = 0, 0.0
        self._played = asyncio.Event()

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        self._hear = hear

    def expect_sound(self) -> None:
        """The page sends none while a lesson is paused."""
        self._heard_at = now()

    @property
    def silent_for_s(self) -> float:
        return now() - self._heard_at

    async def play(self, clip: Clip) -> None:
        self._clip += 1
        self._played.clear()
        self._send(for_the_page(clip, self._clip))
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._played.wait(), clip.seconds + _LATEST_RECEIPT_S)
        except asyncio.CancelledError:
            self._send({"type": "hush"})
            raise

    def played(self, clip: int) -> None:
        if clip == self._clip:
            self._played.set()

    @property
    def has_microphone(self) -> bool:
        return self._resampler is not None

    def set_microphone(self, rate: float | None) -> None:
        self._resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, quality="LQ") if rate else None

    def captured(self, pcm: bytes) -> None:
        if self._hear and self._resampler:
            self._heard_at = now()
            self._hear(self._resampler.resample_chunk(from_pcm16(pcm)))
