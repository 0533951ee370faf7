"""The actions that the converser may write."""

from dataclasses import replace
from typing import Self

from edge_tutor.dialogue.action import Action, asked_briefly
from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.showing import SHOWINGS
from edge_tutor.dialogue.validation import gives_away, keeps_the_tip, refusal
from edge_tutor.english.text import capitalised, plural, words
from edge_tutor.log.events import Author, QuestionClosed, StepOpened
from edge_tutor.teaching.numbers import counting, numbered
from edge_tutor.teaching.question import Line, Question

_LOOK_S = 0.6  # for the eye to follow a change that no words go with


class Speech(Action):
    text: str
    by: Author = "author"
    model_words: frozenset[int] = frozenset()

    @classmethod
    def parse(cls, argument: str) -> Self:
        text = capitalised(argument.replace("\u2019", "'").strip('"'))
        return cls(text=text if text.endswith((".", "!", "?")) else f"{text}.", by="model")

    def refusal(self, limits: Limits) -> str | None:
        return refusal(self.text, limits)

    def segments(self, question: Question) -> list[ReplySegment]:
        return [ReplySegment(self.text, self.by, model_words=self.model_words)]


class Say(Speech):
    usage = "say WORDS - speak to the child"


class Praise(Speech):
    usage = "praise WORDS - praise how they worked"

    def refusal(self, limits: Limits) -> str | None:
        # The next question follows at once, so this one would go unanswered.
        return "ask nothing" if "?" in self.text else super().refusal(limits)


class Hint(Speech):
    usage = "hint WORDS - give the tip in your own words"

    def refusal(self, limits: Limits) -> str | None:
        return super().refusal(limits) or (
            None if keeps_the_tip(self.text, limits.tip) else "keep to the tip"
        )


class Back(Speech):
    usage = "back WORDS - lead back to the lesson"
    is_last = True

    def refusal(self, limits: Limits) -> str | None:
        return "ask nothing" if "?" in self.text else super().refusal(limits)


class Point(Action):
    usage = "point THING - point at it on the screen"
    target: str

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(target=(words(argument) or [""])[-1])

    @classmethod
    def suits(cls, question: Question) -> bool:
        return bool(things_to_point_at(question))

    def refusal(self, limits: Limits) -> str | None:
        return None if self._place(limits.question) else "that is not on the screen"

    def segments(self, question: Question) -> list[ReplySegment]:
        return [ReplySegment(draw=lambda board: board.but(pointed=self._place(question)))]

    def _place(self, question: Question) -> str | None:
        """With no target, the first thing there is."""
        places = things_to_point_at(question).items()
        named = ((name.split()[-1], at) for name, at in places)
        return next(
            (at for name, at in named if not self.target or name in (self.target, plural(self.target))), None
        )


class Frame(Action):
    usage = "frame - put the things in a ten frame"

    @classmethod
    def suits(cls, question: Question) -> bool:
        return len(question.board.groups) in (1, 2)

    def segments(self, question: Question) -> list[ReplySegment]:
        return [ReplySegment(draw=lambda board: board.but(framed=True), wait_s=_LOOK_S)]


class Count(Action):
    usage = "count - start counting with them"
    is_last = True

    @classmethod
    def suits(cls, question: Question) -> bool:
        groups = question.board.groups
        return len(groups) == 2 and groups[0].count > 1 and not gives_away(cls._aloud(question), question)

    @staticmethod
    def _aloud(question: Question) -> str:
        return counting(range(1, question.board.groups[0].count + 1))

    def segments(self, question: Question) -> list[ReplySegment]:
        first, second = question.board.groups
        groups = (*numbered([first]), second)
        return [
            ReplySegment(f"I'll start. {self._aloud(question)}", draw=lambda board: board.but(groups=groups)),
            ReplySegment(
                "Now you keep going. How many in all?", draw=lambda board: board.but(pointed="group:1")
            ),
        ]


class Sound(Action):
    usage = "sound - show the first sound"

    @classmethod
    def suits(cls, question: Question) -> bool:
        return question.sounds is not None and not gives_away(question.sounds.text, question)

    def segments(self, question: Question) -> list[ReplySegment]:
        return [ReplySegment.of(question.sounds)] if question.sounds else []


class Celebrate(Action):
    usage = "celebrate - throw confetti"
    is_last = True

    def segments(self, question: Question) -> list[ReplySegment]:
        return [ReplySegment(cheer=True, wait_s=_LOOK_S)]


class Ask(Action):
    usage = "ask - ask the question again"
    is_last = True

    def segments(self, question: Question) -> list[ReplySegment]:
        return [asked_briefly(question)]


class Wait(Action):
    usage = "wait - let them think"
    is_last = True

    def segments(self, question: Question) -> list[ReplySegment]:
        return []


class Step(Action):
    usage = "step - ask a smaller question"
    is_last = True

    def segments(self, question: Question) -> list[ReplySegment]:
        *lead, ask = question.scaffold
        opened = [StepOpened(text=question.step.spoken)] if question.step else []
        return [
            *(ReplySegment.of(line) for line in lead if not gives_away(line.text, question)),
            ReplySegment.of(ask, *opened),
        ]


class Solve(Action):
    usage = "solve - work it out together"
    is_last = True

    def segments(self, question: Question) -> list[ReplySegment]:
        closed = QuestionClosed(how="worked_through")
        start = ReplySegment(
            "Let's go through it.", draw=lambda _: question.board.untouchable, events=(closed,)
        )
        *working, last = (
            ReplySegment.of(Line(text, board and board.untouchable)) for text, board in question.worked
        )
        return [start, *working, replace(last, wait_s=_LOOK_S)]


VOCABULARY: tuple[type[Action], ...] = (
    Say, Praise, Hint, Back, Point, Frame, Count, Sound, Celebrate, Ask, Wait, Step, Solve, *SHOWINGS,
)  # fmt: skip


def things_to_point_at(question: Question) -> dict[str, str]:
    """Each name that `point` takes, and the part of the board that it means."""
    board = question.board
    if board.piece and question.kind != "read":
        return {board.piece.called: "piece"}
    places = (
        {"word" if len(board.words) == 1 else "words": "words"} if board.words and not board.groups else {}
    )
    for index, group in enumerate(board.groups):
        places.setdefault(group.name, f"group:{index}")
    return places
