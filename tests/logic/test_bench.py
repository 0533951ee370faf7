"""The benchmark's clock, against a tutor whose timing is known."""

import math

import numpy as np
import pytest

from edge_tutor.bench import lessons
from edge_tutor.bench.ablation import Part, without
from edge_tutor.bench.child import Measured, SimulatedChild
from edge_tutor.bench.speech import ChildSpeech, SpokenClip
from edge_tutor.bench.storage import bench_storage
from edge_tutor.bench.summary import loop_of
from edge_tutor.classroom.library import all_lessons
from edge_tutor.config.settings import Settings
from edge_tutor.log.events import Graded, QuestionOpened, TutorSpoke
from edge_tutor.problem import Problem
from edge_tutor.storage.cache import Cache
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Lesson
from tests.support.fakes import CuedLanguageModel, quiet, voiced
from tests.support.rig import SUMS, Rig
from tests.support.virtual_time import in_virtual_time


async def one_turn_of_each(talk, left_out=None):
    converser = CuedLanguageModel(
        {"talk": "say You are fond of cats!", "right": "praise You added them all up."}
    )
    rig = Rig(converser=converser)
    rig.stt.coming = ["seven", "I like cats", "I like cats a lot"]
    speech = ChildSpeech([SpokenClip(np.concatenate([voiced(0.5), quiet(1)]), 0.5, 7)], [talk])
    harness = without(left_out, rig.tutor.harness()) if left_out else None
    async with SimulatedChild(rig.tutor, Lesson(title="Test", items=SUMS), speech, harness=harness) as child:
        return [await child.take_a_turn(kind) for kind in ("answers", "talk")]


@in_virtual_time
async def test_latency_runs_from_the_last_sample_of_speech_to_the_first_of_the_reply():
    answer, talk = await one_turn_of_each(SpokenClip(voiced(1), 1))
    assert answer.latency_s == pytest.approx(
        0.14 + 0.15, abs=0.02
    )  # the pause and hearing; a branch is ready
    assert talk.latency_s == pytest.approx(0.6)


@in_virtual_time
async def test_a_nudge_is_not_a_reply():
    _, talk = await one_turn_of_each(SpokenClip(quiet(1), 1))
    assert talk.latency_s == math.inf


@in_virtual_time
async def test_speaking_into_a_long_pause_counts_as_cutting_off():
    turns = await one_turn_of_each(SpokenClip(np.concatenate([voiced(1), quiet(1), voiced(1)]), 3))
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
    talk = SpokenClip(voiced(1), 1)
    whole = await one_turn_of_each(talk)
    slower = {}
    for part in Part:
        turns = await one_turn_of_each(talk, part)
        slower[part] = [
            ours.latency_s > theirs.latency_s + 0.03 for ours, theirs in zip(turns, whole, strict=True)
        ]
        first_line = next(event.text for event in turns[1].events if isinstance(event, TutorSpoke))
        assert first_line == ("You are fond of cats!" if part is Part.EAGER_LINE else "You like cats?")
    assert slower[Part.BRANCHES] == [True, False]
    assert slower[Part.EAGER_LINE] == [False, True] and slower[Part.STREAMING][1]


@in_virtual_time
async def test_taps_are_right_seven_times_in_ten_and_a_stored_history_changes_no_question():
    rig, lesson = Rig(), lessons.with_choices(lessons.sums(10))
    speech = ChildSpeech([], [SpokenClip(voiced(1), 1)])
    with bench_storage(Settings(cache_mb=10), pytest.fail) as old:
        old.teach(all_lessons(pytest.fail).values(), days=4)
        old.fill_the_cache()
        assert old.sign_in.knowledge.skills and old.cache.dropped
        async with SimulatedChild(rig.tutor, lesson, speech, old.sign_in) as child:
            turns = [await child.take_a_turn("taps") for _ in range(10)]
        *earlier, today = map(old.store.events, old.store.sittings())
    asked = [event.text for event in today if isinstance(event, QuestionOpened) and not event.twin]
    assert len(earlier) == 4 and asked == [item.ask for item in lesson.items[: len(asked)]]
    assert sum(event.right for turn in turns for event in turn.events if isinstance(event, Graded)) == 7
    assert all(0 <= turn.latency_s < math.inf for turn in turns)


def test_a_cache_that_cannot_be_filled_is_explained_and_nothing_is_left_behind(home, monkeypatch):
    monkeypatch.setattr(Cache, "put", lambda *_: None)  # as on a full disk
    with pytest.raises(Problem, match="MB free"), bench_storage(Settings(), pytest.fail) as old:
        old.fill_the_cache()
    assert not list(home.iterdir())


@in_virtual_time
async def test_a_late_turn_reads_no_more_of_the_log_than_an_early_one(monkeypatch):
    rig, lesson, read = Rig(), lessons.with_choices(lessons.sums(40)), []
    after = Learner.after

    def counted(learner, *events):
        read[-1] += len(events)
        return after(learner, *events)

    monkeypatch.setattr(Learner, "after", counted)
    async with SimulatedChild(rig.tutor, lesson, ChildSpeech([], [SpokenClip(voiced(1), 1)])) as child:
        for _ in range(40):
            read.append(0)
            await child.take_a_turn("taps")
    assert 0 < sum(read[30:]) <= 1.2 * sum(read[10:20])
