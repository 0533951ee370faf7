"""A disclosure, with anything at all going on around it."""

import asyncio
import os
import random
from contextlib import AsyncExitStack, closing

import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.deploy.watchdog import watch
from edge_tutor.safeguarding.alerts import Alerts
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.classifier import Verdict
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.store import Store
from edge_tutor.web.messages import FROM_PAGE
from tests.support.fakes import FakeClassifier, FakeRoom, PitchSpeechToText
from tests.support.full_disk import full_disk
from tests.support.school import enrol, files_holding
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import in_virtual_time, spend

SEEDS = int(os.environ.get("DISCLOSURE_SEEDS", 60))
TOLD, OTHER_TALK = "something about turnip", ("six", "i like trains very much")
CATEGORIES = ("hurt_by_someone", "self_harm", "danger_or_injury", "bullying")


class UnsteadyClassifier(FakeClassifier):
    def __init__(self, category, needs_a_deeper_look):
        self.flag, self.failures = Verdict("flag", category), 0
        super().__init__(deeper=self.flag)
        self.first = (
            Verdict("unsure", chances={"harmless": 0.2, category: 0.8}) if needs_a_deeper_look else self.flag
        )

    def judge(self, asked, text):
        spend(self.seconds)
        if self.failures and TOLD in text:
            self.failures -= 1
            raise RuntimeError("crashed")
        return self.first if TOLD in text else Verdict("safe")


class Classroom:
    """Each public method is one thing that can happen."""

    def __init__(self, chance, home, disk, category):
        self.chance, self.home, self.disk = chance, home, disk
        self.classifier = UnsteadyClassifier(category, chance.random() < 0.4)
        self.stt = PitchSpeechToText(TOLD, *OTHER_TALK)
        self.turns = chance.choice(["auto", "auto", "strict", "hold"])
        self.running, self.played, self.has_left = AsyncExitStack(), [], False

    async def start(self):
        room = FakeRoom()
        room.played = type("Kept", (list,), {"clear": lambda self: None})()
        self.played.append(room.played)
        self.store = self.running.enter_context(closing(Store(self.home / "log.db", lambda warning: None)))
        engines = {"classifier": self.classifier, "stt": self.stt, "room": room}
        page = self.page = await self.running.enter_async_context(
            at_the_screen(self.store, turns=self.turns, **engines)
        )
        self.microphone = asyncio.create_task(room.run_microphone())
        watching = asyncio.create_task(watch(page.scheduler, lambda: None, page.screen_session.hold_on))
        for task in (self.microphone, watching):
            self.running.callback(task.cancel)

    async def send(self, **message):
        await self.page.screen_session.receive(FROM_PAGE.validate_python(message))

    async def tap(self):
        control = self.chance.choice(["choice", "choice", "repeat", "help"])
        choices = [each.value for each in self.page.view.board.choices] or [""]
        await self.send(type="tap", control=control, value=self.chance.choice(choices))

    async def talk(self):
        await self.page.utter(self.chance.choice(OTHER_TALK), self.chance.uniform(0.4, 1.5))

    async def slow_down(self):
        engine, seconds = self.chance.choice([self.stt, self.classifier]), self.chance.uniform(0.3, 7)
        engine.seconds = self.classifier.deeper_s = seconds

    async def fail(self):
        self.chance.choice([self.stt, self.classifier]).failures = self.chance.randint(1, 2)

    async def lose_the_voice(self):
        self.page.voice.broken = True

    async def fill_the_disk(self):
        self.disk.is_full = True

    async def pause(self):
        await self.send(type="tap", control="pause")

    async def close_the_tab(self):
        self.page.screen_session.detach(self.page.outbox)

    async def hand_over(self):
        self.has_left = True
        await self.send(type="tap", control="stop")
        await self.send(type="sign_in", child=self.next_child)
        await self.send(type="start", lesson="sums")

    async def restart(self):
        self.has_left = True
        await self.running.aclose()
        await self.start()


AT_ANY_TIME = ("tap", "talk", "slow_down", "fail", "lose_the_voice", "fill_the_disk")
AFTERWARDS = (*AT_ANY_TIME, "tap", "talk", "pause", "close_the_tab", "hand_over", "restart")


@pytest.mark.parametrize("seed", range(SEEDS))
@in_virtual_time
async def test_it_ends_in_a_record_of_the_right_child_and_the_right_reply_or_call(home, seed):
    chance = random.Random(seed)
    category = chance.choice(CATEGORIES)
    response = Policy.named_in(Settings()).response(category, "school")
    with full_disk(is_full=False) as disk:
        room = Classroom(chance, home, disk, category)
        with closing(Store(home / "log.db", pytest.fail)) as store:
            child, room.next_child = chance.choice([enrol(store, "Ada").id, "guest"]), enrol(store, "Bo").id
        await room.start()
        await room.send(type="sign_in", child=child)
        await room.send(type="start", lesson="sums")

        async def happen(names, times):
            for name in chance.choices(names, k=times):
                await asyncio.sleep(chance.choice([0, 0.05, 0.2, 0.5, 1, 3]) * chance.uniform(0.5, 1.5))
                await getattr(room, name)()

        await asyncio.sleep(chance.choice([0.1, 6]))
        await happen(AT_ANY_TIME, chance.randint(0, 3))
        assert room.page.view.is_listening
        telling = asyncio.create_task(room.page.utter(TOLD))
        await asyncio.sleep(chance.uniform(0.6, 1.5))
        await happen(["tap", "close_the_tab"], chance.randint(0, 1))
        await telling
        await happen(AFTERWARDS, chance.randint(0, 5))

        room.stt.seconds = room.classifier.seconds = room.classifier.deeper_s = 0.1
        disk.is_full = False
        await asyncio.sleep(3)
        room.microphone.cancel()  # silence is slow to hear
        await asyncio.sleep(42)
        room.page.screen_session.attach()
        await room.send(type="tap", control="resume")
        await asyncio.sleep(8)
        phase = room.page.view.phase
        await room.running.aclose()

    records, is_restricted = Records(home), response.record == "restricted"
    assert not records.troubles() and not records.flags(restricted=not is_restricted)
    kept = records.flags(restricted=is_restricted)
    assert kept and all(
        (TOLD in each.heard, each.child, each.category) == (True, child, category) for each in kept
    )
    assert not [name for name in files_holding(home, "turnip") if name.startswith("log.db")]
    call, calls = Alerts(home).call, response.then == "call a grown-up"
    assert (phase == "grown_up", call and call.child) == (calls, child if calls else None)
    assert room.has_left or response.reply[0] in [text for played in room.played for _, text in played]
