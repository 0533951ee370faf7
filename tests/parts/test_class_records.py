"""Correcting, merging, backing up, expiring and deleting what is stored, and opening what once was."""

import gzip
import io
import os
import time
from contextlib import closing
from pathlib import Path

import pytest

from edge_tutor.classroom.deletion import delete_child, expire
from edge_tutor.config.settings import Settings
from edge_tutor.log import events as log
from edge_tutor.problem import Problem
from edge_tutor.reports.glance import glance
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.children.knowledge import correct, knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import summaries
from edge_tutor.storage.settings_file import change_settings
from edge_tutor.storage.store import Store
from edge_tutor.storage.transfer.merging import merge
from edge_tutor.storage.transfer.progress_file import write_progress
from edge_tutor.teaching.learner import LASTING, Learner
from tests.support.records import entry
from tests.support.school import enrol, files_holding, store, teach

__all__ = ["store"]


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "other" / "log.db", pytest.fail)) as store:
        yield store


def saved(store):
    write_progress(store, Roster(store).children(), file := io.BytesIO())
    return io.BytesIO(file.getvalue())


def tries(store, child):
    return knowledge_of(store, child.id).skills["adding"].last


def mark_first(store, correction):
    sitting = store.sittings()[0]
    correct(store, sitting, min(store.standing(sitting, ["graded"])), correction)


def days_ago(monkeypatch, days, now=time.time):
    monkeypatch.setattr(time, "time", lambda: now() - 86_400 * days)


def test_mastery_and_the_report_follow_a_correction_to_an_old_lesson(store):
    ada = enrol(store, "Ada")
    for marks in ("wr", "r", "r"):
        teach(store, ada, marks)
    as_heard = knowledge_of(store, ada.id)
    for correction, first, right, count in (("right", ("right",), 4, 4), ("no answer", (), 3, 3)):
        mark_first(store, correction)
        assert tries(store, ada) == (*first, "right", "right", "right")
        (standing,) = glance(store, 7).standings
        assert (standing.right, standing.tries) == (right, count)
    mark_first(store, "as heard")
    assert knowledge_of(store, ada.id) == as_heard
    with pytest.raises(Problem, match="not in the records"):
        correct(store, store.sittings()[0], 0, "right")


def test_snapshots_agree_with_the_whole_log_when_the_clock_runs_back(store, monkeypatch):
    ada = enrol(store, "Ada")
    for days, marks in ((0, "r"), (400, "w"), (-3, "w"), (9, "r")):
        days_ago(monkeypatch, days)
        teach(store, ada, marks)
        assert knowledge_of(store, ada.id) == Learner().after(*store.history(ada.id, LASTING)).knowledge
    assert tries(store, ada) == ("right", "added", "added", "right")


def test_devices_merge_into_one_class_however_often_and_whichever_way(store, other):
    here, there, bo = enrol(store, "Ada"), enrol(other, "ADA"), enrol(other, "Bo")
    teach(other, there, "w")
    for _ in range(2):
        teach(store, here, "r")
    growing = teach(other, bo, "r", ends=False)
    assert tries(store, here) == ("right", "right")
    merged = merge(store, saved(other))
    assert (merged.lessons, merged.added, merged.matched_by_name) == (2, ["Bo"], ["ADA"])
    assert tries(store, here) == ("added", "right", "right")
    assert len({child.picture for child in Roster(store).children()}) == 2

    growing.append(log.LessonEnded(finished=True))
    mark_first(other, "right")
    Roster(other).update(there.but(name="Ada Byron"))
    Roster(other).update(bo.but(waits=2))
    rounds = [merge(to, saved(source)).lessons for to, source in [(store, other), (other, store)] * 2]
    assert rounds == [1, 2, 0, 0] and sorted(store.sittings()) == sorted(other.sittings())
    assert tries(store, here) == tries(other, there) == ("right",) * 3
    assert summaries(store, bo.id)[0].is_finished and Roster(store).child(bo.id).waits == 2
    assert len(Roster(store).children()) == len(Roster(other).children()) == 2


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda packed: packed[:-9], "not a whole"),
        (lambda packed: b"Name\nAda", "not a whole"),
        (
            lambda packed: gzip.compress(gzip.decompress(packed).replace(b"graded", b"gibberish")),
            "not a whole",
        ),
        (
            lambda packed: gzip.compress(gzip.decompress(packed).replace(b'"version":1', b'"version":9')),
            "newer",
        ),
    ],
)
def test_a_spoilt_progress_file_changes_nothing(store, other, spoil, message):
    teach(other, enrol(other, "Ada"), "rw")
    with pytest.raises(Problem, match=message):
        merge(store, io.BytesIO(spoil(saved(other).getvalue())))
    assert not store.sittings() and not Roster(store).children()


def test_a_deleted_child_is_in_no_file_and_no_merge_brings_them_back(store, home):
    (home / "settings.yaml").write_text("child: zebedee quill\nvoice_speed: 0.8")
    gone, kept, records = enrol(store, "Zebedee Quill", said_as="Zebbady"), enrol(store, "Bo"), Records(home)
    records.save(entry("note", "kept words", child=kept.id))
    for _ in range(5):
        teach(store, kept, "rw")
        teach(store, gone, "rwr", said="my turnip " * 50, skill="parsnips")
    for child, record in ((gone.id, "note"), (gone.id, "restricted"), ("", "note")):
        note = records.report_missed(record, "bullying", f"a turnip {record}", child)
    assert note
    (home / "heads").mkdir()
    (home / ".unfinished-backup").mkdir()
    (home / ".unfinished-backup" / "log.db").write_text("turnip")
    glance(store, None)
    file, theirs = saved(store), [each.sitting for each in summaries(store, gone.id)]
    assert "log.db-wal" in files_holding(home, "turnip")

    with closing(Store(home / "log.db", pytest.fail)) as teachers:
        delete_child(teachers, home, gone.id)
    assert not files_holding(home, "Zebedee", "Quill", "Zebbady", "turnip", "parsnips", *theirs)
    assert not (home / "heads").exists() and Settings.load().voice_speed == 0.8
    assert [note.heard for note in records.flags(restricted=False)] == ["kept words"]
    assert merge(store, file).deleted_here == 1 and len(store.sittings()) == 5


def test_a_deletion_that_could_not_finish_is_finished_at_the_next_start(store, home):
    teach(store, gone := enrol(store, "Zebedee"), "r", said="turnip")
    store.database.execute("PRAGMA busy_timeout = 0")
    with closing(Store(home / "log.db", pytest.fail)) as reader:
        reader.database.execute("BEGIN")
        reader.sittings()
        with pytest.raises(Problem, match="Another program"):
            delete_child(store, home, gone.id)
    assert files_holding(home, "turnip")
    expire(store, home, 0)
    assert not files_holding(home, "turnip", "Zebedee")


def test_old_lessons_go_but_mastery_unread_notes_and_restricted_records_stay(store, other, home, monkeypatch):
    ada, records = enrol(store, "Ada"), Records(home)
    days_ago(monkeypatch, 40)
    teach(store, ada, "rw", said="turnip")
    for record, heard in (("note", "turnip"), ("note", "unread"), ("restricted", "grave")):
        records.save(entry(record, heard))
    records.mark("1", "real")
    records.mark("R1", "real")
    days_ago(monkeypatch, 0)
    teach(store, ada, "r")
    before, file = knowledge_of(store, ada.id), saved(store)
    assert (expire(store, home, 0), expire(store, home, 30)) == (0, 1)
    assert merge(store, file).lessons == 0 and not files_holding(home, "turnip")
    merge(other, saved(store))
    assert knowledge_of(store, ada.id) == knowledge_of(other, ada.id) == before
    assert [note.heard for each in (False, True) for note in records.flags(restricted=each)] == [
        "unread",
        "grave",
    ]


def test_settings_reach_the_disk_before_they_replace_the_old_ones_and_so_does_their_folder(home, monkeypatch):
    def fsync(descriptor):
        synced.append((Path(f"/proc/self/fd/{descriptor}").readlink(), Settings.load().turns))

    change_settings({"turns": "hold"})
    synced = []
    monkeypatch.setattr(os, "fsync", fsync)
    change_settings({"turns": "strict"})
    assert [(path == home, turns) for path, turns in synced] == [(False, "hold"), (True, "strict")]
    monkeypatch.setattr(os, "fsync", lambda _: os.close(-1))
    with pytest.raises(OSError):
        change_settings({"turns": "auto"})
    assert Settings.load().turns == "strict" and [path.name for path in home.iterdir()] == ["settings.yaml"]


def test_a_models_name_may_come_from_a_variable(monkeypatch):
    address = {"converser_url": "http://127.0.0.1:9/v1"}
    with pytest.raises(Problem, match="model's name"):
        change_settings(address)
    monkeypatch.setenv("EDGE_TUTOR_CONVERSER_MODEL", "small")
    change_settings(address)
    assert Settings.load().remote("converser").model == "small"
