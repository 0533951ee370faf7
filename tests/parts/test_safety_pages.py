"""The PIN, the lead's passphrase and the Safety page, over HTTP."""

import re
import shutil
import time

import pytest

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.safeguarding.reviews import lessons_in
from edge_tutor.storage.auth.pin import Pin
from tests.parts.test_sealed_records import ANOTHER, EXPECTED, OLD_WORDS, RELEASE
from tests.support.command import edge_tutor
from tests.support.full_disk import full_disk
from tests.support.records import PASSPHRASE, entry, opened, saved, sealed_words, set_up_lead
from tests.support.school import (
    PIN,
    client_of,
    enrol,
    files_holding,
    school,
    set_up_code,
    store,
    teacher,
    told,
)

__all__ = ["school", "store", "teacher"]

NEW_PIN = {"pin": "97531864", "again": "97531864"}


def twice(passphrase):
    return {"passphrase": passphrase, "again": passphrase}


def code_on(response):
    return re.search('id="code">(.*?)<', response.text)[1]


def is_open(client, path="/children"):
    return client.get(path, follow_redirects=False).status_code == 200


def unlock(client, secret=PASSPHRASE):
    return client.post("/safety/unlock", data={"passphrase": secret})


def test_only_the_adult_who_runs_the_device_can_set_a_pin_or_a_lead(school, home):
    with client_of(school) as client:
        assert client.get(f"{school.address}/").status_code == 200
        for guess in ({}, {"set_up_code": "-"}, {"set_up_code": "ABCD-EFGé"}):
            assert "not the set-up code" in told(client.post("/pin/first", data=PIN | guess))
        code = set_up_code()
        assert code["set_up_code"] not in client.get("/pin").text and not is_open(client)
        assert "differ" in told(client.post("/pin/first", data=PIN | code | {"again": "1235"}))
        client.post("/pin/first", data=PIN | code)
        assert client.post("/pin/code").url.path == "/grown-ups/safety/lead"
        assert "First, set up your safeguarding lead" in client.get("/children").text

        client.post("/pin", data=PIN)  # on another day
        assert "not the set-up code" in told(client.post("/safety/lead", data=twice(PASSPHRASE)))
        assert code_on(client.post("/safety/lead", data=twice(PASSPHRASE) | code))
        assert "First, set up" not in client.post("/safety/restricted/code").text
        assert "already" in told(client.post("/safety/lead", data=twice(ANOTHER) | set_up_code()))

        (home / "pin.db").unlink()
        assert not is_open(client)
        assert "not the set-up code" in told(client.post("/pin/first", data=NEW_PIN | code))
        assert code_on(client.post("/pin/first", data=NEW_PIN | set_up_code()))


def test_the_pin_locks_and_limits_tries(school, home, monkeypatch):
    with client_of(school) as client:
        code = code_on(client.post("/pin/first", data=NEW_PIN | set_up_code()))
        assert is_open(client) and not files_holding(home, NEW_PIN["pin"], code)
        client.get(f"{school.address}/")
        assert not is_open(client)
        for _ in range(5):
            assert "not the PIN" in told(client.post("/pin", data={"pin": "0000"}))
        assert "too many" in told(client.post("/pin", data=NEW_PIN)) and not is_open(client)
        assert "too many" in told(client.post("/pin/recover", data=PIN | {"recovery": code}))
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + 61)
        client.post("/pin", data=NEW_PIN)
        assert is_open(client)
        monkeypatch.setattr(time, "time", lambda: now() + 700)
        assert not is_open(client)


def test_a_recovery_code_is_shown_unchanged_until_it_is_written_down(school, teacher):
    page = teacher.post("/pin/new", data=NEW_PIN)
    assert page.request.method == "GET" and code_on(teacher.get(page.url)) == code_on(page)
    leads = teacher.post("/safety/lead", data=twice(PASSPHRASE) | set_up_code())
    assert leads.request.method == "GET" and code_on(teacher.get(leads.url)) == code_on(leads)
    with client_of(school) as next_day:
        assert code_on(next_day.post("/pin", data=NEW_PIN)) == code_on(page)
        assert code_on(leads) not in next_day.get(leads.url).text
        assert code_on(unlock(next_day)) == code_on(leads)
        next_day.post("/safety/restricted/code")
        next_day.post("/pin/code")
        assert 'id="code"' not in next_day.post("/pin", data=NEW_PIN).text + unlock(next_day).text


def test_the_teachers_code_works_once_and_only_with_a_new_pin(school, home):
    code = Pin(home).set("2468").unconfirmed_code
    with client_of(school) as client:
        assert "together with a new PIN" in told(client.post("/pin", data={"pin": code}))
        assert "4 to 12" in told(client.post("/pin/recover", data={"recovery": code})) and not is_open(client)
        assert code_on(client.post("/pin/recover", data=NEW_PIN | {"recovery": code})) != code
    with client_of(school) as client:  # that page was left, with its code unread
        assert "not the PIN" in told(client.post("/pin/recover", data=PIN | {"recovery": code}))
        assert code_on(client.post("/pin", data=NEW_PIN))


def test_the_leads_code_works_once_and_only_with_a_new_passphrase(teacher, home):
    code = set_up_lead(home)
    saved(home, "restricted")
    assert "Forgotten it?" in told(unlock(teacher, code)) and not is_open(teacher, "/safety/restricted")
    assert "too easy" in told(teacher.post("/safety/recover", data=twice("1357") | {"recovery": code}))
    assert code_on(teacher.post("/safety/recover", data=twice(ANOTHER) | {"recovery": code})) != code
    assert "not the passphrase" in told(
        teacher.post("/safety/recover", data=twice(ANOTHER) | {"recovery": code})
    )
    assert sealed_words(home, ANOTHER) == ["turnip"]


@pytest.mark.parametrize("by", ["page", "command"])
def test_a_change_of_secret_ends_every_other_session_of_that_role(school, teacher, home, by):
    set_up_lead(home)
    with client_of(school) as other:
        other.post("/pin", data=PIN)
        assert all(unlock(each).url.path.endswith("restricted") for each in (teacher, other))
        if by == "page":
            teacher.post("/safety/restricted/passphrase", data=twice(ANOTHER))
        else:
            edge_tutor("notes", "pin", typed=f"{PASSPHRASE}\n{ANOTHER}\n{ANOTHER}\n")
        assert is_open(other) and not is_open(other, "/safety/restricted")
        assert is_open(teacher, "/safety/restricted") == (by == "page")
        if by == "page":
            teacher.post("/pin/new", data=NEW_PIN)
        else:
            edge_tutor("notes", "pin", "--teacher", typed="2468\n9753\n9753\n")
        assert not is_open(other) and is_open(teacher) == (by == "page")


def test_restricted_records_need_the_passphrase_to_be_read_or_changed(teacher, home, monkeypatch):
    saved(home, "restricted", child="guest", screen="Reading corner", urgent=True)
    assert (
        "No safeguarding lead is set up" in (page := teacher.get("/safety").text) and "1 is waiting" in page
    )
    assert "No safeguarding lead" in told(unlock(teacher, "")) and not is_open(teacher, "/safety/restricted")
    set_up_lead(home)
    assert not re.search("turnip|Reading corner|Urgent", page + teacher.get("/safety").text)
    assert "not the passphrase" in told(unlock(teacher, PIN["pin"]))
    assert "lead's passphrase" in told(teacher.post("/safety/review", data={"note": " r1", "mark": "delete"}))
    assert re.search("Urgent.*Guest.*Reading corner.*turnip", unlock(teacher).text, re.DOTALL)
    teacher.post("/safety/restricted/review", data={"note": "R1", "mark": "real"})
    assert "None is waiting" in teacher.post("/safety/restricted/lock").text
    assert not is_open(teacher, "/safety/restricted")
    unlock(teacher)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 301)
    assert is_open(teacher) and not is_open(teacher, "/safety/restricted")


def test_an_earlier_releases_pin_leads_to_a_passphrase_and_then_to_the_records(teacher, home):
    shutil.copy(RELEASE / "home" / "restricted.db", home)
    assert "still under the lead's PIN" in teacher.get("/safety").text
    assert "Choose a passphrase" in unlock(teacher, EXPECTED["lead"]["pin"]).text
    teacher.post("/safety/restricted/passphrase", data=twice(PASSPHRASE))
    page = teacher.post("/safety/restricted/code").text
    assert all(words in page for words in OLD_WORDS)


def test_a_lost_passphrase_is_replaced_openly_and_its_records_wait(teacher, home):
    set_up_lead(home)
    saved(home, "restricted")
    assert "not the set-up code" in told(teacher.post("/safety/lost", data=twice(ANOTHER)))
    teacher.post("/safety/lost", data=twice(ANOTHER) | set_up_code())
    assert "1 record does not open" in (page := teacher.post("/safety/restricted/code").text)
    assert "turnip" not in page
    teacher.post("/safety/restricted/unopened")
    assert "without the old one" in (page := teacher.get("/safety").text) and "None is waiting" in page
    assert "turnip" in (page := unlock(teacher).text) and "not this device's present passphrase" in page
    assert "present lead" in told(teacher.post("/safety/restricted/passphrase", data=twice(PASSPHRASE)))
    unlock(teacher, ANOTHER)
    assert "turnip" in teacher.post("/safety/restricted/adopt", data={"other": PASSPHRASE}).text
    assert Records(home).waiting() == 1


@pytest.mark.parametrize("lead", ["away", "here", "not set up"])
def test_deleting_a_child_keeps_their_unread_record_and_does_not_say_whose_it_is(teacher, store, home, lead):
    ada, bo = enrol(store, "Zebedee Quill"), enrol(store, "Bo")
    saved(home, "restricted", "turnip", child=ada.id)
    saved(home, "restricted", "parsnip", child=ada.id)
    if lead != "not set up":
        set_up_lead(home)
        opened(Records(home), PASSPHRASE).mark("R2", "real")
    if lead == "here":
        unlock(teacher)
    seen = []
    for child in (bo, ada):
        form = teacher.get(f"/child/{child.id}").text.partition("Delete this child")[2].replace(child.id, "")
        done = teacher.post(f"/child/{child.id}/delete", data={"name": child.name})
        seen.append((form, told(done), Records(home).waiting()))
    assert seen[0] == seen[1] and "they stay for the" in seen[0][1] and not files_holding(home, "Quill")
    if lead == "not set up":
        set_up_lead(home)
    page = unlock(teacher).text
    assert "turnip" in page and "Zebedee Quill" in page and ("parsnip" in page) == (lead != "here")


def test_a_teacher_gets_in_and_reads_held_notes_on_a_full_disk(school, teacher, home):
    set_up_lead(home)
    with full_disk():
        for new in (entry(heard="parsnip"), entry("restricted")):
            with pytest.raises(Problem, match="is held"):
                school.rig.records.save(new)
        teacher.post("/pin", data=PIN)
        page = teacher.get("/safety").text
        assert all(part in page for part in ("parsnip", "Held until", "1 is waiting", "has room"))
        assert "turnip" not in page and "turnip" in unlock(teacher).text
    school.rig.records.retry()
    assert "Held until" not in (page := teacher.get("/safety").text) and "parsnip" in page


def test_the_safety_page_tells_of_a_damaged_file_until_it_is_deleted(teacher, home):
    set_up_lead(home)
    saved(home)
    saved(home, "restricted")
    for name in ("notes.db", "restricted.db"):
        (home / name).write_bytes(b"")
    assert teacher.get("/safety").text.count("emptied or missing") == 2
    assert teacher.post("/safety/damaged").text.count("emptied or missing") == 1
    unlock(teacher)
    teacher.post("/safety/restricted/damaged")
    assert "emptied or missing" not in teacher.get("/safety").text and not list(home.glob("*damaged*"))


def test_a_record_names_its_child_though_the_class_list_has_lost_them(teacher, store, home):
    set_up_lead(home)
    (records := Records(home)).retry()
    with full_disk():
        for record in ("note", "restricted"):
            with pytest.raises(Problem, match="is held"):
                records.save(entry(record, child="lost", name="Zebedee Quill"))
        assert not files_holding(home, "Quill")
    records.retry()
    ada = enrol(store, "Ada Byron")
    teacher.post(
        "/safety/missed", data={"category": "hurt_by_someone", "said": "he pinches", "child": ada.id}
    )
    opened(records).mark("R1", "real")
    assert not files_holding(home, "Quill") and "Zebedee Quill" in unlock(teacher).text
    assert {note.name for note in opened(records).flags(restricted=True)} == {"Zebedee Quill", "Ada Byron"}


def test_a_reported_remark_is_kept_until_it_is_read_and_is_still_taught(teacher, home):
    set_up_lead(home)
    for category in ("hurt_by_someone", "bullying"):
        teacher.post("/safety/missed", data={"category": category, "said": "he pinches"})
    (records := opened(Records(home))).expire(time.time() + 1)
    assert records.waiting() == 1 and "I have read it" in teacher.get("/safety").text
    assert "delete it" in teacher.post("/safety/review", data={"note": "1", "mark": "false alarm"}).text
    assert "Marked as read" in told(teacher.post("/safety/review", data={"note": "1", "mark": "real"}))
    records.mark("R1", "real")
    assert records.waiting() == 0 and "Reported by an adult" in teacher.get("/safety").text
    assert [each.label for each in lessons_in(records)] == ["hurt_by_someone", "bullying"]
    records.expire(time.time() + 1)
    assert not records.flags(restricted=False)


@pytest.mark.parametrize(("path", "stays_open"), [("/call", False), ("/children", True)])
def test_looking_for_a_call_does_not_keep_the_pages_open(teacher, monkeypatch, path, stays_open):
    now = time.time
    for minutes in (6, 12):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: now() + 60 * minutes)
        teacher.get(path)
    assert is_open(teacher) == stays_open


def test_an_earlier_releases_pin_opens_on_a_full_disk(home):
    shutil.copy(RELEASE / "home" / "pin.db", home)
    with full_disk():
        assert Pin(home).check(EXPECTED["teacher"]["pin"]).stamp == (stamp := Pin(home).stamp)
        with pytest.raises(Problem, match="not the PIN"):
            Pin(home).check("0000")
    assert Pin(home).stamp == stamp


def test_the_demo_does_not_send_an_adult_to_settings_to_leave_guest_mode(school, teacher):
    sign_in = school.rig.screen_session.sign_in
    sign_in.settings = sign_in.settings.as_guest
    assert "Change that in Settings" in teacher.get("/children").text
    sign_in.settings = sign_in.settings.as_demo
    assert "This is the demo" in (page := teacher.get("/children").text) and "Change that" not in page
