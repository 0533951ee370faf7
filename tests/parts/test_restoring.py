"""Restoring a backup: what is shown first, what is never lost, undoing it, and files that are refused."""

import gzip
import html
import io
import json
import os
import re
import sqlite3
import stat
import tracemalloc
from contextlib import closing
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from edge_tutor.classroom import backup_file, files, restoring
from edge_tutor.classroom.backup import MAX_OWN_FILE_BYTES
from edge_tutor.classroom.damaged_store import begin_again, rescue_roster
from edge_tutor.classroom.forgetting import delete_child, expire
from edge_tutor.classroom.kept import kept_in
from edge_tutor.classroom.knowledge import correct
from edge_tutor.classroom.merging import merge
from edge_tutor.classroom.progress_file import write_progress
from edge_tutor.classroom.restore_plan import ChildChange, Expiry, SettingChange
from edge_tutor.classroom.restoring import cut_short, prepared, undo_cut_short
from edge_tutor.classroom.roster import Roster
from edge_tutor.classroom.settings_file import change_settings, settings_in_file
from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.store import Store
from tests.support.backups import (
    backed_up,
    days_on,
    lessons_by_name,
    note,
    notes,
    plan_of,
    repacked,
    restored,
)
from tests.support.records import opened
from tests.support.school import SUMS, add_lesson, enrol, files_holding, school, store, teach, teacher

__all__ = ["school", "store", "teacher"]

MB = 1 << 20


def own_policy(path, call):
    path.write_text(re.sub("(?m)^call: .*", f"call: {call}", (bundled.MODELS / "policy.yaml").read_text()))
    return str(path)


def call_in_force():
    return Policy.named_in(Settings.load()).call


def state(store, home):
    own = {path.name: path.read_bytes() for path in (*home.glob("*/*.yaml"), *home.glob("policy*"))}
    rows = [store.database.execute(f"SELECT * FROM {name}").fetchall() for name in ("events", "sittings")]
    return Roster(store).children(), rows, own, settings_in_file(), notes(), notes(restricted=True)


def text_of(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page.text)).split())


def confirmed(teacher, page, action="restore"):
    """As a browser would send the form, with the boxes as they were shown."""
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text))
    form |= {"take": re.findall(r'name="take" value="(\w+)" checked', page.text), "action": action}
    return teacher.post("/records/restore/confirm", data=form)


def peak_while(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture
def moved_on(store, home, tmp_path):
    """A backup, and a home in which everything has changed since."""
    policy = own_policy(tmp_path / "theirs.yaml", "Fetch Miss Honey.")
    change_settings({"mode": "home", "turns": "hold", "policy": policy, "planner_key": "secret"})
    add_lesson()
    add_lesson("gone")
    teach(store, ada := enrol(store, "Ada"), "rr")
    note(ada, "old note")
    file = backed_up(store)
    Records(home).delete("1")
    change_settings({"mode": "", "turns": "", "policy": own_policy(home / "ours.yaml", "Fetch Mr Twit.")})
    add_lesson(text=SUMS.replace("Sums", "New sums"))
    add_lesson("newer")
    (home / "lessons" / "gone.yaml").unlink()
    teach(store, ada, "w")
    teach(store, enrol(store, "Zebedee"), "w", said="turnip")
    teach(store, bo := enrol(store, "Bo"), "r")
    note(bo, "new note")
    return file


def test_the_plan_names_every_change_and_makes_none(store, home, moved_on):
    correct(store, sitting := store.sittings()[0], min(store.standing(sitting, ["graded"])), "wrong")
    before, plan = state(store, home), plan_of(store, moved_on)
    assert state(store, home) == before and not kept_in(home)
    assert plan.children == (
        ChildChange("Ada", "", 0, 1),
        ChildChange("Bo", "stays for notes", 0, 1),
        ChildChange("Zebedee", "goes", 0, 1),
    )
    assert (plan.files_added, plan.files_overwritten) == (("lessons/gone.yaml",), ("lessons/sums.yaml",))
    assert (plan.notes_added, plan.restricted_added, plan.corrections_lost) == (1, 0, 1)
    assert plan.settings == (
        SettingChange("mode", "school", "home"),
        SettingChange("turns", "auto", "hold"),
        SettingChange("policy", "own", "own"),
    )


def test_a_restore_puts_things_back_and_its_copy_undoes_it(store, home, moved_on):
    with ZipFile(moved_on) as archive:
        assert b"secret" not in archive.read("backup.json") and b"theirs" not in archive.read("backup.json")
    before = state(store, home)
    with closing(Store(home / "log.db", pytest.fail)) as teachers:
        restored(teachers, moved_on)
    assert lessons_by_name(store) == {"Ada": 1, "Bo": 0}
    assert (Settings.load().mode, Settings.load().turns, call_in_force()) == (
        "home",
        "hold",
        "Fetch Miss Honey.",
    )
    assert (home / "lessons/sums.yaml").read_text() == SUMS and (home / "lessons/newer.yaml").exists()
    assert files_holding(home, "turnip") == ["log.db"] and b"turnip" not in (home / "log.db").read_bytes()
    assert {stat.S_IMODE(each.stat().st_mode) for each in (home / "backups").rglob("*")} == {0o600, 0o700}

    (copy,) = kept_in(home, "before-restore")
    assert restored(store, copy).files_removed == ("lessons/gone.yaml",)
    children, rows, own, settings, kept_notes, _ = state(store, home)
    assert (children, rows, settings) == (before[0], before[1], before[3])
    assert {name: own[name] for name in own if not name.startswith("policy")} == before[2]
    assert [words for words, _ in kept_notes] == ["new note", "old note"]


def test_only_the_chosen_settings_and_files_are_taken(store, home, moved_on):
    restored(store, moved_on, ["turns"])
    assert (Settings.load().mode, Settings.load().turns, call_in_force()) == (
        "school",
        "hold",
        "Fetch Mr Twit.",
    )
    assert "New sums" in (home / "lessons/sums.yaml").read_text() and (home / "lessons/gone.yaml").exists()


def test_newer_notes_and_restricted_records_stay_with_whom_they_are_about(store, home):
    note(ada := enrol(store, "Ada"), "told before", "restricted")
    Records(home).lead.set_up(passphrase := "correct horse battery")
    file = backed_up(store)
    with ZipFile(file) as archive:
        assert b"told before" not in archive.read("restricted.db")
    note(bo := enrol(store, "Bo"), "told since", "restricted")
    note(ada, "noted since")
    enrol(store, "Cy")
    for _ in range(2):
        plan = restored(store, file)
        assert (plan.notes_added, plan.restricted_added) == (0, 0)
    assert [*lessons_by_name(store)] == ["Ada", "Bo", "Cy"]  # or the roster would tell who had told
    unlocked = opened(Records(home), passphrase)
    records = unlocked.flags(restricted=True)
    assert {(each.heard, each.child) for each in records} == {("told before", ada.id), ("told since", bo.id)}
    assert notes() == [("noted since", ada.id)]

    for each in records:
        unlocked.mark(each.id, "real")
    restored(store, file)
    assert [*lessons_by_name(store)] == ["Ada"]
    assert {each.name for each in unlocked.flags(restricted=True) if each.child == bo.id} == {"Bo"}


def test_a_namesake_in_the_backup_does_not_take_a_noted_childs_place(store, tmp_path):
    with closing(Store(tmp_path / "other" / "log.db", pytest.fail)) as other:
        teach(other, enrol(other, "Ada"), "r")
        file = backed_up(other)
    note(ours := enrol(store, "Ada"), "a worry")
    restored(store, file)
    assert (
        lessons_by_name(store) == {"Ada": 1, "Ada (2)": 0} and Roster(store).child(ours.id).name == "Ada (2)"
    )
    assert len({child.picture for child in Roster(store).children()}) == 2


def test_a_deleted_child_comes_back_only_as_announced_and_others_stay_deleted(store, home):
    teach(store, ada := enrol(store, "Ada"), "r")
    file, bo = backed_up(store), enrol(store, "Bo")
    write_progress(store, [ada, bo], progress := io.BytesIO())
    for child in (ada, bo):
        delete_child(store, home, child.id)
    assert restored(store, file).children == (ChildChange("Ada", "was deleted", 1, 0),)
    assert merge(store, io.BytesIO(progress.getvalue())).deleted_here == 1
    assert lessons_by_name(store) == {"Ada": 1}


def test_the_backups_period_is_counted_first_and_applied_only_if_chosen(store, home, monkeypatch):
    change_settings({"keep_days": "7"})
    teach(store, ada := enrol(store, "Ada"), "r", said="turnip")
    file = backed_up(store)
    change_settings({"keep_days": ""})
    teach(store, ada, "r", said="turnip")
    note(ada, "unread")
    note(ada, "turnip")
    Records(home).mark("2", "real")
    days_on(monkeypatch, 20)
    plan = restored(store, file, [])
    assert (plan.expiry_now, plan.expiry_then) == (Expiry(0, 0, 0), Expiry(7, 2, 1))
    assert lessons_by_name(store) == {"Ada": 1} and not Settings.load().keep_days
    restored(store, file)
    assert not files_holding(home, "turnip") and notes() == [("unread", ada.id)]


def test_a_faulty_policy_is_named_and_left_out_and_the_bundled_one_can_come_back(store, home, moved_on):
    plan = restored(store, repacked(moved_on, {"policy.yaml": "call: Help\nnonsense: 1"}))
    assert plan.policy_fault.startswith("policy.yaml:2") and call_in_force() == "Fetch Mr Twit."
    change_settings({"policy": ""})
    plain = backed_up(store)
    change_settings({"policy": "ours.yaml"})
    assert restored(store, plain).settings == (SettingChange("policy", "own", "bundled"),)
    assert not Settings.load().policy and (home / "ours.yaml").exists()


@pytest.mark.parametrize("step", ["copy_all_but_notes", "write_private", "change_settings", "notes", "store"])
def test_a_failure_at_any_step_leaves_everything_as_it_was(store, home, moved_on, monkeypatch, step):
    def fail_once(*_, **__):
        patch.undo()
        raise OSError(28, "No space left on device")

    before = state(store, home)
    with prepared(store, moved_on) as restore, monkeypatch.context() as patch:
        if step == "store":
            store.database.execute(
                "CREATE TEMP TRIGGER no_room BEFORE INSERT ON main.sittings "
                "BEGIN SELECT RAISE(ABORT, 'full'); END"
            )
        else:
            patch.setattr(*((Records, "merge_from") if step == "notes" else (restoring, step)), fail_once)
        with pytest.raises((Problem, OSError), match=r"as they were|No space"):
            restore.apply(["own_files", "mode", "turns", "policy"])
    assert state(store, home) == before and not kept_in(home) and not any(home.glob(".unfinished-*"))


@pytest.mark.parametrize("has_committed", [False, True])
def test_a_restore_that_a_power_cut_ended_is_undone_at_the_next_start(
    store, home, moved_on, monkeypatch, has_committed
):
    def power_cut(*_, **__):
        raise SystemExit

    before = state(store, home)
    with prepared(store, moved_on) as restore, monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Records, "merge_from", (lambda *_: None) if has_committed else power_cut)
        patch.setattr(type(home), "unlink", power_cut)
        patch.setattr(Records, "keep_name", lambda *_: None)
        restore.apply(["own_files", "mode"])
    assert Settings.load().mode == "home" and ("Zebedee" in lessons_by_name(store)) != has_committed
    assert "as they were" in undo_cut_short(cut_short())
    assert state(store, home) == before and not cut_short()


def test_with_too_little_room_nothing_is_begun(store, home, moved_on, monkeypatch):
    before = state(store, home)
    with prepared(store, moved_on) as restore:
        monkeypatch.setattr(files, "free_bytes", lambda: files.SPARE_BYTES)
        with pytest.raises(Problem, match="too little room"):
            restore.apply([])
    assert state(store, home) == before and not kept_in(home)


def test_only_the_latest_copies_are_kept_and_not_for_ever(store, home, moved_on, monkeypatch):
    for _ in range(3):
        restored(store, moved_on)
    assert [each.number for each in kept_in(home)] == [3, 2]
    days_on(monkeypatch, 31)
    expire(store, home, 0)
    assert not kept_in(home)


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
    assert state(store, home) == before and not kept_in(home)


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


def test_the_page_shows_the_changes_applies_them_on_confirming_and_offers_to_undo(
    teacher, store, home, moved_on
):
    def upload():
        return teacher.post("/records/restore", files={"file": ("b.zip", moved_on.getvalue())})

    before, page = state(store, home), upload()
    for words in (
        "Zebedee Is removed. 1 lesson removed",
        "Mode: from school to home.",
        "Overwrite: lessons/sums.yaml",
        "1 note and 0 restricted records are added",
        "Safety policy: from this device's own to the backup's",
    ):
        assert words in text_of(page)
    assert "Nothing was changed" in text_of(confirmed(teacher, page, "cancel"))
    assert "no longer waiting" in text_of(confirmed(teacher, page)) and state(store, home) == before

    page = upload()
    enrol(store, "Cy")
    page = confirmed(teacher, page)
    assert "have changed since" in text_of(page) and "Cy Is removed" in text_of(page)
    page = confirmed(teacher, page)
    assert "The backup is restored" in text_of(page) and "Restart it now" in page.text
    assert lessons_by_name(store) == {"Ada": 1, "Bo": 0} and Settings.load().mode == "home"

    (copy,) = re.findall(r'name="backup" value="(.*?)"', page.text)
    confirmed(teacher, teacher.post("/records/restore", data={"backup": copy}))
    assert lessons_by_name(store) == {"Ada": 2, "Bo": 1, "Cy": 0, "Zebedee": 1}
    teacher.post("/records/copy/delete", data={"backup": copy})
    assert "no longer kept" in text_of(teacher.post("/records/restore", data={"backup": copy}))


def test_a_period_that_would_delete_lessons_is_offered_unticked(teacher, store, monkeypatch):
    with monkeypatch.context() as earlier:
        days_on(earlier, -20)
        teach(store, enrol(store, "Ada"), "r")
    change_settings({"keep_days": "7"})
    file = teacher.get("/records/backup").content
    change_settings({"keep_days": ""})
    page = teacher.post("/records/restore", files={"file": ("b.zip", file)})
    assert "to 7 days. That deletes 1 older lesson at once" in text_of(page)
    confirmed(teacher, page)
    assert lessons_by_name(store) == {"Ada": 1} and not Settings.load().keep_days


def test_only_the_notes_and_records_can_be_added(teacher, store, home):
    ada, bo = enrol(store, "Ada"), enrol(store, "Bo")
    for child in (ada, bo):
        note(child, f"turnip of {child.name}")
        note(child, "parsnip", "restricted")
    file = backed_up(store)
    delete_child(store, home, bo.id)
    teach(store, ada, "r")
    change_settings({"turns": "strict"})
    for name in ("notes.db", "restricted.db"):
        (home / name).unlink()
    page = teacher.post("/records/restore", files={"file": ("b.zip", file.getvalue())})
    assert "Add only the notes and records" in page.text
    assert "Added 1 note and 2 restricted records" in text_of(confirmed(teacher, page, "notes"))
    assert notes() == [("turnip of Ada", ada.id)] and lessons_by_name(store) == {"Ada": 1}
    assert {each.name for each in Records(home).flags(restricted=True)} == {"", "Bo"}
    assert Settings.load().turns == "strict"


def test_a_restore_after_damage_leaves_a_deleted_childs_notes_deleted(store, home):
    ada, bo = enrol(store, "Ada"), enrol(store, "Bo")
    note(ada, "turnip")
    file = backed_up(store)
    delete_child(store, home, ada.id)
    begin_again(store, "damaged", rescue_roster(store.path, []))
    assert restored(store, file).notes_added == 0 and not notes() and Roster(store).children() == [bo]
    assert restored(store, file).notes_added == 1 and notes() == [
        ("turnip", ada.id)
    ]  # now she comes back too


def test_the_records_page_restarts_by_way_of_the_page_that_waits(school, teacher):
    assert "Restart it now" not in teacher.get("/records").text
    change_settings({"turns": "strict"})
    (action,) = re.findall('action="/grown-ups([^"]*restart[^"]*)"', teacher.get("/records").text)
    assert "Restarting" in teacher.post(action).text and not school.restarts
