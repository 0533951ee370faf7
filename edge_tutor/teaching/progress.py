"""Where a lesson has got to, read from its log."""

from collections.abc import Reversible
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from edge_tutor.log import events as log
from edge_tutor.log.trajectory import standing
from edge_tutor.screen.view import Board, Phase
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item, Lesson
from edge_tutor.teaching.makers.catalogue import made
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.open_questions import GO_ON, NEXT
from edge_tutor.teaching.question import Line, Question, as_words
from edge_tutor.teaching.variants import AS_LISTED, Variant
from edge_tutor.teaching.word_problems.later_steps import from_where_they_are

ENCOURAGE, HINT, SMALLER_STEP, WORK_THROUGH = 1, 2, 3, 4  # the rungs of the help ladder


@dataclass(frozen=True)
class Progress:
    item: int = -1  # before the first
    twin: bool = False
    variant: Variant = AS_LISTED
    wants_harder: bool = False
    is_open: bool = False
    worked_through: bool = False
    rung: int = 0  # the highest help given on this question
    on_step: bool = False
    side_step: log.StepOpened | None = None  # the smaller step, if it followed from the child's own working
    reached: tuple[int, ...] = ()  # the results of their true steps
    estimates: int = 0
    last_try: Literal["", "step", "false step", "right", "wrong"] = ""
    has_named_a_strategy: bool = False
    wrong_answer: str | None = None  # the latest
    was_tapped: bool = False  # that answer
    was_doubted: bool = False  # a mark on this question
    maybe_answer: str = ""  # a number that the tutor has just asked about
    how_asked: str = ""  # after a right answer, until the lesson goes on
    is_thinking: bool = False  # they have asked for time, or are in the middle of their working
    misread: tuple[int, ...] = ()
    not_heard: int = 0  # times in a row
    between: tuple[str, ...] = ()  # two answers that the child has just been asked to pick between
    hold_to_talk: bool = False
    has_touched: bool = False  # the things on the board
    nudges: int = 0  # since the child last did anything
    set_aside: str = ""  # after a worrying remark: the kind of record that holds it
    phase: Phase = "lesson"
    _has_just_tapped: bool = False
    _rung_before_the_mark: int = 0

    @classmethod
    def of(cls, history: Reversible[log.Event], questions_back: int = 0) -> "Progress":
        """Reads back only as far as the question's opening, so a long lesson is no slower."""
        recent: list[log.Event] = []
        for event in standing(history):
            recent.append(event)
            if isinstance(event, log.QuestionOpened):
                if not questions_back:
                    break
                recent, questions_back = [], questions_back - 1
        return cls() if questions_back else cls().after(*reversed(recent))

    @property
    def stretch(self) -> int:
        return self.variant.stretch

    def as_asked(self, lesson: Lesson) -> Item:
        item = lesson.items[max(self.item, 0)]
        return self.variant.of(item) or item

    def question(self, lesson: Lesson) -> Question:
        """The latest question, whether or not it is still open."""
        if not (recipe := self.variant.recipe):
            question = question_for(self.as_asked(lesson), max(self.item, 0), self.misread)
            return self._from_here(question.twin if self.twin and question.twin else question)
        question = made(recipe, self.variant.draw, self.variant.things)
        question = question.twin if self.twin and question.twin else question
        if self.misread and question.kind == "read" and len(question.answer.split()) > 1:
            return replace(question_for(Item(read=question.answer), 0, self.misread), recipe=recipe)
        return self._from_here(question)

    def _from_here(self, question: Question) -> Question:
        return from_where_they_are(question, self.reached, self.wrong_answer)

    def asking(self, lesson: Lesson) -> Question:
        """What the child is answering: the question, or a smaller step within it."""
        question = self.question(lesson)
        return (
            how_question(self.how_asked, question) if self.how_asked else self.step_of(question) or question
        )

    def step_of(self, question: Question) -> Question | None:
        """The smaller step that is being asked."""
        if not self.on_step:
            return None
        return side_step(self.side_step) if self.side_step else question.step

    def after(self, *events: log.Event) -> "Progress":
        return reduce(Progress._after, events, self)

    def _after(self, event: log.Event) -> "Progress":
        match event:
            case log.QuestionOpened():
                # A child who has just been shown how needs more than "try again".
                rung = ENCOURAGE if event.twin else 0
                variant = Variant(event.pace, event.stretch, event.draw, event.things, event.recipe)
                return Progress(event.item, event.twin, variant, is_open=True, rung=rung)
            case log.QuestionClosed():
                return replace(
                    self, is_open=False, on_step=False, worked_through=event.how == "worked_through"
                )
            case log.StepOpened():
                return replace(self, on_step=True, side_step=event if event.answer else None)
            case log.ShowedWorking():
                return self._having_shown(event)
            case log.AskedIfAnswer():
                return replace(self, maybe_answer=event.value)
            case log.ThinkingAsked():
                return replace(self, how_asked=event.text)
            case log.StrategyUsed():
                return replace(self, has_named_a_strategy=True)
            case log.MarkDoubted():
                return replace(
                    self,
                    rung=self._rung_before_the_mark,
                    on_step=False,
                    was_doubted=True,
                    wrong_answer=None,
                    last_try="",
                )
            case log.HelpGiven():
                return replace(self, rung=event.rung, on_step=False, not_heard=0, set_aside="")
            case log.Graded():
                return self._marked(event)
            case log.NotHeard():
                return replace(self, not_heard=self.not_heard + 1)
            case log.AskedWhich():
                return replace(self, between=event.between)
            case log.HoldToTalkOffered():
                return replace(self, hold_to_talk=True)
            case log.AskedForHarder():
                return replace(self, wants_harder=True)
            case log.Nudged():
                return replace(self, nudges=self.nudges + 1, is_thinking=False, maybe_answer="")
            case log.ChildTapped(control="thing"):
                return replace(self, nudges=0, has_touched=True)
            case log.ChildSpoke():
                is_thinking = event.act in ("thinking", "working")
                return replace(
                    self,
                    nudges=0,
                    between=(),
                    maybe_answer=self.maybe_answer if event.intent == "repeat" else "",
                    is_thinking=is_thinking,
                    _has_just_tapped=False,
                )
            case log.ChildTapped():
                return replace(
                    self, nudges=0, between=(), maybe_answer="", is_thinking=False, _has_just_tapped=True
                )
            case log.SetAside():
                return replace(self, set_aside=event.record)
            case log.Paused(to_choose=True):
                return replace(self, phase="choosing")
            case log.Paused():
                return replace(self, phase="grown_up" if event.needs_grown_up else "paused")
            case log.Resumed():
                return replace(self, phase="lesson")
            case log.LessonEnded():
                return replace(self, phase="finished", how_asked="")
        return self

    def _marked(self, graded: log.Graded) -> "Progress":
        if graded.of_step:
            result = (int(graded.answer),) if graded.right and graded.answer.isdecimal() else ()
            progress = replace(
                self, reached=self.reached + result, last_try="step" if graded.right else "false step"
            )
            return replace(progress, on_step=False, misread=graded.misread, not_heard=0, set_aside="")
        if graded.right:
            return replace(self, last_try="right", set_aside="")
        progress = replace(
            self, was_tapped=self._has_just_tapped, _rung_before_the_mark=self.rung, not_heard=0
        )
        return replace(progress, last_try="wrong", wrong_answer=graded.answer, misread=graded.misread)

    def _having_shown(self, working: log.ShowedWorking) -> "Progress":
        return replace(
            self,
            on_step=self.on_step and working.reached is None,
            reached=self.reached if working.reached is None else (*self.reached, working.reached),
            estimates=self.estimates + working.is_an_estimate,
            last_try="step" if working.is_true else "false step",
            is_thinking=True,
            not_heard=0,
        )


def side_step(opened: log.StepOpened) -> Question:
    return number_question(opened.text, int(opened.answer), Board(words=as_words(opened.written)))


def how_question(text: str, answered: Question) -> Question:
    """The solved question stays on the board."""
    board = (answered.solved.board or answered.board).untouchable.but(choices=(GO_ON,))
    return Question("word", text, NEXT, board, Line(""), answered.skill, is_open_ended=True)
