"""A store that is damaged, empty or gone: the child is taught, the adult is told, and lessons come back."""

import asyncio
import os
import random
import re
import shutil
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import pytest

from edge_tutor.classroom.backups.automatic_backups import check_and_back_up
from edge_tutor.classroom.deletion import delete_child, expire
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings, home
from edge_tutor.deploy.checks.files import check_stores
from edge_tutor.log import events as log
from edge_tutor.problem import Problem
from edge_tutor.storage.children.knowledge import knowledge_of
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.database import NoRoom
from edge_tutor.storage.kept_copies import copies_in
from edge_tutor.storage.recovery import damaged_store
from edge_tutor.storage.recovery.damaged_store import damages_in, unsettled_in
from edge_tutor.storage.recovery.integrity import check_integrity
from edge_tutor.storage.recovery.salvage import needs_salvage, salvage
from edge_tutor.storage.store import Store
from edge_tutor.web import store_maintenance
from tests.support.backups import backed_up, change_a_row, days_on, lessons_by_name, overwrite_page, restored
from tests.support.school import enrol, files_holding, school, store, teach, teacher
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import in_virtual_time

__all__ = ["school", "store", "teacher"]

HARMS = {
    "a lesson's page": lambda path: overwrite_page(path, b"lesson 3 of Ada"),
    "the roster's page": lambda path: overwrite_page(path, b'"name":"Ada"'),
    "the first page": lambda path: overwrite_page(path, number=0),
    "cut short": lambda path: os.truncate(path, path.stat().st_size - 3 * 4096),
    "empty": lambda path: os.truncate(path, 0),
    "missing": lambda path: path.unlink(),
    "a profile": lambda path: change_a_row(path, "UPDATE children SET profile = '{' WHERE rowid = 1"),
    "an event": lambda path: change_a_row(
        path, 'REPLACE INTO events SELECT sitting, 4, 1, 1, \'{"type": "gra\' FROM events WHERE rowid = 1'
    ),
    "a summary": lambda path: change_a_row(
        path, "INSERT INTO summaries SELECT sitting, 999, '[' FROM sittings"
    ),
}


@pytest.fixture
def class_(home):
    """Two children with six lessons each, and an automatic backup. The tutor is not running."""
    with closing(Store(home / "log.db", pytest.fail)) as store:
        children = enrol(store, "Ada"), enrol(store, "Bo")
        for number in range(6):
            for child in children:
                teach(store, child, "rwr", said=f"lesson {number} of {child.name}, " * 30)
        check_and_back_up(store)
    return children


@contextmanager
def started(**settings):
    tutor = SimpleNamespace(alerts=[], warnings=[])
    with closing(Store(home() / "log.db", tutor.warnings.append, even_if_faulty=True)) as tutor.store:
        tutor.sign_in = SignIn(tutor.store, Settings(**settings), tutor.alerts.append)
        yield tutor


def take_a_lesson(sign_in, child, said="since"):
    """All that the child's screen asks of `SignIn`."""
    sign_in.reread()
    sign_in.select(child.id)
    assert sign_in.first_on_the_menu({}) == [] and not sign_in.is_out_of_time
    lesson, _ = sign_in.next_sitting()
    lesson.append(log.LessonStarted(lesson="sums", title="Sums"), log.ChildSpoke(text=said, confidence=1))
    sign_in.after(lesson)


def found_by_the_daily_check(tutor):
    with suppress(Damaged), closing(Store(home() / "log.db", pytest.fail)) as other:
        check_integrity(other)
    assert tutor.sign_in.save()


@pytest.mark.parametrize("harm", HARMS)
def test_found_at_the_start_it_is_kept_the_class_is_taught_and_a_backup_brings_all_back(home, class_, harm):
    ada, _ = class_
    HARMS[harm](path := home / "log.db")
    content = path.read_bytes() if path.exists() else None
    with started() as tutor:
        assert tutor.sign_in.children == list(class_)
        take_a_lesson(tutor.sign_in, ada)
        (alert,) = tutor.alerts
        assert f"was {harm if harm in ('empty', 'missing') else 'damaged'}" in alert and not tutor.warnings
        (damage,) = unsettled_in(home)
        salvage(tutor.store)
        assert (damage.file.read_bytes() if damage.file.exists() else None) == content
        assert restored(tutor.store, damage.backup_before).keeps_what_is_here
        assert lessons_by_name(tutor.store) == {"Ada": 7, "Bo": 6} and not unsettled_in(home)
        assert sum(len(tutor.store.events(each)) for each in tutor.store.sittings()) == 12 * 18 + 2
    with started() as tutor:
        take_a_lesson(tutor.sign_in, ada)
        assert not tutor.alerts


def test_one_damaged_page_costs_only_the_lesson_on_it_even_with_no_backup(home, class_):
    shutil.rmtree(home / "backups")
    with closing(Store(home / "log.db", pytest.fail)) as store:
        known = knowledge_of(store, class_[1].id)
    overwrite_page(home / "log.db", b"lesson 3 of Ada")
    with started() as tutor:
        found_by_the_daily_check(tutor)
        assert needs_salvage(home)
        salvage(tutor.store)
        check_integrity(tutor.store)
        lengths = [len(tutor.store.events(each)) for each in tutor.store.sittings()]
        assert lengths.count(18) >= 10 and damages_in(home)[0].state.lessons_salvaged == len(lengths)
        assert knowledge_of(tutor.store, class_[1].id).skills.keys() == known.skills.keys()
        assert not needs_salvage(home)


@pytest.mark.parametrize("seed", range(40))
def test_whatever_is_overwritten_the_child_is_taught_and_the_store_ends_whole(home, class_, seed):
    dice, content = random.Random(seed), bytearray((home / "log.db").read_bytes())
    for _ in range(dice.choice([1, 3, 30])):
        size = dice.choice([1, 1, 8, 512, 4096])
        at = dice.randrange(100, len(content) - size)
        content[at : at + size] = dice.choice([bytes(size), dice.randbytes(size)])
    (home / "log.db").write_bytes(content)
    with started() as tutor:
        for child in class_:
            take_a_lesson(tutor.sign_in, child)
        found_by_the_daily_check(tutor)
        salvage(tutor.store)
        check_integrity(tutor.store)
        take_a_lesson(tutor.sign_in, class_[0], said="the last")
        assert len(tutor.sign_in.children) == 2 and len(tutor.alerts) <= 1
        assert any(
            log.ChildSpoke(text="the last", confidence=1) in tutor.store.events(each)
            for each in tutor.store.sittings()
        )


@pytest.mark.parametrize("harm", ["the roster's page", "a profile", "empty", "missing"])
@in_virtual_time
async def test_in_mid_lesson_the_child_notices_nothing_and_the_whole_lesson_is_stored(home, class_, harm):
    ada, told = class_[0], []
    with closing(Store(home / "log.db", told.append)) as store:
        async with at_the_screen(store) as page:
            await page.begin(ada.id)
            await page.say("three")
            store.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            HARMS[harm](home / "log.db")
            store.database.execute("PRAGMA shrink_memory")  # as when its pages have left the cache
            await page.say("five")
            page.screen_session.attach()
            await page.say("seven")
            assert page.view.phase == "finished" and page.hello["child"] == ada.id and not page.warnings
        (sitting,) = store.sittings()
        assert [each.answer for each in store.standing(sitting, ["graded"]).values()] == ["3", "5", "7"]
        assert store.begun(sitting)[1] == "Ada" and len(told) == 1 and "is teaching on" in told[0]


@pytest.mark.parametrize("has_ended", [False, True])
def test_words_erased_after_the_damage_are_neither_salvaged_nor_kept(home, class_, has_ended):
    with started() as tutor:
        tutor.sign_in.select(class_[0].id)
        lesson, _ = tutor.sign_in.next_sitting()
        lesson.append(log.ChildSpoke(text="my uncle comes on Fridays", confidence=1))
        if has_ended:
            tutor.sign_in.after(lesson)
        HARMS["a profile"](home / "log.db")
        tutor.sign_in.reread()
        lesson.erase({0: log.ChildSpoke(text="", confidence=1)})
        assert files_holding(home, "uncle")
        salvage(tutor.store)
        assert not files_holding(home, "uncle") and lessons_by_name(tutor.store) == {"Ada": 7, "Bo": 6}


def test_with_no_room_for_a_new_store_lessons_wait_under_the_right_child(home, class_, monkeypatch):
    def no_room():
        raise OSError(28, "No space left on device")

    HARMS["the first page"](home / "log.db")
    with monkeypatch.context() as full:
        full.setattr(damaged_store, "scratch", no_room)
        with started(child="Ada") as tutor:
            assert tutor.sign_in.child == class_[0]
            take_a_lesson(tutor.sign_in, class_[0])
            assert not tutor.sign_in.save() and len(tutor.alerts) == 1 and "Make room" in tutor.alerts[0]
            full.undo()
            assert tutor.sign_in.save() and lessons_by_name(tutor.store) == {"Ada": 1, "Bo": 0}


def test_a_start_on_a_disk_too_full_to_open_the_store_teaches_the_right_child(home, class_, monkeypatch):
    def no_room(*_):
        raise NoRoom("Make room.")

    with monkeypatch.context() as full:
        full.setattr("edge_tutor.storage.store.open_database", no_room)
        with started() as tutor:
            take_a_lesson(tutor.sign_in, class_[1])
            assert (
                tutor.sign_in.child == class_[1]
                and not tutor.sign_in.save()
                and "Make room" in tutor.warnings[0]
            )
            full.undo()
            assert tutor.sign_in.save() and lessons_by_name(tutor.store) == {"Ada": 6, "Bo": 7}
    assert not damages_in(home)


def test_a_first_start_is_no_loss_but_an_empty_file_in_an_older_home_is(home, tmp_path):
    with started() as tutor:
        assert not tutor.alerts and not copies_in(home)
    (tmp_path / "log.db").touch()
    with pytest.raises(Damaged, match="is empty"):
        Store(tmp_path / "log.db", pytest.fail)


def test_children_typed_in_again_keep_their_new_lessons_when_a_saved_backup_is_restored(home, class_):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        file = backed_up(store)
    shutil.rmtree(home / "backups")
    HARMS["empty"](home / "log.db")
    with started(child="Ada") as tutor:
        take_a_lesson(tutor.sign_in, tutor.sign_in.child)
        take_a_lesson(tutor.sign_in, enrol(tutor.store, "Cy"))
        plan = restored(tutor.store, file)
        assert lessons_by_name(tutor.store) == {"Ada": 7, "Bo": 6, "Cy": 1}
        assert not any(each.lessons_removed or each.change == "goes" for each in plan.children)


def test_children_whose_names_are_lost_keep_their_ids_and_lessons(home, class_):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        file = backed_up(store)
        teach(store, cy := enrol(store, "Cy"), "r")
    shutil.rmtree(home / "backups")
    HARMS["the roster's page"](home / "log.db")
    with started() as tutor:
        salvage(tutor.store)
        assert sorted(lessons_by_name(tutor.store).values()) == [1, 6, 6]
        restored(tutor.store, file)
        assert Roster(tutor.store).children()[:2] == list(class_)
        assert Roster(tutor.store).child(cy.id).name.startswith("Unknown")


def test_the_backup_from_before_is_kept_until_an_adult_has_dealt_with_the_damage(home, class_, monkeypatch):
    HARMS["empty"](home / "log.db")
    with started() as tutor:
        salvage(tutor.store)
        for day in range(1, 6):
            days_on(monkeypatch, day)
            take_a_lesson(tutor.sign_in, class_[0])
            check_and_back_up(tutor.store)
        restored(tutor.store, unsettled_in(home)[0].backup_before)
        assert lessons_by_name(tutor.store) == {"Ada": 11, "Bo": 6}
        days_on(monkeypatch, 6)
        check_and_back_up(tutor.store)
        assert len(copies_in(home, "automatic")) == 3


def test_deleting_a_child_takes_the_damaged_file_but_not_the_others_lessons(home, class_):
    ada, bo = class_
    HARMS["a profile"](home / "log.db")
    with started() as tutor:
        delete_child(tutor.store, home, bo.id)
        assert not files_holding(home, "of Bo", '"Bo"') and lessons_by_name(tutor.store) == {"Ada": 6}
        restored(tutor.store, unsettled_in(home)[0].backup_before)
        assert Roster(tutor.store).children() == [ada]


@pytest.mark.parametrize(
    ("harm", "keep_days", "goes_on_day"), [("a lesson's page", 30, 31), ("the first page", 30, 8)]
)
def test_the_damaged_file_is_kept_only_as_long_as_its_lessons_may_be(
    home, class_, monkeypatch, harm, keep_days, goes_on_day
):
    HARMS[harm](home / "log.db")
    with started() as tutor:
        found_by_the_daily_check(tutor)
        for day in (0, goes_on_day - 2, goes_on_day):
            days_on(monkeypatch, day)
            expire(tutor.store, home, keep_days, is_asked_for=False)
            assert damages_in(home)[0].file.exists() == (day < goes_on_day)
        days_on(monkeypatch, keep_days + 1)
        expire(tutor.store, home, keep_days, is_asked_for=False)
    assert not files_holding(home, "of Ada", "of Bo")


def test_the_running_tutor_finds_damage_that_no_child_has_met_and_salvages_the_rest(
    home, class_, monkeypatch
):
    async def morning(screen_session):
        keeping = asyncio.create_task(store_maintenance.StoreMaintenance(screen_session, pytest.fail).run())
        async with asyncio.timeout(60):
            await refreshed.wait()
        keeping.cancel()

    monkeypatch.setattr(store_maintenance, "_LOOK_EVERY_S", 0.001)
    HARMS["an event"](home / "log.db")
    refreshed = asyncio.Event()
    with started() as tutor:
        assert not tutor.alerts
        asyncio.run(morning(SimpleNamespace(is_teaching=False, sign_in=tutor.sign_in, refresh=refreshed.set)))
        assert len(tutor.alerts) == 1 and lessons_by_name(tutor.store) == {"Ada": 6, "Bo": 6}


@pytest.mark.parametrize("harm", ["a lesson's page", "an event", "empty", "missing"])
def test_the_check_names_it_and_leaves_the_file(home, class_, harm):
    HARMS[harm](path := home / "log.db")
    content = path.read_bytes() if path.exists() else None
    finding = check_stores()[0]
    assert finding.status == "fault" and "log.db" in finding.detail and "Records" in finding.remedy
    assert (path.read_bytes() if path.exists() else None) == content
    with started():
        assert check_stores()[-1].status == "warning"


@pytest.mark.parametrize("harm", ["a profile", "an event", "missing"])
def test_a_grown_ups_page_gives_one_message_and_records_offers_the_backup(
    home, class_, teacher, school, harm
):
    school.rig.screen_session.sign_in._failover._alert = (alerts := []).append
    HARMS[harm](home / "log.db")
    page = teacher.get("")
    assert page.status_code == 400 and re.search("is (damaged|missing).*then Records", page.text)
    page = teacher.get("/records").text
    assert "records were found" in page and copies_in(home, "automatic")[0].name in page and len(alerts) == 1
    assert "Ada" in teacher.get("").text
    page = teacher.post("/records/restore", data={"backup": copies_in(home, "automatic")[0].name})
    assert "Every lesson taken since stays" in page.text
    assert "records were found" not in teacher.post("/records/damage/settle").text
    teacher.post("/records/damage/delete")
    assert not damages_in(home)[0].file.exists()


def test_damage_that_only_a_restore_finds_does_not_stop_it(home, class_, teacher, school):
    school.rig.screen_session.sign_in._failover._alert = lambda text: None
    HARMS["an event"](home / "log.db")
    page = teacher.post("/records/restore", data={"backup": copies_in(home, "automatic")[0].name})
    assert "Every lesson taken since stays" in page.text


def test_a_newer_store_is_not_taken_for_a_damaged_one(home, class_):
    with closing(Store(home / "log.db", pytest.fail)) as store:
        store.database.execute("PRAGMA user_version = 99")
    with pytest.raises(Problem, match="newer Edge Tutor"), started():
        pass
    assert not damages_in(home)
