import sqlite3
import stat
from contextlib import closing
from typing import get_args

import pytest

from edge_tutor.log import events as log
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.problem import Problem
from edge_tutor.screen.view import Board, Group, View
from edge_tutor.storage.store import Store

ONE_OF_EACH = [
    log.LessonStarted(lesson="x", title="Robert'); DROP TABLE events"),
    log.QuestionOpened(item=0, text="What is 1 plus 1?"),
    log.Recalled(knowledge=log.Knowledge(skills={"adding": log.Skill(last=("right",))}, levels={"x": 1})),
    log.Planned(number=1, question=1, expects="right", then="stay", show="frame", model="m", prompt="p"),
    log.PlanSetAside(number=1),
    log.Acted(line="ask", model="m", plan=1),
    log.StepOpened(text="How many?"),
    log.ShowedWorking(steps=("1 + 1 = 2",), is_true=True),
    log.ThinkingAsked(text="How did you know?"),
    log.StrategyUsed(strategy="doubles", skill="adding"),
    log.StrategyOffered(strategy="make_ten", skill="adding"),
    log.WordExplained(word="plus"),
    log.QuestionKept(),
    log.AskedIfAnswer(value="1"),
    log.MarkDoubted(),
    log.SlowedDown(),
    log.QuestionClosed(how="answered"),
    log.ChildSpoke(text="two", confidence=0.9),
    log.ChildTapped(control="choice", value="2"),
    log.Chose(likes="duck"),
    log.Placed(subject="maths", grade="K"),
    log.NotHeard(),
    log.AskedWhich(between=("13", "30")),
    log.TurnReopened(voids=3),
    log.HoldToTalkOffered(),
    log.AskedForHarder(),
    log.Nudged(),
    log.Judged(level="safe"),
    log.Graded(answer="2", right=True, misread=(1, 2)),
    log.HelpGiven(rung=1),
    log.ActionRejected(line="say two", reason="no"),
    log.TutorSpoke(text="Yes!", by="author"),
    log.ScreenChanged(view=View(board=Board(groups=(Group(name="ducks", picture="1F986", count=2),)))),
    log.TurnTimed(stages_ms={"heard": 300}),
    log.SetAside(),
    log.Paused(),
    log.Resumed(),
    log.LessonEnded(finished=True),
]


def test_every_kind_of_event_is_on_disk_as_soon_as_it_happens(home):
    assert {*map(type, ONE_OF_EACH), log.OffTheRecord} == set(get_args(get_args(log.Event)[0]))
    with (
        closing(Store(home / "log.db", pytest.fail)) as writer,
        closing(Store(home / "log.db", pytest.fail)) as reader,
    ):
        writer.new_sitting().append(*ONE_OF_EACH)
        writer.new_sitting().append(log.Nudged())
        assert [reader.events(sitting) for sitting in reader.sittings()] == [ONE_OF_EACH, [log.Nudged()]]
    assert stat.S_IMODE((home / "log.db").stat().st_mode) == 0o600


def test_stored_events_carry_a_version_and_cannot_be_changed(home):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        store.new_sitting().append(log.Nudged())
    with closing(sqlite3.connect(home / "log.db")) as database:
        assert database.execute("SELECT version FROM events").fetchall() == [(2,)]
        with pytest.raises(sqlite3.IntegrityError, match="immutable"):
            database.execute("UPDATE events SET event = '{}'")


def test_a_newer_or_damaged_store_is_refused_and_left_as_it_is(home):
    with closing(sqlite3.connect(home / "newer.db")) as database:
        database.execute("PRAGMA user_version = 99")
    (home / "damaged.db").write_text("not a database " * 100)
    for name, cause in (("newer.db", "newer Edge Tutor"), ("damaged.db", "is damaged")):
        before = (home / name).read_bytes()
        with pytest.raises(Problem, match=cause):
            Store(home / name, pytest.fail)
        assert (home / name).read_bytes() == before


def test_events_outlast_a_full_disk(home):
    warnings, events = [], [log.TutorSpoke(text=f"{n} " * 500, by="author") for n in range(20)]
    with closing(Store(home / "log.db", warnings.append)) as store:
        sitting = store.new_sitting()
        store.database.execute("PRAGMA max_page_count = 5")
        sitting.append(*events)
        assert "Make room" in warnings[0]
        store.database.execute("PRAGMA max_page_count = 1000")
        sitting.append(log.Nudged())
        assert store.events(store.sittings()[0]) == [*events, log.Nudged()]


def test_a_fork_sees_its_trunk_and_leaves_no_mark_until_it_is_committed():
    recorded = []
    trunk = Trajectory(recorded.append)
    trunk.append(log.Paused())
    taken, dropped = trunk.fork(), trunk.fork()
    taken.append(log.Resumed())
    dropped.append(log.Nudged())
    assert list(taken) == [log.Paused(), log.Resumed()] and recorded == [log.Paused()]
    taken.commit()
    taken.append(log.NotHeard())
    assert recorded == [log.Paused(), log.Resumed(), log.NotHeard()]


def test_a_try_on_a_full_disk_does_no_more_for_a_longer_backlog(home):
    statements, tries = [], []
    with closing(Store(home / "log.db", lambda _: None)) as store:
        sitting = store.new_sitting()
        store.database.execute("PRAGMA max_page_count = 1")
        store.database.set_trace_callback(statements.append)
        for number in range(1000):
            statements.clear()
            sitting.append(log.TutorSpoke(text=f"{number}", by="author"))
            tries.append(len(statements))
        assert not store.save() and max(tries) <= 2
        store.database.execute("PRAGMA max_page_count = 1000")
        assert store.save() and store.events(store.sittings()[0]) == list(sitting)


def test_words_that_are_erased_while_they_wait_for_room_never_reach_the_disk(home):
    statements = []
    with closing(Store(home / "log.db", lambda _: None)) as store:
        sitting = store.new_sitting()
        store.database.execute("PRAGMA max_page_count = 1")
        sitting.append(
            log.TutorSpoke(text="x" * 9000, by="author"), log.ChildSpoke(text="turnip", confidence=1)
        )
        sitting.erase({1: log.ChildSpoke(text="", confidence=1)})
        store.database.execute("PRAGMA max_page_count = 1000")
        store.database.set_trace_callback(statements.append)
        assert store.save() and store.events(store.sittings()[0]) == list(sitting)
    assert statements and not any("turnip" in each for each in statements)
