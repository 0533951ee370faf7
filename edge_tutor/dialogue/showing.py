"""The actions that show a way into a question. Its maker supplies the lines and the pictures."""

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.teaching.choices import without, wrong_choices
from edge_tutor.teaching.question import Question


class Showing(Action):
    is_last = True

    @classmethod
    def suits(cls, question: Question) -> bool:
        return cls.name() in question.shows

    def segments(self, question: Question) -> list[ReplySegment]:
        lines = next(lines for name, lines in question.shows.items() if name == self.name())
        return [*map(ReplySegment.of, lines), ReplySegment(question.spoken)]


class Hop(Showing):
    usage = "hop - start hopping on the number line"


class Group(Showing):
    usage = "group - ring the things in groups"


class Cross(Showing):
    usage = "cross - cross out what goes away"


class Match(Showing):
    usage = "match - pair things up"


class Split(Showing):
    usage = "split - break it into parts"


class Trade(Showing):
    usage = "trade - swap a ten and ten ones"


class Skip(Showing):
    usage = "skip - start skip counting"


class Trace(Showing):
    usage = "trace - draw along the sides"


class Hands(Showing):
    usage = "hands - light a hand of the clock"


class Build(Showing):
    usage = "build - put the first pieces in place"


class Clap(Showing):
    usage = "clap - beat out a word"


class Stretch(Showing):
    usage = "stretch - say a word slowly"


class Blend(Showing):
    usage = "blend - push the first sounds together"


class Cover(Showing):
    usage = "cover - hide a part of the word"


class Reread(Showing):
    usage = "reread - look back at the story"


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


SHOWINGS: tuple[type[Action], ...] = (Narrow, *Showing.__subclasses__())
