"""Notes and restricted records through a full disk, a restart and a damaged file."""

import os
import shutil
import sqlite3
import threading
from contextlib import closing, suppress

import pytest

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.notes.note_store import NoteStore
from edge_tutor.storage.reserved_file import ReservedFile
from tests.support.command import edge_tutor
from tests.support.full_disk import full_disk
from tests.support.records import (
    PASSPHRASE,
    entry,
    heard_in,
    opened,
    saved,
    sealed_words,
    set_up_lead,
)
from tests.support.school import files_holding

FILES = {"note": "notes.db", "restricted": "restricted.db"}


def started(home):
    (records := Records(home)).retry()
    return records


def held(records, new):
    with pytest.raises(Problem, match="is held") as raised:
        records.save(new)
    assert "restricted" not in str(raised.value)  # the teacher is shown this, beside the child's name
    return new


def test_looking_creates_no_file(home):
    records = Records(home)
    records.save(entry("nothing"))
    records.expire(5)
    assert not (records.flags(restricted=False) or records.flags(restricted=True) or records.troubles())
    assert not (records.waiting() or records.has_lead or records.forget("ada", []) or list(home.iterdir()))


def test_a_commit_is_synced(home):
    with NoteStore(home).file.opened() as database:
        assert database.execute("PRAGMA synchronous").fetchone()[0] >= 2  # FULL


def test_retrying_opens_no_file_while_nothing_is_held(home, monkeypatch):
    records = started(home)
    records.save(entry())
    for opener in ("sqlite3.connect", "os.open", "io.open"):
        monkeypatch.setattr(opener, lambda *args, **options: pytest.fail("It opened a file"))
    assert records.retry() is None


def test_the_files_own_times_do_not_tell_when_a_record_was_made(home):
    saved(home, "restricted")
    os.utime(home / "restricted.db", (5, 5))
    started(home)
    assert (home / "restricted.db").stat().st_mtime > 5


@pytest.mark.parametrize("has_lead", [True, False])
@pytest.mark.parametrize("can_read", [True, False])
def test_what_a_full_disk_refuses_is_saved_after_a_restart(home, has_lead, can_read):
    if has_lead:
        set_up_lead(home)
    records = started(home)
    with full_disk(can_read=can_read):
        told = held(records, entry("restricted", "turnip", child="ada", urgent=True))
        held(records, told._replace(heard="turnip and more"))
        for child in ("bo", "cy"):
            held(records, entry("note", f"parsnip of {child}", child=child))
        records.retry()
        restarted = started(home)
        assert heard_in(restarted) == ["parsnip of bo", "parsnip of cy"] and restarted.waiting() == 1
        assert not files_holding(home, "turnip") and "held" in restarted.troubles()[-1]
        if has_lead:
            assert sealed_words(home) == ["turnip and more"]
    restarted.retry()
    assert [note.id for note in restarted.flags(restricted=False)] == ["2", "1"] and not restarted.troubles()
    assert files_holding(home, "parsnip") == ["notes.db"]
    (record,) = (opened(restarted, PASSPHRASE) if has_lead else restarted).flags(restricted=True)
    assert (record.id, record.heard, record.child, record.urgent) == ("R1", "turnip and more", "ada", True)


def test_a_held_change_is_not_undone_by_an_older_one(home):
    records = started(home)
    records.save(moved := entry(heard="turnip"))
    records.save(withdrawn := entry(heard="parsnip"))
    with full_disk():
        held(records, moved._replace(record="restricted"))
        held(records, withdrawn._replace(record="nothing"))
        grown = held(records, entry(heard="first"))
        assert heard_in(records) == ["first"]
    records.save(grown._replace(heard="first and second"))
    started(home)
    assert heard_in(records) == ["first and second"] and heard_in(records, restricted=True) == ["turnip"]
    assert not files_holding(home, "turnip", "parsnip")


def test_held_notes_are_in_a_backup_and_go_with_their_child(home, tmp_path):
    records = started(home)
    with full_disk():
        held(records, entry(heard="turnip", child="ada"))
        held(records, entry("restricted", "grave", child="ada"))
    records.copy_to(copy := tmp_path / "copy")
    assert (heard_in(Records(copy)), heard_in(Records(copy), restricted=True)) == (["turnip"], ["grave"])
    Records(home).forget("ada", [])
    records.retry()
    assert not files_holding(home, "turnip") and records.waiting() == 1


def test_with_no_room_reserved_a_record_waits_in_memory_and_the_message_says_so(home, monkeypatch):
    def refuse(self, content):
        raise OSError(28, "No space left on device")

    with full_disk(can_read=False), monkeypatch.context() as patch:
        patch.setattr(ReservedFile, "write", refuse)
        records = started(home)
        with pytest.raises(Problem, match="only in memory"):
            records.save(entry("restricted"))
        assert records.waiting() == 1 and "only in memory" in records.troubles()[-1]
    records.retry()
    assert heard_in(Records(home), restricted=True) == ["turnip"]


def test_a_database_that_another_program_has_locked_loses_nothing(home):
    records = started(home)
    records.save(entry(heard="first"))
    with closing(sqlite3.connect(home / "notes.db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        held(records, entry(heard="second"))
    records.retry()
    assert heard_in(Records(home)) == ["first", "second"] and not records.damaged_copies(restricted=False)


def test_a_newer_file_is_left_as_it_is_and_notes_are_held(home):
    saved(home)
    with closing(sqlite3.connect(home / "notes.db")) as database:
        database.execute("PRAGMA user_version = 999")
    before = (home / "notes.db").read_bytes()
    held(started(home), entry())
    assert "newer" in edge_tutor("notes").stderr and (home / "notes.db").read_bytes() == before


def test_records_that_arrive_while_the_passphrase_changes_are_all_kept(home):
    set_up_lead(home)
    records, lead = started(home), opened(Records(home), PASSPHRASE)

    def change():
        access = lead.access
        for _ in range(3):
            access = lead.lead.change_passphrase(access, PASSPHRASE)

    (changing := threading.Thread(target=change)).start()
    count = 0
    while changing.is_alive():
        with suppress(Problem):
            records.save(entry("restricted"))
        count += 1
        changing.join(0.02)
    assert len(sealed_words(home)) == count


@pytest.mark.parametrize("record", FILES)
@pytest.mark.parametrize(
    ("spoil", "some_survive"),
    [
        (lambda whole: b"", False),
        (lambda whole: b"not a database " * 500, False),
        (lambda whole: whole[:-4096], True),
        (lambda whole: whole[:-8192] + b"\xff" * 4096 + whole[-4096:], True),
    ],
    ids=["emptied", "overwritten", "cut short", "one bad page"],
)
def test_a_damaged_file_is_kept_aside_and_new_notes_are_saved(home, record, spoil, some_survive):
    set_up_lead(home)
    restricted, file = record == "restricted", home / FILES[record]
    for number in range(12):
        saved(home, record, f"old {number} " + "la " * 400)
    Records(home).copy_to(elsewhere := home.with_name("stick"))
    file.write_bytes(damaged := spoil(file.read_bytes()))
    saved(home, record, "new")
    lead = opened(Records(home), PASSPHRASE)
    (aside,) = lead.damaged_copies(restricted=restricted)
    words = heard_in(lead, restricted=restricted)
    assert aside.read_bytes() == damaged and words[0] == "new" and (len(words) > 6) == some_survive
    lead.merge_from(elsewhere)
    assert len(heard_in(lead, restricted=restricted)) == 13


def test_either_copy_of_the_keys_is_enough(home, tmp_path):
    set_up_lead(home)
    saved(home, "restricted")
    (tmp_path / "moved").mkdir()
    shutil.copy(home / "restricted.db", tmp_path / "moved")
    (home / "unsaved.bin").write_bytes(b"spoilt" * 1000)
    for folder in (home, tmp_path / "moved"):
        started(folder).save(entry("restricted", "new"))
        assert sealed_words(folder) == ["new", "turnip"]


def test_one_spoilt_value_hides_no_other_note(home):
    set_up_lead(home)
    for record in (*FILES, *FILES):
        saved(home, record)
    for name, change in (("notes", "notes SET unix_time = 'x'"), ("restricted", "sealed SET box = x'00'")):
        with closing(sqlite3.connect(home / f"{name}.db", isolation_level=None)) as database:
            database.execute(f"UPDATE {change} WHERE number = 1")
    lead = opened(Records(home), PASSPHRASE)
    assert len(heard_in(lead)) == 2 and len(heard_in(lead, restricted=True)) == len(lead.unopened()) == 1
