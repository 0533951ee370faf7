"""The authored thread of a lesson: which line to use, and what comes next."""

import random
from collections.abc import Reversible, Sequence
from copy import copy
from dataclasses import replace
from itertools import islice

from edge_tutor.actions import lines
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.situation import Happening, Situation
from edge_tutor.actions.validation import Limits, Outcome, gives_away
from edge_tutor.actions.vocabulary import things_to_point_at
from edge_tutor.english import capitalised, numbers_in, words
from edge_tutor.log.events import Acted, Event, LessonEnded, Pace, QuestionClosed, QuestionOpened
from edge_tutor.log.view import Board
from edge_tutor.teaching.aids import with_aid
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.pacing import Pacing
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Line, Question
from edge_tutor.teaching.variants import AS_LISTED, EXTRAS, Variant

_LINES_REMEMBERED = 80  # about twenty turns
_LINES_NOT_TO_REPEAT = 24
_MOST_WORDS_OF_THE_CHILDS = 16  # the end of a long turn; each word costs the child a wait
_AFTER_EXAMPLE_S = 0.8


class Script:
    """One turn's view of a lesson. One log and seed always give the same lines, so they can be foreseen."""

    def __init__(self, lesson: Lesson, history: Reversible[Event], seed: int) -> None:
        self.lesson = lesson
        self.progress = Progress.of(history)
        self.question = self.progress.question(lesson)
        self.asking = self.progress.asking(lesson)
        self.learner = Learner.of(history)
        self._seed = seed
        said = (event.text for event in reversed(history) if event.type == "tutor_spoke")
        self._said = [" ".join(words(text)) for text in islice(said, _LINES_REMEMBERED)]

    @property
    def pacing(self) -> Pacing:
        return Pacing(self.lesson, self.progress, self.learner)

    def knowing(self, *facts: Event) -> "Script":
        """At the same place in the lesson, with more known of the child."""
        script = copy(self)
        script.learner = self.learner.after(*facts)
        return script

    def pick(self, options: Sequence[str], answer: str = "", *, secret: bool = True) -> str:
        """The option said least lately. One that holds the answer, such as "it", is a last resort."""
        filled = [capitalised(option.replace("{answer}", answer)) for option in options]
        if secret and self.progress.is_open:
            filled = [text for text in filled if not gives_away(text, self.question)] or filled
        random.Random(self._seed).shuffle(filled)
        return max(filled, key=self.lines_since)

    def say(self, options: Sequence[str]) -> Beat:
        return Beat(self.pick(options))

    def lines_since(self, text: str) -> int:
        said = " ".join(words(text))
        return self._said.index(said) if said in self._said else len(self._said)

    def limits(self, outcome: Outcome = None, tip: str = "", child_said: str = "") -> Limits:
        lately = frozenset(self._said[:_LINES_NOT_TO_REPEAT])
        return Limits(self.question, outcome, lately, tip, child_said)

    def situation(self, happening: Happening, child_said: str | None = None) -> Situation:
        """As bare words, a child's text cannot pose as a part of the prompt. A secret is left out of it."""
        question, said = self.question, words(child_said or "")[-_MOST_WORDS_OF_THE_CHILDS:]
        if gives_away(" ".join(said), question):
            said = [word for word in said if not numbers_in(word) and not gives_away(word, question)]
        child = "" if gives_away(" ".join(said), question) else " ".join(said)
        return Situation(question.skill, ", ".join(things_to_point_at(question)), happening, child=child)

    def ask_again(self) -> list[Beat]:
        """Or goes on, if the last reply was cut short between two questions."""
        if not self.progress.is_open:
            return self.go_on(worked_through=self.progress.worked_through)
        return [Beat(self.asking.spoken)]

    def go_on(self, *, worked_through: bool = False) -> list[Beat]:
        """Up to the next question for the child, or the end."""
        progress = self.progress
        if worked_through and self.question.twin and not progress.twin:
            twin = self.open(progress.item, progress.variant, twin=True)
            return [Beat(self.pick(lines.TWIN, secret=False)), twin]
        pace, chosen = self._pace()
        is_a_game = pace == "game" and self.question.kind == "read"
        options = lines.I_SPY if is_a_game else lines.BEFORE.get(pace)
        beats = [Beat(self.pick(options, secret=False))] if options else []
        if pace == "stop":
            beats.append(self._ending(self.pick(lines.ENOUGH, secret=False)))
        elif pace in EXTRAS or (pace == "challenge" and self.pacing.next_to_stretch() == progress.item):
            beats.append(self._open_as(pace, progress.item))
        else:
            beats += self._next_listed(pace)
        return [replace(beats[0], events=(*chosen, *beats[0].events)), *beats[1:]]

    def open(self, position: int, variant: Variant, *, twin: bool = False) -> Beat:
        question = Progress(position, twin, variant).question(self.lesson)
        opened = QuestionOpened(
            item=position,
            text=question.written,
            twin=twin,
            skill=question.skill,
            choices=len(question.board.choices),
            had_harder=self.progress.item >= 0 and self.pacing.has_harder,
            **variant._asdict(),
        )
        plan = self.learner.plan
        return Beat.of(Line(question.spoken, with_aid(question, plan.show if plan else None)), opened)

    def _pace(self) -> tuple[Pace, list[Event]]:
        """The child's own wish comes first, then a plan that is still within bounds, then the rules."""
        plan, allowed = self.learner.plan, self.pacing.allowed()
        if self.progress.wants_harder and not self.progress.rung:
            return "challenge", []
        if len(allowed) == 1:
            return allowed[0], []
        if plan and plan.then in allowed:
            return plan.then, [Acted(line=f"then {plan.then}", model=plan.model, plan=plan.number)]
        pace = self.pacing.by_the_rules()
        return pace, [Acted(line=f"then {pace}")]

    def _open_as(self, pace: Pace, position: int) -> Beat:
        return self.open(position, self.pacing.variant(pace, position) or AS_LISTED)

    def _next_listed(self, pace: Pace) -> list[Beat]:
        beats: list[Beat] = []
        for position in range(self.progress.item + 1, len(self.lesson.items)):
            item = self.lesson.items[position]
            if not item.example:
                lead = [Beat(self.pick(lines.YOUR_TURN, secret=False))] if beats else []
                return [*beats, *lead, self._open_as(pace, position)]
            beats += self._show(question_for(item, position), position)
        return [*beats, self._ending(self.lesson.outro or self.pick(lines.GOODBYE, secret=False))]

    def _ending(self, goodbye: str) -> Beat:
        return Beat(goodbye, draw=lambda _: Board(), cheer=True, events=(LessonEnded(finished=True),))

    def _show(self, question: Question, position: int) -> list[Beat]:
        events = QuestionOpened(item=position, text=question.written), QuestionClosed(how="shown")
        watch = Line(self.pick(lines.WATCH, secret=False), question.board.but(choices=()))
        working = [*question.scaffold[:-1]] if question.kind == "read" else [Line(question.spoken)]
        untappable = [
            Line(text, board and board.but(choices=())) for text, board in (*working, *question.worked)
        ]
        *beats, last = map(Beat.of, untappable)
        return [Beat.of(watch, *events), *beats, replace(last, wait_s=_AFTER_EXAMPLE_S)]
