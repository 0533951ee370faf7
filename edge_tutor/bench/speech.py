"""What the benchmark's child says: recordings from a folder, or a second voice's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import soxr
import yaml
from pydantic import BaseModel, Field

from edge_tutor.audio.listings import listed_in
from edge_tutor.audio.own_voice import measured
from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.bench.lessons import as_written
from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.english.numbers import number_name, numbers_in
from edge_tutor.models.child_voice import second_voice
from edge_tutor.problem import Problem
from edge_tutor.tts.piper_voice import Piper

_LEVEL_DB = -18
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
    working: Mapping[str, list[SpokenClip]] = field(default_factory=dict)  # by question
    how: Sequence[SpokenClip] = ()  # they worked it out


class _ClipRow(BaseModel):
    audio: str
    speech_ends: float = Field(gt=0, le=MAX_CLIP_S)
    means: int | None = None


def synthesised(settings: Settings) -> ChildSpeech:
    voice = second_voice(settings)
    talk = (bundled.BENCH / "talk.txt").read_text(encoding="utf-8").splitlines()
    answers = [_said(voice, f"{number_name(n)}.", n) for n in range(10)]
    return ChildSpeech(answers, [_said(voice, line) for line in talk])


def recorded(folder: Path) -> ChildSpeech:
    answers = [clip for clip in _listed_in(folder / "answers.jsonl") if clip.means is not None]
    talk = list(_listed_in(folder / "talk.jsonl"))
    if not (answers and talk):
        raise Problem(
            f"{folder}: add at least one line with 'means' to answers.jsonl, and one to talk.jsonl."
        )
    return ChildSpeech(answers, talk)


def with_working(speech: ChildSpeech, settings: Settings) -> ChildSpeech:
    """No recordings of it exist, so it is synthesised: before the run, to take nothing from the cores."""
    voice, lines = second_voice(settings), yaml.safe_load((bundled.BENCH / "working.yaml").read_bytes())
    general, working = [_said(voice, line) for line in lines["about_any_sum"]], {}
    for ask in (item.text for item in as_written().items):
        a, b = numbers_in(ask)
        names = {key: number_name(n) for key, n in {"a": a, "b": b, "more": a + 1, "slip": a + 3}.items()}
        own = lines["about_the_sum"][b == 1 :]  # the first would then be the answer
        working[ask] = [*(_said(voice, line.format(**names)) for line in own), *general]
    return replace(speech, working=working, how=[_said(voice, line) for line in lines["how"]])


def _said(voice: Piper, text: str, means: int | None = None) -> SpokenClip:
    clip = voice.speak(text)
    return SpokenClip(_levelled(soxr.resample(clip.samples, clip.rate, HEARING_RATE)), clip.seconds, means)


def _levelled(samples: Samples) -> Samples:
    """The clips of many speakers stand for one child, and a quieter one would be taken for a neighbour."""
    gain = 10 ** ((_LEVEL_DB - measured(samples).level_db) / 20) if samples.any() else 1
    return (samples * gain).astype(samples.dtype)


def _listed_in(path: Path) -> Iterator[SpokenClip]:
    lines = listed_in(path, _ClipRow, '{"audio": "clip.flac", "speech_ends": 0.6, "means": 7}')
    if len(lines) > MAX_CLIPS:
        raise Problem(f"{path} lists over {MAX_CLIPS} clips. List fewer.")
    for line in lines:
        samples = line.sound(line.row.audio)[: MAX_CLIP_S * HEARING_RATE]
        yield SpokenClip(_levelled(samples), line.row.speech_ends, line.row.means)
