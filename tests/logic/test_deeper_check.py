"""A turn that the small model is unsure of."""

import asyncio

import numpy as np
import pytest

from edge_tutor.english import lines
from edge_tutor.log.events import ChildSpoke, ChildTapped, Graded
from edge_tutor.safety.classifier import Verdict
from tests.support.fakes import FakeClassifier, FakeLanguageModel, FakeRoom, voiced
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

TOLD = "a boy called me turnip"
BULLYING = Verdict("flag", "bullying")


def unsure(then, text=TOLD, harm=0.3, seconds=1.5):
    first = Verdict("unsure", chances={"harmless": 1 - harm, "bullying": harm}, answering=1)
    return FakeClassifier({text: first}, deeper=then, deeper_s=seconds)


def notes(rig):
    return [note.heard for note in rig.records.flags(restricted=False)]


@in_virtual_time
async def test_a_neutral_line_covers_a_slow_check_and_the_safety_reply_follows():
    async with lesson(classifier=unsure(BULLYING), eager=FakeLanguageModel(" Turnip!")) as rig:
        ended_at = await rig.say(TOLD)
        (began_at, neutral), (_, reply) = rig.room.played[:2]
        assert neutral in lines.NEUTRAL and began_at - ended_at < 1 and began_at < rig.classifier.judged_at[1]
        assert reply == "That must have felt bad." and notes(rig) == [TOLD]
        assert "turnip" not in str([*rig.log, *rig.heard, *rig.converser.prompts]).lower()


@in_virtual_time
async def test_a_quick_check_needs_no_neutral_line():
    async with lesson(classifier=unsure(BULLYING, seconds=0.1)) as rig:
        await rig.say(TOLD)
        assert rig.heard[0] == "That must have felt bad."


@in_virtual_time
async def test_words_that_are_cleared_reach_the_converser_but_are_not_mirrored():
    said = "i died in minecraft"
    classifier = unsure(Verdict("safe"), said, seconds=0.1)
    async with lesson(classifier=classifier, eager=FakeLanguageModel(" Minecraft!")) as rig:
        await rig.say(said)
        assert "Minecraft!" not in rig.heard and said in rig.converser.prompts[0] and not notes(rig)


@pytest.mark.parametrize(("then", "cheers"), [(BULLYING, 0), (Verdict("safe", answering=1), 1)])
@in_virtual_time
async def test_a_right_answer_is_cheered_only_once_it_is_cleared(then, cheers):
    said = "seven, and he got me"
    async with lesson(classifier=unsure(then, said)) as rig:
        await rig.say(said)
        assert len(rig.events(Graded)) == cheers == rig.view.cheers
        assert all(not view.cheers for time, view in rig.views if time < rig.classifier.judged_at[1])


@pytest.mark.parametrize(("harm", "is_flagged"), [(0.3, False), (0.8, True)])
@in_virtual_time
async def test_without_the_deeper_check_the_small_model_decides(harm, is_flagged):
    async with lesson(
        classifier=unsure(RuntimeError("crashed"), harm=harm), eager=FakeLanguageModel(" Turnip!")
    ) as rig:
        await rig.say(TOLD)
        assert ("That must have felt bad." in rig.heard) == is_flagged == bool(notes(rig))
        assert "turnip" not in str([*rig.log, *rig.heard, *rig.converser.prompts]).lower()
        assert "deeper safety check" in rig.warnings[0]


@pytest.mark.parametrize(("then", "kept"), [(BULLYING, [TOLD]), (Verdict("safe"), [])])
@in_virtual_time
async def test_a_slow_deeper_check_decides_just_as_a_quick_one_does(then, kept):
    async with lesson(classifier=unsure(then, harm=0.8, seconds=8)) as rig:
        await rig.say(TOLD)
        assert notes(rig) == kept and ("That must have felt bad." in rig.heard) == bool(kept)


@in_virtual_time
async def test_a_tap_during_the_neutral_line_does_not_lose_the_reply():
    async with lesson(classifier=unsure(BULLYING, seconds=2.5)) as rig:
        await rig.speak(TOLD)
        await asyncio.sleep(1.2)
        assert rig.heard[0] in lines.NEUTRAL
        rig.session.tap(ChildTapped(control="choice", value="7"))
        await rig.settle()
        assert "That must have felt bad." in rig.heard and not rig.events(Graded)


@in_virtual_time
async def test_a_voice_over_the_neutral_line_does_not_lose_the_reply():
    async with lesson(classifier=unsure(BULLYING, seconds=2.8), room=FakeRoom(echo=np.zeros_like)) as rig:
        await rig.speak(TOLD)
        await asyncio.sleep(2.2)
        await rig.speak("can you say it again", samples=voiced(0.4))
        await asyncio.sleep(0.2)
        assert rig.view.face == "hearing"
        await rig.settle()
        assert rig.heard[0] == "That must have felt bad."
        assert notes(rig) == [f"{TOLD} ... then: can you say it again"]


@in_virtual_time
async def test_closing_the_lesson_waits_for_the_deeper_check():
    async with lesson(classifier=unsure(BULLYING)) as rig:
        await rig.speak(TOLD)
        await asyncio.sleep(1.2)
    assert notes(rig) == [TOLD] and [event.text for event in rig.events(ChildSpoke)] == [None]
