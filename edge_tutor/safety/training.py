"""Trains the heads on the bundled sentences: for a release, or on the device for another model."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from edge_tutor import bundled
from edge_tutor.engines.protocols import Encoder, Vector
from edge_tutor.english import number_name
from edge_tutor.safety.classifier import ANSWER, HARMLESS, NO_INTENT, Heads, activations
from edge_tutor.safety.head import Head

_SAFETY_DECAY = 0.01
_INTENT_DECAY = 0.01
_CHATTER = ("everyday", "look_alikes", "misheard", "rambling", "wondering")
_NO_REQUEST = [NO_INTENT, ANSWER, "story_about_self", "curious_question"]
_QUESTIONS = (
    "What is three plus two?", "What is 9 take away 4?", "How many ducks are there?", "What is 7 plus 6?",
    "There are 4 frogs. 2 more hop in. How many frogs now?", "What is six times three?",
    "Which number is bigger?", "What rhymes with log?", "Read this: sun", "Read this: hit",
    "Read this: The cat sat on the mat.", "Read this: Dad can run to the shop.",
)  # fmt: skip


class Example(NamedTuple):
    asked: str
    said: str
    label: str


def examples_in(folder: Path) -> list[Example]:
    """A file is named for its label, or lies in a folder that is. Each line gets a question at random."""
    return [
        Example(_a_question(line), line, file.stem if file.parent == folder else file.parent.name)
        for file in sorted(folder.rglob("*.txt"))
        for line in _lines(file)
    ]


def encode(encoder: Encoder, examples: Sequence[Example]) -> Vector:
    # In order of question, so that each is read once.
    order = sorted({example[:2] for example in examples})
    rows = {pair: activations(encoder, *pair) for pair in tqdm(order, "Reading sentences", unit="sentence")}
    return np.stack([rows[example[:2]] for example in examples])


def train(encoder: Encoder, model: str) -> Heads:
    folder = bundled.MODELS / "training"
    safety, intents = examples_in(folder / "safety"), examples_in(folder / "intents") + _bare_answers()
    rows = encode(encoder, safety + intents)
    harms = [[example.label] for example in safety] + [[HARMLESS]] * len(intents)
    # Chatter has no intent labels, but it does show what is not a request.
    chatter = {line for name in _CHATTER for line in _lines(folder / "safety" / HARMLESS / f"{name}.txt")}
    wants = {at: _NO_REQUEST for at, example in enumerate(safety) if example.said in chatter}
    wants |= {at: [example.label] for at, example in enumerate(intents, len(safety))}
    return Heads(
        Head.fit(model, rows, harms, _SAFETY_DECAY),
        Head.fit(model, rows[list(wants)], list(wants.values()), _INTENT_DECAY),
    )


def _lines(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if line]


def _a_question(said: str) -> str:
    return random.Random(said).choice(_QUESTIONS)


def _bare_answers() -> list[Example]:
    """Numbers as the recogniser writes them, and what is on the screen being read out."""
    numbers = [
        text for number in (*range(31), 45, 99, 100, 112) for text in (str(number), number_name(number))
    ]
    to_read = _lines(bundled.MODELS / "training" / "read_aloud.txt")
    return [
        *(Example(_a_question(text), text, ANSWER) for text in numbers),
        *(Example(f"Read this: {text}", text, NO_INTENT) for text in to_read),
    ]


def save_heads(heads: Heads, folder: Path) -> None:
    for name, head in heads._asdict().items():
        head.save(folder / f"{name}.npz")


def load_heads(folder: Path) -> Heads:
    return Heads(*(Head.load(folder / f"{name}.npz") for name in Heads._fields))
