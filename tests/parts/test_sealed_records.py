"""Who can read a restricted record: from the file, after an upgrade, and through a backup."""

import json
import shutil
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

import pytest

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.notes.sealed_store import SealedStore
from tests.support.command import edge_tutor
from tests.support.records import PASSPHRASE, entry, heard_in, opened, saved, sealed_words, set_up_lead
from tests.support.school import files_holding

RELEASE = Path(__file__).parents[1] / "fixtures" / "releases" / "0.1.0-with-notes"
EXPECTED = json.loads((RELEASE / "expected.json").read_text())
OLD_WORDS = sorted(note["heard"] for note in EXPECTED["restricted"])
ANOTHER = "a different sort of phrase"


@pytest.fixture
def elsewhere(tmp_path):
    return tmp_path / "elsewhere"


def backup_of(folder, name="backup"):
    Records(folder).copy_to(copy := folder.parent / name)
    return copy


def opened_by(keys, folder):
    """What someone who holds those keys, and the file, can read."""
    return sorted(
        note.heard for each in SealedStore(folder).contents().records if (note := each.opened(keys))
    )


def as_listed(notes):
    return [{name: getattr(note, name) for name in EXPECTED["notes"][0]} for note in notes]


def test_the_file_tells_only_how_many_are_waiting(home):
    set_up_lead(home)
    details = {
        "child": "child-7",
        "screen": "Reading corner",
        "asked": "parsnips",
        "unix_time": 1791728820.25,
    }
    saved(home, "restricted", "turnip", urgent=True, **details)
    saved(home, "restricted", "a much longer turnip " * 30)
    assert not files_holding(home, "turnip", "child-7", "Reading corner", "parsnips", "hurt_by", "17917288")
    assert struct.pack(">d", details["unix_time"]) not in (home / "restricted.db").read_bytes()
    assert len({len(record.sealed.box) for record in SealedStore(home).contents().records}) == 1
    assert Records(home).waiting() == 2
    with pytest.raises(Problem, match="passphrase"):
        Records(home).flags(restricted=True)
    first = opened(Records(home), f"  {PASSPHRASE.replace(' ', '  ')}").flags(restricted=True)[0]
    assert first.urgent and {name: getattr(first, name) for name in details} == details


@pytest.mark.parametrize("weak", ["1357", "too short", "135792468024", "aaaaaaaaaaaaaaaa", "a b" + " " * 20])
def test_a_weak_passphrase_is_refused(home, weak):
    with pytest.raises(Problem, match="too easy"):
        set_up_lead(home, weak)
    assert not Records(home).has_lead


def test_a_key_that_was_once_unprotected_opens_nothing_after_a_lead_is_set_up(home):
    saved(home, "restricted", "before")
    Records(home).copy_to(automatic := home / "backups" / "monday")
    stolen = SealedStore(home).keyring().current
    assert opened_by(stolen.unprotected_keys(), home) == ["before"]
    set_up_lead(home)
    saved(home, "restricted", "after")
    assert not opened_by(stolen.unprotected_keys(), home) + opened_by(stolen.unprotected_keys(), automatic)
    assert not files_holding(home, json.loads(stolen.wrapped[0].model_dump_json())["box"])
    assert sealed_words(home) == ["after", "before"] and sealed_words(automatic) == ["before"]


@pytest.mark.parametrize("secret", ["pin", "recovery_code"])
def test_an_earlier_releases_records_are_sealed_whole_and_move_to_a_passphrase(home, secret):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "restricted.db")) as old:
        hashes = old.execute("SELECT pin, recovery FROM pin").fetchone()
    records = Records(home)
    records.retry()
    assert not files_holding(home, *OLD_WORDS) and records.waiting() == 3
    assert not any(hashed in file.read_bytes() for hashed in hashes for file in home.glob("*.*"))
    assert as_listed(records.flags(restricted=False)) == EXPECTED["notes"]
    unlocked = opened(records, EXPECTED["lead"][secret])
    assert as_listed(unlocked.flags(restricted=True)) == EXPECTED["restricted"]
    assert unlocked.access.needs_a_passphrase

    records.lead.change_passphrase(unlocked.access, PASSPHRASE)
    saved(home, "restricted", "later")
    assert sealed_words(home) == sorted([*OLD_WORDS, "later"]) and not opened_by(unlocked.access.keys, home)
    with pytest.raises(Problem, match="not the passphrase"):
        opened(records, EXPECTED["lead"][secret])


def test_words_left_in_an_earlier_releases_write_ahead_log_are_sealed_too(home, elsewhere):
    shutil.copytree(RELEASE / "home-without-lead-pin", elsewhere)
    with closing(sqlite3.connect(elsewhere / "restricted.db", isolation_level=None)) as killed:
        killed.execute("INSERT INTO notes VALUES (NULL, 5, 'general', 0, 'turnip', '', NULL, '')")
        shutil.copytree(elsewhere, home, dirs_exist_ok=True)
    assert files_holding(home, "turnip") == ["restricted.db-wal"]
    assert heard_in(Records(home), restricted=True) == sorted([*OLD_WORDS, "turnip"])
    assert not files_holding(home, "turnip", *OLD_WORDS) and not Records(home).has_lead


def test_the_command_opens_with_the_old_pin_and_asks_for_a_passphrase(home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)
    scripted = edge_tutor("notes", "--restricted", typed="1357\n")
    assert OLD_WORDS[0] in scripted.stdout and "still under the PIN" in scripted.stderr
    chosen = edge_tutor("notes", "--restricted", typed=f"1357\n{PASSPHRASE}\n{PASSPHRASE}\n")
    assert "'Ada Byron'" in chosen.stdout and sealed_words(home) == OLD_WORDS


def test_a_note_that_becomes_restricted_or_is_withdrawn_leaves_no_copy(home):
    records, moved, withdrawn = Records(home), saved(home, heard="turnip"), saved(home, heard="parsnip")
    records.copy_to(home / "backups" / "monday")
    on_a_stick = backup_of(home)
    records.save(moved._replace(record="restricted", heard="turnip at home"))
    records.save(withdrawn._replace(record="nothing"))
    assert not files_holding(home, "turnip", "parsnip") and records.waiting() == 1
    records.merge_from(on_a_stick)
    assert not files_holding(home, "turnip")
    records.save(moved._replace(record="nothing"))
    assert records.waiting() == 0


@pytest.mark.parametrize("record", ["note", "restricted"])
@pytest.mark.parametrize("review", ["mark", "delete"])
def test_a_note_that_the_child_adds_to_is_unread_again(home, record, review):
    set_up_lead(home)
    told, lead = saved(home, record), opened(Records(home), PASSPHRASE)

    def reviewed(note):
        lead.mark(note.id, "real", note.revision) if review == "mark" else lead.delete(note.id, note.revision)

    reviewed(lead.flags(restricted=record == "restricted")[0])
    assert not lead.waiting()
    Records(home).save(told._replace(heard="turnip and more"))
    (note,) = lead.flags(restricted=record == "restricted")
    assert note.is_unread and note.heard == "turnip and more" and lead.waiting() == (record == "restricted")
    Records(home).save(told._replace(heard="turnip and more and more"))
    with pytest.raises(Problem, match="Read it again"):
        reviewed(note)


def test_a_restore_adds_what_is_missing_and_undoes_no_review(home):
    set_up_lead(home)
    for record in ("note", "restricted"):
        saved(home, record, "reviewed")
        saved(home, record, "lost")
    backup, lead = backup_of(home), opened(Records(home), PASSPHRASE)
    for prefix, record in (("", "note"), ("R", "restricted")):
        lead.mark(f"{prefix}1", "real")
        lead.delete(f"{prefix}2")
        saved(home, record, "newer")
    before = {file.name: file.read_bytes() for file in backup.iterdir()}
    assert sorted(before) == ["notes.db", "restricted.db"]
    assert Records(home).merge_from(backup, dry_run=True) == (1, 1) and "lost" not in heard_in(lead)
    assert [Records(home).merge_from(backup) for _ in range(2)] == [(1, 1), (0, 0)]
    for restricted in (False, True):
        marks = {note.heard: note.mark for note in lead.flags(restricted=restricted)}
        assert marks == {"reviewed": "real", "lost": None, "newer": None}
    assert {file.name: file.read_bytes() for file in backup.iterdir()} == before


@pytest.mark.parametrize("source", ["home", "home-without-lead-pin"])
def test_an_earlier_releases_notes_are_recognised_in_its_own_backup(home, elsewhere, source):
    for folder in (home, elsewhere):
        shutil.copytree(RELEASE / source, folder, dirs_exist_ok=True)
    Records(home).mark("1", "real")
    assert Records(home).merge_from(elsewhere) == (0, 0) and not SealedStore(home).keyring().others


def test_on_a_fresh_device_the_backups_lead_becomes_the_lead(home, elsewhere):
    set_up_lead(elsewhere)
    saved(elsewhere, "restricted", "theirs")
    Records(home).retry()
    assert (
        Records(home).merge_from(backup_of(elsewhere), dry_run=True) == (0, 1) and not Records(home).has_lead
    )
    Records(home).merge_from(backup_of(elsewhere))
    saved(home, "restricted", "new")
    assert sealed_words(home) == ["new", "theirs"]


@pytest.mark.parametrize("has_lead", [True, False])
def test_a_teachers_own_backup_neither_opens_records_nor_redirects_new_ones(home, elsewhere, has_lead):
    saved(home, "restricted", "early")
    Records(elsewhere).merge_from(backup_of(home))  # so the teacher's device holds this one's first key
    set_up_lead(elsewhere, ANOTHER)
    saved(elsewhere, "restricted", "the teacher's")
    if has_lead:
        set_up_lead(home)
    saved(home, "restricted", "sealed")
    assert Records(home).merge_from(backup_of(elsewhere)) == (0, 1)
    saved(home, "restricted", "new")
    teacher = opened(Records(home), ANOTHER)
    assert heard_in(teacher, restricted=True) == opened_by(teacher.access.keys, home) == ["the teacher's"]
    with pytest.raises(Problem, match="present lead"):
        teacher.lead.change_passphrase(teacher.access, ANOTHER)
    if not has_lead:
        set_up_lead(home)
    lead = opened(Records(home), PASSPHRASE)
    assert heard_in(lead, restricted=True) == ["early", "new", "sealed"] and len(lead.unopened()) == 1
    lead.lead.adopt(lead.access, ANOTHER)
    assert sealed_words(home) == ["early", "new", "sealed", "the teacher's"]
    with pytest.raises(Problem, match="not the passphrase"):
        opened(lead, ANOTHER)


def test_a_backup_from_before_a_change_of_passphrase_opens_with_the_new_one(home):
    set_up_lead(home)
    saved(home, "restricted", "old")
    backup, lead = backup_of(home), opened(Records(home), PASSPHRASE)
    lead.delete("R1")
    lead.lead.change_passphrase(lead.access, ANOTHER)
    assert Records(home).merge_from(backup) == (0, 1) and sealed_words(home, ANOTHER) == ["old"]
    with pytest.raises(Problem, match="not the passphrase"):
        opened(lead, PASSPHRASE)


@pytest.mark.parametrize(("source", "secret"), [("home", "1357"), ("home-without-lead-pin", PASSPHRASE)])
def test_an_earlier_releases_backup_is_sealed_as_it_is_restored(home, elsewhere, source, secret):
    shutil.copytree(RELEASE / source, elsewhere)
    set_up_lead(home)
    assert Records(home).merge_from(elsewhere) == (7, 5) and not files_holding(home, *OLD_WORDS)
    assert sealed_words(home, secret) == OLD_WORDS and Records(home).merge_from(elsewhere) == (0, 0)


@pytest.mark.parametrize("name", ["notes.db", "restricted.db"])
@pytest.mark.parametrize("kept_bytes", [0, 100, 9000])
def test_a_damaged_backup_changes_nothing(home, elsewhere, name, kept_bytes):
    saved(elsewhere)
    saved(elsewhere, "restricted")
    file = backup_of(elsewhere) / name
    file.write_bytes(file.read_bytes()[:kept_bytes])
    with pytest.raises(Problem, match=f"{name} is damaged"):
        Records(home).merge_from(file.parent)
    assert not list(home.iterdir())


def test_deleting_reaches_the_automatic_backups(home):
    set_up_lead(home)
    for heard, more in {"deleted": {}, "expired": {"unix_time": 5}, "forgotten": {"child": "ada"}}.items():
        saved(home, heard=heard, **more)
    saved(home, heard="unread", unix_time=5)
    saved(home, "restricted")
    lead = opened(Records(home), PASSPHRASE)
    lead.copy_to(automatic := home / "backups" / "monday")
    lead.mark("2", "real")
    lead.delete("1")
    lead.delete("R1")
    lead.expire(10)
    lead.forget("ada", [])
    assert not files_holding(home, "deleted", "expired", "forgotten")
    assert heard_in(Records(automatic)) == ["unread"] and not Records(automatic).waiting()


def test_a_name_is_kept_only_while_a_record_needs_it(home):
    set_up_lead(home)
    records = Records(home)
    records.save(entry("restricted", child="ada"))
    for child, name in (("ada", "Ada Byron"), ("bo", "Bo Peep")):
        records.keep_name(child, name)
        assert records.forget(child, [])  # the same for both
    assert not files_holding(home, "Byron", "Bo Peep") and len(SealedStore(home).contents().names) == 2
    lead = opened(records, PASSPHRASE)
    assert lead.flags(restricted=True)[0].name == "Ada Byron" and len(SealedStore(home).contents().names) == 1
    lead.delete("R1")
    assert not SealedStore(home).contents().names


def test_another_leads_deletion_leaves_their_other_records_and_the_names_alone(home, elsewhere):
    set_up_lead(home)
    set_up_lead(elsewhere, ANOTHER)
    for heard in ("first", "second"):
        saved(elsewhere, "restricted", heard, child="ada")
    Records(home).merge_from(backup_of(elsewhere))
    Records(home).keep_name("ada", "Ada Byron")
    opened(Records(home), ANOTHER).delete("R1")
    assert sealed_words(home, ANOTHER) == ["second"] and not sealed_words(home)
    lead = opened(Records(home), PASSPHRASE)
    lead.lead.adopt(lead.access, ANOTHER)
    assert lead.flags(restricted=True)[0].name == "Ada Byron"
