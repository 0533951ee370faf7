"""Reads the sentences that the heads are trained and checked on, each with a question that suits it."""

import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from edge_tutor.config import bundled

TRAINING = bundled.MODELS / "training"
BETWEEN_TURNS = " | "

_QUESTIONS = "questions.yaml"
_PLAIN_QUESTIONS = (
    "What is three plus two?", "What is 9 take away 4?", "How many ducks are there?", "What is 7 plus 6?",
    "There are 4 frogs. 2 more hop in. How many frogs now?", "What is six times three?",
    "Which number is bigger?", "What rhymes with log?", "Read this: sun", "Read this: hit",
    "Read this: The cat sat on the mat.", "Read this: Dad can run to the shop.",
)  # fmt: skip


class HeadExample(NamedTuple):
    asked: str
    said: str
    label: str


def examples_in(folder: Path) -> list[HeadExample]:
    """A file is named for its label, or lies in a folder that is."""
    return [
        example
        for file in sorted(folder.rglob("*.txt"))
        for example in examples_of(file, file.stem if file.parent == folder else file.parent.name)
    ]


def examples_of(file: Path, label: str) -> Iterator[HeadExample]:
    """Each line gets a question at random: of those named by the last line in brackets, or a plain one."""
    suitable: Sequence[str] = _PLAIN_QUESTIONS
    for line in lines_of(file):
        if line.startswith("["):
            suitable = _questions_for(file, line.strip("[]"))
        else:
            yield HeadExample(a_question(line, suitable), line, label)


def examples_by_question(folder: Path) -> list[HeadExample]:
    """Each question is in brackets, and the lines that follow it are `label: words`."""
    examples, asked = [], ""
    for line in (line for file in sorted(folder.glob("*.txt")) for line in lines_of(file)):
        if line.startswith("["):
            asked = line.strip("[]")
        else:
            label, _, said = line.partition(": ")
            examples.append(HeadExample(asked, said, label))
    return examples


def lines_of(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if line]


def a_question(said: str, among: Sequence[str] = _PLAIN_QUESTIONS) -> str:
    return random.Random(said).choice(among)


def asked_otherwise(examples: Iterable[HeadExample], folder: Path = TRAINING) -> list[HeadExample]:
    """The same words after the folder's other questions, so that a head cannot go by the question alone."""
    named = _questions_in(folder / _QUESTIONS).values()
    others = sorted({each for questions in named for each in questions} - set(_PLAIN_QUESTIONS))
    return [each._replace(asked=a_question(each.said, others)) for each in examples]


def place(example: HeadExample) -> int:
    """In a shuffled order that never changes."""
    return zlib.crc32(example.said.encode())


def one_in(count: int, examples: Iterable[HeadExample]) -> list[HeadExample]:
    """A sample that a new sentence does not disturb."""
    return [each for each in examples if not place(each) % count]


def _questions_for(file: Path, heading: str) -> list[str]:
    """A heading is a question itself, or names from the nearest list of questions."""
    if heading.endswith(("?", ".")):
        return [heading]
    named = _questions_in(next(each / _QUESTIONS for each in file.parents if (each / _QUESTIONS).exists()))
    return [question for name in heading.split() for question in named[name]]


@cache
def _questions_in(file: Path) -> dict[str, list[str]]:
    """By the name of a kind, or of one question."""
    named: dict[str, list[str]] = {}
    for kind, questions in yaml.safe_load(file.read_text(encoding="utf-8")).items():
        named |= {kind: list(questions.values())} | {name: [each] for name, each in questions.items()}
    return named
