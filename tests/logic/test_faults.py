"""What the child hears, and what is kept, when something outside the lesson goes wrong."""

import asyncio
import time
from itertools import pairwise

import pytest

from edge_tutor.config.settings import home
from edge_tutor.deploy.watchdog import watch
from edge_tutor.english import lines
from edge_tutor.log.events import Graded
from edge_tutor.scheduler import now
from edge_tutor.storage.children.summary import summaries
from edge_tutor.web.retention import expire_now
from tests.support.fakes import FakeSpeechToText
from tests.support.school import enrol, store, teach
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import in_virtual_time, spend

__all__ = ["store"]
YEAR_S = 365 * 86_400


def answers_of(store, child):
    return [each.answer for each in store.history(child.id, ["graded"]) if isinstance(each, Graded)]


class StuckRecogniser(FakeSpeechToText):
    def transcribe(self, samples, earlier=None):
        spend(20)
        return super().transcribe(samples)


@in_virtual_time
async def test_while_an_engine_hangs_the_child_is_spoken_to_and_no_heartbeat_is_given(store):
    async with at_the_screen(store, stt=StuckRecogniser()) as page:
        signs = []
        watching = asyncio.create_task(
            watch(page.scheduler, lambda: signs.append(now()), page.screen_session.hold_on)
        )
        await page.begin(None)
        assert lines.HOLD_ON not in page.heard
        ended_at = await page.say("three")
        watching.cancel()
    assert page.heard[:3] == [lines.HOLD_ON] * 3 and "three" in page.heard[3].lower()
    assert page.room.played[0][0] - ended_at < 5
    assert max(later - earlier for earlier, later in pairwise(signs)) >= 19


@pytest.mark.parametrize("is_a_guest", [False, True])
@in_virtual_time
async def test_after_a_crash_the_same_child_is_asked_the_same_question(store, is_a_guest):
    ada, resume_points = enrol(store, "Ada"), []
    async with at_the_screen(store) as page:
        page.screen_session.on_change = resume_points.append
        await page.begin("guest" if is_a_guest else ada.id)
        await page.say("three")
        last = resume_points[-1]
    async with at_the_screen(store, recalled=last) as page:
        await page.settle()
        assert page.hello["child"] == last.child and page.heard[-1] == "What is four plus one?"
    assert bool(store.sittings()) != is_a_guest


@in_virtual_time
async def test_through_a_full_disk_the_lesson_goes_on_and_is_saved_once_there_is_room(store):
    ada, told = enrol(store, "Ada"), []
    store.warn = told.append
    async with at_the_screen(store) as page:
        store.database.execute("PRAGMA max_page_count = 1")  # it grows no further
        await page.begin(ada.id)
        for answer in ("three", "five", "seven"):
            await page.say(answer)
        assert page.view.phase == "finished" and "disk is full" in told[-1] and "Make room" in told[-1]
        assert len(answers_of(store, ada)) < 3
        assert (
            "Make room" in page.screen_session.why_busy()
        )  # or a child who was then deleted would come back
        store.database.execute("PRAGMA max_page_count = 1000000")
        assert not page.screen_session.why_busy()
        assert answers_of(store, ada) == ["3", "5", "7"]


@pytest.mark.parametrize("jump_s", [-20 * YEAR_S, 20 * YEAR_S])
@in_virtual_time
async def test_a_clock_that_jumps_loses_no_lesson_and_adds_no_minutes(store, monkeypatch, jump_s):
    ada, told, true_time = enrol(store, "Ada", daily_minutes=5), [], time.time
    teach(store, ada, "r")
    (home() / "settings.yaml").write_text("keep_days: 30")
    async with at_the_screen(store) as page:
        await page.begin(ada.id)
        await page.say("three")
        monkeypatch.setattr(time, "time", lambda: true_time() + jump_s)
        await page.say("five")
        await page.begin(ada.id)
        await page.say("seven")
        assert page.view.phase == "finished"
    await expire_now(told.append)
    assert answers_of(store, ada) == ["7", "3", "5", "7"]
    assert sum(each.seconds for each in summaries(store, ada.id)) < 300
    assert ["the clock may be wrong" in each for each in told] == [True] * (jump_s > 0)


@in_virtual_time
async def test_one_lesson_under_a_wrong_clock_does_not_keep_later_ones_for_ever(store, monkeypatch):
    ada, true_time = enrol(store, "Ada"), time.time
    (home() / "settings.yaml").write_text("keep_days: 30")
    for ahead_s in (20 * YEAR_S, -40 * 86_400, 0):
        with monkeypatch.context() as then:
            then.setattr(time, "time", lambda by=ahead_s: true_time() + by)
            teach(store, ada, "r")
    await expire_now(pytest.fail)
    assert [round((each.begun - time.time()) / YEAR_S, 2) for each in summaries(store, ada.id)] == [20, 0]
