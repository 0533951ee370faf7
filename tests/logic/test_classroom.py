"""Children take turns at one device, and each one's settings take effect."""

import asyncio
import time

import pytest

from edge_tutor.english import lines
from edge_tutor.safety.classifier import Verdict
from edge_tutor.scheduler import now
from edge_tutor.storage.children.knowledge import knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.web.messages import FROM_PAGE
from tests.support.fakes import FakeClassifier, FakeRemote
from tests.support.school import enrol, files_holding, store, teach
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import in_virtual_time

__all__ = ["store"]


@in_virtual_time
async def test_each_child_is_greeted_and_carries_on_where_they_left_off(store):
    ada, bo = enrol(store, "Siobhan Byron", said_as="Shivawn"), enrol(store, "Bo")
    async with at_the_screen(store) as page:
        assert page.view.phase == "who"
        assert [tile["name"] for tile in page.hello["children"]] == ["Bo", "Siobhan", "Guest"]
        await page.ask(type="start", lesson="sums")
        assert page.view.phase == "who"
        await page.ask(type="sign_in", child=ada.id)
        assert page.heard == ["Hello, Shivawn!"]
        await page.ask(type="start", lesson="sums")
        await page.say("three")
        await page.begin(bo.id)
        assert page.heard[-1] == "What is two plus one?"
    async with at_the_screen(store) as page:
        await page.ask(type="sign_in", child=ada.id)
        assert page.hello["suggested"][0] == "sums"
        await page.ask(type="start", lesson="sums")
        assert page.heard[-2:] == [lines.WHERE_WE_STOPPED, "What is four plus one?"] and page.view.done == 1
        await page.say("five")
        await page.say("seven")
        assert page.view.phase == "finished"
        await page.begin(ada.id)
        assert page.heard[-1] == "What is two plus one?"
    assert knowledge_of(store, ada.id).skills["adding"].last == ("right",) * 3
    assert not knowledge_of(store, bo.id).skills


@in_virtual_time
async def test_a_lesson_that_was_never_closed_carries_on_after_its_last_answer(store):
    teach(store, ada := enrol(store, "Ada"), "rr", ends=False)
    async with at_the_screen(store) as page:
        await page.begin(ada.id)
        assert page.heard[-1] == "What is six plus one?"


@in_virtual_time
async def test_a_guest_leaves_only_a_note_and_a_childs_note_is_theirs(store, home):
    ada = enrol(store, "Ada")
    verdicts = {"turnip hurts": Verdict("flag", "danger_or_injury"), "i am sad": Verdict("flag", "distress")}
    async with at_the_screen(store, classifier=FakeClassifier(verdicts)) as page:
        await page.begin("guest")
        await page.say("three")
        async with page.microphone():
            await page.speak("turnip hurts")
            await asyncio.sleep(3)
        await asyncio.sleep(10)
        await page.screen_session.receive(FROM_PAGE.validate_python({"type": "sign_in", "child": ada.id}))
        assert page.view.phase == "grown_up" and page.hello["child"] == "guest"
        await page.ask(type="tap", control="grown_up")
        assert not store.sittings() and files_holding(home, "turnip") == ["notes.db"]
        await page.begin(ada.id)
        await page.say("i am sad")
    assert [(note.heard, note.child, note.screen) for note in page.records.flags(restricted=False)] == [
        ("turnip hurts", "guest", "This device"),
        ("i am sad", ada.id, "This device"),
    ]


@in_virtual_time
async def test_waiting_speed_button_and_captions_follow_the_child(store):
    usual, slow = enrol(store, "Ada"), enrol(store, "Bo", waits=2, voice_speed=0.7, captions=False)
    holder, seen = enrol(store, "Cy", hold_to_talk=True), {}
    async with at_the_screen(store) as page:
        for child in (slow, usual):
            await page.begin(child.id)
            page.room.played.clear()
            asked_at = now() - 1
            while not page.heard:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            nudged_after = round(now() - asked_at)
            await page.settle()
            ended_at = await page.say("four")
            seen[child.name] = (
                nudged_after,
                page.voice.speeds[-1],
                page.hello["captions"],
                page.room.played[0][0] - ended_at,
            )
            assert not page.view.hold_to_talk
        await page.begin(holder.id)
        assert page.view.hold_to_talk
    assert (seen["Ada"][:3], seen["Bo"][:3]) == ((8, 0.9, True), (16, 0.7, False))
    assert seen["Bo"][3] - seen["Ada"][3] == pytest.approx(0.6, abs=0.15)
    said = zip(page.voice.spoken, page.voice.speeds, strict=True)
    assert [speed for text, speed in said if text == lines.RECOVER] == [0.9, 0.7]  # kept ready at each


@in_virtual_time
async def test_a_level_skips_the_placement_and_an_assigned_lesson_leads_until_it_is_done(store):
    ada, bo = enrol(store, "Ada", maths_level="2"), enrol(store, "Bo")
    Roster(store).assign("sums", [bo.id])
    async with at_the_screen(store) as page:
        await page.ask(type="sign_in", child=ada.id)
        grades = {card["id"]: card["grade"] for card in page.hello["lessons"]}
        assert grades[page.hello["suggested"][0]] == "2"
        await page.ask(type="sign_in", child=bo.id)
        assert page.hello["suggested"][0] == "sums"
        teach(store, bo, "rrr")
        page.screen_session.refresh()
        assert page.hello["suggested"][0] != "sums"


@in_virtual_time
async def test_the_daily_limit_ends_a_lesson_between_questions_and_breaks_do_not_count(store, monkeypatch):
    noon = time.mktime((*time.localtime()[:3], 12, 0, 0, 0, 0, -1))
    days = [0]
    monkeypatch.setattr(time, "time", lambda: noon + now() + 86_400 * days[0])
    ada = enrol(store, "Ada", daily_minutes=1)
    async with at_the_screen(store) as page:
        await page.begin(ada.id)
        await page.ask(type="tap", control="pause")
        await asyncio.sleep(70)
        await page.ask(type="tap", control="resume")
        await page.say("three")
        assert page.view.phase == "lesson"
        for _ in range(12):
            await page.ask(type="tap", control="repeat")
        assert page.view.phase == "lesson"
        await page.say("five")
        assert (page.view.phase, page.heard[-1]) == ("finished", lines.ENOUGH[0])
        await page.begin(ada.id)
        assert page.heard == [lines.ENOUGH[0]]
        days[0] = 1
        await page.begin(ada.id)
        assert page.heard[-1] == "What is six plus one?"


@in_virtual_time
async def test_a_child_who_walks_away_is_signed_out(store):
    ada = enrol(store, "Ada")
    async with at_the_screen(store) as page:
        await page.begin(ada.id)
        await page.ask(type="tap", control="pause")
        await asyncio.sleep(150)
        assert page.view.phase == "paused"
        await asyncio.sleep(40)
        assert (page.view.phase, page.hello["child"]) == ("who", None)
        await page.ask(type="sign_in", child=ada.id)
        await asyncio.sleep(190)
        assert page.view.phase == "who"


@in_virtual_time
async def test_no_name_on_the_roster_reaches_a_remote_model(store):
    ada, remote = enrol(store, "Ada"), FakeRemote("say How lovely.")
    enrol(store, "Zoë Quill")
    async with at_the_screen(store, remotes={"converser": remote}) as page:
        await page.begin(ada.id)
        await page.say("ada and zoe have a rabbit")
    sent = " ".join(remote.sent).lower()
    assert "rabbit" in sent and "zoe" not in sent and "ada " not in sent


@in_virtual_time
async def test_a_test_alert_calls_until_an_adult_holds_the_button(store):
    async with at_the_screen(store) as page:
        await page.screen_session.test_alert()
        await asyncio.sleep(4)
        assert (page.view.phase, page.heard) == ("grown_up", [page.tutor.call])
        await page.ask(type="start", lesson="sums")
        assert page.view.phase == "grown_up"
        await page.ask(type="tap", control="grown_up")
        assert page.view.phase == "menu"
