"""The actions that show a way into a question. Its maker supplies the lines and the pictures."""

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.teaching.choices import without, wrong_choices
from edge_tutor.teaching.question import Question, Show

_DESCRIPTIONS: dict[Show, str] = {
    "hop": "start hopping on the number line",
    "group": "ring the things in groups",
    "cross": "cross out what goes away",
    "match": "pair things up",
    "split": "break it into parts",
    "trade": "swap a ten and ten ones",
    "skip": "start skip counting",
    "trace": "draw along the sides",
    "hands": "light a hand of the clock",
    "build": "put the first pieces in place",
    "clap": "beat out a word",
    "stretch": "say a word slowly",
    "blend": "push the first sounds together",
    "cover": "hide a part of the word",
    "reread": "look back at the story",
}


class Showing(Action):
    is_last = True

    @classmethod
    def suits(cls, question: Question) -> bool:
        return cls.name() in question.shows

    def segments(self, question: Question) -> list[ReplySegment]:
        lines = next(lines for name, lines in question.shows.items() if name == self.name())
        return [*map(ReplySegment.of, lines), ReplySegment(question.spoken)]


class Narrow(Action):
    usage = "narrow - take a wrong answer away"
    is_last = True

    @classmethod
    def suits(cls, question: Question) -> bool:
        return question.kind == "word" and len(wrong_choices(question)) > 2

    def segments(self, question: Question) -> list[ReplySegment]:
        return [
            ReplySegment.of(without(question, wrong_choices(question)[:1])),
            ReplySegment(question.spoken),
        ]


def _kind(name: Show) -> type[Showing]:
    """Actions are offered and told apart by their type, so each name gets its own."""
    return type(name, (Showing,), {"usage": f"{name} - {_DESCRIPTIONS[name]}"})


SHOWINGS: tuple[type[Action], ...] = (Narrow, *map(_kind, _DESCRIPTIONS))
