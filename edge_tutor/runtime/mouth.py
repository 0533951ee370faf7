"""Turns lines into sound, on the scheduler."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from edge_tutor.engines.protocols import Voice
from edge_tutor.log.cache import Cache
from edge_tutor.scheduler import Lane, Priority, Scheduler
from edge_tutor.sound import HEARING_RATE, Clip, from_pcm16, to_pcm16
from edge_tutor.speech.speakable import speakable

_RECENT_LINES_KEPT = 64
_READING_S_PER_CHARACTER = 0.07
_RATE_BYTES = 4


class Mouth:
    def __init__(self, voice: Voice, scheduler: Scheduler, cache: Cache, warn: Callable[[str], None]) -> None:
        self._voice, self._scheduler, self._cache, self._warn = voice, scheduler, cache, warn
        self._ready: dict[str, Clip] = {}
        self._recent: OrderedDict[str, Clip] = OrderedDict()

    def keep_ready(self, lines: Iterable[str]) -> None:
        """For lines that must play even if the voice is busy or broken. This blocks."""
        self._ready |= {line: self._speak(line) for line in lines}

    async def prepare(self, text: str) -> None:
        """Only these lines reach the disk. They come before the child speaks, so hold none of their words."""
        if not self._cache.get(*self._key(text)):
            work = partial(self._speak, text)
            clip = self.at_hand(text) or await self._scheduler.submit(Lane.VOICE, Priority.AHEAD, work)
            self._cache.put(clip.rate.to_bytes(_RATE_BYTES) + to_pcm16(clip.samples), *self._key(text))
            self._remember(text, clip)

    def at_hand(self, text: str) -> Clip | None:
        if clip := self._ready.get(text) or self._recent.get(text):
            return clip
        kept = self._cache.get(*self._key(text))
        return Clip(from_pcm16(kept[_RATE_BYTES:]), int.from_bytes(kept[:_RATE_BYTES])) if kept else None

    def clip(self, text: str) -> asyncio.Future[Clip]:
        if not (clip := self.at_hand(text)):
            return self._scheduler.submit(Lane.VOICE, Priority.SPEAKING, partial(self._speak, text))
        ready: asyncio.Future[Clip] = asyncio.get_running_loop().create_future()
        ready.set_result(clip)
        return ready

    async def heard_as(self, text: str, clip: asyncio.Future[Clip]) -> Clip:
        """If the voice fails, the caption still gets its time on the screen."""
        try:
            return self._remember(text, await clip)
        except Exception as error:
            self._warn(f"The voice failed ({error}), so a line was only shown. Restart the tutor.")
            return Clip(
                np.zeros(int(len(text) * _READING_S_PER_CHARACTER * HEARING_RATE), np.float32), HEARING_RATE
            )

    def _speak(self, text: str) -> Clip:
        return self._voice.speak(speakable(text))

    def _key(self, text: str) -> tuple[str, ...]:
        return "sound", self._voice.identity, speakable(text)

    def _remember(self, text: str, clip: Clip) -> Clip:
        self._recent[text] = clip
        self._recent.move_to_end(text)
        if len(self._recent) > _RECENT_LINES_KEPT:
            self._recent.popitem(last=False)
        return clip
