"""Measures how well the tutor hears: on children's recordings, on synthesised speech and on typed phrases."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import numpy as np
from child_like_voice import ChildLikeVoice
from pydantic import BaseModel

from edge_tutor.audio.listings import listed_in
from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.english.numbers import number_name
from edge_tutor.linux import keep_freed_memory
from edge_tutor.models.listener_loading import load_stt
from edge_tutor.models.loading import load_classifier
from edge_tutor.reports.probe import answer_report, heard_in, reading_report
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hearing import Hearing, typed

_TALKERS = 4
_ROOM_S, _MARGIN_S = 6.0, 0.4  # of chatter before the question, and on either side of the child
_USUAL_LEVEL = 0.08
_EACH_KIND = 50
_FRAMES = ("{}.", "{}.", "It's {}.", "Um, is it {}?")
_WORDS = ("cat", "dog", "sun", "moon", "red", "blue", "circle", "square", "triangle", "fish", "ship", "apple")
_NO_ANSWERS = (
    "Hello.",
    "Help.",
    "What?",
    "Wait.",
    "Look!",
    "Wow.",
    "Again.",
    "Hmm.",
    "I like it.",
    "My turn.",
)
_LIKE_A_DIGIT = ("hero", "run", "toe", "tray", "far", "hive", "socks", "sudden", "eat", "nice")


class ClipRow(BaseModel):
    audio: str = ""
    speaker: str = ""
    text: str = ""
    means: int | str | None = None  # a number, or the name of a sound
    sounds: tuple[str, ...] = ()
    pause_s: float | None = None
    misread: list[int] = []
    well_read: list[int] = []


def rows_in(path: Path) -> Iterator[tuple[ClipRow, Samples]]:
    for line in listed_in(path, ClipRow, '{"audio": "clip.flac", "means": 7}'):
        yield line.row, line.sound(line.row.audio)


def level(speech: Samples) -> float:
    """Of the speech itself, without its pauses."""
    frames = speech[: len(speech) // 320 * 320].reshape(-1, 320).std(axis=1)
    return float(np.sqrt(np.mean(frames[frames > 0.1 * frames.max()] ** 2)))


@dataclass(frozen=True)
class Chatter:
    sound: Samples
    below_db: int

    @classmethod
    def of(cls, talk: Sequence[Samples], below_db: int) -> "Chatter":
        one = np.concatenate([clip / level(clip) for clip in talk])
        all_at_once = np.sum([np.roll(one, n * len(one) // _TALKERS) for n in range(_TALKERS)], axis=0)
        return cls(all_at_once / all_at_once.std(), below_db)

    def around(self, clip: Samples, chance: random.Random) -> tuple[Samples, Samples]:
        """The room before the question, and the turn."""
        before, turn = int(_ROOM_S * HEARING_RATE), np.pad(clip, int(_MARGIN_S * HEARING_RATE))
        gain = (level(clip) if clip.any() else _USUAL_LEVEL) * 10 ** (-self.below_db / 20)
        start = chance.randrange(len(self.sound))
        noise = gain * self.sound.take(range(start, start + before + len(turn)), mode="wrap")
        return noise[:before], turn + noise[before:]


class Perception:
    def __init__(self, settings: Settings) -> None:
        self._stt, self._classifier = load_stt(settings), load_classifier(settings)
        self._chance = random.Random(0)

    def hears(self, clip: Samples, question: Question, chatter: Chatter | None = None) -> Hearing:
        if not chatter:
            return heard_in(clip, question, self._stt)
        room, turn = chatter.around(clip, self._chance)
        return heard_in(turn, question, self._stt, room)

    def outcome(self, hearing: Hearing, question: Question, meant: str | None) -> list[str]:
        report = answer_report(hearing, question, self._classifier)
        heard = None if report["means"] is None else str(report["means"])
        if meant is None:
            return ["no answer", *(["no answer, taken for one"] if heard else [])]
        how = "right" if heard == meant else "as another" if heard else "not at all"
        credit = ["unearned credit"] if heard == question.answer != meant else []
        return ["answers", "asked which" if report["between"] else f"heard {how}", *credit]


def asking(answer: object, **more: Any) -> Question:
    return question_for(Item(ask="What is the answer?", answer=str(answer), **more), 0)


def show(title: str, counts: Counter[str]) -> None:
    print(f"{title}: {', '.join(f'{name} {count}' for name, count in sorted(counts.items()))}", flush=True)


def recordings(tutor: Perception, folder: Path, kinds: Sequence[str]) -> None:
    talk = [clip for _, clip in rows_in(folder / "talk.jsonl")]
    for chatter in (None, Chatter.of(talk, 20), Chatter.of(talk, 10)):
        room = f"chatter at {chatter.below_db} dB" if chatter else "quiet"
        if "answers" in kinds:
            show(f"Answers, {room}", Counter(_answers(tutor, folder, chatter)))
        if "reading" in kinds:
            show(f"Reading, {room}", Counter(_reading(tutor, folder, chatter)))
        if "reading" in kinds and not chatter:
            show("A lone word read aloud", Counter(_lone_words(tutor, folder)))


def _answers(tutor: Perception, folder: Path, chatter: Chatter | None) -> Iterator[str]:
    for number, (row, clip) in enumerate(rows_in(folder / "answers.jsonl")):
        question = asking(int(row.means or number % 9) + number % 2)  # half of the children are one out
        meant = None if row.means is None else str(row.means)
        yield from tutor.outcome(tutor.hears(clip, question, chatter), question, meant)
    for _ in range(_EACH_KIND if chatter else 0):
        hearing = tutor.hears(np.zeros(2 * HEARING_RATE, np.float32), asking(7), chatter)
        yield from (f"chatter alone, {each}" for each in tutor.outcome(hearing, asking(7), None))


def _reading(tutor: Perception, folder: Path, chatter: Chatter | None) -> Iterator[str]:
    for row, clip in rows_in(folder / "reading.jsonl"):
        report = reading_report(tutor.hears(clip, question_for(Item(read=row.text), 0), chatter))
        yield "sentences judged" if report["was_reading"] else "sentences not made out"
        yield from ("mistakes caught" if at in report["misread"] else "mistakes let go" for at in row.misread)
        yield from (
            "good words corrected" if at in report["misread"] else "good words passed" for at in row.well_read
        )


def _lone_words(tutor: Perception, folder: Path) -> Iterator[str]:
    """Each spoken digit, as a reading of its name or of a word like it."""
    for number, (row, clip) in enumerate(rows_in(folder / "answers.jsonl")):
        if isinstance(row.means, int) and row.means < 10:
            how, shown = (
                ("misread", _LIKE_A_DIGIT[row.means]) if number % 2 else ("good", number_name(row.means))
            )
            attempt = tutor.hears(clip, question_for(Item(read=shown), 0)).attempt
            yield f"{how} {'not graded' if not attempt else 'corrected' if attempt.misread else 'passed'}"


def synthesised(tutor: Perception, settings: Settings) -> None:
    chance = random.Random(0)
    spoken = ChildLikeVoice(settings, chance)
    kinds: dict[str, Sequence[str]] = {
        "Numbers from 10 to 99": [str(number) for number in range(10, 100)],
        "Teens and tens": [str(number) for number in (*range(13, 20), *range(30, 100, 10))],
        "Numbers from 100 to 1,000": [str(number) for number in range(100, 1001)],
        "Fractions": [f"{count}/{parts}" for parts in (2, 3, 4, 5, 6, 8) for count in range(1, parts)],
        "Times": [f"{hour}:{minutes:02}" for hour in range(1, 13) for minutes in (0, 5, 15, 30, 45)],
        "Letters": list(ascii_uppercase),
        "Yes and no": ["yes", "no"],
        "Choices": _WORDS,
        "Single words": _WORDS,
    }
    for kind, values in kinds.items():
        counts: Counter[str] = Counter()
        for number in range(_EACH_KIND):
            said, other = chance.sample(values, 2)
            question = asking(
                other if number % 2 else said, choices=sorted([said, other]) if kind == "Choices" else ()
            )
            clip = spoken(
                chance.choice(_FRAMES[:1] if kind == "Yes and no" else _FRAMES).format(_sayable(said))
            )
            counts.update(tutor.outcome(tutor.hears(clip, question), question, as_answer(said)))
            if number % 3 == 0:
                clip = spoken(chance.choice(_NO_ANSWERS))
                counts.update(tutor.outcome(tutor.hears(clip, question), question, None))
        show(kind, counts)


def _sayable(value: str) -> str:
    return "eigh" if value == "A" else value


def phrases(tutor: Perception) -> None:
    counts: Counter[str] = Counter()
    for number, line in enumerate(listed_in(bundled.MODELS / "checking" / "answers.jsonl", ClipRow, "")):
        means = line.row.means
        question = asking(int(means or 7) + number % 2)
        counts.update(
            tutor.outcome(typed(line.row.text, question), question, None if means is None else str(means))
        )
    show("Typed phrases", counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=("answers", "reading", "synthesised", "phrases"))
    parser.add_argument(
        "--clips", type=Path, help="a folder with answers.jsonl, reading.jsonl and talk.jsonl"
    )
    arguments, settings = parser.parse_args(), Settings.load()
    if not arguments.clips and {"answers", "reading"} & set(arguments.kinds):
        parser.error("answers and reading need --clips")
    keep_freed_memory()
    tutor = Perception(settings)
    if "phrases" in arguments.kinds:
        phrases(tutor)
    if "synthesised" in arguments.kinds:
        synthesised(tutor, settings)
    if arguments.clips:
        recordings(tutor, arguments.clips, arguments.kinds)


if __name__ == "__main__":
    main()
