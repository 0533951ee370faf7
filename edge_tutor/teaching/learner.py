"""What the log shows of the child: what they know, how they are doing today, and the plan for them."""

from collections.abc import Reversible
from dataclasses import dataclass, field, replace
from functools import reduce

from edge_tutor.log import events as log
from edge_tutor.log.trajectory import standing
from edge_tutor.teaching.mastery import HELPED, RIGHT, WRONG, after_a_try
from edge_tutor.teaching.variants import EXTRAS

LASTING = ("lesson_started", "question_opened", "question_closed", "graded", "help_given", "planned")

_TELLING = frozenset((*LASTING, "recalled", "plan_set_aside", "child_spoke", "nudged"))
_SURELY_HEARD = 0.7
_QUESTIONS_NOT_TO_REPEAT = 12
_MOOD_LASTS = 2  # questions
_MOODS: dict[str | None, str] = {"too_easy": "bored", "too_hard": "lost", "dont_know": "lost"}
_MOODS |= {"break": "tired", "stop": "tired"}


@dataclass(frozen=True)
class Learner:
    knowledge: log.Knowledge = field(default_factory=log.Knowledge)
    lesson: str = ""
    asked: int = 0  # questions opened in this lesson
    extras: int = 0  # of them, those that the lesson does not list
    extras_in_a_row: int = 0
    last_game: int = 0  # as `asked` then stood
    untried: log.QuestionOpened | None = None  # the open question, until its first try or help
    remark: str = ""  # the latest that was safe, until the lesson moves on
    recent: tuple[str, ...] = ()  # questions, as written
    plans: int = 0
    _nudges: int = 0  # on this question
    _mood: tuple[str, int] = ("", 0)
    _plans: tuple[log.Planned, ...] = ()  # for this question, and for one that is about to be asked

    @classmethod
    def of(cls, history: Reversible[log.Event]) -> "Learner":
        return cls().after(*reversed([event for event in standing(history) if event.type in _TELLING]))

    def after(self, *events: log.Event) -> "Learner":
        return reduce(Learner._after, events, self)

    def skill(self, name: str) -> log.Skill:
        return self.knowledge.skills.get(name, log.Skill())

    @property
    def level(self) -> int:
        return self.knowledge.levels.get(self.lesson, 0)

    @property
    def mood(self) -> str:
        mood, since = self._mood
        return mood if self.asked - since < _MOOD_LASTS else ""

    @property
    def plan(self) -> log.Planned | None:
        """The one that stands for the latest question."""
        return next((plan for plan in self._plans if plan.question == self.asked), None)

    def _after(self, event: log.Event) -> "Learner":
        match event:
            case log.Recalled():
                return replace(self, knowledge=event.knowledge)
            case log.LessonStarted():
                return Learner(self.knowledge, event.lesson)
            case log.QuestionOpened():
                return self._asked(event)
            case log.Graded() if self.untried and event.confidence >= _SURELY_HEARD:
                return self._tried(self.untried, RIGHT if event.right else event.mistake or WRONG)
            case log.HelpGiven() if self.untried:
                return self._tried(self.untried, HELPED)
            case log.Graded() | log.QuestionClosed():
                return replace(self, untried=None, remark="")
            case log.ChildSpoke(intent=intent) if intent in _MOODS:
                return replace(self, _mood=(_MOODS[intent], self.asked))
            case log.ChildSpoke():
                return replace(self, remark=event.text or "")
            case log.Nudged() if not self._nudges:  # one long think is no sign of anything
                return replace(self, _nudges=1)
            case log.Nudged():
                return replace(self, _mood=("tired", self.asked))
            case log.Planned():
                knowledge = self.knowledge.but(likes=event.likes or self.knowledge.likes)
                others = (plan for plan in self._plans if plan.question != event.question)
                return replace(self, knowledge=knowledge, plans=event.number, _plans=(event, *others))
            case log.PlanSetAside():
                return replace(self, _plans=tuple(p for p in self._plans if p.number != event.number))
        return self

    def _asked(self, opened: log.QuestionOpened) -> "Learner":
        asked = self.asked + 1
        learner = replace(
            self,
            asked=asked,
            recent=(*self.recent, opened.text)[-_QUESTIONS_NOT_TO_REPEAT:],
            _nudges=0,
            untried=opened if opened.skill and not opened.twin else None,
            _plans=tuple(plan for plan in self._plans if plan.question == asked),
        )
        if opened.twin:
            return learner
        return replace(
            learner,
            extras=self.extras + (opened.pace in EXTRAS),
            extras_in_a_row=self.extras_in_a_row + 1 if opened.pace in EXTRAS else 0,
            last_game=asked if opened.pace == "game" else self.last_game,
        )

    def _tried(self, opened: log.QuestionOpened, outcome: str) -> "Learner":
        knowledge = self.knowledge
        skills = knowledge.skills | {
            opened.skill: after_a_try(self.skill(opened.skill), outcome, opened.choices)
        }
        level = self.level if opened.pace == "game" else max(opened.stretch - (outcome != RIGHT), 0)
        levels = knowledge.levels | {self.lesson: level}
        return replace(self, knowledge=knowledge.but(skills=skills, levels=levels), untried=None, remark="")
