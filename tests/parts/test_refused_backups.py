"""Backups and progress files that are spoilt or too large."""

import gzip
import io
import json
import os
import sqlite3
import tracemalloc
from contextlib import closing
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from edge_tutor.classroom.backups import backup_file
from edge_tutor.classroom.backups.backup_folder import MAX_OWN_FILE_BYTES
from edge_tutor.config.settings import Settings
from edge_tutor.problem import Problem
from edge_tutor.storage.kept_copies import copies_in
from edge_tutor.storage.store import Store
from edge_tutor.storage.transfer.merging import merge
from edge_tutor.storage.transfer.progress_file import write_progress
from tests.support.backups import (
    backed_up,
    plan_of,
    repacked,
    restored,
)
from tests.support.moved_on import moved_on, state
from tests.support.school import enrol, store, teach

__all__ = ["moved_on", "store"]

MB = 1 << 20


def peak_while(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def changed_store(file, tmp_path, script):
    with ZipFile(file) as archive, closing(sqlite3.connect(archive.extract("log.db", tmp_path))) as database:
        database.executescript(script)
    return repacked(file, {"log.db": (tmp_path / "log.db").read_bytes()})


def manifest(**values):
    return {"backup.json": json.dumps({"format": "edge-tutor backup", "version": 2, "settings": {}} | values)}


SPOILT = {
    "cut short": lambda file, _: io.BytesIO(file.getvalue()[:-30]),
    "no zip": lambda *_: io.BytesIO(b"no zip"),
    "no store": lambda file, _: repacked(file, {"log.db": None}),
    "an empty store": lambda file, _: repacked(file, {"log.db": b""}),
    "notes as the store": lambda file, _: repacked(file, {"log.db": ZipFile(file).read("notes.db")}),
    "damaged notes": lambda file, _: repacked(file, {"notes.db": ZipFile(file).read("notes.db")[:5000]}),
    "a damaged store": lambda file, _: repacked(file, {"log.db": ZipFile(file).read("log.db")[:9000]}),
    "a bad setting": lambda file, _: repacked(file, manifest(settings={"mode": "party"})),
    "a file as a folder": lambda file, _: repacked(file, {"lessons/sums.yaml/x": ""}),
    "unpacked all at once": lambda file, _: repacked(file, {}, ZIP_BZIP2),
    "a bad row": lambda *given: changed_store(*given, "UPDATE children SET profile = '{'"),
    "no table": lambda *given: changed_store(*given, "DROP TABLE carried"),
    "a huge row": lambda *given: changed_store(
        *given, "UPDATE children SET profile = json_set(profile, '$.picture', hex(zeroblob(1000000)))"
    ),
}


@pytest.mark.parametrize("fault", SPOILT)
def test_a_spoilt_backup_changes_nothing(store, home, moved_on, tmp_path, fault):
    before = state(store, home)
    with pytest.raises(Problem, match="nothing was changed"):
        restored(store, SPOILT[fault](moved_on, tmp_path))
    assert state(store, home) == before and not copies_in(home)


def test_a_backup_cannot_reach_beyond_what_a_backup_holds(store, home, moved_on):
    extra = {"../outside": "x", "lessons/../pin.db": "x", "settings.yaml": "x"}
    lying = manifest(settings={"planner_url": "http://127.0.0.1:1"}, added=["lessons/newer.yaml"])
    restored(store, repacked(moved_on, extra | lying))
    assert not (home.parent / "outside").exists() and not (home / "pin.db").exists()
    assert not Settings.load().planner_url and (home / "lessons/newer.yaml").exists()
    with pytest.raises(Problem, match="newer Edge Tutor"):
        plan_of(store, repacked(moved_on, manifest(version=3, settings=[])))


def with_zeros(file, name, megabytes):
    with (
        ZipFile(packed := repacked(file, {name: None}), "a", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(name, "w") as member,
    ):
        for _ in range(megabytes):
            member.write(bytes(MB))
    return packed


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("sounds/m.wav", "the limit is"),
        ("notes.db", "the limit is"),
        ("policy.yaml", "the limit is"),
        ("log.db", "not a whole"),
    ],
)
def test_a_small_backup_of_many_zeros_is_refused_before_it_is_unpacked(
    store, moved_on, monkeypatch, name, message
):
    file = with_zeros(moved_on, name, 100)
    monkeypatch.setattr(backup_file.shutil, "copyfileobj", pytest.fail)
    with pytest.raises(Problem, match=message):
        plan_of(store, file)


def test_the_largest_own_file_is_restored_a_piece_at_a_time(store, home, moved_on):
    file = with_zeros(moved_on, "sounds/m.wav", MAX_OWN_FILE_BYTES // MB)
    assert peak_while(lambda: restored(store, file)) < 8 * MB
    assert (home / "sounds/m.wav").stat().st_size == MAX_OWN_FILE_BYTES
    os.truncate(home / "sounds/m.wav", MAX_OWN_FILE_BYTES + 1)
    assert not plan_of(store, backed_up(store)).files_overwritten  # what is written can always be restored


@pytest.mark.parametrize("count", [backup_file.MAX_FILES, 50_000])
def test_a_backup_of_too_many_files_is_refused(store, moved_on, count):
    file = repacked(moved_on, {f"lessons/{number}": "" for number in range(count)})

    def refuse():
        with pytest.raises(Problem, match="up to 5,000 files"):
            plan_of(store, file)

    assert peak_while(refuse) < 8 * MB


@pytest.mark.parametrize(
    "line",
    [
        lambda: bytes(100 * MB),
        lambda: b'{"type":"sitting","events":[' + b"0," * (10 * MB) + b"0]}\n",
        lambda: (
            b'{"type":"sitting","sitting":"a","child":"a","place":1,"corrections":[],"events":[[1,1,"'
            + b"x" * MB
            + b'"]]}\n'
        ),
    ],
    ids=["zeros", "values", "an event"],
)
def test_a_small_progress_file_that_unpacks_to_too_much_is_refused(store, line):
    heading = b'{"format": "edge-tutor progress", "version": 1}\n'
    with pytest.raises(Problem, match="far larger"):
        merge(store, io.BytesIO(gzip.compress(heading + line(), 1)))


def test_a_very_long_lesson_is_within_a_progress_files_limits(store, tmp_path):
    with closing(Store(tmp_path / "other" / "log.db", pytest.fail)) as other:
        teach(other, ada := enrol(other, "Ada"), "r" * 2000, said='one, two, "three", [four], ' * 30)
        write_progress(other, [ada], file := io.BytesIO())
    assert merge(store, io.BytesIO(file.getvalue())).lessons == 1
