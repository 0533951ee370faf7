"""A question with all that code knows about it: its answer, its picture and each rung of help."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypedDict, Unpack
from zlib import crc32

from edge_tutor.log.events import Recipe
from edge_tutor.screen.view import Board, Choice, Mark, Word
from edge_tutor.teaching.answers import AnswerKind, kind_of
from edge_tutor.teaching.sums import Sum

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

    def aimed_at(self, cause: str) -> "Tip":
        return self._replace(cause=cause)


class _Changes(TypedDict, total=False):
    """What `Question.but` can change, so that its callers are type-checked."""

    spoken: str
    written: str
    board: Board
    solved: Line
    skill: str
    secrets: frozenset[str]
    nudge: Tip | None
    hints: tuple[Tip, ...]
    shows: Mapping[Show, tuple[Line, ...]]
    mistakes: Mapping[str, Tip]
    scaffold: tuple[Line, ...]
    step: "Question | None"
    after_step: str
    worked: tuple[Line, ...]
    twin: "Question | None"
    sounds: Line | None
    by_touch: bool
    recipe: Recipe | None
    accepts: tuple[str, ...]
    sums: tuple[Sum, ...]
    relation: tuple[Line, ...]
    says: tuple[str, ...]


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
    is_open_ended: bool = False  # it gets a fitting reply, and no mark
    ideas: tuple[str, ...] = ()  # that a reply to it might hold
    accepts: tuple[str, ...] = ()  # other right answers, as their author wrote them
    sums: tuple[Sum, ...] = ()  # that lead to the answer, in order, where the wording does not show them
    relation: tuple[Line, ...] = ()  # how a word problem's quantities relate, for "is it plus or minus?"
    says: tuple[str, ...] = ()  # the sounds to read aloud, where no dictionary has them: "sh", or "zop"
    pictured: str = ""  # the picture to tap that stands for a sound
    recipe: Recipe | None = None
    written: str = ""  # left out, it is as spoken; `but` keeps the old one

    def __post_init__(self) -> None:
        object.__setattr__(self, "written", self.written or self.spoken)

    def but(self, **changes: Unpack[_Changes]) -> "Question":
        return replace(self, **changes)

    def asked_as(self, text: str) -> "Question":
        return self.but(spoken=text, written=text)

    @property
    def asks_for_a_sound(self) -> bool:
        return len(self.says) == 1

    @property
    def right_tap(self) -> str:
        return self.pictured or self.answer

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


def posed(
    skill: str, spoken: str, answer: str, board: Board, solved: Line, *, by_touch: bool = False
) -> Question:
    """With no help yet. Its kind, and the words to keep back, follow from its answer."""
    kind = kind_of(answer)
    secrets = frozenset(answer.split() if kind == "word" and not by_touch else ())
    return Question(kind, spoken, answer, board, solved, skill, secrets, by_touch=by_touch)


def hint_from(idea: str, cause: str = "") -> Tip:
    return Tip(f"{idea[0].upper()}{idea[1:]}.", idea, cause)


def showing(how: Show, *lines: Line) -> dict[Show, tuple[Line, ...]]:
    return {how: lines}


def offering(asked: Board, lines: Iterable[Line]) -> tuple[Line, ...]:
    """Lines of help keep the choices, since the child answers next."""
    return tuple(Line(text, (board or asked).but(choices=asked.choices)) for text, board in lines)


def to_tap(values: Iterable[int | str]) -> tuple[Choice, ...]:
    return tuple(Choice(value=str(value)) for value in values)


def as_words(text: str, mark: Mark = "plain") -> tuple[Word, ...]:
    return tuple(Word(text=word, mark=mark) for word in text.split())
