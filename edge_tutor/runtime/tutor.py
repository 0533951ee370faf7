"""Puts the engines together into a tutor."""

from collections.abc import Callable
from dataclasses import dataclass

from edge_tutor.actions import lines
from edge_tutor.agents.converser import Converser
from edge_tutor.agents.eager import EagerResponder
from edge_tutor.engines.protocols import Audio, Recogniser, Voice, Writer
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.log.view import View
from edge_tutor.runtime.conductor import Conductor, Room
from edge_tutor.runtime.director import Director
from edge_tutor.runtime.guard import Guard
from edge_tutor.runtime.harness import Harness, PlainLoop, StreamingHarness
from edge_tutor.runtime.interpreter import Speaker
from edge_tutor.runtime.listener import Listener
from edge_tutor.runtime.mouth import Mouth
from edge_tutor.safety.classifier import Classifier
from edge_tutor.safety.policy import Policy
from edge_tutor.safety.records import Records
from edge_tutor.scheduler import Lane, Priority, Scheduler
from edge_tutor.settings import Mode, Turns
from edge_tutor.speech.ear import Ear
from edge_tutor.teaching.lesson import Lesson


@dataclass(frozen=True)
class Engines:
    """A typed chat does without the last two."""

    scheduler: Scheduler
    classifier: Classifier
    eager: Writer
    converser: Writer
    recogniser: Recogniser | None = None
    voice: Voice | None = None


class Tutor:
    def __init__(
        self, engines: Engines, policy: Policy, mode: Mode, records: Records, warn: Callable[[str], None]
    ) -> None:
        scheduler = engines.scheduler
        self._engines, self._warn = engines, warn
        self._mouth = Mouth(engines.voice, scheduler, warn) if engines.voice else None
        self._safety_openings = [policy.response(category, mode).reply[0] for category in policy.categories]
        guard = Guard(engines.classifier, scheduler, policy, mode, records, warn)
        director = Director(guard)
        converser = Converser(engines.converser, scheduler, guard.lets_say, warn)
        self.harness: Harness = StreamingHarness(
            director, EagerResponder(engines.eager, scheduler, guard.lets_say), converser
        )
        self.plain_loop: Harness = PlainLoop(director, converser)

    async def warm_up(self) -> None:
        if mouth := self._mouth:
            at_hand = {*self._safety_openings, *lines.HEARD_YOU, *lines.NEUTRAL, lines.RECOVER}
            await self._engines.scheduler.submit(
                Lane.VOICE, Priority.SPEAKING, lambda: mouth.keep_ready(at_hand)
            )

    def conductor(
        self,
        lesson: Lesson,
        log: Trajectory,
        audio: Audio | None = None,
        draw: Callable[[View], None] = lambda view: None,
        harness: Harness | None = None,
        turns: Turns = "auto",
    ) -> Conductor:
        room, recogniser = Room(draw, self._warn), self._engines.recogniser
        if audio and recogniser and self._mouth:
            ear = Ear(turns)
            listener = Listener(ear, recogniser, self._engines.scheduler)
            room = Room(draw, self._warn, Speaker(self._mouth, audio, ear), listener)
        return Conductor(lesson, harness or self.harness, log, room)
