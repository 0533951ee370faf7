"""An action is defined once: how it is offered, parsed, checked and performed."""

from typing import ClassVar, Self

from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english.text import sentences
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


def asked_briefly(question: Question) -> ReplySegment:
    """For a child who is in the middle of it: of a word problem, only what it asks."""
    return ReplySegment(sentences(question.spoken)[-1] if question.relation else question.spoken)
