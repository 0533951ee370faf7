"""Turns lines into sound on the scheduler, and keeps the sound of those that will be needed again."""

import asyncio
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.english.speech_sounds import LONE_SOUND
from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.alignment import timed_as_written
from edge_tutor.tts.interface import SpokenLine, TextToSpeech, unpacked
from edge_tutor.tts.letter_sounds.source import LetterSounds
from edge_tutor.tts.letter_sounds.splicing import sounds_in, spliced
from edge_tutor.tts.speakable import speakable

K = TypeVar("K")

_SPEEDS_KEPT_READY = 4  # in memory; other speeds are read from the disk
_RECENT_LINES_KEPT = 64
_SLOWER, _SLOWEST = 0.85, 0.5
_READING_S_PER_CHARACTER = 0.07


class Synthesiser:
    """The voice and its caches, which every session shares. It keeps none of a child's words."""

    def __init__(
        self, voice: TextToSpeech, scheduler: Scheduler, cache: Cache, warn: Callable[[str], None]
    ) -> None:
        self._voice, self._scheduler, self.cache, self.warn = voice, scheduler, cache, warn
        self.ready: dict[str, dict[float, SpokenLine]] = {}  # set lines, by speed
        self.usual: dict[str, SpokenLine] = {}  # their first takes, which are at the usual speed
        self._sounds = LetterSounds(voice, cache, warn)

    def at(self, speed: float) -> "CachedSpeech":
        return CachedSpeech(self, speed)

    def submit(self, text: str, speed: float, priority: Priority) -> asyncio.Future[SpokenLine]:
        coming = self._scheduler.submit(priority, partial(self._speak, text, speed))
        if sounds := sounds_in(text):
            self._sounds.load(sounds)
            coming.add_done_callback(lambda _: self._sounds.flush())
        return coming

    def key(self, text: str, speed: float) -> tuple[str, ...]:
        pieces = map(speakable, LONE_SOUND.split(text))
        sounds = self._sounds.identity(sounds_in(text))
        return "speech", self._voice.identity, f"{speed:g}", text, *pieces, *sounds

    def _speak(self, text: str, speed: float) -> SpokenLine:
        speak = partial(self._voice.speak, speed=speed)
        if sounds := sounds_in(text):
            return spliced(text, {sound: self._sounds.clip(sound) for sound in sounds}, speak)
        spoken = speakable(text)
        return timed_as_written(speak(spoken), spoken.split(), text.split())


class CachedSpeech:
    """The voice for one child: their speed, and their recent lines, which can hold their words."""

    def __init__(self, shared: Synthesiser, speed: float) -> None:
        self._shared, self._cache, self.speed = shared, shared.cache, speed
        self._usual_speed = speed
        self._recent: dict[tuple[str, ...], SpokenLine] = {}

    def slow_down(self, steps: int) -> None:
        self.speed = max(round(self._usual_speed * _SLOWER**steps, 2), _SLOWEST)

    async def keep_ready(self, lines: Iterable[str], priority: Priority) -> None:
        """For set lines that must play even if the voice is busy or broken.

        Until a line is made at a child's speed, its usual take serves.
        """
        speed = self.speed
        for line in lines:
            if not (kept := self._cache.get(*(key := self._shared.key(line, speed)))):
                clip = await self._shared.submit(line, speed, priority)
                self._cache.put(clip.packed(), *key)
            takes = self._shared.ready.setdefault(line, {})
            _keep(takes, speed, unpacked(kept) if kept else clip, _SPEEDS_KEPT_READY)
            self._shared.usual.setdefault(line, takes[speed])

    async def prepare(self, text: str) -> None:
        """Only these lines reach the disk. They come before the child speaks, so hold none of their words."""
        if not self._cache.get(*(key := self._shared.key(text, self.speed))):
            clip = self._recent.get(key) or await self._shared.submit(text, self.speed, Priority.AHEAD)
            self._cache.put(clip.packed(), *key)
            _keep(self._recent, key, clip, _RECENT_LINES_KEPT)

    def at_hand(self, text: str) -> SpokenLine | None:
        """The line's sound, if it takes no synthesis."""
        key, takes = self._shared.key(text, self.speed), self._shared.ready.get(text, {})
        if clip := takes.get(self.speed) or self._recent.get(key):
            return clip
        return unpacked(kept) if (kept := self._cache.get(*key)) else self._shared.usual.get(text)

    def clip(self, text: str) -> asyncio.Future[SpokenLine]:
        if not (clip := self.at_hand(text)):
            return self._shared.submit(text, self.speed, Priority.SPEAKING)
        ready: asyncio.Future[SpokenLine] = asyncio.get_running_loop().create_future()
        ready.set_result(clip)
        return ready

    async def heard_as(self, text: str, coming: asyncio.Future[SpokenLine]) -> SpokenLine:
        """If the voice fails, the caption still gets its time on the screen."""
        key = self._shared.key(text, self.speed)
        try:
            clip = await coming
        except Exception as error:
            self._shared.warn(f"The voice failed ({error}), so a line was only shown. Restart the tutor.")
            return _silence(text)
        # These may not match the key: a sound can be recorded meanwhile, and a set line be at another speed.
        if not sounds_in(text) and text not in self._shared.ready:
            _keep(self._recent, key, clip, _RECENT_LINES_KEPT)
        return clip


def _silence(text: str) -> SpokenLine:
    """As long as the line takes to read."""
    samples = np.zeros(int(len(text) * _READING_S_PER_CHARACTER * HEARING_RATE), np.float32)
    ends = (word.end() * _READING_S_PER_CHARACTER for word in re.finditer(r"\S+", text))
    return SpokenLine(samples, HEARING_RATE, tuple(ends))


def _keep(clips: dict[K, SpokenLine], key: K, clip: SpokenLine, most: int) -> None:
    """Drops the one that was kept longest ago."""
    clips.pop(key, None)
    clips[key] = clip
    if len(clips) > most:
        del clips[next(iter(clips))]
