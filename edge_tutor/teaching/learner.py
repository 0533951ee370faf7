"""What the log shows of the child: what they know, how they are doing today, and the plan for them."""

from collections.abc import Iterable, Mapping, Reversible
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import NamedTuple

from edge_tutor.log import events as log
from edge_tutor.log.trajectory import standing
from edge_tutor.teaching.conversation import Conversation
from edge_tutor.teaching.mastery import HELPED, RIGHT, WRONG, after_a_try, band, with_next_review
from edge_tutor.teaching.mood import Feeling
from edge_tutor.teaching.remembering import remembering, with_a_new_lesson, with_feeling, with_tastes
from edge_tutor.teaching.tastes import Tastes, tastes_in
from edge_tutor.teaching.variants import EXTRAS

# The events that mastery and progress rest on, and then all that `Knowledge` does.
MARKING = (
    "lesson_started", "question_opened", "question_closed", "graded", "mark_doubted", "help_given", "placed",
    "lesson_ended",
)  # fmt: skip
LASTING = (
    *MARKING, "planned", "chose", "child_spoke", "nudged", "showed_working", "strategy_used",
    "strategy_offered", "word_explained",
)  # fmt: skip

_TELLING = {
    *LASTING,
    "recalled",
    "plan_set_aside",
    "child_tapped",
    "off_the_record",
    "thinking_asked",
    "slowed_down",
}
_SURELY_HEARD = 0.7
_QUESTIONS_NOT_TO_REPEAT = 12


class FirstTry(NamedTuple):
    skill: str
    outcome: str


@dataclass(frozen=True)
class Learner:
    knowledge: log.Knowledge = field(default_factory=log.Knowledge)
    lesson: str = ""
    day: int = 0
    from_item: int = 0
    latest: log.QuestionOpened | None = None
    results: Mapping[int, bool] = field(default_factory=dict)  # whether each item asked was got right
    reviews: int = 0
    likes_it_today: bool = False
    asked: int = 0  # questions opened in this lesson
    extras: int = 0  # of them, those that the lesson does not list
    extras_in_a_row: int = 0
    last_game: int = 0  # as `asked` then stood
    untried: log.QuestionOpened | None = None  # the open question, until its first try or help
    conversation: Conversation = field(default_factory=Conversation)
    recent: tuple[str, ...] = ()  # questions, by key or as written
    plans: int = 0
    tries: tuple[FirstTry, ...] = ()  # in this lesson, as mastery counts them
    doubts: int = 0  # marks that the child has disputed in this lesson
    is_in_doubt: bool = False  # one of them was on the latest question
    thinking_asked_at: int = 0  # as `asked` then stood
    times_thinking_asked: int = 0
    slowings: int = 0
    acts: Mapping[log.Act, int] = field(default_factory=dict)  # how often each came up in this lesson
    _before_the_miss: log.Knowledge | None = None  # while the latest mark is a first try that was wrong
    _plans: tuple[log.Planned, ...] = ()  # for this question, and for one that is about to be asked

    @classmethod
    def of(cls, history: Reversible[log.Event]) -> "Learner":
        return cls()._reading(history)

    def caught_up(self, history: Iterable[log.Event], read: int) -> "Learner":
        """This one has `read` the first events, so a long lesson is no slower, unless some were made void."""
        events = list(history)
        newer = events[read:]
        voids = any(event.type == "turn_reopened" and event.voids > at for at, event in enumerate(newer))
        may_erase = any(event.type == "child_spoke" and event.text is None for event in newer)
        return Learner.of(events) if voids or may_erase else self._reading(newer)

    def after(self, *events: log.Event) -> "Learner":
        return reduce(Learner._after, events, self)

    def skill(self, name: str) -> log.Skill:
        return self.knowledge.skills.get(name, log.Skill())

    @property
    def level(self) -> int:
        return self.knowledge.levels.get(self.lesson, 0)

    @property
    def feelings(self) -> list[Feeling]:
        return self.conversation.feelings(self.asked)

    @property
    def mood(self) -> Feeling | None:
        """The latest of them."""
        return next(iter(self.feelings), None)

    @property
    def remark(self) -> str:
        return self.conversation.remark

    @property
    def earlier_moods(self) -> tuple[log.LessonMood, ...]:
        """Of the lessons before this one."""
        return self.knowledge.moods[:-1] if self.asked else self.knowledge.moods

    @property
    def plan(self) -> log.Planned | None:
        """The one that stands for the latest question."""
        return next((plan for plan in self._plans if plan.question == self.asked), None)

    def _reading(self, history: Reversible[log.Event]) -> "Learner":
        return self.after(*reversed([event for event in standing(history) if event.type in _TELLING]))

    def _after(self, event: log.Event) -> "Learner":
        return self._listening(event)._counting(event)._heeding(event)

    def _listening(self, event: log.Event) -> "Learner":
        knowledge = remembering(self.knowledge, event, self.latest.skill if self.latest else "")
        if self.asked and (feeling := self.conversation.sign_in(event)):
            knowledge = with_feeling(knowledge, feeling, self.asked)
        conversation = self.conversation.after(event, self.asked)
        is_the_same = knowledge is self.knowledge and conversation is self.conversation
        return self if is_the_same else replace(self, knowledge=knowledge, conversation=conversation)

    def _counting(self, event: log.Event) -> "Learner":
        match event:
            case log.Graded():
                got = {self.latest.item: True} if event.right and self.latest else {}
                return replace(self, results={**self.results, **got}, _before_the_miss=None)
            case log.ChildSpoke(act=act) if act:
                return replace(self, acts={**self.acts, act: self.acts.get(act, 0) + 1})
            case log.ThinkingAsked():
                times = self.times_thinking_asked + 1
                return replace(self, thinking_asked_at=self.asked, times_thinking_asked=times)
            case log.SlowedDown():
                return replace(self, slowings=self.slowings + 1)
            case log.MarkDoubted():
                return replace(self._without_the_miss(), doubts=self.doubts + 1, is_in_doubt=True)
        return self

    def _heeding(self, event: log.Event) -> "Learner":
        match event:
            case log.Recalled():
                return replace(self, knowledge=event.knowledge)
            case log.LessonStarted():
                return Learner(self.knowledge, event.lesson, event.day, event.from_item)
            case log.LessonEnded(finished=True):
                return replace(self, knowledge=self._on_ending(is_early=event.early))
            case log.Chose():
                return self._tasting(Tastes((event.likes,) if event.likes else ()))
            case log.QuestionOpened():
                return self._asked(event)
            case log.Graded(of_step=True):
                return self
            case log.Graded() if self.untried and event.confidence >= _SURELY_HEARD:
                return self._tried(self.untried, RIGHT if event.right else event.mistake or WRONG)
            case log.HelpGiven() if self.untried:
                return self._tried(self.untried, HELPED)
            case log.Graded() | log.QuestionClosed():
                return replace(self, untried=None)
            case log.ChildSpoke(text=str(text)):
                tastes = tastes_in(text)  # what makes them sad to speak of is no treat
                return self._tasting(tastes._replace(likes=()) if event.tone == "sad" else tastes)
            case log.Planned():
                others = (plan for plan in self._plans if plan.question != event.question)
                learner = self._tasting(Tastes((event.likes,) if event.likes else ()))
                return replace(learner, plans=event.number, _plans=(event, *others))
            case log.PlanSetAside():
                return replace(self, _plans=tuple(p for p in self._plans if p.number != event.number))
        return self

    def _tasting(self, tastes: Tastes) -> "Learner":
        if not any(tastes):
            return self
        is_fresh = self.likes_it_today or bool(tastes.likes)
        return replace(self, knowledge=with_tastes(self.knowledge, tastes), likes_it_today=is_fresh)

    def _on_ending(self, *, is_early: bool) -> log.Knowledge:
        knowledge = self.knowledge
        if is_early:
            is_stuck = self.latest and band(self.skill(self.latest.skill)) == "stuck"
            return knowledge.but(stuck_in=self.lesson) if is_stuck else knowledge
        others = (name for name in knowledge.finished if name != self.lesson)
        return knowledge.but(finished=(*others, self.lesson), stuck_in="")

    def _asked(self, opened: log.QuestionOpened) -> "Learner":
        asked = self.asked + 1
        learner = replace(
            self,
            knowledge=self.knowledge if self.asked else with_a_new_lesson(self.knowledge),
            asked=asked,
            latest=opened,
            is_in_doubt=False,
            results={**self.results, opened.item: False},
            recent=(*self.recent, opened.key or opened.text)[-_QUESTIONS_NOT_TO_REPEAT:],
            untried=opened if opened.skill and not opened.twin else None,
            _plans=tuple(plan for plan in self._plans if plan.question == asked),
        )
        if opened.twin:
            return learner
        return replace(
            learner,
            reviews=self.reviews + (opened.pace == "review"),
            extras=self.extras + (opened.pace in EXTRAS),
            extras_in_a_row=self.extras_in_a_row + 1 if opened.pace in EXTRAS else 0,
            last_game=asked if opened.pace == "game" else self.last_game,
        )

    def _tried(self, opened: log.QuestionOpened, outcome: str) -> "Learner":
        knowledge = self.knowledge
        skill = after_a_try(self.skill(opened.skill), outcome, opened.choices).but(recipe=opened.recipe)
        skills = knowledge.skills | {opened.skill: with_next_review(skill, self.day)}
        level = (
            self.level if opened.pace in ("game", "review") else max(opened.stretch - (outcome != RIGHT), 0)
        )
        levels = knowledge.levels | {self.lesson: level}
        return replace(
            self,
            knowledge=knowledge.but(skills=skills, levels=levels),
            tries=(*self.tries, FirstTry(opened.skill, outcome)),
            untried=None,
            _before_the_miss=None if outcome in (RIGHT, HELPED) else knowledge,
        )

    def _without_the_miss(self) -> "Learner":
        """The question stays tried: the child now knows of one answer that is wrong."""
        if not (before := self._before_the_miss):
            return self
        knowledge = self.knowledge.but(skills=before.skills, levels=before.levels)
        return replace(self, knowledge=knowledge, tries=self.tries[:-1], _before_the_miss=None)
