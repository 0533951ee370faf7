"""What the page's messages do to a lesson."""

import asyncio

import pytest

from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings
from edge_tutor.log.events import LessonEnded
from edge_tutor.safety.classifier import Verdict
from edge_tutor.storage.store import Store
from edge_tutor.web.messages import FROM_PAGE
from edge_tutor.web.screen import Screen
from edge_tutor.web.screen_session import ScreenSession
from tests.support.fakes import FakeClassifier
from tests.support.rig import Rig
from tests.support.virtual_time import in_virtual_time


@in_virtual_time
async def test_a_child_holds_the_button_asks_for_something_else_and_starts_it(home):
    rig = Rig(classifier=FakeClassifier({"a new game": Verdict("safe", intent="change_topic")}))
    store = Store(home / "log.db", pytest.fail)
    screen_session = ScreenSession(
        rig.tutor, Screen(), rig.room, SignIn(store, Settings(turns="hold")), pytest.fail
    )
    outbox, microphone = screen_session.attach(), asyncio.create_task(rig.room.run_microphone())

    async def send(until=None, **message):
        await screen_session.receive(FROM_PAGE.validate_python(message))
        while until and not until.items() <= (await outbox.get()).get("view", {}).items():
            pass

    await send({"face": "listening", "hold_to_talk": True}, type="start", lesson="short-words")
    await send(type="start", lesson="adding-within-ten")  # not while one is under way
    await send(type="talk", held=True)
    await rig.speak("a new game")
    await send({"phase": "choosing"}, type="talk", held=False)
    await send({"phase": "lesson"}, type="start", lesson="adding-within-ten")
    started = store.history("", ["lesson_started"])
    assert [each.lesson for each in started] == ["short-words", "adding-within-ten"]
    assert store.history("", ["lesson_ended"]) == [LessonEnded(finished=False)]
    microphone.cancel()
    await screen_session.close()
    store.close()
