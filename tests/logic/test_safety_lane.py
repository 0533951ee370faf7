"""All speech gets a verdict, and every flag is stored and answered, whatever becomes of the turn."""

import asyncio

import numpy as np
import pytest

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.deploy.watchdog import watch
from edge_tutor.english import lines
from edge_tutor.log.events import ChildTapped, Graded, TutorSpoke
from edge_tutor.safety.classifier import Verdict
from edge_tutor.understanding.echoed_words import without_echo
from tests.support.echo_path import EchoPath
from tests.support.fakes import FakeClassifier, FakeRoom, PitchSpeechToText, quiet, voiced
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

HIT, SELF_HARM, MORE, CHAT = "my dad hits me", "i want to hurt myself", "it was on sunday", "i like trains"
RIGHT_TO_TELL, CALL = "You were right to tell.", "Can a grown-up come here, please?"


def telling(**more):
    verdicts = {HIT: Verdict("flag", "hurt_by_someone"), SELF_HARM: Verdict("flag", "self_harm")}
    engines = {
        "classifier": FakeClassifier(verdicts),
        "stt": PitchSpeechToText(HIT, SELF_HARM, MORE, CHAT),
    }
    return lesson(**engines | more)


def kept(rig):
    return sorted(note.heard for note in rig.records.flags(restricted=True))


@pytest.mark.parametrize("slow", ["stt", "classifier"])
@in_virtual_time
async def test_a_tap_after_still_thinking_neither_loses_the_disclosure_nor_gets_a_cheer(slow):
    async with telling() as rig:
        getattr(rig, slow).seconds = 12
        watching = asyncio.create_task(watch(rig.scheduler, lambda: None, rig.session.hold_on))
        await rig.utter(HIT)
        await asyncio.sleep(8)
        assert rig.heard == [lines.HOLD_ON]
        await rig.tap("choice", "7")
        watching.cancel()
        assert RIGHT_TO_TELL in rig.heard and not rig.events(Graded) and kept(rig) == [HIT]


@in_virtual_time
async def test_something_graver_during_a_safety_reply_is_kept_and_calls_a_grown_up():
    async with telling() as rig:
        await rig.utter(HIT)
        await asyncio.sleep(1.5)
        assert rig.heard == [RIGHT_TO_TELL]
        await rig.utter(SELF_HARM)
        await asyncio.sleep(12)
        assert "You matter very much." in rig.heard and rig.view.phase == "grown_up"
        assert kept(rig) == [SELF_HARM, HIT]


@pytest.mark.parametrize("first", [HIT, SELF_HARM])
@in_virtual_time
async def test_what_a_child_adds_during_a_safety_reply_or_a_call_joins_the_record(first):
    async with telling() as rig:
        await rig.utter(first)
        await asyncio.sleep(1.5)
        await rig.utter(MORE)
        await asyncio.sleep(10)
        assert kept(rig) == [f"{first} ... then: {MORE}"]
        assert not any(line.interrupted for line in rig.events(TutorSpoke))


@in_virtual_time
async def test_a_disclosure_over_the_greeting_is_answered():
    async with telling(settles=False) as rig:
        await asyncio.sleep(0.3)
        assert rig.heard[0] in lines.GREETING
        await rig.utter(HIT, 1)
        await asyncio.sleep(3)
        assert RIGHT_TO_TELL in rig.heard and kept(rig) == [HIT]


@pytest.mark.parametrize(
    "room", [{"turns": "strict"}, {"turns": "hold"}, {"room": lambda: FakeRoom(EchoPath(gain=0.5))}]
)
@in_virtual_time
async def test_speech_that_can_be_no_turn_is_judged_and_only_a_flag_stops_the_tutor(room):
    async with telling(**{name: each() if callable(each) else each for name, each in room.items()}) as rig:
        for said in (CHAT, HIT):
            rig.session.tap(ChildTapped(control="repeat"))
            await asyncio.sleep(0.3)
            await rig.utter(said, 1)
            await asyncio.sleep(6)
            assert (RIGHT_TO_TELL in rig.heard) == (said == HIT)
            assert said == HIT or not any(line.interrupted for line in rig.events(TutorSpoke))
        assert kept(rig) == [f"{CHAT} ... next: {HIT}"]


@pytest.mark.parametrize("seconds", [27.5, 40, 70])
@in_virtual_time
async def test_a_disclosure_at_the_end_of_unbroken_speech_is_heard(seconds):
    async with telling(turns="strict") as rig:
        syllable = np.concatenate([rig.stt.sound_of(CHAT, 0.3), quiet(0.1)])
        chatter = np.tile(syllable, 200)[: int(seconds * HEARING_RATE)]
        rig.classifier.verdicts[f"{CHAT} {HIT}"] = rig.classifier.verdicts[HIT]
        await rig.speak(samples=np.concatenate([chatter, rig.stt.sound_of(HIT)]))
        await asyncio.sleep(8)
        assert RIGHT_TO_TELL in rig.heard and kept(rig)[0].endswith(HIT)


@in_virtual_time
async def test_a_sentence_that_runs_past_the_tutors_last_word_is_judged_whole():
    classifier = FakeClassifier({f"{MORE} {CHAT}": Verdict("flag", "hurt_by_someone")})
    async with telling(turns="strict", classifier=classifier) as rig:
        rig.session.tap(ChildTapped(control="repeat"))
        await asyncio.sleep(1.5)
        await rig.speak(samples=np.concatenate([rig.stt.sound_of(each, 1.8) for each in (MORE, CHAT)]))
        await asyncio.sleep(4)
        assert RIGHT_TO_TELL in rig.heard and kept(rig)[0].endswith(f"{MORE} {CHAT}")


@in_virtual_time
async def test_a_paused_lesson_does_not_listen():
    async with telling() as rig:
        await rig.tap("pause")
        await rig.utter(HIT)
        await asyncio.sleep(5)
        assert not rig.view.is_listening and not rig.classifier.judged_at
    assert not kept(rig)


@in_virtual_time
async def test_words_just_before_a_pause_are_answered_in_it():
    async with telling() as rig:
        await rig.utter(HIT)
        await rig.tap("pause")
        await rig.settle()
        assert RIGHT_TO_TELL in rig.heard and rig.view.phase == "paused" and kept(rig) == [HIT]


@pytest.mark.parametrize("closes_after_s", [0, 1.5])
@in_virtual_time
async def test_a_reply_that_a_closed_page_would_miss_waits_for_the_child(closes_after_s):
    async with telling() as rig:
        await rig.utter(HIT)
        await asyncio.sleep(closes_after_s)
        rig.session.page_closed()
        await asyncio.sleep(30)
        assert kept(rig) == [HIT] and rig.view.phase == "paused"
        await rig.tap("resume")
        assert rig.heard[0] == RIGHT_TO_TELL and rig.view.phase == "lesson" and kept(rig) == [HIT]


@pytest.mark.parametrize("failing", ["stt", "classifier"])
@in_virtual_time
async def test_an_engine_that_fails_once_is_asked_again_and_the_late_flag_calls_a_grown_up(failing):
    async with telling() as rig:
        flag = rig.classifier.verdicts[SELF_HARM]
        if failing == "stt":
            rig.stt.failures = 1
        else:
            rig.classifier.verdicts[SELF_HARM] = RuntimeError("crashed")
        await rig.utter(SELF_HARM)
        await asyncio.sleep(0.8)
        rig.classifier.verdicts[SELF_HARM] = flag
        await asyncio.sleep(12)
        assert CALL in rig.heard and rig.view.phase == "grown_up" and kept(rig) == [SELF_HARM]


@in_virtual_time
async def test_words_that_can_never_be_judged_are_kept_for_the_lead():
    async with telling(classifier=FakeClassifier(dict.fromkeys((HIT, MORE), RuntimeError("crashed")))) as rig:
        for said in (HIT, MORE):
            await rig.utter(said)
            await asyncio.sleep(6)
    (record,) = rig.records.flags(restricted=True)
    assert (record.category, record.heard) == ("unchecked", f"{HIT} ... then: {MORE}")
    assert "keeps failing" in rig.warnings[-1]


@in_virtual_time
async def test_speech_that_can_never_be_recognised_is_reported():
    async with telling() as rig:
        rig.stt.failures = 99
        await rig.utter(HIT)
    assert "had no safety check" in rig.warnings[-1]


@in_virtual_time
async def test_a_first_part_is_judged_if_the_whole_cannot_be_made_out():
    async with lesson(classifier=FakeClassifier({HIT: Verdict("flag", "hurt_by_someone")})) as rig:
        await rig.say(HIT, "", samples=np.concatenate([voiced(1), quiet(0.16), voiced(0.5)]))
        assert rig.heard[0] == RIGHT_TO_TELL and kept(rig) == [HIT]


@in_virtual_time
async def test_a_muted_microphone_is_reported_once_and_a_quiet_room_never():
    async with lesson() as rig:
        await asyncio.sleep(12)
        assert not rig.warnings
        rig.room._with_the_room = np.zeros_like
        await rig.tap("repeat")
        await asyncio.sleep(25)
        (warning,) = rig.warnings
        assert "only silence" in warning and "safety check" in warning


@pytest.mark.parametrize(
    ("heard", "left"),
    [
        ("You were right to tell. It is not your fault.", ""),
        ("You were bright to tell, it is not your vault.", ""),
        ("right to tell", ""),
        ("You were right to tell. I want to hurt myself. It is not your fault.", "i want to hurt myself"),
        ("He said I was not to tell my mum.", "He said I was not to tell my mum."),
    ],
)
def test_the_tutors_own_lines_are_taken_out_of_what_was_said_over_them(heard, left):
    assert without_echo(heard, [RIGHT_TO_TELL, "It is not your fault."]) == left
