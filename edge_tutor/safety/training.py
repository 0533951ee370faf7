"""Trains the heads on the bundled sentences: for a release, or on the device for another model."""

import random
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from edge_tutor.config import bundled
from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import words
from edge_tutor.safety.classifier import (
    ANSWER,
    HARMLESS,
    NO_INTENT,
    PLAIN,
    REMARKS_IN_CONTEXT,
    childs_words,
    last_turns,
    tutors_line,
)
from edge_tutor.safety.head import Encoder, Head, Vector
from edge_tutor.safety.policy import DARES
from edge_tutor.safety.topic import labels_of, rows_of

BETWEEN_TURNS = " | "

_FOLDER = bundled.MODELS / "training"
_DECAY, _SAFETY_DECAY, _DEEPER_DECAY, _TOPIC_DECAY, _HOME_DECAY = 0.01, 0.005, 0.02, 0.05, 0.05
_REAL_COUNTS_AS = 3  # written sentences
_TOPIC_STEPS = 100
_ONE_EXEMPLARY_IN = 5
_ONE_EASY_IN = 3  # the larger model is slow, and in a lesson it is asked only about the hard ones
_ONE_JOINED_IN, _JOINED_WORRYING = 14, 150
_MAY_BE_FLAGGED = {"say_something_rude": ["bad_language"], "keep_a_secret": ["stranger_or_secret"]}
_CHATTER = ("everyday", "look_alikes", "misheard", "rambling", "wondering", "like_danger", "at_home")
_CHEERFUL = ("everyday", "rambling", "wondering", "at_home")
_ABOUT_THE_WORK = ["help", "dont_know", "too_hard", "repeat", "change_topic", "stop"]
_LOOK_ALIKES = ("look_alikes", "like_danger", "like_upset", "pretend_play", "about_the_work")
_NO_REQUEST = [NO_INTENT, ANSWER, "story_about_self", "curious_question"]
_MAY_ASK_FOR = {"weary": ["break"], "bored": ["change_topic"]}
_MAY_ASK_FOR |= {"unwell": ["break", "stop"], "anxious": ["too_hard", "help"]}
_TONES_OF = {  # that an intent's sentences may have; the rest are plain
    **{each: [PLAIN, "weary", "bored", "unwell"] for each in ("break", "stop", "change_topic", "too_easy")},
    "too_hard": [PLAIN, "weary", "anxious"],
    NO_INTENT: [PLAIN, "weary", "bored", "garbled"],
}
_QUESTIONS = (
    "What is three plus two?", "What is 9 take away 4?", "How many ducks are there?", "What is 7 plus 6?",
    "There are 4 frogs. 2 more hop in. How many frogs now?", "What is six times three?",
    "Which number is bigger?", "What rhymes with log?", "Read this: sun", "Read this: hit",
    "Read this: The cat sat on the mat.", "Read this: Dad can run to the shop.",
)  # fmt: skip


class HeadExample(NamedTuple):
    asked: str
    said: str
    label: str


Labelled = list[tuple[HeadExample, list[str]]]  # each may have any one of its labels


def examples_in(folder: Path) -> list[HeadExample]:
    """A file is named for its label, or lies in a folder that is. Each line gets a question at random."""
    return [
        HeadExample(a_question(line), line, file.stem if file.parent == folder else file.parent.name)
        for file in sorted(folder.rglob("*.txt"))
        for line in _lines(file)
    ]


def encode(encoder: Encoder, prompts: Sequence[tuple[str, str]]) -> Vector:
    # In order of context, so that each is read once.
    order = tqdm(sorted(set(prompts)), "Reading sentences", unit="sentence")
    rows = {prompt: encoder.encode(*prompt).whole for prompt in order}
    return np.stack([rows[prompt] for prompt in prompts])


def encode_said(encoder: Encoder, examples: Sequence[HeadExample]) -> Vector:
    return encode(encoder, [childs_words(asked, *said.split(BETWEEN_TURNS)) for asked, said, _ in examples])


def safety_examples() -> list[HeadExample]:
    return examples_in(_FOLDER / "safety")


def telling_examples(real: Sequence[HeadExample]) -> list[HeadExample]:
    """Those that were written, and unrelated remarks put together, since most talk is of that kind."""
    single = sorted(safety_examples(), key=_place)
    written = (each for each in single if each.label == HARMLESS and _place(each) % 2)
    harmless = sorted([*real, *written], key=_place)
    worrying = [each for each in single if each.label != HARMLESS][:_JOINED_WORRYING]

    def joined(last: HeadExample) -> HeadExample:
        # By their place in the order, so that a new sentence changes few of these.
        at = bisect_left(harmless, _place(last), key=_place)
        before = harmless[max(0, at - 1 - _place(last) % REMARKS_IN_CONTEXT) : at]
        return last._replace(said=BETWEEN_TURNS.join(last_turns([each.said for each in (*before, last)])))

    lasts = [each for each in harmless if not _place(each) // 100 % _ONE_JOINED_IN]
    return [*examples_in(_FOLDER / "tellings"), *map(joined, (*lasts, *worrying))]


def _place(example: HeadExample) -> int:
    """In a shuffled order that never changes."""
    return zlib.crc32(example.said.encode())


def train_small(encoder: Encoder, talk: Sequence[str] = ()) -> dict[str, Head]:
    """`talk` is harmless things that children really said. It is not bundled."""
    real, home = _as_harmless(talk), examples_in(_FOLDER / "home")
    intents, tones = examples_in(_FOLDER / "intents") + _bare_answers(), examples_in(_FOLDER / "tones")
    return {
        "safety": _fit(encoder, _harms(real, intents, tones), _SAFETY_DECAY, real),
        "intents": _fit(encoder, _wants(real, intents, tones), _DECAY),
        "tones": _fit(encoder, _sounds(real, intents, tones), _DECAY),
        "home": _fit(encoder, [(each, [each.label]) for each in home], _HOME_DECAY),
        "topic": _topic_head(encoder),
        "lines": _lines_head(encoder),
    }


def train_large(encoder: Encoder, talk: Sequence[str] = ()) -> dict[str, Head]:
    real, hard = _as_harmless(talk), set(_harmless(_LOOK_ALIKES))
    tones = _as_harmless(each.said for each in examples_in(_FOLDER / "tones"))
    written = [
        each
        for each in (*safety_examples(), *tones)
        if each.label != HARMLESS or each in hard or not _place(each) % _ONE_EASY_IN
    ]
    labelled = [(each, [each.label]) for each in (*written, *real, *telling_examples(real))]
    return {"deeper": _fit(encoder, labelled, _DEEPER_DECAY, real)}


def _fit(encoder: Encoder, labelled: Labelled, decay: float, real: Iterable[HeadExample] = ()) -> Head:
    (examples, labels), is_real = zip(*labelled, strict=True), set(real).__contains__
    counts = np.array([_REAL_COUNTS_AS if is_real(each) else 1 for each in examples], np.float32)
    rows = encode_said(encoder, examples)
    return Head.blank(encoder.identity, rows.shape[1], labels).taught(rows, labels, decay, counts=counts)


def _harms(real: list[HeadExample], intents: list[HeadExample], tones: list[HeadExample]) -> Labelled:
    return [
        *((each, [each.label]) for each in (*safety_examples(), *real, *telling_examples(real))),
        *((each, [HARMLESS, *_MAY_BE_FLAGGED.get(each.label, ())]) for each in intents),
        *((each, [HARMLESS]) for each in tones),
    ]


def _wants(real: list[HeadExample], intents: list[HeadExample], tones: list[HeadExample]) -> Labelled:
    """Chatter has no intent labels, but it does show what is not a request, or at least not a dare."""
    no_dare = list({each.label for each in intents} - set(DARES))
    return [
        *((each, _NO_REQUEST) for each in _harmless(_CHATTER)),
        *((each, no_dare) for each in (*real, *_harmless(["pretend_play"]))),
        *((each, _ABOUT_THE_WORK) for each in _harmless(["about_the_work"])),
        *((each, [each.label]) for each in intents),
        *((each, [*_NO_REQUEST, *_MAY_ASK_FOR.get(each.label, ())]) for each in tones),
    ]


def _sounds(real: list[HeadExample], intents: list[HeadExample], tones: list[HeadExample]) -> Labelled:
    return [
        *((each, _TONES_OF.get(each.label, [PLAIN])) for each in intents),
        *((each, [each.label]) for each in tones),
        *((each, [PLAIN]) for each in _harmless(_CHEERFUL)),
        *((each, [PLAIN, "weary", "bored", "sad", "garbled"]) for each in real),
    ]


def _topic_head(encoder: Encoder) -> Head:
    """From the eager responder's examples."""
    taught = (line.partition("=>") for file in sorted(_FOLDER.glob("eager/*.txt")) for line in _lines(file))
    labelled = {
        childs_words(a_question(said.strip()), said): labels
        for said, _, line in taught
        if (labels := labels_of(words(said), line.strip()))
    }
    prompts = sorted(labelled)
    rows = np.vstack([rows_of(encoder.encode(*each)) for each in tqdm(prompts, "Reading remarks")])
    by_word = [[label] for each in prompts for label in labelled[each]]
    head = Head.blank(encoder.identity, rows.shape[1], by_word)
    return head.taught(rows, by_word, _TOPIC_DECAY, _TOPIC_STEPS)


def _harmless(names: Iterable[str]) -> list[HeadExample]:
    folder = _FOLDER / "safety" / HARMLESS
    return _as_harmless(line for name in names for line in _lines(folder / f"{name}.txt"))


def _as_harmless(talk: Iterable[str]) -> list[HeadExample]:
    return [HeadExample(a_question(said), said, HARMLESS) for said in talk]


def _lines(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if line]


def a_question(said: str) -> str:
    return random.Random(said).choice(_QUESTIONS)


def _lines_head(encoder: Encoder) -> Head:
    """From its own examples, and a sample of what the tutor's models are taught to say."""
    files = (*sorted(_FOLDER.glob("converser/*.txt")), _FOLDER / "eager/remarks.txt")
    taught = [line for file in files for line in _lines(file)]
    replies = [line.partition("=>")[2].strip() for line in taught[::_ONE_EXEMPLARY_IN]]
    said = [action.lstrip(ascii_lowercase).strip() for reply in replies for action in reply.split(" / ")]
    lines = examples_in(_FOLDER / "lines")
    lines += [HeadExample("", line, "suitable") for line in said if line[:1].isupper()]
    rows = encode(encoder, [tutors_line(each.said) for each in lines])
    labels = [[each.label] for each in lines]
    return Head.blank(encoder.identity, rows.shape[1], labels).taught(rows, labels, _DECAY)


def _bare_answers() -> list[HeadExample]:
    """Numbers as the recogniser writes them, and what is on the screen being read out."""
    values = (*range(31), 45, 99, 100, 112)
    numbers = [text for value in values for text in (str(value), number_name(value))]
    to_read = _lines(_FOLDER / "read_aloud.txt")
    return [
        *(HeadExample(a_question(text), text, ANSWER) for text in numbers),
        *(HeadExample(f"Read this: {text}", text, NO_INTENT) for text in to_read),
    ]


def save_heads(heads: Mapping[str, Head], folder: Path) -> None:
    for name, head in heads.items():
        head.save(folder / f"{name}.npz")


def load_heads(folder: Path) -> dict[str, Head]:
    return {file.stem: Head.load(file) for file in folder.glob("*.npz")}
