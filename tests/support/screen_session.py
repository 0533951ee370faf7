"""A screen session on fake engines, from the child's side."""

import asyncio
from contextlib import asynccontextmanager

from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings
from edge_tutor.web.messages import FROM_PAGE
from edge_tutor.web.screen import Screen
from edge_tutor.web.screen_session import ScreenSession
from tests.support.rig import Rig
from tests.support.school import SUMS, add_lesson


class ChildSide(Rig):
    """The child's side of a screen session."""

    hello = last_view = None

    @property
    def view(self):
        return self.last_view

    def send(self, message):
        if isinstance(message, dict) and message["type"] == "hello":
            self.hello = message

    def draw(self, view):
        self.last_view = view

    async def ask(self, **message):
        self.room.played.clear()
        await self.screen_session.receive(FROM_PAGE.validate_python(message))
        await self.settle()

    async def settle(self):
        await asyncio.sleep(0.1)
        while self.view.face in ("hearing", "thinking", "speaking"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await asyncio.sleep(1)

    async def say(self, text):
        async with self.microphone():
            return await super().say(text)

    @asynccontextmanager
    async def microphone(self):
        """Only while it is needed, since minutes of silence are slow to hear."""
        task = asyncio.create_task(self.room.run_microphone())
        await asyncio.sleep(0.5)
        yield
        task.cancel()

    async def begin(self, child_id):
        await self.ask(type="tap", control="stop")
        await self.ask(type="sign_in", child=child_id)
        await self.ask(type="start", lesson="sums")


@asynccontextmanager
async def at_the_screen(store, lesson=SUMS, recalled=None, **engines):
    if lesson:
        add_lesson(text=lesson)
    screen = Screen()
    page = ChildSide(**{"branches": 0, "alert": screen.alert} | engines)
    screen.send, screen.draw = page.send, page.draw
    await page.tutor.warm_up()
    sign_in = SignIn(store, Settings(turns=engines.get("turns", "auto")))
    page.screen_session = ScreenSession(page.tutor, screen, page.room, sign_in, page.warnings.append)
    if recalled:
        page.screen_session.resume_from(recalled)
    page.outbox, watching = page.screen_session.attach(), asyncio.create_task(page.screen_session.monitor())
    try:
        yield page
    finally:
        watching.cancel()
        await page.screen_session.close()
