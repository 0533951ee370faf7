"""A file of notes or restricted records that is lost: what is put back, and who is told."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import pytest

from edge_tutor.classroom.backups.automatic_backups import check_and_back_up
from edge_tutor.classroom.deletion import delete_child
from edge_tutor.cli.serve import briefing
from edge_tutor.deploy.checks.files import check_stores
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.kept_copies import copies_in
from edge_tutor.web import store_maintenance
from edge_tutor.web.screen import Screen
from tests.support.backups import days_on
from tests.support.command import edge_tutor
from tests.support.full_disk import full_disk
from tests.support.records import PASSPHRASE, heard_in, opened, saved, sealed_words, set_up_lead
from tests.support.school import enrol, school, set_up_code, store, teacher

__all__ = ["school", "store", "teacher"]

FILES = {"note": "notes.db", "restricted": "restricted.db"}
SPOIL = {
    "vanished": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_bytes(b"not a database " * 500),
}


def notices_after_watching(home, monkeypatch):
    """Of a tutor that starts, and looks at the files three times."""
    screen, looks = Screen(), iter(range(2))

    async def sleep(_):
        if next(looks, None) is None:
            raise asyncio.CancelledError

    screen_session = SimpleNamespace(tutor=SimpleNamespace(records=Records(home)), alert=screen.alert)
    with monkeypatch.context() as patch, suppress(asyncio.CancelledError):
        patch.setattr(asyncio, "sleep", sleep)
        asyncio.run(store_maintenance.watch_safety_records(screen_session))
    return screen.alerts.notices


def not_well():
    return [f"{each.detail} {each.remedy}" for each in check_stores() if each.status != "ok"]


@pytest.mark.parametrize("how", SPOIL)
@pytest.mark.parametrize("record", FILES)
def test_a_lost_file_is_refilled_told_of_once_and_stays_in_the_backups(store, home, monkeypatch, record, how):
    restricted = record == "restricted"
    saved(home, record, child=enrol(store, "Ada").id)
    check_and_back_up(store)
    assert not notices_after_watching(home, monkeypatch) and not not_well()
    SPOIL[how](home / FILES[record])
    (before,) = not_well()
    assert FILES[record] in before

    notices_after_watching(home, monkeypatch)
    (notice,) = notices_after_watching(home, monkeypatch)
    assert notice.times == 1 and "have been put back" in notice.text and ("lead" in notice.text) == restricted
    assert heard_in(Records(home), restricted=restricted) == ["turnip"]
    assert notice.text in not_well()[0] and notice.text in briefing("school", Records(home))
    for day in (1, 2, 3):
        days_on(monkeypatch, day)
        check_and_back_up(store)
    kept = [heard_in(Records(each.folder), restricted=restricted) for each in copies_in(home, "automatic")]
    assert kept == [["turnip"]] * 3


def test_a_refill_brings_back_nothing_that_was_deleted_and_keeps_the_latest_review(store, home, monkeypatch):
    set_up_lead(home)
    _, bo = enrol(store, "Ada"), enrol(store, "Bo")
    for record in FILES:
        saved(home, record, "deleted")
        saved(home, record, "kept")
    saved(home, heard="of a deleted child", child=bo.id)
    moved = saved(home, heard="moved")
    check_and_back_up(store)
    (lead := opened(Records(home))).mark("2", "real")
    days_on(monkeypatch, 1)
    check_and_back_up(store)
    lead.delete("1")
    lead.delete("R1")
    lead.save(moved._replace(record="restricted"))
    delete_child(store, home, bo.id)
    (home / "notes.db").unlink()
    assert [(note.heard, note.mark) for note in Records(home).flags(restricted=False)] == [("kept", "real")]
    for name in ("restricted.db", "unsaved.bin"):
        (home / name).unlink()
    assert sealed_words(home) == ["kept"]


def test_a_damaged_backup_gives_way_to_an_older_one(store, home, monkeypatch):
    saved(home, child=enrol(store, "Ada").id)
    for day in (0, 1):
        days_on(monkeypatch, day)
        check_and_back_up(store)
    for folder in (home, copies_in(home, "automatic")[0].folder):
        SPOIL["overwritten"](folder / "notes.db")
    assert heard_in(Records(home)) == ["turnip"]


def test_on_a_full_disk_the_loss_is_told_truly_and_no_backup_is_pushed_out(store, home, monkeypatch):
    saved(home, "restricted", child=enrol(store, "Ada").id)
    check_and_back_up(store)
    (home / "restricted.db").unlink()
    with full_disk():
        (notice,) = notices_after_watching(home, monkeypatch)
        assert notice.times == 1 and "Nothing could be put back" in notice.text
        days_on(monkeypatch, 1)
        with pytest.raises(Problem):
            check_and_back_up(store)
    assert len(copies_in(home, "automatic")) == 1 and Records(home).waiting() == 1


def test_a_vanished_file_with_no_backup_is_on_the_safety_page_until_it_is_dismissed(teacher, home):
    saved(home)
    (home / "notes.db").unlink()
    page = teacher.get("/safety").text
    assert "no automatic backup" in page and "damaged file is kept" not in page and not_well()
    assert "or missing" not in teacher.post("/safety/damaged").text and not not_well()


@pytest.mark.parametrize("deletes", [True, False])
@pytest.mark.parametrize("by", ["page", "command"])
def test_setting_up_the_lead_offers_to_delete_a_damaged_file_that_it_cannot_seal(teacher, home, by, deletes):
    saved(home, "restricted")
    assert "cannot seal" not in teacher.get("/safety/lead").text
    (file := home / "restricted.db").write_bytes(file.read_bytes()[:-4096])
    if by == "page":
        assert "cannot seal" in teacher.get("/safety/lead").text
        form = {"passphrase": PASSPHRASE, "again": PASSPHRASE, "delete_damaged": "yes" * deletes}
        teacher.post("/safety/lead", data=form | set_up_code())
    else:
        done = edge_tutor("notes", "pin", typed=f"2468\n{PASSPHRASE}\n{PASSPHRASE}\n{'yes' * deletes}")
        assert "cannot seal" in done.stderr and done.returncode == 0
    assert Records(home).has_lead and bool(list(home.glob("restricted.db.damaged*"))) != deletes
    assert ("it is not sealed" in teacher.get("/safety").text) != deletes
