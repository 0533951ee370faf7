"""Budgets, saved runs and their reports, and the choices of `tune`."""

import json
import math
from html.parser import HTMLParser

import pytest

from edge_tutor.bench import summary
from edge_tutor.bench.child import Measured
from edge_tutor.bench.figures import Run
from edge_tutor.bench.page import page
from edge_tutor.bench.tables import compared, tables
from edge_tutor.bench.tuning import choose_settings
from edge_tutor.bench.verdict import in_words, judged
from edge_tutor.config.settings import TUNED, Settings
from edge_tutor.log.events import TurnTimed
from edge_tutor.problem import Problem
from edge_tutor.reports.budgets import Budgets
from tests.support.command import edge_tutor


def a_run(talk_s=0.6, late_hearing_ms=150, processor="A chip"):
    def turn(kind, seconds, at):
        marks = {"paused": 140, "heard": 140 + (150 if at < 4 else late_hearing_ms), "branch": 300}
        return Measured(kind, seconds, [TurnTimed(stages_ms={} if kind == "taps" else marks)], 200 * at)

    spoken = [turn(*each, at) for at in range(6) for each in (("answers", 0.3), ("talk", talk_s))]
    turns = [*spoken, turn("taps", 0.01, 6)]
    run = Run(
        **dict(summary.loop_of(turns)),
        **summary.workload(turns),
        minutes=20,
        plain_loop=summary.loop_of([turn(kind, 1.5, 0) for kind in ("answers", "talk")]),
        without={},
        bare_ms={"talk": {"recognition": 140, "deeper_check": 300, "synthesis": 60}},
        thirds=summary.thirds(spoken),
        yield_ms={},
        peak_rss_mb=2000,
        ready_s=5,
        paused_core_share=0.01,
        device={"hardware": {"processor": processor}},
        samples=summary.samples(turns),
    )
    return judged(run, Budgets.read())


def missed(run):
    return {check.name for check in run.checks if not check.is_met}


def test_the_verdict_names_each_budget_that_is_missed():
    assert a_run().met and "meets all" in in_words(a_run())
    slow = a_run(talk_s=0.9)
    assert missed(slow) == {"talk p50 ms", "talk against the plain loop"} and not slow.met
    assert "talk p50 ms, 900 against 850" in in_words(slow) and "1.67 times against 2 times" in in_words(slow)
    assert "turns cut off, 50% against 5%" in in_words(a_run(talk_s=-1))
    assert missed(a_run(late_hearing_ms=240)) == {"slowdown of recognition"}


def test_a_slow_end_is_put_down_to_the_device_only_if_the_same_work_slowed_too():
    def told(last_ms):
        run = a_run(late_hearing_ms=240)
        thirds = [
            third.model_copy(update={"yardstick_p50_ms": ms})
            for third, ms in zip(run.thirds, (80, 80, last_ms), strict=True)
        ]
        run = judged(run.model_copy(update={"thirds": thirds}), Budgets.read())
        assert missed(run) == {"slowdown of recognition"} and "yardstick" in page({}, tables(run))
        return in_words(run)

    assert "50% longer over the same work" in told(120) and "same work" not in told(82)


def test_a_child_with_a_history_is_held_to_a_new_one():
    history = {"first_turns": a_run(), "after_a_year": a_run(talk_s=0.8)}
    run = judged(a_run().model_copy(update=history), Budgets.read())
    assert missed(run) == {"slowdown of talk after a year"} and "With a year on record" in page(
        {}, tables(run)
    )


def test_a_run_with_missed_turns_is_valid_json_and_is_read_back_whole(tmp_path):
    run = a_run(talk_s=math.inf)
    assert json.loads(run.as_json(), parse_constant=pytest.fail)["talk"]["p50_ms"] == math.inf
    (tmp_path / "run.json").write_text(run.as_json())
    assert Run.read(tmp_path / "run.json") == run and "talk p95 ms" in missed(run)
    assert "inf" not in page({"": run}, [*tables(run), *compared(run, a_run())])


@pytest.mark.parametrize("text", ["", "{}", "[" * 100_000, '{"version": 2}'], ids=range(4))
def test_a_file_that_is_no_run_is_explained(tmp_path, text):
    (tmp_path / "run.json").write_text(text)
    with pytest.raises(Problem, match="bench --json"):
        Run.read(tmp_path / "run.json")


def test_a_turn_that_was_cut_off_is_not_plotted_as_a_quick_one():
    assert [page({"": a_run(talk_s)}, []).count('fill="none"') for talk_s in (0.6, -1)] == [0, 6]


def test_the_page_plots_every_turn_fetches_nothing_and_keeps_text_as_text():
    run, tags = a_run(processor="<script src=x>"), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page({"<img src=x>": run}, tables(run)))
    assert [tag for tag, _ in tags].count("circle") == len(run.samples)
    assert not any({"src", "href"} & set(attributes) for _, attributes in tags)


def test_saved_runs_are_compared_and_held_to_a_budget_file(tmp_path):
    first, second, budgets = (tmp_path / name for name in ("a.json", "b.json", "budgets.yaml"))
    first.write_text(a_run().as_json())
    second.write_text(a_run(talk_s=0.9, processor="[another]").as_json())
    told = edge_tutor("bench", "compare", first, second).stdout
    assert "+50%" in told and "[another]" in told
    assert edge_tutor("bench", "show", second).returncode == 3
    budgets.write_text("Talk:\r\n  P50 ms: 950\r\n")
    assert edge_tutor("bench", "show", second, "--budgets", budgets).returncode == 0
    assert "options after `show`" in edge_tutor("bench", "--budgets", budgets, "show", second).stderr


@pytest.mark.parametrize("text", ["", "version: 1\ntalk:\n"])
def test_a_file_with_no_budget_passes_no_run(tmp_path, text):
    (tmp_path / "budgets.yaml").write_text(text)
    with pytest.raises(Problem, match="sets no budget"):
        Budgets.read(tmp_path / "budgets.yaml")


def test_a_misspelt_budget_is_named_by_its_line(tmp_path):
    (tmp_path / "budgets.yaml").write_text("ready_s: 3\nstages_ms:\n  verdikt: 5")
    with pytest.raises(Problem, match=r"budgets.yaml:3: .*verdict"):
        Budgets.read(tmp_path / "budgets.yaml")


@pytest.mark.parametrize(
    ("hearing_ms", "cores", "memory_mb", "expected"),
    [
        ({1: 300, 2: 170}, 2, 4000, [2, "standard"]),
        ({1: 400, 2: 230, 3: 220, 4: 225}, 4, 4000, [2, "standard"]),
        ({1: 300, 2: 170}, 2, 2000, [2, "small"]),
        ({1: 1200}, 1, 4000, [1, "small"]),
    ],
)
def test_tune_picks_what_the_device_can_keep_up_with(hearing_ms, cores, memory_mb, expected):
    def measure(profile, threads):
        assert profile == "small" or memory_mb > 3000
        deeper = {"deeper_check": 2 * hearing_ms[threads]} if profile == "standard" else {}
        return {"recognition": hearing_ms[threads]} | deeper

    assert [choice.value for choice in choose_settings(measure, cores, memory_mb, Budgets.read())] == expected


def test_a_setting_outranks_tuning_which_outranks_the_profile(home):
    (home / TUNED).write_text("profile: large\nclose_window_s: 6\nthreads: 1")
    (home / "settings.yaml").write_text("threads: 3")
    settings = Settings.load()
    assert (settings.listener, settings.close_window_s, settings.threads) == ("whisper-base", 6, 3)
    (home / "settings.yaml").write_text("profile: Small\nplanner: smollm2-360m")
    assert (Settings.load().uses("deeper"), Settings.load().uses("planner")) == (False, True)
