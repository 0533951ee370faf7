"""The server, on loopback, with fake engines behind it."""

import asyncio
import json
from contextlib import asynccontextmanager
from http.client import HTTPConnection

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings
from edge_tutor.problem import Problem
from edge_tutor.web.grown_ups.request_context import AdminApp
from edge_tutor.web.middleware import MAX_MESSAGE_BYTES
from edge_tutor.web.screen import Screen
from edge_tutor.web.screen_session import ScreenSession
from edge_tutor.web.server import listening_socket, server_for
from tests.support import fakes
from tests.support.rig import Rig


@pytest.fixture(autouse=True)
def instant_engines(monkeypatch):
    monkeypatch.setattr(fakes, "spend", lambda seconds: None)


@asynccontextmanager
async def served():
    screen_session = ScreenSession(Rig().tutor, Screen(), None, SignIn(None, Settings()), pytest.fail)
    server = server_for(AdminApp(screen_session, pytest.fail))
    with listening_socket(Settings(port=0)) as listening:
        host = f"127.0.0.1:{listening.getsockname()[1]}"
        serving = asyncio.create_task(server.serve([listening]))
        try:
            async with asyncio.timeout(60):
                yield host
        finally:
            server.should_exit = True
            await serving
            await screen_session.close()


def page(host, origin=None):
    return connect(f"ws://{host}/socket", origin=origin or f"http://{host}", proxy=None)


async def phase_reached(socket, phase):
    async for message in socket:
        if isinstance(message, str) and json.loads(message).get("view", {}).get("phase") == phase:
            return True
    return False


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_only_the_tutors_own_page_may_open_the_socket(origin):
    async def check():
        async with served() as host:
            with pytest.raises(InvalidStatus, match="403"):
                await page(host, origin)
            with pytest.raises(InvalidStatus, match="403"):
                await connect(f"ws://{host}/socket", proxy=None)
            async with page(host) as socket:
                assert json.loads(await socket.recv())["type"] == "hello"

    asyncio.run(check())


def test_the_page_is_served_only_under_this_machines_name():
    def get(host, name):
        connection = HTTPConnection(host)
        connection.request("GET", "/", headers={"Host": name})
        with connection.getresponse() as response:
            connection.close()
            return response

    async def check():
        async with served() as host:
            ours = await asyncio.to_thread(get, host, host)
            assert "default-src 'self'" in ours.headers["Content-Security-Policy"]
            assert (await asyncio.to_thread(get, host, "elsewhere.test")).status == 400

    asyncio.run(check())


@pytest.mark.parametrize(
    "messages",
    [["{"], ['{"type": "microphone", "rate": 0}'], [bytes(MAX_MESSAGE_BYTES + 1)], [b"00"] * 5000],
    ids=["not json", "no rate", "too large", "too many"],
)
def test_a_page_that_sends_rubbish_is_closed_and_the_next_is_served(messages):
    async def check():
        async with served() as host:
            async with page(host) as socket:
                with pytest.raises(ConnectionClosed):
                    for message in messages:
                        await socket.send(message)
                    await phase_reached(socket, "never")
            async with page(host) as socket:
                assert await phase_reached(socket, "menu")

    asyncio.run(check())


def test_a_lesson_follows_the_newest_page_and_pauses_when_it_closes():
    async def check():
        async with served() as host:
            async with page(host) as first:
                await first.send('{"type": "start", "lesson": "short-words"}')
                await phase_reached(first, "lesson")
                async with page(host) as second:
                    assert await phase_reached(second, "lesson")
                    await first.wait_closed()
                    assert first.close_code == 4001
            async with page(host) as third:
                assert await phase_reached(third, "paused")
                await third.send('{"type": "tap", "control": "stop"}')
                assert await phase_reached(third, "menu")

    asyncio.run(check())


def test_a_port_in_use_is_explained():
    with listening_socket(Settings(port=0)) as taken, pytest.raises(Problem, match="already running"):
        listening_socket(Settings(port=taken.getsockname()[1]))
