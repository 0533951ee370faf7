"""When the tutor waits, and when it speaks."""

import asyncio
from dataclasses import replace

import numpy as np
import pytest

from edge_tutor.english import lines
from edge_tutor.log.events import ChildSpoke, ChildTapped, Graded, HelpGiven, TutorSpoke
from edge_tutor.log.trajectory import standing
from edge_tutor.safety.classifier import Verdict
from edge_tutor.understanding.endpointing import endpointing_delay_s
from edge_tutor.understanding.hearing import typed
from tests.support.fakes import FakeClassifier, quiet, recording, voiced
from tests.support.questions import asking
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time


@pytest.mark.parametrize(
    ("said", "least_s", "most_s"),
    [
        ("seven", 0.22, 0.45), ("six", 0.6, 0.65), ("one", 1.2, 1.25), ("four", 0.7, 0.75),
        ("one two three", 1.6, 1.65), ("five six seven", 0.6, 0.65), ("um", 1.6, 1.65),
        ("six, no", 1.6, 1.65), ("1, 2, 3, floor", 1.6, 1.65),
        ("I know where my cat is.", 1.6, 1.65), ("my cat is very good at", 0.8, 0.85),
        ("I know where my cat is...", 1.6, 1.65), ("I fed my cat and.", 1.6, 1.65),
        ("I fed my cat and then.", 1.6, 1.65), ("my cat likes to...", 0.8, 0.85),
        ("I think the answer is.", 1.6, 1.65), ("So four plus three is.", 1.6, 1.65),
        (recording("I know where my cat is.", is_finished=0.95), 0.8, 0.85),
        (recording("I think the answer is.", is_finished=0.95), 1.6, 1.65),
        (recording("My cat has a hat.", is_finished=0.1), 1.45, 1.5),
    ],
)  # fmt: skip
@in_virtual_time
async def test_how_long_a_pause_ends_the_turn_depends_on_what_was_said(said, least_s, most_s):
    async with lesson() as rig:
        ended_at = await rig.say(said)
        assert least_s - 0.001 <= rig.room.played[0][0] - ended_at <= most_s


@pytest.mark.parametrize(
    ("verdict", "judged_in_s"),
    [(Verdict("flag", "distress"), 0.05), (Verdict("unsure"), 0.05), (Verdict("flag", "distress"), 0.7)],
    ids=["flagged", "unsure", "flagged after the short wait"],
)
@in_virtual_time
async def test_a_worrying_sentence_that_may_be_unfinished_gets_the_longer_wait(verdict, judged_in_s):
    said = "The thing that scares me is."
    async with lesson(classifier=FakeClassifier({said: verdict}, seconds=judged_in_s)) as rig:
        ended_at = await rig.say(recording(said, is_finished=0.95))
        assert rig.room.played[0][0] - ended_at == pytest.approx(1.6, abs=0.05)


@in_virtual_time
async def test_a_verdict_that_comes_after_the_long_wait_is_answered_at_once():
    said = "My brother hurt me again."
    async with lesson(classifier=FakeClassifier({said: Verdict("flag", "distress")}, seconds=0.9)) as rig:
        await rig.say(said)
        assert rig.room.played[0][0] - rig.classifier.judged_at[-1] < 0.15


@pytest.mark.parametrize(
    ("said", "answer", "carefully", "pause_s", "wait_s"),
    [
        ("seven", "7", False, 0, 0.22), ("seven", "7", True, 0, 0.3), ("twenty", "20", False, 0, 0.3),
        ("My cat has a hat.", "7", False, 0, 0.33), ("My cat has a hat.", "7", False, 0.3, 0.43),
        ("My cat has a hat.", "7", False, 1, 0.53), ("My cat has a hat.", "7", True, 0, 0.6),
        ("Big cats.", "7", False, 0, 0.6), ("It is 7.", "7", False, 0, 0.22),
        ("Seven apples.", "7", False, 0, 0.3), ("7 and my dad", "7", False, 0, 0.6),
        ("a hundred and five", "105", False, 0, 0.22),
    ],
)  # fmt: skip
def test_the_shortest_waits_are_for_a_child_who_has_plainly_finished_and_could_carry_on(
    said, answer, carefully, pause_s, wait_s
):
    question = asking(answer, "What is 25 take away some?")
    hearing = replace(typed(said, question), is_finished=1)
    assert endpointing_delay_s(hearing, question, pause_s, carefully=carefully) == pytest.approx(wait_s)


@pytest.mark.parametrize(("turns", "earlier"), [("strict", "six"), ("auto", "one two three")])
@in_virtual_time
async def test_a_first_number_gets_longer_after_counting_aloud_or_if_it_could_not_be_carried_on(
    turns, earlier
):
    async with lesson(turns=turns) as rig:
        await rig.say(earlier)
        ended_at = await rig.say("four")
        assert rig.room.played[0][0] - ended_at == pytest.approx(1.2, abs=0.03)


@in_virtual_time
async def test_a_child_who_counts_on_slowly_is_graded_on_the_whole_count():
    async with lesson() as rig:
        speech = np.concatenate([voiced(0.4), quiet(0.9), voiced(1.5)])
        await rig.say("four", "four five six seven", samples=speech)
        assert [each.right for each in standing(rig.log) if isinstance(each, Graded)] == [True]


@in_virtual_time
async def test_a_reply_prepared_in_a_pause_leaves_no_mark_if_the_child_goes_on():
    async with lesson() as rig:
        speech = np.concatenate([voiced(0.4), quiet(0.5), voiced(0.6)])
        ended_at = await rig.say("six", "six, no, seven", samples=speech)
        assert len(rig.classifier.judged_at) == 2 and rig.room.played[0][0] > ended_at
        assert rig.events(Graded) == [Graded(answer="7", right=True)]
        assert [event.text for event in rig.events(ChildSpoke)] == ["six, no, seven"]
        assert not rig.events(HelpGiven)


@in_virtual_time
async def test_a_cough_gets_no_reply_and_the_next_answer_does():
    async with lesson() as rig:
        await rig.say(recording("Thanks for watching", confidence=0.2, no_speech=0.9))
        assert not rig.heard and rig.view.face == "listening"
        await rig.say("seven")
        assert rig.events(Graded)[0].right


@in_virtual_time
async def test_a_mumble_is_never_wrong_and_after_two_taps_are_offered():
    async with lesson() as rig:
        await rig.say(recording("blub of", confidence=0.1))
        assert rig.heard[0] in lines.NOT_HEARD
        await rig.say(recording("glub in", confidence=0.1))
        assert rig.heard[0] in lines.TAP_INSTEAD
        assert not rig.events(Graded) and not rig.events(HelpGiven)


@in_virtual_time
async def test_a_turn_that_never_pauses_still_gets_a_reply():
    async with lesson() as rig:
        chatter = np.tile(np.concatenate([voiced(0.3), quiet(0.1)]), 70)
        ended_at = await rig.speak("and then and then and", samples=chatter)
        assert ended_at - 2 < rig.room.played[0][0] < ended_at


@in_virtual_time
async def test_a_silent_child_is_nudged_twice_and_then_waited_for():
    async with lesson() as rig:
        rig.room.played.clear()
        await asyncio.sleep(120)
        nudge, question, offer, goodbye = rig.heard
        assert nudge in lines.NUDGE and offer in lines.OFFER_HELP and goodbye in lines.GONE
        assert rig.view.phase == "paused"
        await rig.tap("resume")
        assert rig.heard[-1] == question and rig.view.face == "listening"


@in_virtual_time
async def test_a_child_who_is_touching_things_to_count_is_not_nudged():
    async with lesson() as rig:
        for index in range(20):
            await rig.tap("thing", f"0:{index % 4}")
            assert not rig.heard


@in_virtual_time
async def test_a_tap_interrupts_and_the_log_holds_only_what_was_played():
    async with lesson() as rig:
        rig.session.tap(ChildTapped(control="repeat"))
        await asyncio.sleep(1.65)
        await rig.tap("choice", "7")
        assert TutorSpoke(text="What is", by="author", interrupted=True, model_words=0) in rig.log
        assert rig.events(Graded) == [Graded(answer="7", right=True)]


@in_virtual_time
async def test_a_double_tap_is_one_answer_and_a_choice_that_is_not_shown_is_none():
    async with lesson() as rig:
        wrong = next(choice.value for choice in rig.view.board.choices if choice.value != "7")
        await rig.tap("choice", "99")
        rig.session.tap(ChildTapped(control="choice", value=wrong))
        await asyncio.sleep(0.3)
        await rig.tap("choice", wrong)
        assert [(graded.answer, graded.right) for graded in rig.events(Graded)] == [(wrong, False)]


@in_virtual_time
async def test_a_pause_between_two_questions_resumes_at_the_second():
    async with lesson() as rig:
        await rig.speak("seven")
        await asyncio.sleep(1)
        await rig.tap("pause")
        assert rig.view.phase == "paused"
        await rig.tap("resume")
        assert rig.heard[-1] == "What is two plus two?"


@in_virtual_time
async def test_when_the_listener_crashes_the_tutor_recovers_aloud():
    async with lesson() as rig:
        await rig.say(RuntimeError("out of memory"))
        assert rig.heard == [lines.RECOVER, "What is four plus three?"]
        assert "out of memory" in rig.warnings[0]
        await rig.say("seven")
        assert rig.events(Graded)[0].right


@in_virtual_time
async def test_without_a_voice_the_lesson_goes_on_in_captions():
    async with lesson() as rig:
        rig.voice.broken = True
        await rig.say("seven")
        assert rig.view.caption == "What is 2 plus 2?" and "voice failed" in rig.warnings[0]


@in_virtual_time
async def test_noises_do_not_put_the_nudge_off_for_ever():
    async with lesson() as rig:
        for _ in range(2):
            await asyncio.sleep(1.5)
            await rig.say(recording("you", confidence=0.1, no_speech=0.9))
        await asyncio.sleep(1.5)
        assert rig.heard[0] in lines.NUDGE


@in_virtual_time
async def test_a_turn_ends_if_the_microphone_stops_in_the_middle_of_it():
    async with lesson() as rig:
        await rig.speak("seven")
        rig.room.listen(None)
        await asyncio.sleep(3)
        assert rig.events(Graded)[0].right and "microphone stopped" in rig.warnings[0]


@in_virtual_time
async def test_a_double_tap_on_pause_does_not_undo_a_quick_resume():
    async with lesson() as rig:
        for _ in range(2):
            rig.session.tap(ChildTapped(control="pause"))
        await asyncio.sleep(0.5)
        await rig.tap("resume")
        assert rig.view.phase == "lesson"
