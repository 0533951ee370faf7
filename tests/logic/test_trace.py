"""Traces, of a stored lesson on engines whose times are known."""

import asyncio
import json
from contextlib import closing

import pytest

from edge_tutor.log.events import TurnTimed
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.trace import chrome_trace, headline, traced, waterfall
from edge_tutor.storage.store import Store
from tests.support.command import edge_tutor
from tests.support.fakes import FakeLanguageModel
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time


@pytest.fixture
def turns(home):
    @in_virtual_time
    async def take(log):
        async with lesson(log=log, eager=FakeLanguageModel(" Your rabbit!")) as rig:
            await rig.say("my rabbit can hop")
            await rig.tap("repeat")
            rig.classifier.seconds = 0.9
            await rig.say("seven")

    with closing(Store(home / "log.db", pytest.fail)) as store:
        take(store.new_sitting())
        return traced(store.events(store.sittings()[0]))


def test_each_stage_has_its_engines_time_and_a_slow_turn_names_the_culprit(turns):
    _, talk, tap, answer = turns
    assert [(turn.number, turn.kind) for turn in (talk, tap, answer)] == [
        (1, "talk"),
        (2, "taps"),
        (3, "answers"),
    ]
    took = {span.stage: span.ms for span in talk.spans}
    assert [took[stage] for stage in ("end_of_turn", "recognition", "verdict")] == [600, 150, 50]
    budgets = Budgets.read()
    assert headline(talk, budgets) == "Turn 1, talk: 600 ms."
    assert headline(answer, budgets).endswith("Slow: verdict took 900 ms against 100.")
    assert [line.split()[0] for line in waterfall(answer, budgets) if line.endswith("over")] == ["verdict"]


@pytest.mark.parametrize(("heard_ms", "was_on_purpose"), [(300, True), (1590, False)])
def test_a_wait_for_the_child_is_told_from_a_wait_for_the_recogniser(heard_ms, was_on_purpose):
    marks = {"paused": 140, "heard": heard_ms, "yielded": 1600, "first_sound": 1600}
    [turn] = traced([TurnTimed(stages_ms=marks)])
    assert ("more to say" in headline(turn, Budgets.read())) == was_on_purpose


def test_the_chrome_trace_has_a_track_for_each_stage_with_no_overlaps(turns):
    events = chrome_trace(turns, Budgets.read())["traceEvents"]
    tracks = {event["tid"]: event["args"]["name"] for event in events if event["ph"] == "M"}
    ends = dict.fromkeys(tracks, 0)
    for event in (event for event in events if event["ph"] == "X"):
        assert event["name"].startswith(tracks[event["tid"]]) and event["ts"] >= ends[event["tid"]]
        ends[event["tid"]] = event["ts"] + event["dur"]
    assert [event["dur"] for event in events if event["name"] == "verdict"] == [50_000, 900_000]


def test_the_command_draws_and_exports_a_turn(turns, tmp_path):
    drawn = edge_tutor("trace", 1, "--turn", 3).stdout
    assert "Turn 3, answers" in drawn and "\N{FULL BLOCK}" in drawn and "Turn 1" not in drawn
    edge_tutor("trace", 1, "--export", tmp_path / "trace.json")
    assert len(json.loads((tmp_path / "trace.json").read_text())["traceEvents"]) > 20
    assert "Choose from 0 to 3" in edge_tutor("trace", 1, "--turn", 9).stderr


@in_virtual_time
async def test_a_reply_that_is_cut_short_keeps_its_own_times():
    async with lesson(eager=FakeLanguageModel(" Your rabbit!")) as rig:
        await rig.speak("my rabbit can hop")
        await asyncio.sleep(1)
        await rig.tap("repeat")
        found = [(turn.number, turn.kind, turn.latency_ms > 500) for turn in traced(list(rig.log))]
    assert found[1:] == [(1, "talk", True), (2, "taps", False)]
