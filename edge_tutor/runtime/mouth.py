"""Turns lines into sound, on the scheduler."""

import asyncio
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

import numpy as np

from edge_tutor.engines.protocols import Voice
from edge_tutor.scheduler import Lane, Priority, Scheduler
from edge_tutor.sound import HEARING_RATE, Clip
from edge_tutor.speech.speakable import speakable

_RECENT_LINES_KEPT = 64
_READING_S_PER_CHARACTER = 0.07


class Mouth:
    def __init__(self, voice: Voice, scheduler: Scheduler, warn: Callable[[str], None]) -> None:
        self._speak = lru_cache(_RECENT_LINES_KEPT)(lambda text: voice.speak(speakable(text)))
        self._scheduler = scheduler
        self._warn = warn
        self._ready: dict[str, Clip] = {}

    def keep_ready(self, lines: Iterable[str]) -> None:
        """For lines that must play even if the voice is busy or broken. This blocks."""
        self._ready |= {line: self._speak(line) for line in lines}

    def clip(self, text: str) -> asyncio.Future[Clip]:
        if text not in self._ready:
            return self._scheduler.submit(Lane.VOICE, Priority.SPEAKING, partial(self._speak, text))
        ready: asyncio.Future[Clip] = asyncio.get_running_loop().create_future()
        ready.set_result(self._ready[text])
        return ready

    async def heard_as(self, text: str, clip: asyncio.Future[Clip]) -> Clip:
        """If the voice fails, the caption still gets its time on the screen."""
        try:
            return await clip
        except Exception as error:
            self._warn(f"The voice failed ({error}), so a line was only shown. Restart the tutor.")
            return Clip(
                np.zeros(int(len(text) * _READING_S_PER_CHARACTER * HEARING_RATE), np.float32), HEARING_RATE
            )
