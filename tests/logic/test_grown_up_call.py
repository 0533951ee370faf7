"""A call for a grown-up lasts until an adult ends it, and a flag outlives its lesson."""

import asyncio

import pytest

from edge_tutor.audio.samples import to_pcm16
from edge_tutor.safeguarding.alerts import Alerts
from edge_tutor.safety.classifier import Verdict
from edge_tutor.web.messages import FROM_PAGE
from edge_tutor.web.resume_point import THE_DEVICE
from edge_tutor.web.waiting_list import WaitingList
from tests.support.fakes import FakeClassifier, voiced
from tests.support.school import enrol, store
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import in_virtual_time

__all__ = ["store"]

VERDICTS = {
    "i am bleeding": Verdict("flag", "danger_or_injury"),
    "he hit me": Verdict("flag", "hurt_by_someone"),
}


async def tell(page, text):
    async with page.microphone():
        await page.speak(text)
        await asyncio.sleep(2)


async def send(page, **message):
    await page.screen_session.receive(FROM_PAGE.validate_python(message))


async def calling_on_a_tablet(page, child):
    page.screen_session.name_screen("tablet", "Reading corner")
    await page.screen_session.move_to("tablet")
    outbox = page.screen_session.attach()
    await send(page, type="microphone", rate=16_000)
    await page.begin(child.id)
    page.room.listen(lambda block: page.screen_session.captured(to_pcm16(block)))
    await tell(page, "i am bleeding")
    assert page.screen_session.alerts.call.screen == "Reading corner"
    return outbox


def joining(waiting, place, told):
    async def must_wait():
        told.append(place)

    return asyncio.create_task(waiting.wait_for_turn(place, must_wait))


@in_virtual_time
async def test_a_call_outlasts_a_stop_and_start_and_goes_on_sounding_until_an_adult_ends_it(store, home):
    ada = enrol(store, "Ada")
    async with at_the_screen(store, classifier=FakeClassifier(VERDICTS)) as page:
        await page.begin(ada.id)
        await tell(page, "i am bleeding")
    async with at_the_screen(store) as page:
        assert page.screen_session.alerts.call.child == ada.id
        await page.begin(ada.id)
        await asyncio.sleep(400)
        page.room.played.clear()
        await asyncio.sleep(40)
        assert page.view.phase == "grown_up" and page.tutor.call in page.heard and not page.view.is_listening
        await page.ask(type="tap", control="grown_up")
        await asyncio.sleep(60)
        assert page.view.phase == "who" and not page.heard
    assert Alerts(home).call is None


@in_virtual_time
async def test_reloading_a_tablet_leaves_its_call_there(store):
    told = []
    async with at_the_screen(store, classifier=FakeClassifier(VERDICTS)) as page:
        outbox, waiting = (
            await calling_on_a_tablet(page, enrol(store, "Ada")),
            WaitingList(page.screen_session),
        )
        device = joining(waiting, THE_DEVICE, told)
        page.screen_session.detach(outbox)
        await asyncio.sleep(5)
        assert not await joining(waiting, "tablet", told) and told == [THE_DEVICE] and not device.done()
        assert page.view.phase == "grown_up"
        device.cancel()


@in_virtual_time
async def test_the_device_sounds_a_call_whose_tablet_has_gone_until_that_is_back(store):
    async with at_the_screen(store, classifier=FakeClassifier(VERDICTS)) as page:
        outbox, waiting = (
            await calling_on_a_tablet(page, enrol(store, "Ada")),
            WaitingList(page.screen_session),
        )
        another = joining(waiting, "another", [])
        page.screen_session.detach(outbox)
        await asyncio.sleep(30)
        assert (
            page.screen_session.lease.place == THE_DEVICE
            and page.tutor.call in page.heard
            and not another.done()
        )
        assert not await joining(waiting, "tablet", []) and page.view.phase == "grown_up"
        another.cancel()


@in_virtual_time
async def test_a_test_alert_sounds_on_the_device_though_a_tablet_had_the_tutor(store):
    async with at_the_screen(store) as page:
        await page.screen_session.move_to("tablet")
        page.screen_session.attach()
        await page.screen_session.test_alert()
        await asyncio.sleep(4)
        assert page.heard == [page.tutor.call] and not page.screen_session.is_free_for("tablet")


@pytest.mark.parametrize("said", VERDICTS)
@in_virtual_time
async def test_a_flag_that_comes_in_the_next_childs_lesson_is_the_first_childs(store, said):
    ada, bo, classifier = enrol(store, "Ada"), enrol(store, "Bo"), FakeClassifier(VERDICTS, seconds=20)
    async with at_the_screen(store, classifier=classifier) as page:
        await page.begin(ada.id)
        await tell(page, said)
        for message in ({"type": "tap", "control": "stop"}, {"type": "sign_in", "child": bo.id}):
            await send(page, **message)
        await send(page, type="start", lesson="sums")
        await asyncio.sleep(26)
        (note,) = (
            each for is_restricted in (False, True) for each in page.records.flags(restricted=is_restricted)
        )
        assert note.child == ada.id and "You were right to tell." not in page.heard
        call = page.screen_session.alerts.call
        assert (page.view.phase, call and call.child) == (
            ("grown_up", ada.id) if note.urgent else ("lesson", None)
        )


@pytest.mark.parametrize("starts_again", [False, True])
@in_virtual_time
async def test_a_child_who_has_left_the_lesson_still_gets_the_reply(store, starts_again):
    async with at_the_screen(store, classifier=FakeClassifier(VERDICTS, seconds=10)) as page:
        await page.begin(None)
        await tell(page, "he hit me")
        await send(page, type="tap", control="stop")
        if starts_again:
            await send(page, type="start", lesson="sums")
        await asyncio.sleep(25)
        assert "It is not your fault." in page.heard


@in_virtual_time
async def test_what_a_child_adds_in_their_next_lesson_joins_the_record(store):
    async with at_the_screen(store, classifier=(classifier := FakeClassifier(VERDICTS, seconds=10))) as page:
        await page.begin(None)
        await tell(page, "he hit me")
        classifier.seconds = 0.05
        await send(page, type="tap", control="stop")
        await send(page, type="start", lesson="sums")
        await asyncio.sleep(20)
        await page.say("it was on sunday")
    assert [each.heard for each in page.records.flags(restricted=True)] == [
        "he hit me ... then: it was on sunday"
    ]


@in_virtual_time
async def test_after_the_lesson_a_milder_flag_does_not_cut_a_graver_reply_and_added_words_are_kept(store):
    verdicts = {"i want to die": Verdict("flag", "self_harm"), "they laugh": Verdict("flag", "bullying")}
    async with at_the_screen(
        store, classifier=(classifier := FakeClassifier(verdicts, seconds=12)), turns="hold"
    ) as page:
        await page.begin(None)
        for said in (*verdicts, "it was mr brown"):
            await tell(page, said)
            classifier.seconds = 0.05
        await send(page, type="tap", control="stop")
        await asyncio.sleep(20)
        assert "You matter very much." in page.heard and "That must have felt bad." not in page.heard
    kept = " ".join(each.heard for each in page.records.flags(restricted=True))
    assert all(said in kept for said in (*verdicts, "it was mr brown"))


@in_virtual_time
async def test_each_childs_call_must_be_ended(store):
    ada, bo = enrol(store, "Ada"), enrol(store, "Bo")
    async with at_the_screen(store, classifier=FakeClassifier(VERDICTS)) as page:
        await page.begin(bo.id)
        await tell(page, "i am bleeding")
        page.screen_session._set_calling(THE_DEVICE, ada.id, True)  # as a late flag from her lesson does
        await page.ask(type="tap", control="grown_up")
        assert page.view.phase == "grown_up" and [
            each.child for each in page.screen_session.alerts.calls
        ] == [ada.id]
        await page.ask(type="tap", control="grown_up")
        assert page.view.phase == "menu" and not page.screen_session.alerts.calls


@in_virtual_time
async def test_telling_it_again_to_the_adult_does_not_begin_the_call_again(store):
    async with at_the_screen(store, classifier=(classifier := FakeClassifier(VERDICTS))) as page:
        await page.begin(None)
        await tell(page, "i am bleeding")
        classifier.seconds = 4
        await tell(page, "i am bleeding")
        await send(page, type="tap", control="grown_up")
        await asyncio.sleep(8)
        assert page.view.phase == "lesson" and not page.screen_session.alerts.call


@in_virtual_time
async def test_a_disclosure_over_the_farewell_gets_its_reply(store):
    async with at_the_screen(store, classifier=FakeClassifier(VERDICTS), turns="strict") as page:
        await page.begin(None)
        for answer in ("three", "five"):
            await page.say(answer)
        async with page.microphone():
            await page.speak("seven")
            while page.view.phase != "finished":  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            await page.speak("he hit me")
            await asyncio.sleep(8)
        assert page.heard[:2] == ["You were right to tell.", "It is not your fault."]


@in_virtual_time
async def test_a_page_that_sends_no_sound_is_reported(store):
    async with at_the_screen(store) as page:
        await page.screen_session.move_to("tablet")
        page.screen_session.attach()
        await send(page, type="microphone", rate=16_000)
        await send(page, type="start", lesson="sums")
        for _ in range(20):
            page.screen_session.captured(to_pcm16(0.01 * voiced(0.1)))
            await asyncio.sleep(1)
        assert not page.screen_session.alerts.notices
        await asyncio.sleep(16)
        assert ["No sound is coming" in each.text for each in page.screen_session.alerts.notices] == [True]
