"""A whole tutor on fake engines, and a child to talk to it."""

import asyncio
from contextlib import asynccontextmanager

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.bench import ablation
from edge_tutor.config.settings import Settings, home
from edge_tutor.log.events import ChildTapped
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.models.engines import Engines
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.scheduler import Scheduler, now
from edge_tutor.session.tutor import Tutor
from edge_tutor.teaching.lesson import Lesson
from tests.support.fakes import (
    FakeClassifier,
    FakeLanguageModel,
    FakeRoom,
    FakeSpeechToText,
    FakeTextToSpeech,
    voiced,
)

SUMS = [{"ask": "What is 4 plus 3?", "answer": "7"}, {"ask": "What is 2 plus 2?", "answer": "4"}]


class Rig:
    def __init__(
        self,
        *,
        converser=None,
        eager=None,
        classifier=None,
        mode="school",
        stt=None,
        voice=None,
        room=None,
        log=None,
        planner=None,
        remotes=None,
        cache=None,
        alert=None,
        paraphrases=None,
        **settings,
    ):
        self.converser, self.eager = converser or FakeLanguageModel(), eager or FakeLanguageModel()
        self.classifier = classifier or FakeClassifier()
        self.stt, self.voice, self.room = (
            stt or FakeSpeechToText(),
            voice or FakeTextToSpeech(),
            room or FakeRoom(),
        )
        self.log, self.records = Trajectory() if log is None else log, Records(home())
        self.warnings, self.views = [], []
        self.planner = planner or FakeLanguageModel()
        writers = self.eager, self.converser, self.planner
        engines = Engines(
            Scheduler(), self.classifier, *writers, self.stt, self.voice, remotes or {}, paraphrases
        )
        self.scheduler, settings = engines.scheduler, Settings(mode=mode, **settings)
        self.policy = Policy.named_in(settings)
        self.tutor = Tutor(engines, self.policy, settings, self.records, self.warnings.append, cache, alert)

    @property
    def heard(self):
        """What has come out of the speaker since the child last began to speak or tapped."""
        return [text for _, text in self.room.played]

    @property
    def view(self):
        return self.session.view

    def events(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    async def speak(self, *transcripts, samples=None):
        """Returns as the speech ends, with the time of that."""
        samples = voiced(0.5) if samples is None else samples
        self.room.played.clear()
        if transcripts:
            self.stt.coming += transcripts
        ends_at = self.room.say(samples) + len(samples) / HEARING_RATE
        await asyncio.sleep(ends_at - now())
        return ends_at

    async def say(self, *transcripts, samples=None):
        """Returns once the reply is over, with the time at which the speech ended."""
        ended_at = await self.speak(*transcripts, samples=samples)
        await asyncio.sleep(0.25)
        await self.settle()
        return ended_at

    async def utter(self, phrase, seconds=1.5):
        """For a `PitchSpeechToText`."""
        return await self.speak(samples=self.stt.sound_of(phrase, seconds))

    async def tap(self, control, value=""):
        self.room.played.clear()
        self.session.tap(ChildTapped(control=control, value=value))
        await self.settle()

    async def settle(self):
        await self.session.replied()
        while self.view.face in ("hearing", "thinking", "speaking"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await asyncio.sleep(1)


@asynccontextmanager
async def lesson(
    items=SUMS,
    *,
    settles=True,
    plain_loop=False,
    drafts=False,
    turns="auto",
    adapt=False,
    knowledge=None,
    **engines,
):
    """A lesson whose first question has just been asked, if it `settles`.

    Without `drafts`, it has no branches."""
    rig = Rig(**({} if drafts else {"branches": 0}) | engines)
    await rig.tutor.warm_up()
    rig.harness = ablation.plain_loop(rig.tutor.harness()) if plain_loop else rig.tutor.harness()
    rig.session = rig.tutor.session(
        items if isinstance(items, Lesson) else Lesson(title="Test", items=items, adapt=adapt),
        rig.log,
        rig.room,
        lambda view: rig.views.append((now(), view)),
        rig.harness,
        turns,
    )
    rig.session.seed = 1  # its lines set the timing, and so the hiss under each word
    microphone = asyncio.create_task(rig.room.run_microphone())
    rig.session.start("test", knowledge)
    if settles:
        await rig.settle()
    try:
        yield rig
    finally:
        microphone.cancel()
        await rig.session.close()
