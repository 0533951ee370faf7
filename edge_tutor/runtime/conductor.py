"""Takes one child through one lesson: decides who has the floor, and starts and stops replies."""

import asyncio
import logging
import random
from collections.abc import AsyncGenerator, Callable, Coroutine, Reversible
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Literal

from edge_tutor.actions import lines
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.script import Script
from edge_tutor.log.events import ChildTapped, Event, LessonEnded, LessonStarted, TutorSpoke
from edge_tutor.log.trajectory import Fork, Trajectory
from edge_tutor.log.view import View
from edge_tutor.runtime import taps
from edge_tutor.runtime.harness import Harness
from edge_tutor.runtime.interpreter import Interpreter, Speaker
from edge_tutor.runtime.listener import Listener
from edge_tutor.runtime.stage import Stage
from edge_tutor.runtime.turn import Cue, Flag, Turn, now
from edge_tutor.sound import Samples
from edge_tutor.speech.ear import Ear
from edge_tutor.speech.hearing import typed
from edge_tutor.speech.turns import Signal
from edge_tutor.teaching.lesson import Lesson

_NUDGE_AFTER_S = 8.0
_AFTER_NOISE_S = 1.0  # a noise puts the nudge off no further than this
_MICROPHONE_STALL_S = 1.0
_ECHO_S = 0.08  # the room is still ringing with the tutor's last word

_logger = logging.getLogger(__name__)
_Job = Literal["reply", "think ahead", "wait for the child", "mind the microphone"]


@dataclass(frozen=True)
class Room:
    """Where the child is. A typed chat has no speaker and no listener."""

    draw: Callable[[View], None]
    warn: Callable[[str], None]
    speaker: Speaker | None = None
    listener: Listener | None = None


class Conductor:
    def __init__(self, lesson: Lesson, harness: Harness, log: Trajectory, room: Room) -> None:
        self._lesson, self._harness, self._log, self._room = lesson, harness, log, room
        self._stage = Stage(log, len(lesson.items), room.draw)
        self._interpreter = Interpreter(self._stage, room.speaker)
        self._chance = random.Random()
        self._jobs: dict[_Job, asyncio.Task[None]] = {}
        self._turn: Turn | None = None  # whose reply is under way
        self._unanswered_flag: Flag | None = None
        self._must_pause = False
        self._nudge_at = self._last_sound_at = 0.0

    @property
    def view(self) -> View:
        return self._stage.view

    def start(self, lesson_id: str) -> None:
        self._log.append(LessonStarted(lesson=lesson_id, title=self._lesson.title))
        self._stage.show(face="thinking")
        if self._room.speaker:
            self._room.speaker.audio.listen(self._hear)
        self._reply_to("begin")

    def type(self, text: str) -> None:
        self._reply_to("speech", text)

    def tap(self, tap: ChildTapped) -> None:
        if not taps.counts(tap, self.view, self._turn):
            self._must_pause |= tap.control == "pause" and self.view.phase == "lesson"
            return
        self._log.append(tap)
        listener = self._room.listener
        if tap.control != "thing":
            self._must_pause = False
            self._reply_to(tap, listener.ear.speech() if listener and listener.ear.in_turn else None)
        elif listener and self.view.face == "listening":  # the child is counting, so the nudge waits
            self._nudge_at = now() + _NUDGE_AFTER_S
            self._run("wait for the child", self._wait_for_child(listener))

    async def replied(self) -> None:
        await asyncio.wait([self._jobs["reply"]])

    async def close(self) -> None:
        if self._room.speaker:
            self._room.speaker.audio.listen(None)
        self._cancel_jobs()
        if self._unanswered_flag:
            self._unanswered_flag.keep_record()
        await asyncio.gather(*self._jobs.values(), return_exceptions=True)
        if self.view.phase != "finished":
            self._log.append(LessonEnded(finished=False))

    def _hear(self, samples: Samples) -> None:
        assert self._room.listener
        ear, self._last_sound_at = self._room.listener.ear, now()
        for signal in ear.feed(samples):
            if signal is Signal.PAUSED:
                self._reply_to("speech", ear.speech(), paused_for_s=ear.quiet_s)
            elif signal is not Signal.YIELDED:
                self._cancel_jobs()
                self._stage.show(face="hearing")
            elif self._turn:
                self._turn.floor.set()
                self._stage.show(face="thinking")
            self._run("mind the microphone", self._mind_microphone(ear))

    async def _mind_microphone(self, ear: Ear) -> None:
        """Turns are timed in samples, so one would never end if the samples stopped."""
        while ear.in_turn:
            if now() - self._last_sound_at > _MICROPHONE_STALL_S:
                self._room.warn("The microphone stopped. Check that it is plugged in; tapping still works.")
                self._reply_to("speech", ear.speech())
            await asyncio.sleep(_MICROPHONE_STALL_S)

    def _reply_to(self, cue: Cue, speech: Samples | str | None = None, paused_for_s: float = 0) -> None:
        """If the child has only paused, the reply is prepared in case they have finished."""
        self._cancel_jobs()
        turn = self._turn = Turn(cue, self._log.fork(), self._script(self._log), now() - paused_for_s)
        turn.flag, self._unanswered_flag = self._unanswered_flag, None
        turn.when_committed(self._stop_listening)
        if not paused_for_s:
            turn.floor.set()
            self._stop_listening()
        self._run("reply", self._reply(turn, speech))

    async def _reply(self, turn: Turn, speech: Samples | str | None) -> None:
        listener = self._room.listener
        try:
            if isinstance(speech, str):
                turn.hearing = typed(speech, turn.script.asking)
            elif listener and speech is not None:
                turn.hearing = await listener.understand(speech, turn.script.asking)
                turn.mark("heard")
            await self._interpreter.perform(self._foreseen(self._harness.reply(turn), turn), turn)
        except Exception as error:
            self._unanswered_flag = None if turn.log.committed else turn.flag
            turn = await self._recover(error, turn.cue)
        finally:
            if turn.log.committed:
                turn.log.append(turn.timing())
        self._hand_over(turn)

    def _hand_over(self, turn: Turn) -> None:
        """Gives the floor back to the child."""
        listener, in_lesson = self._room.listener, self.view.phase == "lesson"
        self._turn = None
        self._stage.show(face="listening" if in_lesson else "resting")
        if turn.log.committed:
            self._nudge_at = now() + _NUDGE_AFTER_S
        else:  # it was only a noise
            self._nudge_at = max(self._nudge_at, now() + _AFTER_NOISE_S)
            self._stop_listening()
            self._run("think ahead", self._think_ahead(self._log))
        if listener and in_lesson:
            self._run("wait for the child", self._wait_for_child(listener))
        if self._must_pause and in_lesson:
            self._reply_to(ChildTapped(control="pause"))
        self._must_pause = False

    async def _foreseen(self, reply: AsyncGenerator[Beat], turn: Turn) -> AsyncGenerator[Beat]:
        """Once a reply is written the cores are free, and the log as it will then stand is known."""
        afterwards = Fork(turn.log)
        async with aclosing(reply):
            async for beat in reply:
                afterwards.append(*beat.events, TutorSpoke(text=beat.text, by=beat.by))
                yield beat
        turn.when_committed(lambda: self._run("think ahead", self._think_ahead(afterwards)))

    async def _think_ahead(self, history: Reversible[Event]) -> None:
        try:
            await self._harness.think_ahead(self._script(history))
        except Exception:  # the turn that needs this engine reports its fault
            _logger.debug("Thinking ahead failed", exc_info=True)

    async def _recover(self, error: Exception, cue: Cue) -> Turn:
        _logger.debug("A turn failed", exc_info=error)
        cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
        self._room.warn(f"A turn failed ({cause!r}). The lesson goes on; if this repeats, restart the tutor.")
        self._stop_listening()
        turn = self._turn = Turn(cue, self._log.fork(), self._script(self._log), now())
        turn.floor.set()

        async def apology() -> AsyncGenerator[Beat]:
            for beat in (Beat(lines.RECOVER), *turn.script.ask_again()):
                yield beat

        await self._interpreter.perform(apology(), turn)
        return turn

    async def _wait_for_child(self, listener: Listener) -> None:
        if not listener.ear.is_open:
            await asyncio.sleep(_ECHO_S)
            listener.ear.open()
        await asyncio.sleep(self._nudge_at - now())
        self._reply_to("silence")

    def _stop_listening(self) -> None:
        if self._room.listener:
            self._room.listener.ear.close()

    def _script(self, history: Reversible[Event]) -> Script:
        return Script(self._lesson, history, self._chance)

    def _run(self, job: _Job, work: Coroutine[Any, Any, None]) -> None:
        if job in self._jobs:
            self._jobs[job].cancel()
        self._jobs[job] = asyncio.create_task(work)

    def _cancel_jobs(self) -> None:
        if self._turn and self._turn.flag and not self._turn.log.committed:
            self._unanswered_flag = self._turn.flag
        self._turn = None
        for task in self._jobs.values():
            task.cancel()
