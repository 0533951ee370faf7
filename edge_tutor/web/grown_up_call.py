"""The call for a grown-up: it is stored as soon as it is needed, and sounds until an adult ends it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from itertools import chain, repeat

from edge_tutor.safeguarding.alerts import Alerts, Call
from edge_tutor.web.named_tasks import NamedTasks
from edge_tutor.web.resume_point import THE_DEVICE

_FIRST_CALLS_S, _BETWEEN_LATER_CALLS_S = (3.0,) * 4, 30.0


class GrownUpCall:
    def __init__(self, alerts: Alerts, jobs: NamedTasks, call_aloud: Callable[[], Awaitable[None]]) -> None:
        self._alerts, self._jobs, self._call_aloud = alerts, jobs, call_aloud
        self.screen_names = {THE_DEVICE: "This device"}

    @property
    def place(self) -> str | None:
        """Of the screen that is calling, if one is."""
        return self._alerts.call.place if self._alerts.call else None

    def name_of(self, place: str) -> str:
        return self.screen_names.get(place, "A tablet")

    def begin(self, place: str, child: str | None) -> None:
        """With no child it is a test, which gives way to a real call."""
        if all(each.child != child for each in self._alerts.calls):
            call = Call(place=place, screen=self.name_of(place), child=child, unix_time=time.time())
            self._alerts.set_calls([*(each for each in self._alerts.calls if not each.is_a_test), call])
            self.sound()

    def end(self, child: str | None) -> None:
        """Another child's call goes on."""
        self._alerts.set_calls(each for each in self._alerts.calls if each.child != child)
        if not self._alerts.call:
            self._jobs.cancel("call")

    def end_beside(self, here: str | None) -> None:
        """An adult is at the screen. That ends the call for the child who is `here`, or else the first."""
        children = [each.child for each in self._alerts.calls]
        self.end(here if here in children or not children else children[0])

    def sound(self) -> None:
        """Afresh, for a screen that may not have heard it."""
        if self._alerts.call:
            self._jobs.run("call", self._keep_calling())

    async def _keep_calling(self) -> None:
        for wait_s in chain(_FIRST_CALLS_S, repeat(_BETWEEN_LATER_CALLS_S)):
            await asyncio.sleep(wait_s)
            await self._call_aloud()
