"""The benchmark's clock, against a tutor whose timing is known."""

import math

import numpy as np
import pytest

from edge_tutor.bench import lessons
from edge_tutor.bench.ablation import Part, without
from edge_tutor.bench.child import Child, Measured
from edge_tutor.bench.speech import Speech, Utterance
from edge_tutor.bench.summary import loop_of
from edge_tutor.log.events import Graded, TutorSpoke
from edge_tutor.teaching.lesson import Lesson
from tests.support.fakes import ReadingWriter, quiet, voiced
from tests.support.rig import SUMS, Rig
from tests.support.virtual_time import in_virtual_time


async def one_turn_of_each(talk, left_out=None):
    converser = ReadingWriter(
        {"talk": "say Cats are lovely to hear about.", "right": "praise You added them all up."}
    )
    rig = Rig(converser=converser)
    rig.recogniser.coming = ["seven", "I like cats", "I like cats a lot"]
    speech = Speech([Utterance(np.concatenate([voiced(0.5), quiet(1)]), 0.5, 7)], [talk])
    harness = without(left_out, rig.tutor.harness) if left_out else rig.tutor.harness
    async with Child(rig.tutor, harness, Lesson(title="Test", items=SUMS), speech).seated() as child:
        return [await child.take_a_turn(kind) for kind in ("answers", "talk")]


@in_virtual_time
async def test_latency_runs_from_the_last_sample_of_speech_to_the_first_of_the_reply():
    answer, talk = await one_turn_of_each(Utterance(voiced(1), 1))
    assert answer.latency_s == pytest.approx(
        0.14 + 0.15, abs=0.02
    )  # the pause and hearing; a branch is ready
    assert talk.latency_s == pytest.approx(0.6)


@in_virtual_time
async def test_a_nudge_is_not_a_reply():
    _, talk = await one_turn_of_each(Utterance(quiet(1), 1))
    assert talk.latency_s == math.inf


@in_virtual_time
async def test_speaking_into_a_long_pause_counts_as_cutting_off():
    turns = await one_turn_of_each(Utterance(np.concatenate([voiced(1), quiet(1), voiced(1)]), 3))
    assert loop_of(turns).cut_off_rate == 0.5


def test_missed_turns_are_infinitely_slow_and_cut_off_ones_are_not_quick():
    turns = [Measured("answers", seconds, []) for seconds in (-1, -1, 0.4, 0.5, 0.6, math.inf)]
    figures = loop_of(turns).answers.model_dump()
    assert (figures["turns"], figures["missed"], figures["p50_ms"], figures["p95_ms"]) == (
        6,
        1,
        500,
        math.inf,
    )


@in_virtual_time
async def test_each_part_that_is_switched_off_costs_only_its_own_turns():
    talk = Utterance(voiced(1), 1)
    whole = await one_turn_of_each(talk)
    slower = {}
    for part in Part:
        turns = await one_turn_of_each(talk, part)
        slower[part] = [
            ours.latency_s > theirs.latency_s + 0.03 for ours, theirs in zip(turns, whole, strict=True)
        ]
        first_line = next(event.text for event in turns[1].events if isinstance(event, TutorSpoke))
        assert first_line == (
            "Cats are lovely to hear about." if part is Part.EAGER_LINE else "You like cats?"
        )
    assert slower[Part.BRANCHES] == [True, False]
    assert slower[Part.EAGER_LINE] == [False, True] and slower[Part.STREAMING][1]


@in_virtual_time
async def test_taps_are_right_seven_times_in_ten_and_a_years_history_changes_no_question():
    rig, lesson, past = Rig(), lessons.with_choices(lessons.sums(10)), lessons.a_years_knowledge()
    assert len(past.skills) > 100
    speech = Speech([], [Utterance(voiced(1), 1)])
    async with Child(rig.tutor, rig.tutor.harness, lesson, speech, past).seated() as child:
        turns = [await child.take_a_turn("taps") for _ in range(10)]
    assert sum(event.right for turn in turns for event in turn.events if isinstance(event, Graded)) == 7
    assert all(0 <= turn.latency_s < math.inf for turn in turns)
