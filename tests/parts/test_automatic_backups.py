"""The daily backup: when it is made, which are kept, and that each obeys deletion."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from edge_tutor.classroom.backups import automatic_backups
from edge_tutor.classroom.backups.automatic_backups import check_and_back_up
from edge_tutor.classroom.deletion import delete_child, expire
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings
from edge_tutor.log import events as log
from edge_tutor.problem import Problem
from edge_tutor.storage import files
from edge_tutor.storage.children.child import UNNAMED
from edge_tutor.storage.children.knowledge import claim_unnamed, knowledge_of
from edge_tutor.storage.copying import Interrupted
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.kept_copies import copies_in
from edge_tutor.storage.settings_file import change_settings
from edge_tutor.storage.store import Store
from edge_tutor.web import store_maintenance
from tests.support.backups import (
    backed_up,
    change_a_row,
    days_on,
    lessons_by_name,
    note,
    overwrite_page,
    restored,
)
from tests.support.school import enrol, files_holding, store, teach

__all__ = ["store"]


def lessons_in_each(home):
    found = []
    for backup in copies_in(home, "automatic"):
        with closing(Store(backup.folder / "log.db", pytest.fail)) as copy:
            found.append(len(copy.sittings()))
    return found


def test_one_is_made_a_day_and_the_latest_three_are_kept_whatever_the_clock_does(store, home, monkeypatch):
    check_and_back_up(store)
    assert not copies_in(home)  # of an empty store
    ada = enrol(store, "Ada")
    for day in (0, 0, 1, 2, -400, 3):
        days_on(monkeypatch, day)
        teach(store, ada, "r")
        check_and_back_up(store)
    assert lessons_in_each(home) == [6, 5, 4]
    restored(store, copies_in(home, "automatic")[-1])
    assert lessons_by_name(store) == {"Ada": 4}


def test_a_damaged_store_replaces_no_backup(store, home, monkeypatch):
    teach(store, enrol(store, "Ada"), "r")
    check_and_back_up(store)
    before = copies_in(home)
    change_a_row(home / "log.db", "INSERT INTO events VALUES ('x', 0, 1, 1, '{\"type\": \"nonsense\"}')")
    days_on(monkeypatch, 1)
    with pytest.raises(Damaged):
        check_and_back_up(store)
    assert copies_in(home) == before


def test_on_a_disk_that_is_filling_older_ones_go_and_the_last_stays(store, home, monkeypatch):
    teach(store, enrol(store, "Ada"), "r")
    for day in range(3):
        days_on(monkeypatch, day)
        check_and_back_up(store)
    days_on(monkeypatch, 3)
    for module in (files, automatic_backups):
        monkeypatch.setattr(module, "free_bytes", lambda: automatic_backups.LEFT_FREE_BYTES)
    with pytest.raises(Problem, match="too little room for today's automatic backup"):
        check_and_back_up(store)
    assert [each.number for each in copies_in(home)] == [3]


def test_a_lesson_that_begins_stops_it_and_one_that_is_paused_is_left_out(store, home):
    teach(store, ada := enrol(store, "Ada"), "r" * 400)
    paused = teach(store, ada, "r", said="my uncle comes on Fridays", ends=False)
    with pytest.raises(Interrupted):
        check_and_back_up(store, lambda: True)
    assert not copies_in(home) and not any(home.glob(".unfinished-*"))
    check_and_back_up(store, unfinished=store.open_sitting)
    paused.erase({3: log.ChildSpoke(text="", confidence=1)})
    assert lessons_in_each(home) == [1] and not files_holding(home, "uncle")


def test_a_deleted_child_is_in_no_copy(store, home, monkeypatch):
    change_settings({"child": "Zebedee Quill"})
    gone, kept = enrol(store, "Zebedee Quill"), enrol(store, "Bo")
    teach(store, UNNAMED, "r", said="turnip, before signing in")
    for day in range(3):
        days_on(monkeypatch, day)
        teach(store, kept, "rw")
        teach(store, gone, "rwr", said="my turnip " * 50)
        note(gone, "a turnip note")
        check_and_back_up(store)
    claim_unnamed(store, gone.id)
    restored(store, backed_up(store))
    overwrite_page(copies_in(home)[-1].folder / "log.db", number=0)
    assert files_holding(home / "backups", "turnip").count("log.db") == 4

    delete_child(store, home, gone.id)
    assert not files_holding(home, "turnip", "Zebedee", "Quill")
    assert lessons_in_each(home) == [3, 2]  # the damaged one could not be changed, and so went
    restored(store, copies_in(home, "automatic")[0])
    assert lessons_by_name(store) == {"Bo": 3}


def test_old_lessons_leave_every_copy_and_mastery_stays_in_it(store, home, monkeypatch):
    teach(store, ada := enrol(store, "Ada"), "rw", said="turnip")
    check_and_back_up(store)
    restored(store, backed_up(store))
    known = knowledge_of(store, ada.id)
    days_on(monkeypatch, 10)
    assert expire(store, home, 7, is_asked_for=False) == 1 and not files_holding(home, "turnip")
    restored(store, copies_in(home, "automatic")[0])
    assert knowledge_of(store, ada.id) == known


def test_a_clock_that_jumps_empties_no_backup(store, home, monkeypatch, tmp_path):
    teach(store, enrol(store, "Ada"), "r")
    check_and_back_up(store)
    days_on(monkeypatch, 4000)
    with closing(Store(tmp_path / "empty.db", pytest.fail)) as empty, pytest.raises(Problem, match="clock"):
        expire(empty, home, 7, is_asked_for=False)
    assert lessons_in_each(home) == [1]


def test_the_running_tutor_backs_up_after_a_lesson_and_not_during_it(store, home, monkeypatch):
    async def day():
        keeping = asyncio.create_task(store_maintenance.StoreMaintenance(screen_session, pytest.fail).run())
        while len(looks) < 20:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        assert not copies_in(home)
        screen_session.is_teaching = False
        async with asyncio.timeout(60):
            while not copies_in(home):  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        keeping.cancel()

    for name in ("_LOOK_EVERY_S", "_AFTER_A_LESSON_S"):
        monkeypatch.setattr(store_maintenance, name, 0.001)
    teach(store, enrol(store, "Ada"), "r")
    store.end_sitting()
    screen_session, looks = SimpleNamespace(is_teaching=True, sign_in=SignIn(store, Settings())), []
    screen_session.sign_in.save = lambda: looks.append(True)
    asyncio.run(day())
    assert lessons_in_each(home) == [1]
