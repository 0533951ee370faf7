"""Where each lone sound comes from: a teacher's recording, or else the voice if its take passes."""

from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

from edge_tutor.audio.samples import Clip, from_pcm16, to_pcm16
from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.interface import TextToSpeech
from edge_tutor.tts.letter_sounds.cutting import METHOD, SoundCutter
from edge_tutor.tts.letter_sounds.recordings import read_recording, recordings_in, stamp

_RATE_BYTES = 4


def sounds_folder() -> Path:
    return home() / "sounds"


def packed(clip: Clip) -> bytes:
    return clip.rate.to_bytes(_RATE_BYTES) + to_pcm16(clip.samples)


def unpacked(kept: bytes) -> Clip:
    return Clip(from_pcm16(kept[_RATE_BYTES:]), int.from_bytes(kept[:_RATE_BYTES]))


class LetterSounds:
    """`clip` blocks, on the voice's thread. The cache and `warn` belong to the thread that calls the rest."""

    def __init__(self, voice: TextToSpeech, cache: Cache, warn: Callable[[str], None]) -> None:
        self._voice, self._cache, self._warn = voice, cache, warn
        self._folder, self._cutter = sounds_folder(), SoundCutter(voice)
        self._voiced: dict[str, bytes] = {}  # empty if no take passed
        self._recorded: dict[str, Clip | None] = {}  # by the file's stamp
        self._unkept: deque[str] = deque()
        self._unsaid: deque[str] = deque()

    def identity(self, sounds: list[str]) -> tuple[str, ...]:
        """Changes whenever one of them would."""
        files = recordings_in(self._folder) if sounds else {}
        return tuple(f"{sound} {METHOD} {stamp(files[sound]) if sound in files else ''}" for sound in sounds)

    def recall(self, sounds: Iterable[str]) -> None:
        for sound in sounds:
            if sound not in self._voiced and (kept := self._cache.get(*self._key(sound))) is not None:
                self._voiced[sound] = kept

    def settle(self) -> None:
        """Keeps the takes that were made, and tells of the recordings that were refused."""
        while self._unkept:
            sound = self._unkept.popleft()
            self._cache.put(self._voiced[sound], *self._key(sound))
        while self._unsaid:
            self._warn(self._unsaid.popleft())

    def clip(self, sound: str) -> Clip | None:
        if recorded := self.recorded(sound):
            return recorded
        if sound not in self._voiced:
            take = self._cutter.best(sound)  # if the voice is braked this raises, and nothing is kept
            self._voiced[sound] = packed(take.clip) if take and not take.fault else b""
            self._unkept.append(sound)
        return unpacked(self._voiced[sound]) if self._voiced[sound] else None

    def recorded(self, sound: str) -> Clip | None:
        if not (file := recordings_in(self._folder).get(sound)):
            return None
        if (version := stamp(file)) not in self._recorded:
            try:
                self._recorded[version] = read_recording(file, sound)
            except Problem as problem:
                self._recorded[version] = None
                self._unsaid.append(str(problem))
        return self._recorded[version]

    def _key(self, sound: str) -> tuple[str, ...]:
        return "lone sound", self._voice.identity, METHOD, sound
