"""The actions that show a way into a question. Its maker supplies the lines and the pictures."""

from typing import get_args

from edge_tutor.dialogue.action import Action, asked_briefly
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.teaching.choices import without, wrong_choices
from edge_tutor.teaching.question import Question, Show


class Showing(Action):
    is_last = True

    @classmethod
    def suits(cls, question: Question) -> bool:
        return cls.name() in question.shows

    def segments(self, question: Question) -> list[ReplySegment]:
        lines = next(lines for name, lines in question.shows.items() if name == self.name())
        return [*map(ReplySegment.of, lines), asked_briefly(question)]


class Narrow(Action):
    usage = "narrow - take a wrong answer away"
    is_last = True

    @classmethod
    def suits(cls, question: Question) -> bool:
        return question.kind == "word" and len(wrong_choices(question)) > 2

    def segments(self, question: Question) -> list[ReplySegment]:
        return [
            ReplySegment.of(without(question, wrong_choices(question)[:1])),
            asked_briefly(question),
        ]


# Actions are offered and told apart by type, so each name gets its own.
SHOWINGS: tuple[type[Action], ...] = (
    Narrow,
    *(type(name, (Showing,), {"usage": name}) for name in get_args(Show)),
)
