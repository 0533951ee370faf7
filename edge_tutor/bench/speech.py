"""What the benchmark's child says: recordings from a folder, or a second voice's."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import soxr
from pydantic import BaseModel, Field

from edge_tutor.audio.listings import listed_in
from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.english.numbers import number_name
from edge_tutor.models.child_voice import second_voice
from edge_tutor.problem import Problem

MAX_CLIP_S = 20
MAX_CLIPS = 2000  # in each list


@dataclass(frozen=True)
class SpokenClip:
    samples: Samples
    speech_ends_s: float
    means: int | None = None


@dataclass(frozen=True)
class ChildSpeech:
    answers: list[SpokenClip]
    talk: list[SpokenClip]


class _ClipRow(BaseModel):
    audio: str
    speech_ends: float = Field(gt=0, le=MAX_CLIP_S)
    means: int | None = None


def synthesised(settings: Settings) -> ChildSpeech:
    voice = second_voice(settings)

    def utterance(text: str, means: int | None = None) -> SpokenClip:
        clip = voice.speak(text)
        return SpokenClip(soxr.resample(clip.samples, clip.rate, HEARING_RATE), clip.seconds, means)

    talk = (bundled.BENCH / "talk.txt").read_text(encoding="utf-8").splitlines()
    answers = [utterance(f"{number_name(n)}.", n) for n in range(10)]
    return ChildSpeech(answers, [utterance(line) for line in talk])


def recorded(folder: Path) -> ChildSpeech:
    answers = [clip for clip in _listed_in(folder / "answers.jsonl") if clip.means is not None]
    talk = list(_listed_in(folder / "talk.jsonl"))
    if not (answers and talk):
        raise Problem(
            f"{folder}: add at least one line with 'means' to answers.jsonl, and one to talk.jsonl."
        )
    return ChildSpeech(answers, talk)


def _listed_in(path: Path) -> Iterator[SpokenClip]:
    lines = listed_in(path, _ClipRow, '{"audio": "clip.flac", "speech_ends": 0.6, "means": 7}')
    if len(lines) > MAX_CLIPS:
        raise Problem(f"{path} lists over {MAX_CLIPS} clips. List fewer.")
    for line in lines:
        samples = line.sound(line.row.audio)[: MAX_CLIP_S * HEARING_RATE]
        yield SpokenClip(samples, line.row.speech_ends, line.row.means)
