# ruff: noqa: RUF001  (the phonetic alphabet)
"""Gets a letter sound from a voice, and checks it against the same sound in the voice's own anchor words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from edge_tutor.audio.samples import Clip
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.tts.interface import Hold, TextToSpeech
from edge_tutor.tts.letter_sounds.acoustics import Measure, as_noise, evened, levelled, measure
from edge_tutor.tts.letter_sounds.carriers import (
    LONG_VOWEL,
    SHORT_VOWEL,
    Carrier,
    found_in,
    manner_of,
    rivals_of,
    stressed,
)

METHOD = "1"  # raise it whenever a sound would come out differently, so that cached lines are made again
_FARTHEST_DB = 9.0
_DB_FOR_A_SECOND = 15  # of two held takes, the longer is easier to hear
_EDGE_S = 0.03  # of a held sound, where it blends with its neighbour
_FAINTEST = 0.2  # of its loudness in a word


@dataclass(frozen=True)
class Take:
    clip: Clip
    measure: Measure
    own_db: float  # distance from the sound in its anchor words
    rival_db: float  # from the nearest sound that it could be mistaken for
    fault: str  # empty if it passed


class SoundCutter:
    """Its calls block. Whatever the voice raises is passed on, and nothing is concluded from it."""

    def __init__(self, voice: TextToSpeech) -> None:
        self._voice = voice
        self._anchored: dict[str, list[Measure]] = {}

    def best(self, sound: str) -> Take | None:
        """The take most like its anchors, preferring any that passed. None if there is none to measure."""
        takes = [self.check(sound, clip) for clip in self._takes(sound)] if self._in_anchors(sound) else []
        if not takes:
            return None
        for_length = _DB_FOR_A_SECOND if manner_of(sound).drift_db else 0
        best = min(takes, key=lambda take: (bool(take.fault), take.own_db - for_length * take.clip.seconds))
        return best if best.fault else replace(best, clip=levelled(best.clip, manner_of(sound).loudness))

    def check(self, sound: str, clip: Clip) -> Take:
        heard, manner = measure(clip), manner_of(sound)
        own = self._distance(heard, sound)
        rival_db, rival = min((self._distance(heard, rival), rival) for rival in rivals_of(sound))
        faults = {
            "too faint": heard.loudness <= _FAINTEST * min(each.loudness for each in self._in_anchors(sound)),
            "too short": heard.seconds < manner.seconds[0],
            "too long": heard.seconds > manner.seconds[1],
            "too little voice": heard.voiced < manner.voiced[0],
            "too much voice": heard.voiced > manner.voiced[1],
            "unsteady": 0 < manner.drift_db < heard.drift_db,
            f"nearer to /{rival}/": rival_db <= own,
            "unlike its anchor": own > _FARTHEST_DB,
        }
        return Take(clip, heard, own, rival_db, next((fault for fault, found in faults.items() if found), ""))

    def _distance(self, heard: Measure, sound: str) -> float:
        return min(map(heard.distance_db, self._in_anchors(sound)), default=float("inf"))

    def _in_anchors(self, sound: str) -> list[Measure]:
        if sound not in self._anchored:
            # A voice clips a consonant that opens a sentence, so "a" goes first.
            lead = "" if manner_of(sound) in (SHORT_VOWEL, LONG_VOWEL) else "ɐ "
            cuts = [
                self._cut(sound, inside, Carrier(lead + word.before, word.after))
                for inside, word in self._anchors(sound)
            ]
            self._anchored[sound] = [measure(cut) for cut in cuts if cut]
        return self._anchored[sound]

    def _anchors(self, sound: str) -> Iterator[tuple[str, Carrier]]:
        for word in map(self._voice.phonemes, SOUNDS[sound].anchors):
            if found := found_in(word, sound):
                yield found[0], Carrier(word[: found.start()], f"{word[found.end() :]}.")

    def _takes(self, sound: str) -> Iterator[Clip]:
        phonemes, manner = stressed(next(self._anchors(sound))[0], sound), manner_of(sound)
        for carrier in manner.carriers:
            if cut := self._cut(sound, phonemes, carrier):
                yield evened(cut) if manner.drift_db and not manner.is_noise else cut

    def _cut(self, sound: str, phonemes: str, carrier: Carrier) -> Clip | None:
        first, end = len(carrier.before), len(carrier.before + phonemes)
        held = first + phonemes.index("ˈ") + 1 if "ˈ" in phonemes else end - 1
        holds = {held: carrier.hold} if carrier.hold != Hold() else {}
        if not (said := self._voice.pronounce(carrier.before + phonemes + carrier.after, holds)):
            return None
        manner, rate = manner_of(sound), said.clip.rate
        edge = int(_EDGE_S * rate) if holds and manner.drift_db else 0
        stop = said.starts[end] - edge + int(manner.run_on_s * rate)
        cut = Clip(said.clip.samples[said.starts[first] + edge : stop], rate)
        return as_noise(cut) if manner.is_noise else cut
