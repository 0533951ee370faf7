"""Tells this child's voice from one at the next table, by how loud and how high it has been in this lesson.

It knows two numbers for each of the last few turns, keeps them in memory, and could identify nobody.
"""

from collections import deque
from statistics import median
from typing import Literal, NamedTuple

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE, Samples

Whose = Literal["theirs", "unsure", "another's"]

_TURNS_KEPT, _TURNS_TO_KNOW = 8, 2
_MOST_DOUBTED = 3  # turns in a row
_FAR_DB = 10.0  # below their usual level
_FAR_AT_ANOTHER_PITCH_DB = 7.0  # so a near voice is theirs, however they squeak or growl
_ANOTHER_PITCH = 3.0  # semitones
_FRAME = HEARING_RATE // 25
_LOUD_FRAMES = 12
_PERIODS = slice(HEARING_RATE // 500, HEARING_RATE // 120)
_PERIODIC = 0.4


class VoiceSample(NamedTuple):
    level_db: float
    semitones: float | None  # a whisper has no pitch


def measured(samples: Samples) -> VoiceSample:
    """At its loudest."""
    frames = np.pad(samples, (0, -len(samples) % _FRAME)).reshape(-1, _FRAME)
    levels = frames.std(axis=1)
    loudest = np.argsort(levels)[::-1][:_LOUD_FRAMES]
    loudest = loudest[levels[loudest] >= levels.max() / 2]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(frames[loudest], 2 * _FRAME)) ** 2)
    periods = likeness[:, _PERIODS].argmax(axis=1) + _PERIODS.start
    periods = periods[likeness[:, _PERIODS].max(axis=1) > _PERIODIC * likeness[:, 0]]
    semitones = float(12 * np.log2(HEARING_RATE / np.median(periods))) if len(periods) else None
    return VoiceSample(float(20 * np.log10(levels[loudest[:3]].mean() + 1e-9)), semitones)


class OwnVoice:
    def __init__(self) -> None:
        self._turns: deque[VoiceSample] = deque(maxlen=_TURNS_KEPT)
        self._doubted: dict[int, Whose] = {}  # by turn, since the last that was theirs
        self._last_learnt: int | None = None

    def whose(self, voice: VoiceSample, turn: int) -> Whose:
        """A turn may be heard again as it grows. A child is never passed over twice running.

        One who has only gone quiet is asked again, and is then believed.
        """
        self._doubted.pop(turn, None)
        quieter_db, is_another_pitch = self._against_the_usual(voice)
        before = next(reversed(self._doubted.values()), "theirs")
        found: Whose = "theirs"
        if is_another_pitch and quieter_db > _FAR_AT_ANOTHER_PITCH_DB:
            found = "unsure" if before == "another's" else "another's"
        elif quieter_db > _FAR_DB and before != "unsure":
            found = "unsure"
        if found != "theirs" and len(self._doubted) < _MOST_DOUBTED:
            self._doubted[turn] = found
            return found
        if found != "theirs" or quieter_db > _FAR_DB:  # they have moved, or it was a teacher who began
            self._turns.clear()
        elif turn == self._last_learnt and self._turns:
            self._turns.pop()
        self._turns.append(voice)
        self._doubted, self._last_learnt = {}, turn
        return "theirs"

    def _against_the_usual(self, voice: VoiceSample) -> tuple[float, bool]:
        if len(self._turns) < _TURNS_TO_KNOW:
            return 0, False
        pitches = [each.semitones for each in self._turns if each.semitones is not None]
        apart = abs(median(pitches) - voice.semitones) if pitches and voice.semitones is not None else 0
        return median(each.level_db for each in self._turns) - voice.level_db, apart > _ANOTHER_PITCH
