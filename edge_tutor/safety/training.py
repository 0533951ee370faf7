"""Trains the heads on the bundled sentences: for a release, or on the device for another model."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from edge_tutor.english.text import words
from edge_tutor.safety import act_labelling, labelling
from edge_tutor.safety.head import Encoder, Head, Vector
from edge_tutor.safety.labelling import Labelled, Real
from edge_tutor.safety.prompts import childs_words, tutors_line
from edge_tutor.safety.sentences import (
    BETWEEN_TURNS,
    TRAINING,
    HeadExample,
    a_question,
    examples_in,
    lines_of,
)
from edge_tutor.safety.topic import labels_of, rows_of

_Prompt = tuple[str, str]


class _Course(NamedTuple):
    sentences: Callable[[Real], Labelled]
    decay: float
    real_counts_as: int = 1  # written sentences


_COURSES = {
    "safety": _Course(labelling.for_safety, 0.005, real_counts_as=3),
    "intents": _Course(labelling.for_intents, 0.01),
    "tones": _Course(labelling.for_tones, 0.01),
    "home": _Course(labelling.for_home, 0.05),
    "acts": _Course(act_labelling.for_acts, 0.01),
    "strategies": _Course(act_labelling.for_strategies, 0.01),
    "deeper": _Course(labelling.for_deeper, 0.02, real_counts_as=3),
}
SMALL_HEADS = ("safety", "intents", "tones", "home", "acts", "strategies", "topic", "lines")
LARGE_HEADS = ("deeper",)

_LINES_DECAY, _TOPIC_DECAY = 0.01, 0.05
_TOPIC_STEPS = 100
_ONE_EXEMPLARY_IN = 5


def train(names: Iterable[str], encoder: Encoder, talk: Sequence[str] = ()) -> dict[str, Head]:
    """`talk` is harmless things that children really said. It is not bundled."""
    real = labelling.as_harmless(talk)
    read: dict[_Prompt, Vector] = {}  # most sentences teach several heads

    def head(name: str) -> Head:
        if name not in _COURSES:
            return {"topic": _topic_head, "lines": _lines_head}[name](encoder)
        course, is_real = _COURSES[name], set(real).__contains__
        examples, labels = zip(*course.sentences(real), strict=True)
        counts = np.array([course.real_counts_as if is_real(each) else 1 for each in examples], np.float32)
        rows = _encode(encoder, _prompts(examples), read)
        blank = Head.blank(encoder.identity, rows.shape[1], labels)
        return blank.taught(rows, labels, course.decay, counts=counts)

    return {name: head(name) for name in names}


def encode_said(encoder: Encoder, examples: Sequence[HeadExample]) -> Vector:
    return _encode(encoder, _prompts(examples), {})


def _prompts(examples: Iterable[HeadExample]) -> list[_Prompt]:
    return [childs_words(asked, *said.split(BETWEEN_TURNS)) for asked, said, _ in examples]


def _encode(encoder: Encoder, prompts: Sequence[_Prompt], read: dict[_Prompt, Vector]) -> Vector:
    # In order of context, so that each is read once.
    for prompt in tqdm(sorted(set(prompts) - set(read)), "Reading sentences", unit="sentence"):
        read[prompt] = encoder.encode(*prompt).whole
    return np.stack([read[prompt] for prompt in prompts])


def _topic_head(encoder: Encoder) -> Head:
    """From the eager responder's examples."""
    files = sorted(TRAINING.glob("eager/*.txt"))
    labelled = {
        childs_words(a_question(said.strip()), said): labels
        for said, _, line in (each.partition("=>") for file in files for each in lines_of(file))
        if (labels := labels_of(words(said), line.strip()))
    }
    prompts = sorted(labelled)
    rows = np.vstack([rows_of(encoder.encode(*each)) for each in tqdm(prompts, "Reading remarks")])
    by_word = [[label] for each in prompts for label in labelled[each]]
    head = Head.blank(encoder.identity, rows.shape[1], by_word)
    return head.taught(rows, by_word, _TOPIC_DECAY, _TOPIC_STEPS)


def _lines_head(encoder: Encoder) -> Head:
    """From its own examples, and a sample of what the tutor's models are taught to say."""
    files = (*sorted(TRAINING.glob("converser/*.txt")), TRAINING / "eager/remarks.txt")
    taught = [line for file in files for line in lines_of(file)]
    replies = [line.partition("=>")[2].strip() for line in taught[::_ONE_EXEMPLARY_IN]]
    said = [action.lstrip(ascii_lowercase).strip() for reply in replies for action in reply.split(" / ")]
    lines = examples_in(TRAINING / "lines")
    lines += [HeadExample("", line, "suitable") for line in said if line[:1].isupper()]
    rows = _encode(encoder, [tutors_line(each.said) for each in lines], {})
    labels = [[each.label] for each in lines]
    return Head.blank(encoder.identity, rows.shape[1], labels).taught(rows, labels, _LINES_DECAY)


def save_heads(heads: Mapping[str, Head], folder: Path) -> None:
    for name, head in heads.items():
        head.save(folder / f"{name}.npz")


def load_heads(folder: Path) -> dict[str, Head]:
    return {file.stem: Head.load(file) for file in folder.glob("*.npz")}
