"""A question with all that code knows about it: its answer, its picture and each rung of help."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from edge_tutor.log.view import Board, Choice, Mark, Word
from edge_tutor.teaching.answers import Kind


class Line(NamedTuple):
    text: str
    board: Board | None = None  # what the board changes to as the line begins


class Hint(NamedTuple):
    line: str
    idea: str | None = None  # for the converser to put in its own words; a teacher's hint is said as written
    cause: str = ""  # of the mistake that it is aimed at


@dataclass(frozen=True)
class Question:
    kind: Kind
    written: str
    spoken: str
    answer: str
    board: Board
    solved: Line  # confirms a right answer
    skill: str = ""
    secrets: frozenset[str] = frozenset()  # words that would give away an answer that is no number
    hints: tuple[Hint, ...] = ()
    mistakes: Mapping[str, Hint] = field(default_factory=dict)  # by wrong answer
    scaffold: tuple[Line, ...] = ()  # the third rung; it ends by asking `step`, if there is one
    step: "Question | None" = None
    after_step: str = ""  # leads from the step's answer back to this question
    worked: tuple[Line, ...] = ()  # the fourth rung, answer included
    twin: "Question | None" = None
    misread: tuple[int, ...] = ()  # the words of a sentence that are still to be read well
    taps: tuple[Choice, ...] = ()  # offered to a child who cannot be heard, if the board has no choices
    sounds: Line | None = None  # the first sound of the word in focus, with its sound boxes


def as_words(text: str, mark: Mark = "plain") -> tuple[Word, ...]:
    return tuple(Word(text=word, mark=mark) for word in text.split())
