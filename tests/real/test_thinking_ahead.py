"""Branches, the cache and a llama.cpp server, on the real models."""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from subprocess import PIPE

import pytest

from edge_tutor.classroom.library import find_lesson
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings
from edge_tutor.llm.engines.interface import Prompt
from edge_tutor.log.events import Acted, TurnTimed
from edge_tutor.models.loading import device_cache, load_engines
from edge_tutor.models.model_store import ModelStore
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.session.tutor import Tutor
from edge_tutor.storage.store import Store
from edge_tutor.teaching.lesson import load_lesson
from tests.support.command import edge_tutor

pytestmark = pytest.mark.real

THINGS = ["cars", "owls", "bees"]


@pytest.fixture
def engines():
    return asyncio.run(load_engines(Settings.load()))


def test_replies_written_together_are_each_their_own_and_an_abort_stops_them_harmlessly(engines):
    writer = engines.converser
    prompts = [
        Prompt([], f"counting | {each} | How many {each}?\nright\npraise You counted all the")
        for each in THINGS
    ]

    def written():
        return ["".join(pieces) for pieces in zip(*writer.write_together(prompts, 20), strict=True)]

    for engine, work in ((writer, written), (engines.voice, lambda: engines.voice.speak("Hello."))):
        engine.set_abort(True)
        with pytest.raises(Exception, match=r"returned 2|terminate"):
            work()
        engine.set_abort(False)
    assert [reply.split()[0].strip(",.!") for reply in written()] == THINGS
    assert engines.voice.speak("Hello.").seconds > 0.2


def test_a_prepared_lesson_plays_from_the_cache_and_is_replayed(home, engines):
    (home / "lessons").mkdir()
    (home / "lessons" / "one.yaml").write_text("title: One\nitems:\n  - {ask: 4 + 3, answer: 7}")
    assert "Prepared 1" in edge_tutor("prepare", "one").stdout

    async def take(settings, cache, store):
        log = SignIn(store, settings).next_sitting().log
        tutor = Tutor(engines, Policy.named_in(settings), settings, Records(home), pytest.fail, cache)
        session = tutor.session(load_lesson(find_lesson("one"))[0], log)
        session.start("one")
        for said in ("help", "help", "seven"):  # the second gets the model's hint
            await session.replied()
            await session.thought_ahead()
            session.type(said)
        await session.replied()
        await session.close()
        return list(log)

    settings = Settings.load()
    with closing(device_cache(settings)) as cache, closing(Store(home / "log.db", pytest.fail)) as store:
        events = asyncio.run(take(settings, cache, store))
    assert [event.written for event in events if isinstance(event, Acted) and event.model] == ["earlier"]
    assert "branch" in [event for event in events if isinstance(event, TurnTimed)][-1].stages_ms
    assert "One" in edge_tutor("replay").stdout and "from the cache" in edge_tutor("replay", "1").stdout
    rerun = edge_tutor("replay", "1", "--turn", "3", "--rerun").stdout
    assert rerun.count("Four plus three is seven.") == 2 and "No plan stood:" in rerun


@pytest.fixture
def llama_server():
    program = shutil.which("llama-server") or shutil.which(
        "llama-server", path=Path(sys.prefix) / "llama.cpp/bin"
    )
    if not program:
        pytest.skip("llama.cpp's llama-server is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    model = ModelStore(Settings.load()).for_role("converser").path
    command = [program, "-m", model, "--host", "127.0.0.1", "--port", str(port), "-c", "1024", "-np", "1"]
    # Left to itself, so small a model says "try again" to a right answer, which the tutor refuses.
    command += [
        "--api-key",
        "sesame",
        "--grammar",
        'root ::= "praise What steady " ("thinking" | "work") "!"',
    ]
    with subprocess.Popen(command, stdout=PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            assert any("listening on" in line and "server is" in line for line in server.stdout)
            yield f"http://127.0.0.1:{port}/v1", server
        finally:
            server.kill()


def test_a_llama_cpp_servers_words_reach_a_lesson_which_outlives_it(llama_server, home, monkeypatch):
    url, server = llama_server
    remote = {"converser_url": url, "converser_model": "any", "converser_key": "sesame", "remote_agreed": "2"}
    for name, value in (remote | {"remote_wait_s": "300", "branches": "0", "profile": "small"}).items():
        monkeypatch.setenv(f"EDGE_TUTOR_{name.upper()}", value)
    (home / "two.yaml").write_text(
        "title: Two\nitems:\n  - {ask: 4 + 3, answer: 7}\n  - {ask: 2 + 2, answer: 4}"
    )
    command = [sys.executable, "-m", "edge_tutor", "chat", home / "two.yaml", "--json"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as chat:
        chat.stdout.readline()
        print("seven", file=chat.stdin, flush=True)
        alive = json.loads(chat.stdout.readline())
        server.kill()
        out, errors = chat.communicate("four\n")
    dead = json.loads(out)
    assert alive["grade"] == dead["grade"] == "right" and dead["phase"] == "finished"
    assert any(model.startswith("any at 127.0.0.1") for model in alive["models"])
    assert len(dead["said"]) == len(alive["said"]) and not dead["models"]
    assert "sesame" not in out + errors
