"""Where each letter sound comes from: a teacher's recording, or else the voice if its take passes."""

from collections import deque
from collections.abc import Callable, Iterable

from edge_tutor.audio.samples import Clip
from edge_tutor.problem import Problem
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.interface import TextToSpeech, as_one_word, unpacked
from edge_tutor.tts.letter_sounds.cutting import METHOD, SoundCutter
from edge_tutor.tts.letter_sounds.recordings import read_recording, recordings_in, sounds_folder, stamp


class LetterSounds:
    """`clip` blocks, on the voice's thread, so it leaves the cache and `warn` to `load` and `flush`."""

    def __init__(self, voice: TextToSpeech, cache: Cache, warn: Callable[[str], None]) -> None:
        self._voice, self._cache, self._warn = voice, cache, warn
        self._folder, self.cutter = sounds_folder(), SoundCutter(voice)
        self._takes: dict[str, bytes] = {}  # empty if no take passed
        self._recorded: dict[str, Clip | None] = {}  # by the file's stamp
        self._to_cache: deque[str] = deque()
        self._warnings: deque[str] = deque()

    def identity(self, sounds: list[str]) -> tuple[str, ...]:
        """Changes whenever one of these sounds would."""
        files = recordings_in(self._folder) if sounds else {}
        return tuple(f"{sound} {METHOD} {stamp(files[sound]) if sound in files else ''}" for sound in sounds)

    def load(self, sounds: Iterable[str]) -> None:
        """From the cache, before `clip` is asked for them."""
        for sound in sounds:
            if sound not in self._takes and (kept := self._cache.get(*self._key(sound))) is not None:
                self._takes[sound] = kept

    def flush(self) -> None:
        """Caches the takes that `clip` made, and warns of the recordings that were refused."""
        while self._to_cache:
            sound = self._to_cache.popleft()
            self._cache.put(self._takes[sound], *self._key(sound))
        while self._warnings:
            self._warn(self._warnings.popleft())

    def clip(self, sound: str) -> Clip | None:
        if recorded := self.recorded(sound):
            return recorded
        if sound not in self._takes:
            take = self.cutter.best(sound)  # if the voice is stopped this raises, and nothing is kept
            self._takes[sound] = as_one_word(take.clip).packed() if take and not take.fault else b""
            self._to_cache.append(sound)
        return unpacked(self._takes[sound]) if self._takes[sound] else None

    def recorded(self, sound: str) -> Clip | None:
        if not (file := recordings_in(self._folder).get(sound)):
            return None
        if (version := stamp(file)) not in self._recorded:
            try:
                self._recorded[version] = read_recording(file, sound)
            except Problem as problem:
                self._recorded[version] = None
                self._warnings.append(str(problem))
        return self._recorded[version]

    def _key(self, sound: str) -> tuple[str, ...]:
        return "letter sound", self._voice.identity, METHOD, sound
