"""Restoring a backup from the Records page."""

import html
import re

from edge_tutor.classroom.deletion import delete_child
from edge_tutor.config.settings import Settings
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.settings_file import change_settings
from tests.support.backups import (
    backed_up,
    days_on,
    lessons_by_name,
    note,
    notes,
)
from tests.support.moved_on import moved_on, state
from tests.support.school import enrol, school, store, teach, teacher

__all__ = ["moved_on", "school", "store", "teacher"]


def text_of(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page.text)).split())


def confirmed(teacher, page, action="restore"):
    """As a browser would send the form, with the boxes as they were shown."""
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.text))
    form |= {"take": re.findall(r'name="take" value="(\w+)" checked', page.text), "action": action}
    return teacher.post("/records/restore/confirm", data=form)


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


def test_the_records_page_restarts_by_way_of_the_page_that_waits(school, teacher):
    assert "Restart it now" not in teacher.get("/records").text
    change_settings({"turns": "strict"})
    (action,) = re.findall('action="/grown-ups([^"]*restart[^"]*)"', teacher.get("/records").text)
    assert "Restarting" in teacher.post(action).text and not school.restarts
