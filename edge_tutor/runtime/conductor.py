"""Takes one child through one lesson: decides who has the floor, and starts and stops replies."""

import asyncio
import logging
import random
from collections.abc import AsyncGenerator, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from edge_tutor.actions import lines
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.script import Script
from edge_tutor.log.events import ChildTapped, LessonEnded, LessonStarted
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.log.view import View
from edge_tutor.runtime.harness import Harness
from edge_tutor.runtime.interpreter import Interpreter, Speaker
from edge_tutor.runtime.listener import Listener
from edge_tutor.runtime.stage import Stage
from edge_tutor.runtime.turn import Cue, Turn, now
from edge_tutor.sound import Samples
from edge_tutor.speech.hearing import Hearing, patience_s, typed
from edge_tutor.speech.turns import Signal
from edge_tutor.teaching.lesson import Lesson

_NUDGE_AFTER_S = 8.0
_ECHO_S = 0.08  # the room is still ringing with the tutor's last word

_TAPS_IN_PHASE = {"lesson": {"choice", "thing", "repeat", "help", "pause"}, "paused": {"resume"}}
_TAPS_IN_PHASE |= {"grown_up": {"grown_up"}}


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
        self._replying: asyncio.Task[None] | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._turn: Turn | None = None
        self._floor = asyncio.Event()
        self._answering: tuple[Cue, object] | None = None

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
        if not self._accepts(tap):
            return
        self._log.append(tap)
        listener = self._room.listener
        if tap.control != "thing":
            self._reply_to(tap, listener.ear.speech() if listener and listener.ear.in_turn else None)
        elif self.view.face == "listening":  # the child is counting, so the nudge waits
            self._waiting = _instead_of(self._waiting, self._wait_for_child())

    async def replied(self) -> None:
        if self._replying:
            await asyncio.wait([self._replying])

    async def close(self) -> None:
        if self._room.speaker:
            self._room.speaker.audio.listen(None)
        tasks = [task for task in (self._replying, self._waiting) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self.view.phase != "finished":
            self._log.append(LessonEnded(finished=False))

    def _accepts(self, tap: ChildTapped) -> bool:
        choices = self.view.board.choices
        if tap.control not in _TAPS_IN_PHASE.get(self.view.phase, ()):
            return False
        if tap.control == "choice" and tap.value not in (choice.value for choice in choices):
            return False
        if not self._answering or tap.control in ("thing", "grown_up"):
            return True
        # Small fingers tap twice, and a tap that is still being judged may have come with speech.
        is_pending = isinstance(self._answering[0], ChildTapped) and not (
            self._turn and self._turn.log.committed
        )
        return not (is_pending or self._answering == (tap, choices) or (self._turn and self._turn.protected))

    def _hear(self, samples: Samples) -> None:
        assert self._room.listener
        ear = self._room.listener.ear
        for signal in ear.feed(samples):
            if signal is Signal.PAUSED:
                self._reply_to("speech", ear.speech(), quiet_s=ear.quiet_s)
            elif signal is Signal.YIELDED:
                self._floor.set()
                self._stage.show(face="thinking")
            else:
                self._answering = self._turn = None
                for task in filter(None, (self._replying, self._waiting)):
                    task.cancel()
                self._stage.show(face="hearing")

    def _reply_to(self, cue: Cue, speech: Samples | str | None = None, quiet_s: float | None = None) -> None:
        """With `quiet_s` the child has only paused, and the reply is prepared in case they have finished."""
        self._floor, self._turn = asyncio.Event(), None
        self._answering = cue, self.view.board.choices
        if quiet_s is None:
            self._floor.set()
            self._stop_listening()
        if self._waiting:
            self._waiting.cancel()
        reply = self._reply(cue, speech, now() - (quiet_s or 0), self._replying)
        self._replying = _instead_of(self._replying, reply)

    async def _reply(
        self, cue: Cue, speech: Samples | str | None, began_at: float, earlier: asyncio.Task[None] | None
    ) -> None:
        if earlier and not earlier.done():
            await asyncio.wait([earlier])  # it logs how far it got
        turn = self._turn = Turn(cue, self._log.fork(), self._script(), began_at, self._floor)
        turn.on_commit.append(self._stop_listening)
        try:
            if speech is not None:
                turn.hearing = await self._understand(speech, turn)
            if not (cue == "speech" and turn.hearing and turn.hearing.is_noise):
                await self._interpreter.perform(self._harness.reply(turn), turn)
        except Exception as error:
            await self._recover(error, turn)
        finally:
            if turn.log.committed:
                turn.log.append(turn.timing())
        self._answering = self._turn = None
        self._stage.show(face="listening" if self.view.phase == "lesson" else "resting")
        if self.view.phase == "lesson":
            self._waiting = _instead_of(self._waiting, self._wait_for_child(reopen_ear=True))

    async def _understand(self, speech: Samples | str, turn: Turn) -> Hearing:
        if isinstance(speech, str):
            return typed(speech, turn.script.asking)
        assert self._room.listener
        hearing = await self._room.listener.understand(speech, turn.script.asking)
        turn.mark("heard")
        self._room.listener.ear.wait_for(patience_s(hearing, turn.script.asking))
        return hearing

    async def _recover(self, error: Exception, failed: Turn) -> None:
        logging.getLogger(__name__).debug("A turn failed", exc_info=error)
        cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
        self._room.warn(f"A turn failed ({cause!r}). The lesson goes on; if this repeats, restart the tutor.")
        self._stop_listening()
        self._floor.set()
        turn = Turn(failed.cue, self._log.fork(), self._script(), now(), self._floor)

        async def apology() -> AsyncGenerator[Beat]:
            for beat in (Beat(lines.RECOVER), *turn.script.ask_again()):
                yield beat

        await self._interpreter.perform(apology(), turn)

    async def _wait_for_child(self, *, reopen_ear: bool = False) -> None:
        listener, nudge_at = self._room.listener, now() + _NUDGE_AFTER_S
        if listener and (reopen_ear or not listener.ear.is_open):
            await asyncio.sleep(0 if listener.ear.is_open else _ECHO_S)
            listener.ear.open()
        try:
            await self._harness.think_ahead(self._script())
        except Exception:  # the turn that needs this engine reports its fault
            logging.getLogger(__name__).debug("Thinking ahead failed", exc_info=True)
        if listener:
            await asyncio.sleep(nudge_at - now())
            self._waiting = None
            self._reply_to("silence")

    def _stop_listening(self) -> None:
        if self._room.listener:
            self._room.listener.ear.close()

    def _script(self) -> Script:
        return Script(self._lesson, self._log, self._chance)


def _instead_of(old: asyncio.Task[None] | None, new: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    if old:
        old.cancel()
    return asyncio.create_task(new)
