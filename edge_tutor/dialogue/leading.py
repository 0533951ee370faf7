"""The actions that lead a child through a lesson. Code chooses them, as no model may skip a question."""

from dataclasses import replace

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english.text import sentences
from edge_tutor.log.events import Acted
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.question import Line, Question

_TO_TAKE_IT_IN_S = 0.8


class Teach(Action):
    usage = "teach - explain an idea, or read a page of a story"

    def segments(self, question: Question) -> list[ReplySegment]:
        """A page is one line, so that its words light up in one sweep."""
        first, *rest = [question.spoken] if question.board.piece else sentences(question.spoken)
        return _then_a_pause([ReplySegment.of(Line(first, question.board)), *map(ReplySegment, rest)])


class Example(Action):
    usage = "example - work one through while they watch"
    lead: str

    def segments(self, question: Question) -> list[ReplySegment]:
        working = {"reading": question.scaffold[:-1], "sentence": ()}.get(question.skill)
        if question.kind != "read" or working is None:
            working = (Line(question.spoken),)
        lines = Line(self.lead, question.board), *working, *question.worked
        return _then_a_pause(
            [ReplySegment.of(Line(text, board and board.untouchable)) for text, board in lines]
        )


class Together(Action):
    usage = "together - start one for them to finish"

    def segments(self, question: Question) -> list[ReplySegment]:
        if question.kind == "read" and len(question.answer.split()) > 1:
            return [
                ReplySegment("I'll go first."),
                ReplySegment(question.answer),
                ReplySegment("Now you read it."),
            ]
        hints = [Line(hint.line) for hint in question.hints if not gives_away(hint.line, question)]
        start = question.scaffold[:-1] if question.kind == "read" else next(iter(question.shows.values()), ())
        return [*map(ReplySegment.of, start or hints[:1]), ReplySegment(sentences(question.spoken)[-1])]


class Game(Action):
    usage = "game - start a game, with its rules"

    @classmethod
    def suits(cls, question: Question) -> bool:
        return bool(question.recipe and catalogue()[question.recipe.make].rules)

    def segments(self, question: Question) -> list[ReplySegment]:
        assert question.recipe
        first, *rest = sentences(catalogue()[question.recipe.make].rules)
        return [ReplySegment.of(Line(first, question.board.untouchable)), *map(ReplySegment, rest)]


class Offer(Action):
    usage = "offer - let them choose what to count"

    def segments(self, question: Question) -> list[ReplySegment]:
        return [ReplySegment.of(Line(question.spoken, question.board))]


class Break(Action):
    usage = "break - pause until they come back"
    line: str

    def segments(self, question: Question) -> list[ReplySegment]:
        return [ReplySegment(self.line)]


class Switch(Break):
    usage = "switch - change topic, by showing the lessons"


class SoundOut(Action):
    usage = "sound-out - take a word on the board apart, and put it together"
    lines: tuple[Line, ...]

    def segments(self, question: Question) -> list[ReplySegment]:
        """The page stays, with the sound boxes beneath it."""

        def segment(text: str, boxes: Board) -> ReplySegment:
            return ReplySegment(text, draw=lambda board: board.but(tiles=boxes.tiles, pointed=boxes.pointed))

        said = [segment(text, board) if board else ReplySegment(text) for text, board in self.lines]
        return [*_then_a_pause(said), segment("", question.board)]


def performed(action: Action, question: Question) -> list[ReplySegment]:
    """Its segments, the first of which logs it."""
    first, *rest = action.segments(question)
    return [replace(first, events=(Acted(line=action.name()), *first.events)), *rest]


def _then_a_pause(segments: list[ReplySegment]) -> list[ReplySegment]:
    return [*segments[:-1], replace(segments[-1], wait_s=_TO_TAKE_IT_IN_S)]
