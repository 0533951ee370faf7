"""A lesson through the tutor's own moves, with no models: authored lines stand in for the converser's."""

from collections.abc import Callable, Iterator

from edge_tutor.dialogue import moves
from edge_tutor.dialogue.branches import wrong_answers
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.open_talk import open_reply
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.log import events as log
from edge_tutor.screen.describing import in_words
from edge_tutor.screen.view import Board
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.open_questions import NEXT


class DryRun:
    def __init__(
        self, lesson: Lesson, knowledge: log.Knowledge | None = None, *, seed: int = 0, day: int = 0
    ) -> None:
        self._lesson, self._seed, self.board = lesson, seed, Board()
        self.events: list[log.Event] = [
            log.LessonStarted(lesson=lesson.title, title=lesson.title, day=day),
            log.Recalled(knowledge=knowledge or log.Knowledge()),
        ]
        self._opening = self.perform(moves.begin(self.context))

    @property
    def context(self) -> LessonContext:
        return LessonContext(self._lesson, self.events, self._seed)

    def perform(self, move: Move) -> list[tuple[ReplySegment, Board]]:
        """Each segment, with the board as it leaves it."""
        segments, performed = list(move.opening), []
        if brief := move.brief:
            actions = filter(None, (brief.fallback, brief.last))
            segments += [segment for action in actions for segment in action.segments(brief.limits.question)]
        self.events += move.facts
        for segment in (*segments, *move.closing):
            self.events += segment.events
            if segment.text:
                self.events.append(log.TutorSpoke(text=segment.text, by="author"))
            self.board = segment.draw(self.board) if segment.draw else self.board
            performed.append((segment, self.board))
        return performed

    def right_answer(self) -> Attempt:
        return Attempt(self.context.asking.answer)

    def wrong_answer(self) -> Attempt:
        return wrong_answers(self.context)[0]

    def transcript(self, answer: Callable[[], Attempt]) -> Iterator[str]:
        performed, shown = self._opening, Board()
        while True:
            for segment, board in performed:
                if board != shown and (parts := in_words(shown := board)):
                    yield f"       [{' | '.join(parts)}]"
                if segment.text:
                    yield f"Tutor: {segment.text}"
            if self.context.progress.phase == "finished":
                return
            said, move = self._turn(answer())
            yield f"Child: {said}"
            performed = self.perform(move)

    def _turn(self, attempt: Attempt) -> tuple[str, Move]:
        """At an open question, a child who is right has one of its ideas, and one who is wrong has none."""
        context = self.context
        if context.question.asks_for_a_sound:
            heard = attempt.value if attempt.misread else context.question.says[0]
            return f"/{heard}/" if heard in SOUNDS else heard, moves.answer(context, attempt)
        if not context.question.is_open_ended:
            return attempt.value, moves.answer(context, attempt)
        if attempt.value != NEXT:
            return "I don't know", open_reply(context, None)
        ideas = context.question.ideas or (NEXT,)
        said = ideas[-1] if context.progress.on_step else ideas[0]
        return said, open_reply(context, said)
