"""A class's records, and the whole server on loopback with fake engines behind it."""

import asyncio
import html
import re
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace

import httpx2
import pytest

from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings, home
from edge_tutor.log import events as log
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.store import Store
from edge_tutor.web.grown_ups import routes
from edge_tutor.web.grown_ups.request_context import AdminApp
from edge_tutor.web.screen import Screen
from edge_tutor.web.screen_session import ScreenSession
from edge_tutor.web.server import listening_socket, server_for
from tests.support import fakes
from tests.support.rig import Rig

PIN = {"pin": "2468", "again": "2468"}
SUMS = "title: Sums\nitems:\n" + "".join(
    f"  - {{ask: 'What is {n} plus 1?', answer: {n + 1}}}\n" for n in (2, 4, 6)
)


def add_lesson(name="sums", text=SUMS):
    (home() / "lessons").mkdir(exist_ok=True)
    (home() / "lessons" / f"{name}.yaml").write_text(text)


def enrol(store, name, **settings):
    return Roster(store).enrol([Child(name=name, **settings)])[0]


def teach(store, child, marks, skill="adding", said="seven", mistake="added", rate=None, ends=True):
    """`marks` is such as "rrw": right, right, wrong."""
    sitting = store.new_sitting(child.id)
    sitting.append(log.LessonStarted(lesson="sums", title="Sums", day=1))
    for item, mark in enumerate(marks):
        right = mark == "r"
        sitting.append(
            log.QuestionOpened(item=item, text="What is 4 plus 3?", skill=skill, choices=3),
            log.TutorSpoke(text="What is four plus three?", by="author"),
            log.ChildSpoke(text=said, confidence=0.9),
            log.Graded(
                answer="7", right=right, mistake="" if right else mistake, words_correct_per_minute=rate
            ),
            *([] if right else [log.HelpGiven(rung=1)]),
            log.QuestionClosed(how="answered"),
        )
    if ends:
        sitting.append(log.LessonEnded(finished=True))
    return sitting


def files_holding(folder, *texts):
    files = [file for file in folder.rglob("*") if file.is_file()]
    return [
        file.name
        for file in files
        if any(text.lower().encode() in file.read_bytes().lower() for text in texts)
    ]


@pytest.fixture
def store(home):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        yield store


@contextmanager
def serving(**engines):
    running, ready = SimpleNamespace(restarts=[]), threading.Event()

    async def serve(listening):
        with closing(Store(home() / "log.db", pytest.fail)) as store:
            running.rig = Rig(branches=0, **engines)
            screen_session = ScreenSession(
                running.rig.tutor, Screen(), None, SignIn(store, Settings.load()), running.rig.warnings.append
            )
            app = AdminApp(screen_session, lambda: running.restarts.append(True))
            running.server, running.rig.screen_session = server_for(app), screen_session
            await running.rig.tutor.warm_up()
            ready.set()
            await running.server.serve([listening])
            await app.tablets.shut()
            await screen_session.close()

    with listening_socket(Settings(port=0)) as listening:
        running.address = f"http://127.0.0.1:{listening.getsockname()[1]}"
        thread = threading.Thread(target=lambda: asyncio.run(serve(listening)))
        thread.start()
        assert ready.wait(60)
        try:
            yield running
        finally:
            running.server.should_exit = True
            thread.join()


@pytest.fixture
def school(monkeypatch):
    monkeypatch.setattr(fakes, "spend", lambda seconds: None)
    monkeypatch.setattr(routes, "MAX_PAGES_PER_SECOND", 10_000)
    with serving() as running:
        yield running


def client_of(school):
    base, headers = f"{school.address}/grown-ups", {"Origin": school.address}
    return httpx2.Client(
        base_url=base, headers=headers, follow_redirects=True, trust_env=False, verify=False, timeout=60
    )


def set_up_code():
    return {"set_up_code": SetUpCode(home()).to_show()}


def told(response):
    return html.unescape(" ".join(re.findall(r'role="(?:alert|status)">([^<]*)<', response.text)))


@pytest.fixture
def teacher(school):
    with client_of(school) as client:
        assert client.post("/pin/first", data=PIN | set_up_code()).status_code == 200
        client.post("/pin/code")
        yield client
