"""Puts the engines together into a tutor."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from edge_tutor.actions import lines
from edge_tutor.agents.adviser import Adviser, Budget
from edge_tutor.agents.converser import Converser
from edge_tutor.agents.eager import EagerResponder
from edge_tutor.agents.planner import Planner
from edge_tutor.agents.scribe import Scribe
from edge_tutor.agents.wordings import Wordings
from edge_tutor.engines.protocols import Audio, Recogniser, Remote, Voice, Writer
from edge_tutor.log.cache import Cache
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.log.view import View
from edge_tutor.runtime.conductor import Conductor, Room
from edge_tutor.runtime.director import Director
from edge_tutor.runtime.disclosures import Alert, Disclosures, Safeguarding
from edge_tutor.runtime.guard import Guard
from edge_tutor.runtime.harness import Harness, PlainLoop, StreamingHarness
from edge_tutor.runtime.interpreter import Speaker
from edge_tutor.runtime.listener import Listener
from edge_tutor.runtime.mouth import Mouth
from edge_tutor.runtime.safety_lane import SafetyLane
from edge_tutor.runtime.speculator import Speculator
from edge_tutor.safety.classifier import Classifier
from edge_tutor.safety.policy import Policy
from edge_tutor.safety.records import Records
from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.settings import Settings, Turns
from edge_tutor.sound import Clip
from edge_tutor.speech.ear import Ear
from edge_tutor.teaching.lesson import Lesson

_ALWAYS_AT_HAND = (
    *(*lines.HEARD_YOU, *lines.WONDER, *lines.NEUTRAL, *lines.NOT_HEARD),
    *(lines.RECOVER, lines.HOLD_ON, lines.BACK_SOON, lines.WAIT_YOUR_TURN),
)


@dataclass(frozen=True)
class Engines:
    """A typed chat does without the recogniser and the voice."""

    scheduler: Scheduler
    classifier: Classifier
    eager: Writer
    converser: Writer
    planner: Writer | None  # with none, mastery's rules choose
    recogniser: Recogniser | None = None
    voice: Voice | None = None
    remotes: Mapping[str, Remote] = field(default_factory=dict)  # by role

    async def close(self) -> None:
        self.scheduler.close()
        for remote in self.remotes.values():
            await remote.close()


class Tutor:
    def __init__(
        self,
        engines: Engines,
        policy: Policy,
        settings: Settings,
        records: Records,
        warn: Callable[[str], None],
        cache: Cache | None = None,
        alert: Alert | None = None,
    ) -> None:
        scheduler, cache, used = engines.scheduler, cache or Cache(), Counter[str]()
        self._engines, self._warn = engines, warn
        self._alert: Alert = alert or (lambda text, child=None, is_private=False: warn(text))
        self._mouth = Mouth(engines.voice, scheduler, cache, warn) if engines.voice else None
        responses = (policy.response(category, settings.mode) for category in policy.categories)
        self._at_hand = {*(response.reply[0] for response in responses), *_ALWAYS_AT_HAND}
        guard = self._guard = Guard(engines.classifier, scheduler, policy, settings.mode, warn)
        budget = Budget(settings.remote_tokens, used)
        advisers = {
            role: Adviser(each, budget, settings.child, warn, settings.remote_wait_s)
            for role, each in engines.remotes.items()
        }
        self.advisers, self.records, self.call = advisers, records, policy.call
        remote = advisers["converser"].identity if "converser" in advisers else ""
        wordings = Wordings(cache, f"{engines.converser.identity}; {engines.classifier.identity}; {remote}")
        scribe = Scribe(engines.converser, scheduler, guard.lets_say, used)
        converser = Converser(scribe, wordings, advisers.get("converser"), warn)
        director = Director(guard)
        self.harness = StreamingHarness(
            director,
            EagerResponder(engines.eager, scheduler, guard.lets_say),
            converser,
            Speculator(converser, guard, self._mouth, settings.branches, used),
            Planner(engines.planner, scheduler, used, advisers.get("planner")),
        )
        self.plain_loop = PlainLoop(
            director, Converser(scribe, Wordings(Cache(), ""), None, warn), self._mouth
        )

    async def warm_up(self) -> None:
        if self._mouth:
            await self._mouth.keep_ready(self._at_hand, Priority.SPEAKING)

    def leave_out(self, names: str) -> None:
        """Of whatever is sent to a remote model."""
        for adviser in self.advisers.values():
            adviser.leave_out(names)

    def set_speed(self, speed: float) -> None:
        if self._engines.voice:
            self._engines.voice.set_speed(speed)

    async def catch_up(self) -> None:
        """With a change of speed."""
        if self._mouth:
            await self._mouth.keep_ready(self._at_hand, Priority.AHEAD)

    def at_hand(self, text: str) -> Clip | None:
        """Takes nothing from the cores, which a lesson may be using."""
        return self._mouth.at_hand(text) if self._mouth else None

    async def announce(self, text: str, audio: Audio) -> None:
        """Outside any lesson."""
        if self._mouth:
            await audio.play(await self._mouth.heard_as(text, self._mouth.clip(text)))

    def conductor(
        self,
        lesson: Lesson,
        log: Trajectory,
        audio: Audio | None = None,
        draw: Callable[[View], None] = lambda view: None,
        harness: Harness | None = None,
        turns: Turns = "auto",
        waits: float = 1,
        who: Safeguarding | None = None,
    ) -> Conductor:
        room, recogniser = Room(draw, self._warn, self._alert), self._engines.recogniser
        if audio and recogniser and self._mouth:
            ear = Ear(turns)
            ear.waits = waits
            listener = Listener(ear, recogniser, self._engines.scheduler)
            room = Room(draw, self._warn, self._alert, Speaker(self._mouth, audio, ear), listener)
        disclosures = Disclosures(self._guard, self.records, self._alert, log, who or Safeguarding())
        lane = SafetyLane(self._guard, disclosures, log, self._alert)
        return Conductor(lesson, harness or self.harness, log, room, lane)
