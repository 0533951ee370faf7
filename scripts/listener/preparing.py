"""Aligns the corpus and synthesises the rest, in parts that are kept, so that a stopped run carries on."""

import pickle
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from child_talk import read_child_talk
from tqdm import tqdm

from listener.corpus import aligned
from listener.listing import CorpusRow
from listener.phrases import Phrase, Phrases
from listener.recording import Recording
from listener.voices import TRAINING_VOICES, speaks, voice

_IN_A_PART = 200


def real_recordings(rows: Sequence[CorpusRow], folder: Path) -> list[Recording]:
    parts = [rows[at : at + _IN_A_PART] for at in range(0, len(rows), _IN_A_PART)]
    return _made([partial(_aligned, part) for part in parts], folder / "aligned")


def synthetic_recordings(count: int, child_talk: Path | None, folder: Path) -> list[Recording]:
    parts = [partial(_synthesised, Phrases.draw, child_talk, seed) for seed in range(count // _IN_A_PART)]
    return _made(parts, folder / "synthesised")


def synthetic_readings(count: int, folder: Path) -> list[Recording]:
    parts = [
        partial(_synthesised, Phrases.beginners_reading, None, seed) for seed in range(count // _IN_A_PART)
    ]
    return _made(parts, folder / "readings")


def synthetic_sounds(folder: Path) -> list[Recording]:
    return _made([partial(_sounds_by, name) for name in TRAINING_VOICES], folder / "sounds")


def _sounds_by(name: str) -> list[Recording]:
    return list(voice(name).lone_sounds(random.Random(name)))


def _aligned(rows: Sequence[CorpusRow]) -> list[Recording]:
    return [recording for row in rows if (recording := aligned(row))]


@cache
def _phrases(child_talk: Path | None) -> tuple[Phrases, random.Random]:
    chance = random.Random()
    return Phrases(read_child_talk(child_talk).to_train_on if child_talk else (), chance), chance


def _synthesised(draw: Callable[[Phrases], Phrase], child_talk: Path | None, seed: int) -> list[Recording]:
    phrases, chance = _phrases(child_talk)
    chance.seed(seed)
    recordings = []
    for _ in range(_IN_A_PART):
        phrase = draw(phrases)
        names = [name for name in TRAINING_VOICES if speaks(name, phrase.language)]
        name = chance.choices(names, [TRAINING_VOICES[name] for name in names])[0]
        recordings.append(voice(name).say(phrase, chance))
    return recordings


def _made(parts: Sequence[Callable[[], list[Recording]]], folder: Path) -> list[Recording]:
    folder.mkdir(parents=True, exist_ok=True)
    files = [folder / f"{number}.pickle" for number in range(len(parts))]
    with ProcessPoolExecutor() as pool:
        for _ in tqdm(pool.map(_keep, parts, files), total=len(parts), desc=folder.name):
            pass
    return [recording for file in files for recording in pickle.loads(file.read_bytes())]


def _keep(part: Callable[[], list[Recording]], file: Path) -> None:
    if not file.exists():
        unfinished = file.with_suffix(".unfinished")
        unfinished.write_bytes(pickle.dumps(part()))
        unfinished.rename(file)
