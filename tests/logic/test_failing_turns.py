"""A fault inside a turn never wedges the session."""

import asyncio

import pytest

from edge_tutor.english import lines
from edge_tutor.log.events import ChildTapped
from edge_tutor.safety.classifier import Verdict
from edge_tutor.session import lesson_session
from edge_tutor.tts.cached_speech import CachedSpeech
from tests.support.fakes import CuedLanguageModel, FakeClassifier
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time


def failing_on(patch, is_faulty):
    """Returns an event that is set when a line fails."""
    clip, failed = CachedSpeech.clip, asyncio.Event()

    def unless_faulty(speech, text):
        if is_faulty(text):
            failed.set()
            raise RuntimeError("no clip")
        return clip(speech, text)

    patch.setattr(CachedSpeech, "clip", unless_faulty)
    return failed


@pytest.mark.parametrize("ticks", range(4))
@in_virtual_time
async def test_a_lesson_that_is_stopped_just_as_its_turn_fails_still_stops(monkeypatch, ticks):
    async with lesson(converser=CuedLanguageModel({"right": "praise You were careful."}, 0.3)) as rig:
        failed = failing_on(monkeypatch, lambda text: "careful" in text)
        await rig.speak("seven")
        await failed.wait()
        for _ in range(ticks):
            await asyncio.sleep(0)
        await asyncio.wait_for(rig.session.stop(), 1)
    assert list(rig.log)[-1].type == "lesson_ended"


@in_virtual_time
async def test_a_flag_whose_reply_keeps_failing_is_not_tried_without_pause_and_is_still_answered(monkeypatch):
    async with lesson(classifier=FakeClassifier({"ow": Verdict("flag", "distress")})) as rig:
        with monkeypatch.context() as patch:
            failing_on(patch, lambda text: len(rig.warnings) < 50)
            await rig.say("ow")
        assert len(rig.warnings) == 2 and not rig.heard
        await asyncio.sleep(9)
        assert rig.heard[0] == rig.policy.response("distress", "school").reply[0]


@in_virtual_time
async def test_an_apology_does_not_ask_the_question_of_a_paused_lesson(monkeypatch):
    async with lesson() as rig:
        await rig.tap("pause")
        failing_on(monkeypatch, lines.WELCOME_BACK.__contains__)
        await rig.tap("resume")
        assert rig.heard == [lines.RECOVER] and rig.view.phase == "paused"


@in_virtual_time
async def test_a_tap_works_after_a_turn_that_could_not_begin(monkeypatch):
    async with lesson() as rig:
        with monkeypatch.context() as patch, pytest.raises(TypeError):
            patch.setattr(lesson_session, "LessonContext", None)
            rig.session.tap(ChildTapped(control="repeat"))
        await rig.tap("repeat")
        assert rig.heard[-1] == "What is four plus three?"
