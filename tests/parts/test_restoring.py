"""Restoring a backup: what is shown first, what is never lost, and undoing it."""

import io
import stat
from contextlib import closing
from zipfile import ZipFile

import pytest

from edge_tutor.classroom.backups import restoring
from edge_tutor.classroom.backups.restore_plan import Expiry, SettingChange
from edge_tutor.classroom.backups.restoring import cut_short, prepared, undo_cut_short
from edge_tutor.classroom.deletion import delete_child, expire
from edge_tutor.config.settings import Settings
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage import files
from edge_tutor.storage.children.knowledge import correct
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.kept_copies import copies_in
from edge_tutor.storage.recovery.damaged_store import replace_store, rescue_roster
from edge_tutor.storage.settings_file import change_settings
from edge_tutor.storage.staging import ChildChange
from edge_tutor.storage.store import Store
from edge_tutor.storage.transfer.merging import merge
from edge_tutor.storage.transfer.progress_file import write_progress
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
from tests.support.moved_on import call_in_force, moved_on, state
from tests.support.records import opened
from tests.support.school import SUMS, enrol, files_holding, store, teach

__all__ = ["moved_on", "store"]


def test_the_plan_names_every_change_and_makes_none(store, home, moved_on):
    correct(store, sitting := store.sittings()[0], min(store.standing(sitting, ["graded"])), "wrong")
    before, plan = state(store, home), plan_of(store, moved_on)
    assert state(store, home) == before and not copies_in(home)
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

    (copy,) = copies_in(home, "before-restore")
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
    assert state(store, home) == before and not copies_in(home) and not any(home.glob(".unfinished-*"))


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
    assert state(store, home) == before and not copies_in(home)


def test_only_the_latest_copies_are_kept_and_not_for_ever(store, home, moved_on, monkeypatch):
    for _ in range(3):
        restored(store, moved_on)
    assert [each.number for each in copies_in(home)] == [3, 2]
    days_on(monkeypatch, 31)
    expire(store, home, 0)
    assert not copies_in(home)


def test_a_restore_after_damage_leaves_a_deleted_childs_notes_deleted(store, home):
    ada, bo = enrol(store, "Ada"), enrol(store, "Bo")
    note(ada, "turnip")
    file = backed_up(store)
    delete_child(store, home, ada.id)
    replace_store(store, "damaged", rescue_roster(store.path, []))
    assert restored(store, file).notes_added == 0 and not notes() and Roster(store).children() == [bo]
    assert restored(store, file).notes_added == 1 and notes() == [
        ("turnip", ada.id)
    ]  # now she comes back too
