"""An action is defined once: how it is offered, parsed, checked and performed."""

from typing import ClassVar, Self

from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.validation import Limits
from edge_tutor.formats.frozen import Frozen
from edge_tutor.teaching.question import Question


class Action(Frozen):
    usage: ClassVar[str]  # as the converser is shown it; the first word is its name
    is_last: ClassVar[bool] = False  # it hands the turn to the child

    @classmethod
    def name(cls) -> str:
        return cls.usage.split()[0]

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls()

    @classmethod
    def suits(cls, question: Question) -> bool:
        return True

    def refusal(self, limits: Limits) -> str | None:
        return None

    def segments(self, question: Question) -> list[ReplySegment]:
        raise NotImplementedError
