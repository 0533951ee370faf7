"""The authored thread of a lesson: which line to use, and what comes next."""

import random
from collections.abc import Reversible, Sequence
from dataclasses import replace
from itertools import islice

from edge_tutor.actions import lines
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.situation import Happening, Situation
from edge_tutor.actions.validation import Limits, Outcome, gives_away
from edge_tutor.actions.vocabulary import things_to_point_at
from edge_tutor.english import capitalised, numbers_in, words
from edge_tutor.log.events import Event, LessonEnded, QuestionClosed, QuestionOpened, TutorSpoke
from edge_tutor.log.view import Board
from edge_tutor.teaching.harder import MOST_STEPS, harder, size_of
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Line, Question

_EVENTS_REMEMBERED = 400  # about twenty turns
_LINES_NOT_TO_REPEAT = 24
_MOST_WORDS_OF_THE_CHILDS = 16  # the end of a long turn; each word costs the child a wait
_AFTER_EXAMPLE_S = 0.8


class Script:
    """One turn's view of a lesson."""

    def __init__(self, lesson: Lesson, history: Reversible[Event], chance: random.Random) -> None:
        self.lesson = lesson
        self.progress = Progress.of(history)
        self.question = self.progress.question(lesson)
        self.asking = self.progress.asking(lesson)
        self._chance = chance
        recent = islice(reversed(history), _EVENTS_REMEMBERED)
        self._said = [" ".join(words(event.text)) for event in recent if isinstance(event, TutorSpoke)]

    def pick(self, options: Sequence[str], answer: str = "", *, secret: bool = True) -> str:
        """The option said least lately. One that holds the answer, such as "it", is a last resort."""
        filled = [capitalised(option.replace("{answer}", answer)) for option in options]
        if secret and self.progress.is_open:
            filled = [text for text in filled if not gives_away(text, self.question)] or filled
        self._chance.shuffle(filled)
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
        progress, twin = self.progress, self.question.twin
        if worked_through and twin and not progress.twin:
            return [
                Beat(self.pick(lines.TWIN, secret=False)),
                self.open(progress.item, progress.stretch, twin),
            ]
        # Questions stay harder for as long as the child needs no help with them.
        stretch = max(progress.stretch - 1, 0) if progress.rung else progress.stretch + progress.wants_harder
        beats: list[Beat] = []
        if stretch > progress.stretch:
            beats.append(Beat(self.pick(lines.HARDER_ONE, secret=False)))
            if self.next_to_stretch() == progress.item:
                return [*beats, self.open(progress.item, stretch)]
        for position in range(progress.item + 1, len(self.lesson.items)):
            item = self.lesson.items[position]
            if not item.example:
                follows_example = position > progress.item + 1
                lead = [Beat(self.pick(lines.YOUR_TURN, secret=False))] if follows_example else []
                return [*beats, *lead, self.open(position, stretch)]
            beats += self._show(question_for(item, position), position)
        goodbye = self.lesson.outro or self.pick(lines.GOODBYE, secret=False)
        ended = LessonEnded(finished=True)
        return [*beats, Beat(goodbye, draw=lambda _: Board(), cheer=True, events=(ended,))]

    def next_to_stretch(self) -> int | None:
        """The item to make a harder question from: the next one, or else this one once more."""
        items, steps, here = self.lesson.items, self.progress.stretch + 1, self.progress.item
        for position in (here + 1, here):
            stretched = harder(items[position], steps) if position < len(items) else None
            if (
                stretched
                and steps <= MOST_STEPS
                and size_of(question_for(stretched, 0)) > size_of(self.question)
            ):
                return position
        return None

    def open(self, position: int, stretch: int, twin: Question | None = None) -> Beat:
        item = self.lesson.items[position]
        question = twin or question_for(harder(item, stretch) or item, position)
        opened = QuestionOpened(item=position, text=question.written, twin=bool(twin), stretch=stretch)
        return Beat.of(Line(question.spoken, question.board), opened)

    def _show(self, question: Question, position: int) -> list[Beat]:
        events = QuestionOpened(item=position, text=question.written), QuestionClosed(how="shown")
        watch = Line(self.pick(lines.WATCH, secret=False), question.board.but(choices=()))
        working = [*question.scaffold[:-1]] if question.kind == "read" else [Line(question.spoken)]
        untappable = [
            Line(text, board and board.but(choices=())) for text, board in (*working, *question.worked)
        ]
        *beats, last = map(Beat.of, untappable)
        return [Beat.of(watch, *events), *beats, replace(last, wait_s=_AFTER_EXAMPLE_S)]
