"""Takes a lesson as a child would, and times each reply from outside the tutor."""

import asyncio
import math
import random
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from edge_tutor.bench.room import VirtualRoom
from edge_tutor.bench.speech import Speech, Utterance
from edge_tutor.log.events import ChildTapped, Event, Nudged
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.runtime.conductor import Conductor
from edge_tutor.runtime.harness import Harness
from edge_tutor.runtime.turn import now
from edge_tutor.runtime.tutor import Tutor
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress

_THINKING_S = 1.5
_GIVES_UP_AFTER_S = 30  # far past the plain loop on a slow device; a nudge ends the wait sooner
_WRONG_TURNS = (2, 5, 8)  # of every ten

Kind = Literal["answers", "talk"]


@dataclass(frozen=True)
class Measured:
    kind: Kind
    latency_s: float  # negative if the child was cut off, infinite if there was no reply
    events: list[Event]


class Child:
    def __init__(self, tutor: Tutor, harness: Harness, lesson: Lesson, speech: Speech) -> None:
        self._tutor, self._harness, self._lesson, self._speech = tutor, harness, lesson, speech
        self._room = VirtualRoom()
        self._chance = random.Random(0)
        self._events: list[Event] = []
        self._log = Trajectory()
        self._conductor: Conductor | None = None

    async def take_turns(self, each: int) -> AsyncGenerator[Measured]:
        microphone = asyncio.create_task(self._room.run_microphone())
        talk = self._chance.sample(self._speech.talk, len(self._speech.talk))
        try:
            for number in range(each):
                await self._wait_for_a_question()
                yield await self._say("answers", self._an_answer(right=number % 10 not in _WRONG_TURNS))
                await self._wait_for_a_question()
                yield await self._say("talk", talk[number % len(talk)])
        finally:
            microphone.cancel()
            if self._conductor:
                await self._conductor.close()

    async def _wait_for_a_question(self) -> None:
        while not self._conductor or self._conductor.view.phase != "lesson":
            if self._conductor and (phase := self._conductor.view.phase) != "finished":
                self._conductor.tap(ChildTapped(control="grown_up" if phase == "grown_up" else "resume"))
            else:
                self._log = Trajectory(self._events.append)
                self._conductor = self._tutor.conductor(
                    self._lesson, self._log, self._room, harness=self._harness
                )
                self._conductor.start("bench")
            await self._conductor.replied()
        await asyncio.sleep(_THINKING_S)

    def _an_answer(self, *, right: bool) -> Utterance:
        expected = int(Progress.of(self._log).asking(self._lesson).answer)
        fitting = [clip for clip in self._speech.answers if (clip.means == expected) == right]
        return self._chance.choice(fitting or self._speech.answers)

    async def _say(self, kind: Kind, utterance: Utterance) -> Measured:
        assert self._conductor
        self._events.clear()
        self._room.sounds = asyncio.Queue()
        speech_ends_at = self._room.say(utterance.samples) + utterance.speech_ends_s
        first_sound_at = math.inf
        with suppress(TimeoutError):
            first_sound_at = await asyncio.wait_for(self._room.sounds.get(), _GIVES_UP_AFTER_S)
        await self._conductor.replied()
        await asyncio.sleep(speech_ends_at - now())
        was_unheard = any(isinstance(event, Nudged) for event in self._events)
        return Measured(
            kind, math.inf if was_unheard else first_sound_at - speech_ends_at, list(self._events)
        )
