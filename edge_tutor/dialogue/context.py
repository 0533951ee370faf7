"""Where a lesson stands: which authored line to use, and what comes next."""

import random
from collections.abc import Reversible, Sequence
from copy import copy
from dataclasses import replace
from itertools import islice

from edge_tutor.config.settings import Mode
from edge_tutor.dialogue.action import asked_briefly
from edge_tutor.dialogue.exchanges import exchanges_in
from edge_tutor.dialogue.leading import Example, Game, Offer, Teach, Together, performed
from edge_tutor.dialogue.limits import Limits, Outcome
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.situation import RUNGS, Happening, Situation
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.dialogue.vocabulary import things_to_point_at
from edge_tutor.english import lines, sound_lines
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import capitalised, sentences, words
from edge_tutor.log.events import Acted, Event, LessonEnded, Pace, Placed, QuestionClosed, QuestionOpened
from edge_tutor.screen.view import Board
from edge_tutor.teaching.aids import with_aid
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.needs import about_the_child
from edge_tutor.teaching.pacing import Pacing
from edge_tutor.teaching.placement import next_in_placement
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Line, Question
from edge_tutor.teaching.variants import AS_LISTED, EXTRAS, Variant

_LINES_REMEMBERED = 80  # about twenty turns
_LINES_NOT_TO_REPEAT = 24
_MOST_WORDS_OF_THE_CHILDS = 40  # the end of a long turn


class LessonContext:
    """One turn's view of a lesson. One log and seed always give the same lines, so they can be foreseen."""

    def __init__(
        self,
        lesson: Lesson,
        history: Reversible[Event],
        seed: int,
        learner: Learner | None = None,
        mode: Mode = "guest",
    ) -> None:
        """`learner` saves reading the whole history."""
        self.lesson, self.mode = lesson, mode
        self.progress = Progress.of(history)
        self.question = self.progress.question(lesson)
        self.asking = self.progress.asking(lesson)
        self.learner = learner or Learner.of(history)
        self._seed = seed
        self._exchanges = exchanges_in(history)
        said = (event.text for event in reversed(history) if event.type == "tutor_spoke")
        self.tutor_said = list(islice(said, _LINES_REMEMBERED))  # the newest first
        self._said = [" ".join(words(text)) for text in self.tutor_said]
        self.progress_before = Progress.of(history, questions_back=1)

    @property
    def last_question(self) -> Question | None:
        """The one before the open one."""
        was_asked = self.progress_before != Progress()
        return self.progress_before.question(self.lesson) if was_asked else None

    @property
    def pacing(self) -> Pacing:
        return Pacing(self.lesson, self.progress, self.learner, self._seed)

    def knowing(self, *facts: Event) -> "LessonContext":
        """At the same place in the lesson, with more known of the child."""
        context = copy(self)
        context.learner = self.learner.after(*facts)
        return context

    def after(self, *facts: Event) -> "LessonContext":
        """On the same question, once these have happened."""
        context = self.knowing(*facts)
        context.progress = self.progress.after(*facts)
        context.question = context.progress.question(self.lesson)
        context.asking = context.progress.asking(self.lesson)
        return context

    def pick(self, options: Sequence[str], answer: str = "", *, secret: bool = True) -> str:
        """The option said least lately. One that holds the answer, such as "it", is a last resort."""
        filled = [capitalised(option.replace("{answer}", answer)) for option in options]
        if secret and self.progress.is_open:
            filled = [text for text in filled if not gives_away(text, self.question)] or filled
        random.Random(self._seed).shuffle(filled)
        return max(filled, key=self.lines_since)

    def say(self, options: Sequence[str], *, secret: bool = True) -> ReplySegment:
        return ReplySegment(self.pick(options, secret=secret))

    def lines_since(self, text: str) -> int:
        said = " ".join(words(text))
        return self._said.index(said) if said in self._said else len(self._said)

    def limits(self, outcome: Outcome = None, tip: str = "", child_said: str = "") -> Limits:
        lately = frozenset(self._said[:_LINES_NOT_TO_REPEAT])
        return Limits(self.question, outcome, lately, tip, child_said)

    def situation(self, happening: Happening, child_said: str | None = None) -> Situation:
        """Without its punctuation, a child's text cannot pose as part of the prompt. A secret is left out."""
        question, said = self.question, words(child_said or "")[-_MOST_WORDS_OF_THE_CHILDS:]
        if gives_away(" ".join(said), question):
            said = [word for word in said if not numbers_in(word) and not gives_away(word, question)]
        child = "" if gives_away(" ".join(said), question) else " ".join(said)
        notes = about_the_child(self.learner, question).split("; ")
        return Situation(
            question.skill,
            ", ".join(things_to_point_at(question)),
            happening,
            child=child,
            before=RUNGS[self.progress.rung - 1] if self.progress.rung else "",
            step=self.asking.spoken if self.progress.on_step else "",
            exchanges=self._exchanges,
            notes="; ".join(note for note in notes if not gives_away(note, question)),
        )

    def ask_again(self) -> list[ReplySegment]:
        """Or goes on, if the last reply was cut short between two questions."""
        if not self.progress.is_open:
            return self.go_on(worked_through=self.progress.worked_through)
        return [ReplySegment(self.asking.spoken)]

    def ask_briefly(self) -> list[ReplySegment]:
        return [asked_briefly(self.asking)] if self.progress.is_open else self.ask_again()

    def go_on(self, *, worked_through: bool = False) -> list[ReplySegment]:
        """Up to the next question for the child, or the end."""
        progress = self.progress
        if self.lesson.placement:
            return self._placing()
        if worked_through and self.question.twin and not progress.twin:
            twin = self.open(progress.item, progress.variant, twin=True)
            return [self.say(lines.TWIN, secret=False), *twin]
        pace, chosen = self._pace()
        if pace == "stop":
            segments = [self._ending(self.pick(lines.ENOUGH, secret=False), early=True)]
        elif pace == "review":
            lead = [] if self.learner.reviews else [self.say(lines.WARM_UP, secret=False)]
            segments = [*lead, *self.open(-1, self.pacing.review() or AS_LISTED)]
        elif pace in EXTRAS or (pace == "challenge" and self.pacing.next_to_stretch() == progress.item):
            segments = [*self._before(pace), *self._open_as(pace, progress.item)]
        else:
            intro = self.intro() if progress.variant.pace == "review" else []
            segments = [*intro, *self._before(pace), *self._next_listed(pace)]
        return [replace(segments[0], events=(*chosen, *segments[0].events)), *segments[1:]]

    def intro(self) -> list[ReplySegment]:
        if self.learner.from_item:
            return [ReplySegment(lines.WHERE_WE_STOPPED)]
        return [*map(ReplySegment, sentences(self.lesson.intro or ""))]

    def open(self, position: int, variant: Variant, *, twin: bool = False) -> list[ReplySegment]:
        question = Progress(position, twin, variant).question(self.lesson)
        is_a_test = position < 0 or variant.is_extra or self.lesson.items[position].is_a_test
        opened = self._opened(position, variant, question).but(
            twin=twin,
            skill=question.goal if is_a_test and not self.lesson.placement else "",
            choices=len(question.board.choices),
            had_harder=self.progress.item >= 0 and self.pacing.has_harder,
        )
        if question.is_a_choice:
            return [
                replace(segment, events=(opened, *segment.events)) for segment in performed(Offer(), question)
            ]
        plan = self.learner.plan
        ask = ReplySegment.of(Line(question.spoken, with_aid(question, plan.show if plan else None)), opened)
        is_a_new_task = question.board.piece and question.board.piece.is_task and self._is_new(variant)
        tick = self.pick(lines.THEN_THE_TICK, secret=False)
        how = [ReplySegment(tick)] if is_a_new_task and "tick" not in question.spoken else []
        is_to_explain = question.asks_for_a_sound and question.board.choices
        if is_to_explain and sound_lines.SAY_OR_TAP not in self.tutor_said:
            how = [ReplySegment(sound_lines.SAY_OR_TAP)]
        return [*self._rules(question, variant), ask, *how]

    def _opened(self, position: int, variant: Variant, question: Question) -> QuestionOpened:
        key = question.key if variant.recipe else ""
        return QuestionOpened(item=position, text=question.written, key=key, **variant._asdict())

    def _is_new(self, variant: Variant) -> bool:
        """To the child, who may so far only have watched it."""
        latest = self.learner.latest
        was_theirs = latest and not self.lesson.items[max(latest.item, 0)].is_the_tutors
        return not (was_theirs and self._goes_on_with(variant))

    def _goes_on_with(self, variant: Variant) -> bool:
        before = self.learner.latest and self.learner.latest.recipe
        return bool(before and variant.recipe and before.make == variant.recipe.make)

    def _rules(self, question: Question, variant: Variant) -> list[ReplySegment]:
        is_due = Game.suits(question) and not self._goes_on_with(variant)
        return performed(Game(), question) if is_due else []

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

    def _before(self, pace: Pace) -> list[ReplySegment]:
        options = lines.BEFORE.get(pace)
        if pace == "game":  # a maker's comes with its own rules
            is_made = (self.pacing.variant(pace, self.progress.item) or AS_LISTED).recipe
            options = None if is_made else lines.I_SPY if self.question.kind == "read" else options
        return [self.say(options, secret=False)] if options else []

    def _open_as(self, pace: Pace, position: int) -> list[ReplySegment]:
        return self.open(position, self.pacing.variant(pace, position) or AS_LISTED)

    def _next_listed(self, pace: Pace) -> list[ReplySegment]:
        segments: list[ReplySegment] = []
        context, items = self, self.lesson.items
        for position in range(max(self.progress.item + 1, self.learner.from_item), len(items)):
            if not items[position].is_the_tutors:
                return [*segments, *context._hand_over(pace, position)]
            shown = context._show(position)
            context = context.knowing(*(event for segment in shown for event in segment.events))
            segments += shown
        return [*segments, self._ending()]

    def _hand_over(self, pace: Pace, position: int) -> list[ReplySegment]:
        items, variant = self.lesson.items, self.pacing.variant(pace, position) or AS_LISTED
        asked = self.open(position, variant)
        if not items[position].together:
            follows_help = position and (items[position - 1].example or items[position - 1].together)
            return [self.say(lines.YOUR_TURN, secret=False), *asked] if follows_help else asked
        question = Progress(position, variant=variant).question(self.lesson)
        if question.kind == "read":  # its help ends by asking
            asked = [replace(segment, text="") for segment in asked]
        return [self.say(lines.TOGETHER, secret=False), *asked, *performed(Together(), question)]

    def _show(self, position: int) -> list[ReplySegment]:
        variant = self.pacing.variant("move", position) or AS_LISTED
        question = Progress(position, variant=variant).question(self.lesson)
        events = self._opened(position, variant, question), QuestionClosed(how="shown")
        if self.lesson.items[position].say:  # it counts only once it is over, so a pause loses none of it
            return [*performed(Teach(), question), ReplySegment(events=events)]
        watch, *working = performed(Example(lead=self.pick(lines.WATCH, secret=False)), question)
        return [*self._rules(question, variant), replace(watch, events=(*watch.events, *events)), *working]

    def _placing(self) -> list[ReplySegment]:
        found = next_in_placement(self.lesson, self.learner.results)
        if isinstance(found, int):
            return self._open_as("move", found)
        ending = self._ending()
        return [replace(ending, events=(Placed(subject=self.lesson.about, grade=found), *ending.events))]

    def _ending(self, goodbye: str = "", *, early: bool = False) -> ReplySegment:
        goodbye = goodbye or self.lesson.outro or self.pick(lines.GOODBYE, secret=False)
        ended = LessonEnded(finished=True, early=early)
        return ReplySegment(goodbye, draw=lambda _: Board(), cheer=True, events=(ended,))
