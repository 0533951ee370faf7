"""A long day at one device."""

import asyncio
import cProfile
import gc
import pstats
import sys
import threading

from tests.support import fakes
from tests.support.school import enrol, store
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import VirtualLoop

__all__ = ["store"]

LESSON = "title: Sums\nitems:\n" + "".join(
    f"  - {{ask: 'What is {n} plus {9 - n}?', answer: 9, choices: '8, 9, 7'}}\n" for n in range(1, 9)
)
ROUNDS = 200  # of ten turns


def test_two_thousand_turns_leave_no_more_memory_tasks_threads_or_work_behind(store, monkeypatch):
    monkeypatch.setattr(fakes.FakeTextToSpeech, "haste", 10)  # hours of speech are slow to fake
    children, measured = [enrol(store, name) for name in ("Ada", "Bo")], {}

    async def a_lesson(page, child):
        await page.begin(child.id)
        await page.say("I have a dog")
        for value in "899999999":
            await page.ask(type="tap", control="choice", value=value)
        assert page.view.phase == "finished"
        for fake in (page.converser, page.eager, page.planner, page.classifier, page.voice):
            for record in (each for each in vars(fake).values() if isinstance(each, list)):
                record.clear()
        page.room.sounds = asyncio.Queue()

    async def a_day():
        async with at_the_screen(store, LESSON, branches=3) as page:
            for number in range(1, ROUNDS + 1):
                if number not in (ROUNDS // 4, ROUNDS):
                    await a_lesson(page, children[number % 2])
                    continue
                with cProfile.Profile() as profile:
                    await a_lesson(page, children[0])
                calls = pstats.Stats(profile).total_calls
                del profile
                gc.collect()
                measured[number] = (
                    calls,
                    sys.getallocatedblocks(),
                    len(asyncio.all_tasks()),
                    threading.active_count(),
                )
            assert not page.warnings

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        runner.run(a_day())
    (calls, blocks, *running), (late_calls, late_blocks, *late_running) = measured.values()
    assert late_running == running and late_calls < 1.15 * calls
    assert late_blocks - blocks < 1500  # under one object for each turn between the two
