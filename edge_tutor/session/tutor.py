"""What every session shares, which knows no child; and the making of one child's session."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from edge_tutor.audio.interface import Audio
from edge_tutor.audio.samples import Clip
from edge_tutor.audio.turn_detector import TurnDetector
from edge_tutor.config.settings import Settings, TurnMode
from edge_tutor.dialogue.policy import DialoguePolicy
from edge_tutor.english import aside_lines, conversation_lines, lines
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
from edge_tutor.session.harness import Harness
from edge_tutor.session.lesson_session import LessonSession, SessionParts
from edge_tutor.session.listener import Listener
from edge_tutor.session.safety_lane import SafetyLane
from edge_tutor.session.speaker import Speaker
from edge_tutor.session.speculator import Speculator
from edge_tutor.storage.cache import Cache
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from edge_tutor.tts.cached_speech import CachedSpeech, Synthesiser

_ALWAYS_AT_HAND = (
    *(*lines.NEUTRAL, *lines.NOT_HEARD, *dict.fromkeys(chain(*aside_lines.OPENS_CHAT.values()))),
    *(conversation_lines.GOOD_QUESTION + conversation_lines.WILL_WAIT + conversation_lines.HEARD_THE_WORKING),
    *(*conversation_lines.SORRY_MISHEARD, *conversation_lines.GOOD_PLAN),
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
        self.engines, self._policy, self._settings, self._warn = engines, policy, settings, warn
        self._alert: Alert = alert or (lambda text, child=None, is_private=False: warn(text))
        self.records, self.call = records, policy.call
        cache = cache or Cache()
        self._synthesiser = engines.voice and Synthesiser(engines.voice, engines.scheduler, cache, warn)
        self._usual_speech = self.speech_at(settings.voice_speed)
        responses = (policy.response(category, settings.mode) for category in policy.categories)
        self._set_lines = {*(response.reply[0] for response in responses), *_ALWAYS_AT_HAND}
        budget = Budget(settings.remote_tokens, settings.remote_slots)
        self.remote_models = {
            role: RemoteModel(each, budget, warn, settings.remote_wait_s)
            for role, each in engines.remotes.items()
        }
        remote = engines.remotes["converser"].identity if "converser" in engines.remotes else ""
        self._replies = ReplyCache(
            cache, f"{engines.converser.identity}; {engines.classifier.identity}; {remote}"
        )

    async def warm_up(self, speech: CachedSpeech | None = None) -> None:
        """Voices the set lines: at the usual speed, or at a child's while nothing else needs the cores."""
        if each := speech or self._usual_speech:
            await each.keep_ready(self._set_lines, Priority.AHEAD if speech else Priority.SPEAKING)

    def speech_at(self, speed: float) -> CachedSpeech | None:
        return self._synthesiser.at(speed) if self._synthesiser else None

    def at_hand(self, text: str) -> Clip | None:
        """Takes nothing from the cores, which a lesson may be using."""
        return self._usual_speech.at_hand(text) if self._usual_speech else None

    async def announce(self, text: str, audio: Audio, speech: CachedSpeech | None = None) -> None:
        """Outside any lesson."""
        if speech := speech or self._usual_speech:
            await audio.play(await speech.heard_as(text, speech.clip(text)))

    def harness(self, speech: CachedSpeech | None = None, names: str = "") -> Harness:
        """A new one, with drafts and verdicts of its own. No remote model is sent the `names`."""
        engines, settings, remote, used = self.engines, self._settings, self.remote_models.get, Counter[str]()
        scheduler, names = engines.scheduler, f"{settings.child} {names}"
        gate = SafetyGate(engines.classifier, scheduler, self._policy, settings.mode, self._warn)
        local = LocalConverser(engines.converser, scheduler, gate.lets_say, used)
        converser = Converser(local, self._replies, remote("converser"), self._warn, names)
        speech = speech or self.speech_at(settings.voice_speed)
        return Harness(
            EagerResponder(engines.eager, scheduler, gate.lets_say),
            converser,
            Speculator(converser, gate, speech, settings.branches, used),
            Planner(engines.planner, scheduler, used, remote("planner"), names),
            engines.paraphrases,
        )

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
        """The harness holds the child's voice speed, and must be this session's alone."""
        harness, engines, listener = harness or self.harness(), self.engines, None
        gate, speech = harness.speculator.gate, harness.speculator.cached_speech
        disclosures = Disclosures(gate, self.records, self._alert, log, who or Safeguarding())
        lane = SafetyLane(gate, disclosures, log, self._alert, engines.paraphrases)
        if audio and engines.stt and speech:
            detector = TurnDetector(turns)
            detector.waits = waits
            speaker, asking = Speaker(speech, audio, detector), lambda: Progress.of(log).asking(lesson)
            listener = Listener(audio, detector, speaker, engines.stt, engines.scheduler, lane, asking)
        policy = DialoguePolicy(self._policy, self._settings.mode, is_aloud=listener is not None)
        return LessonSession(SessionParts(lesson, log, policy, harness, lane, listener, draw, self._warn))
