"""A question with all that code knows about it: its answer, its picture and each rung of help."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from zlib import crc32

from edge_tutor.log.events import Recipe
from edge_tutor.screen.view import Board, Choice, Mark, Word
from edge_tutor.teaching.answers import AnswerKind

Show = Literal[
    "hop", "group", "cross", "match", "split", "trade", "skip", "trace", "hands", "build", "clap", "stretch",
    "blend", "cover", "reread",
]  # fmt: skip


class Line(NamedTuple):
    text: str
    board: Board | None = None  # what the board changes to as the line begins


class Tip(NamedTuple):
    line: str
    idea: str | None = None  # for the converser to put in its own words; a teacher's hint is said as written
    cause: str = ""  # of the mistake that it is aimed at


@dataclass(frozen=True)
class Question:
    kind: AnswerKind
    spoken: str
    answer: str
    board: Board
    solved: Line  # confirms a right answer
    skill: str = ""  # in broad terms, as the models are told it
    secrets: frozenset[str] = frozenset()  # words that would give away an answer that is no number
    nudge: Tip | None = None  # the first rung, where the skill alone does not say where to look
    hints: tuple[Tip, ...] = ()
    shows: Mapping[Show, tuple[Line, ...]] = field(default_factory=dict)  # to go with a hint; they stop short
    mistakes: Mapping[str, Tip] = field(default_factory=dict)  # by wrong answer
    scaffold: tuple[Line, ...] = ()  # the third rung; it ends by asking `step`, if there is one
    step: "Question | None" = None
    after_step: str = ""  # leads from the step's answer back to this question
    worked: tuple[Line, ...] = ()  # the fourth rung, answer included
    twin: "Question | None" = None
    misread: tuple[int, ...] = ()  # the words of a sentence that are still to be read well
    taps: tuple[Choice, ...] = ()  # offered to a child who cannot be heard, if the board has no choices
    sounds: Line | None = None  # the first sound of the word in focus, with its sound boxes
    by_touch: bool = False  # it names what to make or find on the board, so that is no answer or secret
    is_a_choice: bool = False  # every answer is a good one
    recipe: Recipe | None = None
    written: str = ""  # left out, it is as spoken; `replace` keeps the old one

    def __post_init__(self) -> None:
        object.__setattr__(self, "written", self.written or self.spoken)

    @property
    def goal(self) -> str:
        """What mastery is traced for."""
        if not self.recipe:
            return self.skill
        detail = " ".join(self.recipe.focus) or self.recipe.phonics
        return f"{self.recipe.make}: {detail}" if detail else self.recipe.make

    @property
    def key(self) -> str:
        return f"{crc32(f'{self.written} {self.answer} {self.board.words} {self.board.piece}'.encode()):08x}"


def as_words(text: str, mark: Mark = "plain") -> tuple[Word, ...]:
    return tuple(Word(text=word, mark=mark) for word in text.split())
