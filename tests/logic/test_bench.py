"""The benchmark's clock, against a tutor whose timing is known."""

import math

import numpy as np
import pytest

from edge_tutor.bench.child import Child, Measured
from edge_tutor.bench.report import report
from edge_tutor.bench.speech import Speech, Utterance
from edge_tutor.teaching.lesson import Lesson
from tests.support.fakes import quiet, voiced
from tests.support.rig import SUMS, Rig
from tests.support.virtual_time import in_virtual_time


async def one_turn_of_each(talk):
    rig = Rig()
    rig.recogniser.coming = ["seven", "I like cats", "I like cats a lot"]
    speech = Speech([Utterance(np.concatenate([voiced(0.5), quiet(1)]), 0.5, 7)], [talk])
    child = Child(rig.tutor, rig.tutor.harness, Lesson(title="Test", items=SUMS), speech)
    return [turn async for turn in child.take_turns(1)]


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
    assert report(turns, [], [])["cut_off_rate"] == 0.5


def test_missed_turns_are_infinitely_slow_and_cut_off_ones_are_not_quick():
    turns = [Measured("answers", seconds, []) for seconds in (-1, -1, 0.4, 0.5, 0.6, math.inf)]
    figures = report(turns, [], [])["answers"]
    assert (figures["turns"], figures["missed"], figures["p50_ms"], figures["p95_ms"]) == (
        6,
        1,
        500,
        math.inf,
    )
