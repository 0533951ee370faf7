"""The program as an adult starts it, with fake models and a remote one on loopback."""

import json
import os
import signal
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.support.model_server import model_server
from tests.support.school import PIN, add_lesson, client_of, set_up_code
from tests.support.tutor_on_fakes import started


@pytest.fixture
def server():
    with model_server() as server:
        yield server


def using(server):
    named = (f"{role}_url: {server.url}\n{role}_model: big\n" for role in ("converser", "planner"))
    return f"{''.join(named)}remote_agreed: 2\n"


def take_a_turn(tutor, lesson):
    """Asks for help with the first question, and returns once the tutor has replied."""
    with connect(f"ws{tutor.address[4:]}/socket", origin=tutor.address, proxy=None) as page:

        def wait_for(face):
            while True:
                if isinstance(message := page.recv(60), bytes):
                    page.send(json.dumps({"type": "played", "clip": int.from_bytes(message[:4], "little")}))
                elif (view := json.loads(message).get("view")) and view["face"] == face:
                    return

        wait_for("resting")
        page.send(json.dumps({"type": "start", "lesson": lesson}))
        wait_for("listening")
        page.send(json.dumps({"type": "tap", "control": "help"}))
        wait_for("speaking")
        wait_for("listening")


def test_it_starts_and_reaches_its_remote_model_whatever_proxy_the_environment_names(server, monkeypatch):
    add_lesson()
    with model_server() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("all_proxy", proxy.url.replace("http", "socks"))
        monkeypatch.setenv("no_proxy", "")
        with started(using(server)) as tutor:
            take_a_turn(tutor, "sums")
    assert "big at 127.0.0.1" in tutor.printed and server.seen and not proxy.seen


def test_the_demo_uses_no_remote_model(server):
    with started(using(server), "demo") as tutor, client_of(tutor) as teacher:
        take_a_turn(tutor, "demo")
        teacher.post("/pin/first", data=PIN | set_up_code())
        shown = teacher.get("/settings").text
    assert not server.seen and "big at" not in tutor.printed
    assert "The demo uses no remote model" in shown and "Restart it now" not in shown


def test_a_crash_does_not_bring_back_a_remote_model_that_was_turned_off(server):
    add_lesson()
    with started(using(server)) as tutor:
        with client_of(tutor) as teacher:
            teacher.post("/pin/first", data=PIN | set_up_code())
            teacher.post("/settings", data={"converser_url": "", "planner_url": ""})
        os.kill(int(Path(f"/proc/{tutor.pid}/task/{tutor.pid}/children").read_text()), signal.SIGKILL)
        assert "big at" not in tutor.next_start()
        take_a_turn(tutor, "sums")
    assert not server.seen
