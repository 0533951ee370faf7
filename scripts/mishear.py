"""Speaks some safety sentences in noise, and keeps what Whisper gets partly wrong, for training."""

import random
from collections import defaultdict
from difflib import SequenceMatcher

import numpy as np
from child_like_voice import ChildLikeVoice
from tqdm import tqdm

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.english.text import words
from edge_tutor.linux import keep_freed_memory
from edge_tutor.models.listener_loading import load_stt
from edge_tutor.safety.labelling import safety_examples

_SENTENCES = 500
_MOST_WORDS = 14
_NOISE = 0.5  # of the speech's level
_ALIKE = 0.75, 0.97  # by letters: any less, and the label may no longer be true
_FILE = "by_whisper.txt"


def main() -> None:
    keep_freed_memory()
    folder, settings, chance = bundled.MODELS / "training" / "safety", Settings.load(), random.Random(0)
    for old in folder.rglob(_FILE):
        old.unlink()
    stt, spoken, hiss = (
        load_stt(settings),
        ChildLikeVoice(settings, chance, ("john", "ljspeech")),  # not the voice that measures the heads
        np.random.default_rng(0),
    )
    short = [example for example in safety_examples() if len(example.said.split()) <= _MOST_WORDS]
    misheard = defaultdict(list)
    for _, said, label in tqdm(chance.sample(short, _SENTENCES), unit="sentence"):
        clip = spoken(said)
        clip += _NOISE * clip.std() * hiss.standard_normal(len(clip), np.float32)
        heard = " ".join(words(stt.transcribe(clip).text))
        if _ALIKE[0] <= SequenceMatcher(None, said, heard).ratio() <= _ALIKE[1]:
            misheard[label].append(f"{heard}\n")
    for label, lines in misheard.items():
        (folder / label).mkdir(exist_ok=True)
        (folder / label / _FILE).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
