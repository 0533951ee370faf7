"""Turns lines into sound, on the scheduler."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE, Clip
from edge_tutor.english.speech_sounds import LONE_SOUND
from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.interface import TextToSpeech
from edge_tutor.tts.letter_sounds.source import LetterSounds, packed, unpacked
from edge_tutor.tts.letter_sounds.splicing import sounds_in, spliced
from edge_tutor.tts.speakable import speakable

_RECENT_LINES_KEPT = 64
_READING_S_PER_CHARACTER = 0.07


class CachedSpeech:
    def __init__(
        self, voice: TextToSpeech, scheduler: Scheduler, cache: Cache, warn: Callable[[str], None]
    ) -> None:
        self._voice, self._scheduler, self._cache, self._warn = voice, scheduler, cache, warn
        self._ready: dict[str, Clip] = {}
        self._recent: OrderedDict[tuple[str, ...], Clip] = OrderedDict()
        self._sounds = LetterSounds(voice, cache, warn)

    async def keep_ready(self, lines: Iterable[str], priority: Priority) -> None:
        """For lines that must play even if the voice is busy or broken.

        After a change of speed, each old take serves until its new one is made.
        """
        for line in lines:
            if not (kept := self._cache.get(*(key := self._key(line)))):
                clip = await self._submit(line, priority)
                self._cache.put(packed(clip), *key)
            self._ready[line] = unpacked(kept) if kept else clip

    async def prepare(self, text: str) -> None:
        """Only these lines reach the disk. They come before the child speaks, so hold none of their words."""
        if not self._cache.get(*(key := self._key(text))):
            clip = self.at_hand(text) or await self._submit(text, Priority.AHEAD)
            self._cache.put(packed(clip), *key)
            self._remember(key, clip)

    def at_hand(self, text: str) -> Clip | None:
        key = self._key(text)
        if clip := self._ready.get(text) or self._recent.get(key):
            return clip
        return unpacked(kept) if (kept := self._cache.get(*key)) else None

    def clip(self, text: str) -> asyncio.Future[Clip]:
        if not (clip := self.at_hand(text)):
            return self._submit(text, Priority.SPEAKING)
        ready: asyncio.Future[Clip] = asyncio.get_running_loop().create_future()
        ready.set_result(clip)
        return ready

    async def heard_as(self, text: str, clip: asyncio.Future[Clip]) -> Clip:
        """If the voice fails, the caption still gets its time on the screen."""
        try:
            # A line with a sound may have been made before that sound was recorded, and is not kept.
            return await clip if sounds_in(text) else self._remember(self._key(text), await clip)
        except Exception as error:
            self._warn(f"The voice failed ({error}), so a line was only shown. Restart the tutor.")
            return Clip(
                np.zeros(int(len(text) * _READING_S_PER_CHARACTER * HEARING_RATE), np.float32), HEARING_RATE
            )

    def _submit(self, text: str, priority: Priority) -> asyncio.Future[Clip]:
        coming = self._scheduler.submit(priority, partial(self._speak, text))
        if sounds := sounds_in(text):
            self._sounds.recall(sounds)
            coming.add_done_callback(lambda _: self._sounds.settle())
        return coming

    def _speak(self, text: str) -> Clip:
        if sounds := sounds_in(text):
            return spliced(text, {sound: self._sounds.clip(sound) for sound in sounds}, self._voice.speak)
        return self._voice.speak(speakable(text))

    def _key(self, text: str) -> tuple[str, ...]:
        pieces = map(speakable, LONE_SOUND.split(text))
        return "sound", self._voice.identity, *pieces, *self._sounds.identity(sounds_in(text))

    def _remember(self, key: tuple[str, ...], clip: Clip) -> Clip:
        self._recent[key] = clip
        self._recent.move_to_end(key)
        if len(self._recent) > _RECENT_LINES_KEPT:
            self._recent.popitem(last=False)
        return clip
