"""One child's lesson. Every event goes to turn-taking, and this carries out the effects that come back."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable, Collection, Coroutine, Reversible
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from edge_tutor.audio.turn_detector import TurnDetector, Utterance
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.policy import DialoguePolicy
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
from edge_tutor.safeguarding.disclosures import Flag
from edge_tutor.scheduler import now
from edge_tutor.screen.view import View
from edge_tutor.session.display import Display
from edge_tutor.session.harness import Harness
from edge_tutor.session.listener import Listener
from edge_tutor.session.playback import Playback
from edge_tutor.session.safety_lane import SafetyLane
from edge_tutor.session.turn import Turn, TurnServices, take_turn
from edge_tutor.session.turn_events import (
    CancelTurn,
    CheckText,
    Command,
    Committed,
    Conditions,
    DeferFlag,
    Effect,
    Failed,
    Finished,
    LetSpeak,
    LogTap,
    Occurrence,
    SetEndpointingDelay,
    ShowFace,
    StartTimer,
    StartTurn,
    StopSpeaking,
    TurnEvent,
    TurnState,
    TurnTaking,
    Typed,
)
from edge_tutor.session.turn_taking import step
from edge_tutor.session.turn_timer import TurnTimer
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from edge_tutor.understanding.understand import Circumstances, HeldReply

_LONG_WAIT_S = 2.5
_NO_MICROPHONE = "The microphone stopped. Check that it is plugged in; tapping still works."

_logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class SessionParts:
    """All that is one child's own. A typed chat has no listener."""

    lesson: Lesson
    log: Trajectory
    policy: DialoguePolicy
    harness: Harness
    lane: SafetyLane
    listener: Listener | None
    draw: Callable[[View], None]
    warn: Callable[[str], None]


class LessonSession:
    def __init__(self, parts: SessionParts) -> None:
        self._parts, self._log, self._lane, self._listener = parts, parts.log, parts.lane, parts.listener
        self._detector = parts.listener.detector if parts.listener else TurnDetector()
        view = View(
            picture=parts.lesson.card, total=len(parts.lesson.items), hold_to_talk=self._detector.by_button
        )
        self._display = Display(parts.log, view, self._draw)
        self._services = TurnServices(
            parts.lane, parts.policy, parts.harness, self._report, self._slow_down, self._turn_written
        )
        parts.lane.on_verdict = lambda: self._report(Occurrence.VERDICT_SETTLED)
        self.seed = random.getrandbits(32)  # for the order of authored lines
        self.on_mark: Callable[[Turn], None] = lambda turn: None  # as each stage of a turn ends
        self._began_at = 0.0
        self._state = TurnTaking()
        self._utterance: Utterance | None = None  # the latest that was checked
        self._latest: Turn | None = None
        self._turns: dict[int, tuple[Turn, asyncio.Task[None]]] = {}
        self._timers: dict[Occurrence, asyncio.Task[None]] = {}
        self._thinking: asyncio.Task[None] | None = None
        self._holding_on: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def view(self) -> View:
        return self._display.view

    def start(self, lesson_id: str, knowledge: Knowledge | None = None, from_item: int = 0) -> None:
        self._began_at, title, day = now(), self._parts.lesson.title, date.today().toordinal()
        self._log.append(LessonStarted(lesson=lesson_id, title=title, day=day, from_item=from_item))
        if knowledge:
            self._log.append(Recalled(knowledge=knowledge))
        self._display.show(face="thinking")
        if self._listener:
            self._listener.start(self._report, self._mark_read)
        self._report(Occurrence.LESSON_BEGAN)

    def type(self, text: str) -> None:
        self._report(Typed(text))

    def tap(self, tap: ChildTapped) -> None:
        self._report(tap)

    def hold_talk_button(self, *, is_held: bool) -> None:
        self._detector.is_button_held = is_held

    def page_closed(self) -> None:
        self.hold_talk_button(is_held=False)
        self._report(Occurrence.PAGE_CLOSED)

    def take_up(self, flag: Flag) -> None:
        """One from this child's last lesson."""
        self._lane.disclosures.owe(flag)
        self._report(Occurrence.VERDICT_SETTLED)

    def hold_on(self) -> None:
        """An engine is taking long."""
        if self._state.current:
            turn, _ = self._turns[self._state.current.number]
            if now() - (turn.playback.silent_since or turn.timer.began_at) >= _LONG_WAIT_S:
                self._report(Occurrence.ENGINE_IS_SLOW)

    async def replied(self) -> None:
        while self._state.current:
            await asyncio.wait([self._turns[self._state.current.number][1]])

    async def thought_ahead(self) -> None:
        if self._thinking:
            await asyncio.wait([self._thinking])

    async def stop(self) -> None:
        """Ends the lesson at once. What was said in it is still judged."""
        if self._listener:
            self._listener.stop()
        self._report(Occurrence.LESSON_STOPPED)
        self._stop_thinking()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self.view.phase != "finished":
            self._log.append(LessonEnded(finished=False))
        self._report(Occurrence.VERDICT_SETTLED)

    async def judged(self) -> None:
        await self._lane.finished()

    async def close(self) -> None:
        await self.stop()
        await self.judged()

    def _report(self, event: TurnEvent) -> None:
        if isinstance(event, Committed):  # its facts can change the phase, which turn-taking reads
            self._display.show()
        elif event is Occurrence.MICROPHONE_STOPPED:
            self._parts.warn(_NO_MICROPHONE)
        detector = self._detector
        conditions = Conditions(
            now(),
            self.view,
            self._display.board,
            self._lane.disclosures.owed,
            has_microphone=self._listener is not None,
            can_interrupt=detector.hears_over_the_tutor,
            by_button=detector.by_button,
            waits=detector.waits,
            is_thinking=Progress.of(self._log).is_thinking,
        )
        self._state, effects = step(self._state, event, conditions)
        for effect in effects:
            self._carry_out(effect)

    def _carry_out(self, effect: Effect) -> None:
        listener, disclosures = self._listener, self._lane.disclosures
        match effect:
            case StartTurn(state):
                try:
                    self._start_turn(state)
                except Exception:  # the next tap must not find a turn that never ran
                    self._state = replace(self._state, current=None)
                    raise
            case CancelTurn(number, void):
                self._stop_thinking()
                turn, task = self._turns[number]
                turn.timer.write_to(turn.log)  # now, or it would follow the next turn's first event
                turn.playback.stop()  # its own tasks end later, and must not commit meanwhile
                task.cancel()
                if void:
                    self._log.append(TurnReopened(voids=len(self._log) - turn.log.start))
                    self._display.show(board=void)
            case LetSpeak(number):
                turn, _ = self._turns[number]
                if not turn.log.committed:
                    turn.timer.mark("yielded")
                turn.playback.allow()
            case StopSpeaking(number):
                turn, _ = self._turns[number]
                if not turn.log.committed:
                    turn.timer.marks.pop("yielded", None)
                turn.playback.stop()
                turn.timer.write_to(turn.log)
            case ShowFace(face):
                self._display.show(face=face)
            case LogTap(tap):
                self._log.append(tap)
            case Command.SAY_HOLD_ON if listener:
                self._holding_on = self._run(listener.speaker.hold_on(self._display))
            case Command.RESUME_THINKING if self._thinking and self._thinking.cancelling():  # by a noise
                self._think_ahead(self._log, self._latest)

            case Command.OPEN_DETECTOR:
                self._detector.open()
            case Command.CLOSE_DETECTOR:
                self._detector.close()
            case Command.DISMISS_SOUND | Command.DISMISS_FALSE_ALARM:
                self._detector.dismiss(was_a_false_alarm=effect is Command.DISMISS_FALSE_ALARM)
            case SetEndpointingDelay(seconds):
                self._detector.wait_for(seconds)
            case StartTimer(event, seconds):
                self._start_timer(event, lambda: asyncio.sleep(seconds))
            case Command.WATCH_MICROPHONE if listener:
                self._start_timer(Occurrence.MICROPHONE_STOPPED, listener.stalled)
            case Command.STOP_TIMERS:
                while self._timers:
                    self._timers.popitem()[1].cancel()

            case Command.CHECK_SPEECH if listener:
                was_reopened = self._state.reopenings > 0
                self._utterance = listener.check_turn(
                    self.view.caption, self._mark_read, was_reopened=was_reopened
                )
            case CheckText(text):
                self._utterance = None
                self._lane.check_text(text, Progress.of(self._log).asking(self._parts.lesson))
            case Command.OVERTAKE_SPEECH:
                self._lane.overtake()
            case Command.MARK_FLAGS_ANSWERED:
                disclosures.answered()
            case DeferFlag(flag, is_lesson_over):
                disclosures.pass_on(flag) if is_lesson_over else disclosures.owe(flag)

    def _start_turn(self, state: TurnState) -> None:
        self._stop_thinking()
        listener, context, log = self._listener, self._context(self._log, self._latest), self._log.fork()
        held = self._turns[self._state.held.number][0] if self._state.held else None
        circumstances = Circumstances(
            context.asking,
            context.progress,
            self._utterance if state.has_speech else None,
            HeldReply(held.hearing, held.playback.has_barely_asked) if held else None,
            self._detector.by_button,
            listener is None or listener.is_cutting_in_costly,
        )
        timer = TurnTimer(now() - self._detector.quiet_s, self._began_at, lambda: self.on_mark(turn))
        playback = Playback(self._display, listener.speaker if listener else None, log, timer)
        speech = self._lane.latest if state.has_speech else None
        turn = self._latest = Turn(
            state.number, state.cue, speech, circumstances, context, log, playback, timer
        )
        self._turns[turn.number] = turn, (task := self._run(self._take(turn)))
        task.add_done_callback(lambda _: self._turns.pop(turn.number))
        playback.allow() if state.may_speak else timer.mark("paused")

    async def _take(self, turn: Turn) -> None:
        try:
            await take_turn(turn, self._services)
            hearing = turn.hearing
            was_the_child = bool(hearing and hearing.is_clear_enough_to_obey and not hearing.is_noise)
            end: Finished | Failed = Finished(turn.number, was_the_child)
        except Exception as error:
            _logger.debug("A turn failed", exc_info=error)
            cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
            self._parts.warn(
                f"A turn failed ({cause!r}). The lesson goes on; if this repeats, restart the tutor."
            )
            end = Failed(turn.number)
        finally:
            turn.playback.close()
            turn.timer.write_to(turn.log)
        if not self._state.is_running(turn.number):  # a TaskGroup that fails as it is cancelled hides that
            return
        # A held reply is not over, and an interruption such as "I know..." may yet go on.
        if turn.log.committed or (turn.circumstances.interrupts and isinstance(end, Finished)):
            await turn.playback.until_it_may_speak()
        self._report(end)

    def _slow_down(self, steps: int) -> None:
        if self._listener:
            self._listener.speaker.speech.slow_down(steps)

    def _turn_written(self, log_afterwards: Reversible[Event], turn: Turn) -> None:
        if self._state.is_running(turn.number):
            turn.timer.used = self._parts.harness.take_usage()
            self._think_ahead(log_afterwards, turn)

    def _think_ahead(self, history: Reversible[Event], since: Turn | None) -> None:
        async def think() -> None:
            try:
                await self._parts.harness.think_ahead(self._context(history, since), self._log.append)
            except Exception:  # the turn that needs this engine reports its fault
                _logger.debug("Thinking ahead failed", exc_info=True)

        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._run(think())

    def _stop_thinking(self) -> None:
        for task in (self._thinking, self._holding_on):
            if task:
                task.cancel()

    def _context(self, history: Reversible[Event], since: Turn | None) -> LessonContext:
        learner = since.context.learner.caught_up(history, since.log.start) if since else None
        mode = self._parts.policy.mode if self._parts.log.is_recorded else "guest"
        return LessonContext(self._parts.lesson, history, self.seed, learner, mode)

    def _start_timer(self, event: Occurrence, wait: Callable[[], Awaitable[None]]) -> None:
        async def report_when_due() -> None:
            await wait()
            self._report(event)

        if earlier := self._timers.get(event):
            earlier.cancel()
        self._timers[event] = self._run(report_when_due())

    def _run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    def _draw(self, view: View) -> None:
        self._detector.by_button = view.hold_to_talk
        if self._listener:
            self._listener.set_overhearing(view.is_listening and not self._state.is_stopped)
        self._parts.draw(view)

    def _mark_read(self, sentence: str, read: Collection[int]) -> None:
        if self._detector.in_turn and self.view.face == "hearing" and not self._state.held:
            self._display.mark_read(sentence, read)
