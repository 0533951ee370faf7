"""A lesson through the tutor's own moves, with no models: authored lines stand in for the converser's."""

from collections.abc import Callable, Iterator

from edge_tutor.actions import moves
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.branches import wrong_answers
from edge_tutor.actions.move import Move
from edge_tutor.actions.script import Script
from edge_tutor.log import events as log
from edge_tutor.log.view import Board
from edge_tutor.reports.board import in_words
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.lesson import Lesson


class DryRun:
    def __init__(
        self, lesson: Lesson, knowledge: log.Knowledge | None = None, *, seed: int = 0, day: int = 0
    ) -> None:
        self._lesson, self._seed, self.board = lesson, seed, Board()
        self.events: list[log.Event] = [
            log.LessonStarted(lesson=lesson.title, title=lesson.title, day=day),
            log.Recalled(knowledge=knowledge or log.Knowledge()),
        ]
        self._opening = self.perform(moves.begin(self.script))

    @property
    def script(self) -> Script:
        return Script(self._lesson, self.events, self._seed)

    def perform(self, move: Move) -> list[tuple[Beat, Board]]:
        """Each beat, with the board as it leaves it."""
        beats, performed = list(move.opening), []
        if brief := move.brief:
            actions = filter(None, (brief.fallback, brief.last))
            beats += [beat for action in actions for beat in action.beats(brief.limits.question)]
        self.events += move.facts
        for beat in (*beats, *move.closing):
            self.events += [
                *beat.events,
                *([log.TutorSpoke(text=beat.text, by="author")] if beat.text else []),
            ]
            self.board = beat.draw(self.board) if beat.draw else self.board
            performed.append((beat, self.board))
        return performed

    def right_answer(self) -> Attempt:
        return Attempt(self.script.asking.answer)

    def wrong_answer(self) -> Attempt:
        return wrong_answers(self.script)[0]

    def transcript(self, answer: Callable[[], Attempt]) -> Iterator[str]:
        performed, shown = self._opening, Board()
        while True:
            for beat, board in performed:
                if board != shown and (parts := in_words(shown := board)):
                    yield f"       [{' | '.join(parts)}]"
                if beat.text:
                    yield f"Tutor: {beat.text}"
            if self.script.progress.phase == "finished":
                return
            yield f"Child: {(attempt := answer()).value}"
            performed = self.perform(moves.answer(self.script, attempt))
