"""An action is defined once: how it is offered, parsed, checked and performed."""

from typing import ClassVar, Self

from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.formats.frozen import Frozen
from edge_tutor.teaching.open_questions import asking_part
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.word_problems.clauses import what_is_asked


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
    """For a child who is in the middle of it: only what it asks, without its story."""
    if question.is_open_ended:
        return ReplySegment(asking_part(question.spoken))
    return ReplySegment(what_is_asked(question.spoken) if question.relation else question.spoken)
