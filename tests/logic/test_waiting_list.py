"""Several screens want one tutor."""

import asyncio

from edge_tutor.scheduler import now
from edge_tutor.web.resume_point import THE_DEVICE
from edge_tutor.web.waiting_list import WaitingList
from tests.support.school import enrol, store
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import in_virtual_time

__all__ = ["store"]


def joining(waiting_list, place, told):
    async def must_wait():
        told.append(place)

    return asyncio.create_task(waiting_list.wait_for_turn(place, must_wait))


@in_virtual_time
async def test_screens_wait_in_order_and_never_take_over_a_childs_name(store):
    ada, told = enrol(store, "Ada"), []
    async with at_the_screen(store) as page:
        waiting_list = WaitingList(page.screen_session)
        await page.begin(ada.id)
        first, second = joining(waiting_list, "first", told), joining(waiting_list, "second", told)
        await joining(waiting_list, THE_DEVICE, told)  # a reload
        for answer in ("three", "five", "seven"):
            await page.say(answer)
        assert told == ["first", "second"] and not first.done() and page.screen_session.sign_in.child == ada
        await page.ask(type="tap", control="stop")
        await page.ask(type="sign_in", child=None)
        assert first.done() and not second.done() and page.screen_session.lease.place == "first"
        await page.ask(type="sign_in", child=ada.id)
        touched_at = now()
        assert await second and 40 < now() - touched_at < 50 and page.screen_session.sign_in.child is None


@in_virtual_time
async def test_a_tablet_is_not_heard_through_the_devices_own_speaker(store):
    async with at_the_screen(store) as page:
        await joining(WaitingList(page.screen_session), "tablet", [])
        page.screen_session.attach()
        assert page.hello["audio"] == "browser"
        await page.begin(None)
        assert page.view.phase == "lesson" and not page.heard
