"""Takes one child through one lesson: starts, holds and stops the tutor's replies."""

import asyncio
import logging
import random
from collections.abc import AsyncGenerator, Callable, Reversible
from contextlib import aclosing
from dataclasses import dataclass
from datetime import date
from functools import partial

from edge_tutor.audio.stray_speech import Stray
from edge_tutor.audio.turn_detector import TurnDetector, Utterance
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import lines
from edge_tutor.log.events import (
    ChildTapped,
    Event,
    Knowledge,
    LessonEnded,
    LessonStarted,
    Recalled,
    TurnReopened,
)
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.safeguarding.disclosures import Alert, Flag
from edge_tutor.scheduler import now
from edge_tutor.screen.view import View
from edge_tutor.session import taps
from edge_tutor.session.display import Display
from edge_tutor.session.floor import Floor
from edge_tutor.session.harness import Harness
from edge_tutor.session.intake import Intake
from edge_tutor.session.listener import Listener
from edge_tutor.session.owed_reply import Reply, reply_to
from edge_tutor.session.playback import Playback, Speaker
from edge_tutor.session.safety_lane import Check, SafetyLane
from edge_tutor.session.turn import Cue, Turn
from edge_tutor.stt.reading import Reading
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Question
from edge_tutor.web.named_tasks import NamedTasks

_MOST_RESTARTS = 2  # of one reply; after these it is said to its end
_LONG_WAIT_S = 2.5
_PAUSE = ChildTapped(control="pause")
_SILENT = (
    "The microphone gives only silence, so the tutor cannot hear this child, and nor can its safety check. "
    "Unmute it, or choose another in the system's sound settings. Tapping still works."
)

_logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Room:
    """Where the child is. A typed chat has no speaker and no listener."""

    draw: Callable[[View], None]
    warn: Callable[[str], None]
    alert: Alert
    speaker: Speaker | None = None
    listener: Listener | None = None


class LessonSession:
    def __init__(
        self, lesson: Lesson, harness: Harness, log: Trajectory, room: Room, lane: SafetyLane
    ) -> None:
        self._lesson, self._harness, self._log, self._room = lesson, harness, log, room
        self._lane, lane.on_flag = lane, self._answer_any_flag
        self._detector = room.listener.detector if room.listener else TurnDetector()
        self._floor = Floor(self._detector, self)
        view = View(picture=lesson.card, total=len(lesson.items), hold_to_talk=self._detector.by_button)
        self._stage = Display(log, view, self._draw)
        self._playback = Playback(self._stage, room.speaker)
        self._intake = Intake(lane, room.listener, self._playback, self._asking, self._mark_words)
        self.seed = random.getrandbits(32)  # for the order of authored lines
        self.on_mark: Callable[[Turn], None] | None = None  # as each stage of a turn ends
        self._jobs = NamedTasks()
        self._turn: Turn | None = None  # whose reply is under way
        self._latest: Turn | None = None
        self._held: Turn | None = None  # whose reply is hushed until it is known what cut in
        self._cut_off: tuple[Utterance, Check] | None = None  # by whatever closed the ear
        self._must_pause = self._is_away = self._is_stopped = False
        self._began_at = 0.0

    @property
    def view(self) -> View:
        return self._stage.view

    def start(self, lesson_id: str, knowledge: Knowledge | None = None, from_item: int = 0) -> None:
        self._began_at = now()
        title, day = self._lesson.title, date.today().toordinal()
        self._log.append(LessonStarted(lesson=lesson_id, title=title, day=day, from_item=from_item))
        if knowledge:
            self._log.append(Recalled(knowledge=knowledge))
        self._stage.show(face="thinking")
        if self._room.speaker:
            self._room.speaker.audio.listen(self._floor.hear)
        self._reply_to("begin")

    def type(self, text: str) -> None:
        self._drop_reply()
        self._begin_turn("speech", now(), self._intake.typed(text)).floor.set()

    def tap(self, tap: ChildTapped) -> None:
        if not taps.counts(tap, self.view, self._turn):
            is_resuming = self._turn and self._turn.cue == ChildTapped(control="resume")
            self._must_pause |= tap.control == "pause" and (self.view.phase == "lesson" or bool(is_resuming))
            return
        if tap.control != "thing":
            self._must_pause = self._is_away = False
            self._reply_to(tap)  # first, so that it sees what was tapped on
        self._log.append(tap)
        if tap.control == "thing" and self._room.listener and self.view.face == "listening":
            self._floor.give()  # they are counting, so the nudge waits

    def page_closed(self) -> None:
        """The lesson pauses. A safety reply that nobody would hear waits for the child to come back."""
        self._detector.is_button_held = False
        if (turn := self._turn) and turn.flag and not turn.flag.calls and turn.log.committed:
            self._lane.disclosures.owe(turn.flag)
            self._reply_to(_PAUSE)
        else:
            self.tap(_PAUSE)
        self._is_away = True

    def take_up(self, flag: Flag) -> None:
        """One from this child's last lesson."""
        self._lane.disclosures.owe(flag)
        self._answer_any_flag()

    def hold_talk_button(self, *, is_held: bool) -> None:
        self._detector.is_button_held = is_held

    def hold_on(self) -> None:
        """An engine is taking long."""
        if (turn := self._turn) and now() - (turn.silent_since or turn.began_at) >= _LONG_WAIT_S:
            if not turn.log.committed:  # or the line's echo could have the turn heard all over again
                self._floor.close()
                self.child_yielded()
            self._jobs.run("hold on", self._playback.hold_on())

    async def replied(self) -> None:
        await self._jobs.done("reply")

    async def thought_ahead(self) -> None:
        await self._jobs.done("think ahead")

    async def stop(self) -> None:
        """Ends the lesson at once. What was said in it is still judged."""
        if self._room.speaker:
            self._room.speaker.audio.listen(None)
        self._is_stopped = True
        self._floor.set_listening(False)
        self._floor.close()
        self._drop_reply()
        self._drop_held()
        await asyncio.gather(self._jobs.ended(), self._floor.wait_closed())
        if self.view.phase != "finished":
            self._log.append(LessonEnded(finished=False))
        self._answer_any_flag()

    async def judged(self) -> None:
        await self._lane.finished()

    async def close(self) -> None:
        await self.stop()
        await self.judged()

    def child_began(self, *, carries_on: bool) -> None:
        answering = self._turn if self._turn and self._turn.log.committed else None
        if carries_on:
            self._lane.overtake()
        if self.view.phase != "lesson" and not carries_on:
            self._floor.close()
            return
        if answering and not carries_on:
            self._held, self._turn = answering, None
            self._jobs.rename("reply", "held reply")
            answering.hush()
            answering.log_timing(self._began_at)
        if self._turn:  # otherwise there is time to think until they pause
            self._drop_reply()
        if answering and carries_on:
            self._log.append(TurnReopened(voids=len(self._log) - answering.log_length))
            self._stage.show(board=answering.board)
        self._stage.show(face="hearing")

    def child_paused(self, utterance: Utterance, for_s: float) -> None:
        """The reply is prepared in case they have finished."""
        self._drop_reply()
        self._begin_turn(
            "speech", now() - for_s, self._intake.spoken(utterance, self.view.caption), utterance
        ).mark("paused")

    def child_yielded(self) -> None:
        if self._turn:
            self._turn.mark("yielded")
            self._turn.floor.set()
            self._stage.show(face="thinking")

    def child_was_silent(self) -> None:
        self._reply_to("silence")

    def child_was_cut_off(self, utterance: Utterance) -> None:
        if self.view.is_listening:
            self._cut_off = utterance, self._intake.spoken(utterance, self.view.caption)

    def child_was_overheard(self, speech: Stray) -> None:
        self._intake.overheard(speech)

    def microphone_stopped(self) -> None:
        self._room.warn("The microphone stopped. Check that it is plugged in; tapping still works.")
        self._reply_to("speech")

    def microphone_is_silent(self) -> None:
        self._room.alert(_SILENT, self._lane.disclosures.who.child)

    def _draw(self, view: View) -> None:
        self._floor.set_listening(view.is_listening and not self._is_stopped)
        self._room.draw(view)

    def _asking(self) -> Question:
        return Progress.of(self._log).asking(self._lesson)

    def _answer_any_flag(self) -> None:
        disclosures, turn, phase = self._lane.disclosures, self._turn, self.view.phase
        if not (flag := disclosures.owed):
            return
        if self._is_stopped or phase == "finished":
            disclosures.pass_on(flag)
            return
        is_speaking = self._floor.is_the_childs
        match reply_to(flag, turn, self._held, phase, is_child_speaking=is_speaking, is_away=self._is_away):
            case Reply.GIVEN:
                disclosures.answered()
            case Reply.NOW:
                self._must_pause |= bool(turn and turn.cue == _PAUSE and not turn.log.committed)
                self._reply_to("flag")

    def _reply_to(self, cue: Cue) -> None:
        """It takes over any speech that has had no reply."""
        self._cut_off = None
        self._floor.close()
        unanswered = self._turn if self._turn and not self._turn.log.committed else None
        utterance, check = self._cut_off or (
            (unanswered.utterance, unanswered.check) if unanswered else (None, None)
        )
        self._drop_reply()
        self._drop_held()
        self._begin_turn(cue, now(), check, utterance).floor.set()

    def _begin_turn(
        self, cue: Cue, began_at: float, check: Check | None, utterance: Utterance | None = None
    ) -> Turn:
        turn = self._new_turn(cue, began_at)
        if turn.waits_for_verdicts:
            turn.check, turn.utterance = check, utterance
        turn.interrupts = self._held
        self._jobs.run("reply", self._reply(turn))
        return turn

    def _new_turn(self, cue: Cue, began_at: float) -> Turn:
        context = self._context(self._log, self._latest)
        turn = Turn(cue, self._log.fork(), context, began_at, len(self._log), self._stage.board, self._lane)
        self._turn = self._latest = turn
        turn.by_button, turn.on_mark = self._detector.by_button, self.on_mark
        turn.is_aloud = self._room.speaker is not None
        turn.when_committed(partial(self._take_floor, turn))
        return turn

    def _take_floor(self, turn: Turn) -> None:
        self._drop_held()
        self._stage.show()
        self._detector.by_button = self.view.hold_to_talk
        # "I want to stop..." may go on, too.
        may_go_on = self.view.phase == "lesson" or (turn.cue == "speech" and self.view.phase != "finished")
        if self._room.listener and may_go_on and not turn.flag:
            self._floor.share()
        else:
            self._floor.close()

    async def _reply(self, turn: Turn) -> None:
        try:
            if turn.check:
                await self._hear(turn, turn.check)
            await self._playback.perform(self._foreseen(self._harness.reply(turn), turn), turn)
        except Exception as error:
            turn = await self._recover(error, turn)
        finally:
            turn.log_timing(self._began_at)
        if turn.interrupts:  # "I know..." may yet go on
            await turn.floor.wait()
        if turn.log.committed:
            self._hand_over()
        else:
            self._let_pass(turn)

    async def _hear(self, turn: Turn, check: Check) -> None:
        await check.recognised.wait()
        if check.error:
            raise check.error
        turn.hearing, listener = check.hearing, self._room.listener
        if listener and turn.utterance and turn.hearing:
            listener.set_wait(turn.utterance, turn.hearing, check.question)
            turn.hear_out = partial(listener.hear_out, turn, check.question)
            turn.mark("heard")

    def _mark_words(self, sentence: str, reading: Reading) -> None:
        if self._detector.in_turn and self.view.face == "hearing" and not self._held:
            self._stage.mark_read(sentence, reading.read)

    def _hand_over(self, *, afresh: bool = True) -> None:
        """Gives the floor back to the child."""
        in_lesson, must_pause = self.view.phase == "lesson", self._must_pause
        self._turn, self._must_pause = None, False
        self._stage.show(face="listening" if in_lesson else "resting")
        if self._jobs.was_cancelled("think ahead"):  # by a noise
            self._jobs.run("think ahead", self._think_ahead(self._log, self._latest))
        if self._room.listener and in_lesson:
            self._floor.give(afresh=afresh)
        else:
            self._floor.close()
        if must_pause and in_lesson:
            self._reply_to(_PAUSE)
        self._answer_any_flag()

    def _let_pass(self, turn: Turn) -> None:
        """It was only a noise, or nothing that is worth stopping for."""
        held = self._held
        was_the_child = turn.hearing and turn.hearing.is_clear_enough_to_obey and not turn.hearing.is_noise
        self._floor.dismiss(was_a_false_alarm=bool(held) and not was_the_child)
        if held:
            self._resume_held()
            if held.times_hushed < _MOST_RESTARTS or held.by_button:
                self._floor.share()
            self._answer_any_flag()
        else:
            self._hand_over(afresh=False)

    async def _foreseen(
        self, reply: AsyncGenerator[ReplySegment], turn: Turn
    ) -> AsyncGenerator[ReplySegment]:
        """Once a reply is written the cores are free, and the log as it will then stand is known."""
        segments: list[ReplySegment] = []
        async with aclosing(reply):
            async for segment in reply:
                if turn.flag and turn.log.committed:
                    self._hold_the_floor(turn)
                segments.append(segment)
                yield segment
        afterwards = turn.as_if_performed(segments)
        turn.when_committed(lambda: self._jobs.run("think ahead", self._think_ahead(afterwards, turn)))

    def _hold_the_floor(self, turn: Turn) -> None:
        """A deeper check can flag a turn whose neutral line has begun, or has even been talked over."""
        if turn is self._held:
            self._drop_reply()
            self._resume_held()
        self._floor.close()

    def _resume_held(self) -> None:
        assert self._held
        self._turn, self._held = self._held, None
        self._jobs.rename("held reply", "reply")
        self._turn.floor.set()

    async def _think_ahead(self, history: Reversible[Event], since: Turn | None) -> None:
        try:
            await self._harness.think_ahead(self._context(history, since), self._log.append)
        except Exception:  # the turn that needs this engine reports its fault
            _logger.debug("Thinking ahead failed", exc_info=True)

    async def _recover(self, error: Exception, failed: Turn) -> Turn:
        _logger.debug("A turn failed", exc_info=error)
        cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
        self._room.warn(f"A turn failed ({cause!r}). The lesson goes on; if this repeats, restart the tutor.")
        if failed is self._held:
            await failed.floor.wait()
        self._floor.close()
        turn = self._new_turn(failed.cue, now())
        turn.is_decided = True
        turn.floor.set()

        async def apology() -> AsyncGenerator[ReplySegment]:
            for segment in (ReplySegment(lines.RECOVER), *turn.context.ask_again()):
                yield segment

        await self._playback.perform(apology(), turn)
        return turn

    def _context(self, history: Reversible[Event], since: Turn | None) -> LessonContext:
        learner = since.context.learner.caught_up(history, since.log_length) if since else None
        return LessonContext(self._lesson, history, self.seed, learner)

    def _drop_reply(self) -> None:
        if self._turn:  # now, or it would follow the next turn's first event
            self._turn.log_timing(self._began_at)
        self._turn = None
        self._jobs.cancel("reply", "think ahead", "hold on")

    def _drop_held(self) -> None:
        self._held = None
        self._jobs.cancel("held reply")
