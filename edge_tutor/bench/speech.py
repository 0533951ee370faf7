"""What the benchmark's child says: recordings from a folder, or a second voice's."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr
from pydantic import BaseModel, Field

from edge_tutor.audio.listings import listed_in
from edge_tutor.audio.samples import HEARING_RATE, Clip, Samples
from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.english.text import number_name
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem
from edge_tutor.tts.piper_voice import Piper
from edge_tutor.tts.speakable import speakable

MAX_CLIP_S = 20
MAX_CLIPS = 2000  # in each list
_RAISED_BY = 1.2  # pitch and formants together


@dataclass(frozen=True)
class SpokenClip:
    samples: Samples
    speech_ends_s: float
    means: int | None = None


@dataclass(frozen=True)
class ChildSpeech:
    answers: list[SpokenClip]
    talk: list[SpokenClip]


class _Row(BaseModel):
    audio: str
    speech_ends: float = Field(gt=0, le=MAX_CLIP_S)
    means: int | None = None


def second_voice(settings: Settings) -> Piper:
    entry = catalogue()["ljspeech" if settings.voice.lower() == "john" else "john"]
    return Piper(ModelStore(settings).from_catalogue(entry).path, settings.threads)


def raised(clip: Clip) -> Samples:
    """Towards a child's pitch, at the rate for hearing."""
    samples: Samples = soxr.resample(clip.samples, clip.rate * _RAISED_BY, HEARING_RATE)
    return samples


class ChildLike:
    """Both voices, raised towards a child's. They are clearer than any child, so they flatter the tutor."""

    def __init__(self, settings: Settings, chance: random.Random) -> None:
        paths = (ModelStore(settings).from_catalogue(catalogue()[name]).path for name in ("john", "ljspeech"))
        self._voices = [Piper(path, settings.threads) for path in paths]
        self._chance = chance

    def __call__(self, text: str) -> Samples:
        clip = self._chance.choice(self._voices).speak(speakable(text), 0.8)
        return np.pad(raised(clip) / 2, HEARING_RATE // 10)


def synthesised(settings: Settings) -> ChildSpeech:
    voice = second_voice(settings)

    def utterance(text: str, means: int | None = None) -> SpokenClip:
        clip = voice.speak(text)
        return SpokenClip(soxr.resample(clip.samples, clip.rate, HEARING_RATE), clip.seconds, means)

    talk = (bundled.BENCH / "talk.txt").read_text(encoding="utf-8").splitlines()
    return ChildSpeech(
        [utterance(f"{number_name(n)}.", n) for n in range(10)], [utterance(line) for line in talk]
    )


def recorded(folder: Path) -> ChildSpeech:
    answers = [clip for clip in _listed_in(folder / "answers.jsonl") if clip.means is not None]
    talk = list(_listed_in(folder / "talk.jsonl"))
    if not (answers and talk):
        raise Problem(
            f"{folder}: add at least one line with 'means' to answers.jsonl, and one to talk.jsonl."
        )
    return ChildSpeech(answers, talk)


def _listed_in(path: Path) -> Iterator[SpokenClip]:
    lines = listed_in(path, _Row, '{"audio": "clip.flac", "speech_ends": 0.6, "means": 7}')
    if len(lines) > MAX_CLIPS:
        raise Problem(f"{path} lists over {MAX_CLIPS} clips. List fewer.")
    for line in lines:
        yield SpokenClip(
            line.sound(line.row.audio)[: MAX_CLIP_S * HEARING_RATE], line.row.speech_ends, line.row.means
        )
