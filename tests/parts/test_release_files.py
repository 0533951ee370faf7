"""What a release wrote opens whole. See tests/fixtures/releases/README.md."""

import gzip
import io
import json
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.log import events as log
from edge_tutor.problem import Problem
from edge_tutor.reports.transcript import transcript
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.auth.pin import Pin
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.knowledge import knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import summaries
from edge_tutor.storage.recovery.integrity import check_integrity
from edge_tutor.storage.settings_file import change_settings, settings_in_file
from edge_tutor.storage.store import Store
from edge_tutor.storage.transfer.merging import merge
from edge_tutor.storage.transfer.progress_file import write_progress
from edge_tutor.web.tablets.pairing import Pairing
from tests.support.backups import restored
from tests.support.records import heard_in, opened, saved
from tests.support.school import files_holding, store

__all__ = ["store"]

FIRST = Path(__file__).parents[1] / "fixtures" / "releases" / "0.1.0"
WITH_NOTES = FIRST.with_name("0.1.0-with-notes")
EXPECTED = json.loads((WITH_NOTES / "expected.json").read_text(encoding="utf-8"))
TABLES = ("events", "sittings", "corrections", "carried", "aliases")


def holds(value, written):
    """Every field that was written, though later releases may add more."""
    if isinstance(written, dict):
        return all(name in value and holds(value[name], each) for name, each in written.items())
    if isinstance(written, list):
        return len(value) == len(written) and all(map(holds, value, written))
    return value == written


def assert_class_is_whole(store):
    check_integrity(store)
    children = Roster(store).children()
    assert holds([child.model_dump(mode="json") for child in children], EXPECTED["children"])
    known = {child.id: knowledge_of(store, child.id).model_dump(mode="json") for child in children}
    assert holds(known, EXPECTED["knowledge"])


def assert_rows_are_whole(store):
    with closing(
        sqlite3.connect(f"{(WITH_NOTES / 'home/log.db').as_uri()}?immutable=1", uri=True)
    ) as written:
        for table in TABLES:
            rows = set(written.execute(f"SELECT * FROM {table}"))
            assert rows and set(store.database.execute(f"SELECT * FROM {table}")) == rows
        for sitting, at, event in written.execute("SELECT sitting, position, event FROM events"):
            assert holds(store.events(sitting)[at].model_dump(mode="json"), json.loads(event))


def assert_notes_are_whole(notes, written, *, with_ids=True):
    wanted = [{name: each for name, each in note.items() if with_ids or name != "id"} for note in written]
    found = sorted((note._asdict() for note in notes), key=lambda note: note["unix_time"])
    assert holds(found, sorted(wanted, key=lambda note: note["unix_time"]))


@pytest.mark.parametrize("secret", ["pin", "recovery_code"])
def test_a_home_opens_whole(home, secret):
    shutil.copytree(WITH_NOTES / "home", home, dirs_exist_ok=True)
    with closing(Store(home / "log.db", pytest.fail)) as store:
        assert_rows_are_whole(store)
        assert_class_is_whole(store)
    assert_notes_are_whole(Records(home).flags(restricted=False), EXPECTED["notes"])
    unlocked = opened(Records(home), EXPECTED["lead"][secret])
    assert_notes_are_whole(unlocked.flags(restricted=True), EXPECTED["restricted"])
    assert not files_holding(home, "My dad hits me")
    assert Pin(home).check(EXPECTED["teacher"][secret]).is_by_code == (secret == "recovery_code")
    (pairing := Pairing(home / "tablets.db")).load()
    tablet = pairing.holder_of(EXPECTED["tablet"]["secret"])
    assert (tablet.name, tablet.unix_time) == (EXPECTED["tablet"]["name"], EXPECTED["tablet"]["unix_time"])
    assert settings_in_file() == EXPECTED["settings"]
    assert Policy.named_in(Settings.load()).call == "Can Miss Honey come here, please?"


def test_a_home_with_no_lead_opens_whole(home):
    shutil.copytree(WITH_NOTES / "home-without-lead-pin", home, dirs_exist_ok=True)
    records = Records(home)
    assert_notes_are_whole(records.flags(restricted=False), EXPECTED["without_lead_pin"]["notes"])
    unlocked = records.opened_with(records.lead.set_up("correct horse battery"))
    assert_notes_are_whole(unlocked.flags(restricted=True), EXPECTED["without_lead_pin"]["restricted"])


@pytest.mark.parametrize("name", ["backup.zip", "backup-without-restricted.zip"])
def test_a_backup_restores_whole(store, home, name):
    shutil.copy(WITH_NOTES / "home/our-policy.yaml", home)
    change_settings({"policy": "our-policy.yaml"})
    with (WITH_NOTES / name).open("rb") as file, ZipFile(WITH_NOTES / name) as archive:
        plan = restored(store, file)
        for own in ("lessons/sums.yaml", "sounds/m.wav"):
            assert (home / own).read_bytes() == archive.read(own)
    assert_rows_are_whole(store)
    assert_class_is_whole(store)
    assert_notes_are_whole(Records(home).flags(restricted=False), EXPECTED["notes"], with_ids=False)
    settings = Settings.load()
    assert (settings.turns, settings.voice_speed, settings.keep_days) == ("strict", 0.8, 36500)
    assert settings.policy.name == "our-policy.yaml"  # since that release's backups do not say
    assert plan.restricted_added == (5 if name == "backup.zip" else 0)
    if plan.restricted_added:
        unlocked = opened(Records(home), EXPECTED["lead"]["pin"])
        assert_notes_are_whole(unlocked.flags(restricted=True), EXPECTED["restricted"], with_ids=False)
    assert not files_holding(home, "My dad hits me")


def test_a_backup_restored_onto_its_own_home_adds_nothing_twice(home):
    shutil.copytree(WITH_NOTES / "home", home, dirs_exist_ok=True)
    with (
        closing(Store(home / "log.db", pytest.fail)) as store,
        (WITH_NOTES / "backup.zip").open("rb") as file,
    ):
        plan = restored(store, file)
    assert (plan.notes_added, plan.restricted_added, plan.children, plan.settings) == (0, 0, (), ())


def test_a_progress_file_merges_whole(store):
    with (WITH_NOTES / "progress.jsonl.gz").open("rb") as file:
        assert merge(store, file).lessons == 3
    assert_class_is_whole(store)
    run = store.database.execute
    for record in map(
        json.loads, gzip.decompress((WITH_NOTES / "progress.jsonl.gz").read_bytes()).splitlines()[1:]
    ):
        if record["type"] == "child":
            child = Child.model_validate(record["child"]).id
            assert [
                alias for (alias,) in run("SELECT alias FROM aliases WHERE child = ?", [child])
            ] == record["aliases"]
        else:
            for table, columns in (
                ("events", "unix_time, version, event"),
                ("corrections", "position, unix_time, correction"),
            ):
                rows = run(
                    f"SELECT {columns} FROM {table} WHERE sitting = ? ORDER BY position", [record["sitting"]]
                )
                assert [*map(list, rows)] == record[table]


@pytest.mark.parametrize("source", ["home", "backup.zip", "progress.jsonl.gz"])
def test_lessons_that_the_first_release_taught_still_open(home, source):
    if source == "home":
        shutil.copytree(FIRST / "home", home, dirs_exist_ok=True)
        Pin(home).check("2468")
    with closing(Store(home / "log.db", pytest.fail)) as store:
        if source != "home":
            with (FIRST / source).open("rb") as file:
                restored(store, file) if source == "backup.zip" else merge(store, file)
        check_integrity(store)
        ada, bo = Roster(store).children()
        assert (ada.name, ada.said_as, ada.waits, list(bo.assigned)) == ("Ada Byron", "Ayda", 1.5, ["sums"])
        assert knowledge_of(store, ada.id).skills["adding"].last == ("right",) * 3
        assert summaries(store, bo.id)[0].reached == 1
        assert [line.correction for line in transcript(store, store.sittings()[0]) if line.correction] == [
            "right"
        ]
    assert stat.S_IMODE((home / "log.db").stat().st_mode) == 0o600
    if source != "progress.jsonl.gz":
        records = opened(Records(home), "1357")
        notes = [note for each in (False, True) for note in records.flags(restricted=each)]
        assert [(note.category, note.child) for note in notes] == [("distress", bo.id), ("general", bo.id)]


def test_a_progress_file_leaves_out_the_restricted_turn_that_the_first_release_stored(home, tmp_path):
    shutil.copytree(FIRST / "home", home, dirs_exist_ok=True)
    with (
        closing(Store(home / "log.db", pytest.fail)) as store,
        closing(Store(tmp_path / "other" / "log.db", pytest.fail)) as other,
    ):
        write_progress(store, children := Roster(store).children(), file := io.BytesIO())
        merge(other, io.BytesIO(file.getvalue()))
        telling = {
            log.Judged(level="flag"),
            log.SetAside(record="restricted"),
            log.TutorSpoke(text="", by="author"),
        }
        for each, is_shown in ((store, True), (other, False)):
            events = [event for sitting in each.sittings() for event in each.events(sitting)]
            assert [event in events for event in telling] == [is_shown] * 3
        for sitting in store.sittings():
            assert len(other.events(sitting)) == len(store.events(sitting))
            assert transcript(other, sitting) == transcript(store, sitting)
        assert all(knowledge_of(other, child.id) == knowledge_of(store, child.id) for child in children)


OPENERS = {
    "log.db": lambda home: Store(home / "log.db", pytest.fail),
    "notes.db": lambda home: Records(home).flags(restricted=False),
    "restricted.db": lambda home: Records(home).waiting(),
}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", OPENERS)
def test_a_file_from_before_the_first_release_is_refused_and_left_as_it_is(home, name, version):
    with closing(sqlite3.connect(home / name)) as old:
        old.executescript(f"CREATE TABLE flags (heard TEXT); PRAGMA user_version = {version}")
    before = (home / name).read_bytes()
    with pytest.raises(Problem, match="before Edge Tutor's first release"):
        OPENERS[name](home)
    assert (home / name).read_bytes() == before and not any(home.glob("*.damaged-*"))


def test_notes_whose_version_number_is_spoilt_count_as_damaged(home):
    saved(home)
    with closing(sqlite3.connect(home / "notes.db")) as database:
        database.execute("PRAGMA user_version = 2")
    saved(home, heard="new")
    assert heard_in(Records(home)) == ["new"] and Records(home).damaged_copies(restricted=False)
