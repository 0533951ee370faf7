"""A child who talks over the tutor, a tutor that hears itself, and hold-to-talk."""

import asyncio

import numpy as np
import pytest

from edge_tutor.english import lines
from edge_tutor.log.events import ChildSpoke, ChildTapped, Graded, HelpGiven, TurnReopened, TutorSpoke
from edge_tutor.safety.classifier import Verdict
from edge_tutor.scheduler import now
from edge_tutor.teaching.progress import Progress
from tests.support.echo_path import EchoPath
from tests.support.fakes import FakeClassifier, FakeRoom, quiet, recording, voiced
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

LONG = [
    {"ask": "Four little ducks swim on the pond. Three more ducks jump in. How many ducks now?", "answer": 7},
    {"ask": "What is 2 plus 2?", "answer": 4},
]
QUESTION = LONG[0]["ask"]
COUGH = recording("you", confidence=0.1, no_speech=0.9)


async def repeating(rig, for_s=1.5):
    rig.session.tap(ChildTapped(control="repeat"))
    await asyncio.sleep(for_s)


@in_virtual_time
async def test_an_answer_stops_the_tutor_at_once_and_the_log_holds_what_was_played():
    async with lesson(LONG) as rig:
        await repeating(rig, 2.4)
        await rig.speak("seven", samples=voiced(0.3))
        assert not rig.room.is_sounding
        await rig.settle()
        (cut,) = (line.text for line in rig.events(TutorSpoke) if line.interrupted)
        assert QUESTION.startswith(cut) and 3 <= len(cut.split()) <= 6
        assert rig.events(Graded)[0].right and QUESTION not in rig.heard


@pytest.mark.parametrize("sound", [COUGH, "little ducks swim", recording("blub of", confidence=0.1)])
@in_virtual_time
async def test_after_a_false_alarm_the_line_starts_over_and_is_not_stopped_again(sound):
    async with lesson(LONG) as rig:
        await repeating(rig)
        await rig.speak(sound)
        await asyncio.sleep(1)
        assert rig.heard == [QUESTION]
        await rig.say("seven")
        assert not rig.events(ChildSpoke) and not rig.events(TutorSpoke)[-1].interrupted
        assert rig.view.face == "listening"


@in_virtual_time
async def test_a_childs_stray_words_restart_a_line_only_twice():
    async with lesson(LONG) as rig:
        await repeating(rig, 0)
        for _ in range(3):
            await asyncio.sleep(2)
            await rig.speak("okay")
        await rig.settle()
        assert [line.interrupted for line in rig.events(TutorSpoke)][-4:] == [False, True, True, False]


@in_virtual_time
async def test_saying_an_answer_again_over_its_reply_is_not_a_second_answer():
    async with lesson(LONG) as rig:
        await rig.speak("six")
        await asyncio.sleep(2)
        await rig.say("six")
        assert len(rig.events(Graded)) == 1 and QUESTION.endswith(rig.heard[-1])


@in_virtual_time
async def test_a_worrying_remark_over_the_tutor_is_answered_and_that_reply_is_never_cut():
    classifier = FakeClassifier({"ow": Verdict("flag", "distress")})
    async with lesson(LONG, classifier=classifier) as rig:
        await repeating(rig)
        await rig.speak("ow")
        await asyncio.sleep(2)
        await rig.say("seven")
        assert Progress.of(rig.log).set_aside and not rig.events(Graded)
        assert [line.interrupted for line in rig.events(TutorSpoke)].count(True) == 1


@in_virtual_time
async def test_a_tap_during_an_interruption_ends_the_hushed_reply():
    async with lesson(LONG) as rig:
        await repeating(rig)
        await rig.speak("um")
        await rig.tap("choice", "7")
        assert rig.events(Graded)[0].right and QUESTION not in rig.heard


@pytest.mark.parametrize(
    ("first", "whole", "rung"), [("six", "six, no, seven", None), ("seven", "seven, eight", 1)]
)
@in_virtual_time
async def test_a_child_who_carries_on_after_all_reopens_the_turn_and_the_first_grade_is_void(
    first, whole, rung
):
    async with lesson(LONG) as rig:
        await rig.say(first, whole, samples=np.concatenate([voiced(0.4), quiet(0.8), voiced(0.5)]))
        assert len(rig.events(TurnReopened)) == 1 and len(rig.events(Graded)) == 2
        progress = Progress.of(rig.log)
        assert (progress.item, progress.rung) == ((0, rung) if rung else (1, 0))
        assert "7" not in [word.text for word in rig.view.board.words]


@in_virtual_time
async def test_reopening_does_not_climb_the_ladder_twice():
    async with lesson(LONG) as rig:
        await rig.say("six", "six, no, five", samples=np.concatenate([voiced(0.4), quiet(0.8), voiced(0.5)]))
        assert [given.rung for given in rig.events(HelpGiven)] == [1, 1]


@pytest.mark.parametrize("room", [{"turns": "strict"}, {"echo": EchoPath(gain=0.5)}])
@in_virtual_time
async def test_where_the_microphone_hears_the_tutor_or_an_adult_says_so_turns_are_strict(room):
    async with lesson(LONG, turns=room.get("turns", "auto"), room=FakeRoom(room.get("echo"))) as rig:
        await repeating(rig)
        await rig.say("seven")
        assert not rig.events(Graded)
        await rig.say("seven")
        assert rig.events(Graded)[0].right and not any(line.interrupted for line in rig.events(TutorSpoke))


async def holding(rig, *transcripts, samples):
    rig.session.hold_talk_button(is_held=True)
    await rig.speak(*transcripts, samples=samples)
    rig.session.hold_talk_button(is_held=False)
    return now()


@in_virtual_time
async def test_with_hold_to_talk_only_the_button_begins_and_ends_a_turn():
    async with lesson(turns="hold") as rig:
        await rig.say()
        assert rig.view.hold_to_talk and not rig.heard
        let_go = await holding(
            rig, "um, it is three", samples=np.concatenate([voiced(1), quiet(9), voiced(1)])
        )
        await rig.settle()
        assert rig.events(Graded)[0].answer == "3" and 0 < rig.room.played[0][0] - let_go < 0.5


@in_virtual_time
async def test_the_button_interrupts_even_where_the_microphone_hears_the_tutor():
    async with lesson(LONG, turns="hold", room=FakeRoom(EchoPath())) as rig:
        await repeating(rig)
        await holding(rig, "seven", samples=voiced(0.5))
        await rig.settle()
        assert rig.events(Graded)[0].right and QUESTION not in rig.heard


@in_virtual_time
async def test_a_press_with_no_words_is_shown_how():
    async with lesson(turns="hold") as rig:
        await holding(rig, COUGH, samples=quiet(0.1))
        await rig.settle()
        assert rig.heard[0] in lines.HOLD_IT_DOWN


@in_virtual_time
async def test_a_child_who_cannot_be_heard_in_a_loud_room_is_offered_the_button():
    room = FakeRoom()
    room.noise = np.random.default_rng(0).normal(0, 0.01, 16_000).astype(np.float32)
    async with lesson(room=room) as rig:
        for _ in range(2):
            await rig.say(recording("blub of", confidence=0.1))
        assert rig.heard[0] in lines.HOLD_OR_TAP
        await holding(rig, "seven", samples=voiced(0.5))
        await rig.settle()
        assert rig.events(Graded)[0].right and rig.view.hold_to_talk


@in_virtual_time
async def test_a_button_that_stays_held_does_not_silence_the_tutor():
    async with lesson(turns="hold") as rig:
        rig.session.hold_talk_button(is_held=True)
        await rig.say("seven")
        assert rig.heard[-1] == "What is two plus two?"


@in_virtual_time
async def test_an_interruption_that_is_reopened_is_still_answered():
    async with lesson(LONG) as rig:
        await repeating(rig)
        await rig.say("seven", "seven", samples=np.concatenate([voiced(0.4), quiet(0.6), voiced(0.3)]))
        assert rig.events(TurnReopened) and rig.heard[-1] == "What is two plus two?"


@in_virtual_time
async def test_a_number_over_the_first_words_of_a_new_question_is_no_answer_to_it():
    async with lesson(LONG[::-1]) as rig:
        await rig.speak("four")
        while QUESTION not in rig.heard:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await rig.say("I got one right")
        assert len(rig.events(Graded)) == 1 and rig.heard == [QUESTION]


@in_virtual_time
async def test_what_follows_a_spoken_stop_or_comes_just_before_leaving_is_still_judged():
    verdicts = {"stop": Verdict("safe", intent="stop"), "stop, ow": Verdict("flag", "distress")}
    verdicts["that hurts"] = verdicts["stop, ow"]
    async with lesson(LONG, classifier=FakeClassifier(verdicts)) as rig:
        await rig.say("stop", "stop, ow", samples=np.concatenate([voiced(0.4), quiet(0.8), voiced(0.5)]))
        assert Progress.of(rig.log).set_aside and rig.view.phase == "lesson"
        await rig.speak("that hurts")
    assert len(rig.records.flags(restricted=False)) == 2
