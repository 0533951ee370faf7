"""Puts the engines together into a tutor."""

from collections import Counter
from collections.abc import Callable

from edge_tutor.audio.interface import Audio
from edge_tutor.audio.samples import Clip
from edge_tutor.audio.turn_detector import TurnDetector
from edge_tutor.config.settings import Settings, TurnMode
from edge_tutor.english import lines
from edge_tutor.llm.converser import Converser
from edge_tutor.llm.eager import EagerResponder
from edge_tutor.llm.local_converser import LocalConverser
from edge_tutor.llm.planner import Planner
from edge_tutor.llm.remote_model import Budget, RemoteModel
from edge_tutor.llm.reply_cache import ReplyCache
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.models.engines import Engines
from edge_tutor.safeguarding.disclosures import Alert, Disclosures, Safeguarding
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.gate import SafetyGate
from edge_tutor.safety.policy import Policy
from edge_tutor.scheduler import Priority
from edge_tutor.screen.view import View
from edge_tutor.session.director import Director
from edge_tutor.session.harness import Harness, PlainLoop, StreamingHarness
from edge_tutor.session.lesson_session import LessonSession, Room
from edge_tutor.session.listener import Listener
from edge_tutor.session.playback import Speaker
from edge_tutor.session.safety_lane import SafetyLane
from edge_tutor.session.speculator import Speculator
from edge_tutor.storage.cache import Cache
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.tts.cached_speech import Synthesiser

_ALWAYS_AT_HAND = (
    *(*lines.HEARD_YOU, *lines.WONDER, *lines.NEUTRAL, *lines.NOT_HEARD),
    *(lines.RECOVER, lines.HOLD_ON, lines.BACK_SOON, lines.WAIT_YOUR_TURN),
)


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
        synthesiser = Synthesiser(engines.voice, scheduler, cache, warn) if engines.voice else None
        self._cached_speech = synthesiser.at(settings.voice_speed) if synthesiser else None
        responses = (policy.response(category, settings.mode) for category in policy.categories)
        self._at_hand = {*(response.reply[0] for response in responses), *_ALWAYS_AT_HAND}
        gate = self._gate = SafetyGate(engines.classifier, scheduler, policy, settings.mode, warn)
        budget = Budget(settings.remote_tokens, used)
        remote_models = {
            role: RemoteModel(each, budget, settings.child, warn, settings.remote_wait_s)
            for role, each in engines.remotes.items()
        }
        self.remote_models, self.records, self.call = remote_models, records, policy.call
        remote = remote_models["converser"].identity if "converser" in remote_models else ""
        reply_cache = ReplyCache(
            cache, f"{engines.converser.identity}; {engines.classifier.identity}; {remote}"
        )
        local = LocalConverser(engines.converser, scheduler, gate.lets_say, used)
        converser = Converser(local, reply_cache, remote_models.get("converser"), warn)
        director = Director(gate)
        self.harness = StreamingHarness(
            director,
            EagerResponder(engines.eager, scheduler, gate.lets_say),
            converser,
            Speculator(converser, gate, self._cached_speech, settings.branches, used),
            Planner(engines.planner, scheduler, used, remote_models.get("planner")),
        )
        self.plain_loop = PlainLoop(
            director, Converser(local, ReplyCache(Cache(), ""), None, warn), self._cached_speech
        )

    async def warm_up(self) -> None:
        if self._cached_speech:
            await self._cached_speech.keep_ready(self._at_hand, Priority.SPEAKING)

    def leave_out(self, names: str) -> None:
        """Of whatever is sent to a remote model."""
        for remote_model in self.remote_models.values():
            remote_model.leave_out(names)

    def set_speed(self, speed: float) -> None:
        if self._cached_speech:
            self._cached_speech.speed = speed

    async def catch_up(self) -> None:
        """With a change of speed."""
        if self._cached_speech:
            await self._cached_speech.keep_ready(self._at_hand, Priority.AHEAD)

    def at_hand(self, text: str) -> Clip | None:
        """Takes nothing from the cores, which a lesson may be using."""
        return self._cached_speech.at_hand(text) if self._cached_speech else None

    async def announce(self, text: str, audio: Audio) -> None:
        """Outside any lesson."""
        if self._cached_speech:
            await audio.play(await self._cached_speech.heard_as(text, self._cached_speech.clip(text)))

    def session(
        self,
        lesson: Lesson,
        log: Trajectory,
        audio: Audio | None = None,
        draw: Callable[[View], None] = lambda view: None,
        harness: Harness | None = None,
        turns: TurnMode = "auto",
        waits: float = 1,
        who: Safeguarding | None = None,
    ) -> LessonSession:
        room, stt = Room(draw, self._warn, self._alert), self._engines.stt
        if audio and stt and self._cached_speech:
            detector = TurnDetector(turns)
            detector.waits = waits
            listener = Listener(detector, stt, self._engines.scheduler)
            room = Room(
                draw, self._warn, self._alert, Speaker(self._cached_speech, audio, detector), listener
            )
        disclosures = Disclosures(self._gate, self.records, self._alert, log, who or Safeguarding())
        lane = SafetyLane(self._gate, disclosures, log, self._alert)
        return LessonSession(lesson, harness or self.harness, log, room, lane)
