"""Where a lesson has got to, read from its log."""

from collections.abc import Reversible
from dataclasses import dataclass, replace
from functools import reduce

from edge_tutor.log import events as log
from edge_tutor.log.trajectory import standing
from edge_tutor.screen.view import Phase
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item, Lesson
from edge_tutor.teaching.makers.catalogue import made
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.variants import AS_LISTED, Variant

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
    wrong_answer: str | None = None  # the latest
    misread: tuple[int, ...] = ()
    not_heard: int = 0  # times in a row
    between: tuple[str, ...] = ()  # two answers that the child has just been asked to pick between
    hold_to_talk: bool = False
    has_touched: bool = False  # the things on the board
    nudges: int = 0  # since the child last did anything
    set_aside: str = ""  # after a worrying remark: the kind of record that holds it
    phase: Phase = "lesson"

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
        return cls() if questions_back else reduce(Progress._after, reversed(recent), cls())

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
            return question.twin if self.twin and question.twin else question
        question = made(recipe, self.variant.draw, self.variant.things)
        question = question.twin if self.twin and question.twin else question
        if self.misread and question.kind == "read" and len(question.answer.split()) > 1:
            return replace(question_for(Item(read=question.answer), 0, self.misread), recipe=recipe)
        return question

    def asking(self, lesson: Lesson) -> Question:
        """What the child is answering: the question, or a smaller step within it."""
        question = self.question(lesson)
        return question.step if self.on_step and question.step else question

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
                return replace(self, on_step=True)
            case log.HelpGiven():
                return replace(self, rung=event.rung, on_step=False, not_heard=0, set_aside="")
            case log.Graded(of_step=True):
                return replace(self, on_step=False, misread=event.misread, not_heard=0, set_aside="")
            case log.Graded(right=False):
                return replace(self, wrong_answer=event.answer, misread=event.misread, not_heard=0)
            case log.NotHeard():
                return replace(self, not_heard=self.not_heard + 1)
            case log.AskedWhich():
                return replace(self, between=event.between)
            case log.HoldToTalkOffered():
                return replace(self, hold_to_talk=True)
            case log.AskedForHarder():
                return replace(self, wants_harder=True)
            case log.Nudged():
                return replace(self, nudges=self.nudges + 1)
            case log.ChildTapped(control="thing"):
                return replace(self, nudges=0, has_touched=True)
            case log.ChildSpoke() | log.ChildTapped():
                return replace(self, nudges=0, between=())
            case log.SetAside():
                return replace(self, set_aside=event.record)
            case log.Paused(to_choose=True):
                return replace(self, phase="choosing")
            case log.Paused():
                return replace(self, phase="grown_up" if event.needs_grown_up else "paused")
            case log.Resumed():
                return replace(self, phase="lesson")
            case log.LessonEnded():
                return replace(self, phase="finished")
        return self
