"""The grown-ups' pages over HTTP: who may ask, the limits, and what each form does."""

import csv
import io
import re
import socket

import pytest
import soundfile

from edge_tutor.config.settings import Settings
from edge_tutor.storage.children.roster import Roster
from edge_tutor.web.grown_ups import routes
from edge_tutor.web.grown_ups.auth import MAX_FORM_BYTES
from edge_tutor.web.grown_ups.routes import PAGES
from tests.support.fakes import quiet, voiced
from tests.support.school import (
    client_of,
    enrol,
    school,
    serving,
    store,
    teach,
    teacher,
    told,
)

__all__ = ["school", "store", "teacher"]


def ask(client, page, **more):
    return client.request(
        page.method,
        client.base_url.copy_with(path="/grown-ups" + re.sub("{.*?}", "x", page.path)),
        follow_redirects=False,
        **more,
    )


def test_every_route_checks_who_is_asking(school, teacher):
    assert {page.path for page in PAGES if page.who == "anyone"} == {"/pin", "/pin/first", "/pin/recover"}
    with client_of(school) as stranger:
        for page in PAGES:
            if page.who != "anyone":
                assert ask(stranger, page).headers["location"] == "/grown-ups/pin"
            if page.who == "lead":
                assert ask(teacher, page).headers["location"] == "/grown-ups/safety"
            assert ask(teacher, page, headers={"Origin": "http://127.0.0.1:1"}).status_code == 403
            assert ask(teacher, page, headers={"Host": "elsewhere.test"}).status_code == 400
        assert stranger.post("/pin/first", data={"pin": "1111", "again": "1111"}).status_code == 403
    del teacher.headers["Origin"]
    assert teacher.post("/children/typed", data={"names": "Ada"}).status_code == 403
    assert teacher.get("/class.csv", headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
    assert teacher.get("/class.csv").headers["Cache-Control"] == "no-store"


def test_too_much_or_too_often_is_refused(teacher, monkeypatch):
    assert "256 KB" in told(teacher.post("/children/typed", data={"names": "a" * MAX_FORM_BYTES}))
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    unstated = teacher.post("/children/typed", content=iter([b"a" * MAX_FORM_BYTES] * 3), headers=form)
    assert unstated.status_code == 413
    monkeypatch.setattr(routes, "MAX_PAGES_PER_SECOND", 1)
    with serving() as strict, client_of(strict) as client:
        assert 429 in {client.get("/pin").status_code for _ in range(20)}


def test_the_spreadsheet_matches_the_page_and_runs_no_formula(teacher, store):
    names = ["+1 Bo", "=SUM(A1) Ada", "@Cy", "Di;=1+1"]
    children = [enrol(store, name) for name in names]
    for child, marks in zip(children, ("rrrr", "w" * 10, "rww", "r"), strict=True):
        teach(store, child, marks, rate=len(marks) * 10, mistake="counted the start")
    page = teacher.get("/").text
    heading, *rows = csv.reader(io.StringIO(teacher.get("/class.csv").content.decode("utf-8-sig")))
    table = {name: [row[at] for row in rows] for at, name in enumerate(heading)}
    assert table["Name"] == ["'+1 Bo", "'=SUM(A1) Ada", "'@Cy", "Di;'=1+1"]
    assert table["Mastery % of adding"] == re.findall(r'title="adding: \w+">(\d+)<', page)
    assert [*zip(table["Right first time"], table["First tries"], strict=True)] == re.findall(
        r">(\d+) of (\d+)<", page
    )
    assert table["Words a minute"] == re.findall(r"week by week: (\d+)", page) == ["40", "100", "30", "10"]
    assert table["Stuck on"] == ["", "adding (counted the start)", "", ""]
    assert table["Repeats a mistake in"] == ["", "", "adding (counted the start)", ""]
    assert page.count("Stuck on <b>adding</b>: counted the start") == page.count("Same mistake in") == 1


def test_a_teachers_own_lesson_is_checked_assigned_and_removed(teacher, store, home):
    ada = enrol(store, "Ada")
    typed = {"title": "Monday sums", "question": ["What is 1 plus 1?", "What is 2 plus 2?"], "hint": ["", ""]}
    refused = teacher.post("/lessons/typed", data=typed | {"answer": ["2", "5"]})
    assert "Question 2:" in told(refused) and 'value="What is 2 plus 2?"' in refused.text
    assert "Added Monday sums" in told(teacher.post("/lessons/typed", data=typed | {"answer": ["2", "4"]}))
    sheet = b"Question,Answer\nWhat is 8 plus 5?,13"
    assert "Added" in told(teacher.post("/lessons/file", files={"file": ("../../tuesday.csv", sheet)}))
    assert told(teacher.post("/lessons/file", files={"file": ("a.xlsx", sheet)})).startswith(
        "a.xlsx: a workbook"
    )
    assert sorted(file.name for file in (home / "lessons").iterdir()) == ["monday-sums.csv", "tuesday.csv"]
    assert (
        "0 of 1 finished" in teacher.post("/lessons/assign", data={"lesson": "tuesday", "child": ada.id}).text
    )
    teacher.post("/lessons/remove", data={"lesson": "tuesday"})
    assert not Roster(store).child(ada.id).assigned and not (home / "lessons" / "tuesday.csv").exists()


def test_a_recorded_sound_is_checked_and_used_at_once(teacher, home):
    def record(samples):
        soundfile.write(file := io.BytesIO(), samples, 16_000, format="WAV")
        return teacher.post("/sounds/m", files={"file": ("recording.wav", file.getvalue())})

    assert told(record(quiet(1))).startswith("That recording is silent.")
    assert "Your voice" in record([*quiet(0.5), *voiced(0.4), *quiet(0.5)]).text
    assert soundfile.info(io.BytesIO(teacher.get("/sounds/m.wav").content)).duration == pytest.approx(
        0.45, abs=0.2
    )
    teacher.post("/sounds/m/remove")
    assert not any((home / "sounds").iterdir())


def test_settings_are_checked_and_a_key_is_never_shown_nor_sent_elsewhere(school, teacher):
    with socket.socket() as deaf:  # ours, and not listening
        deaf.bind(("127.0.0.1", 0))
        remote = {"converser_url": f"http://127.0.0.1:{deaf.getsockname()[1]}/v1", "converser_model": "big"}
        assert "model's name" in told(teacher.post("/settings", data=remote | {"converser_model": ""}))
        assert "Nothing was changed" in told(teacher.post("/settings", data={"voice_speed": "9"}))
        page = teacher.post("/settings", data=remote | {"converser_key": "turnip", "mode": "home"}).text
        assert "turnip" not in page and "Restart it now" in page
        assert "cannot be reached" in told(teacher.post("/settings/try", data={"role": "converser"}))
    teacher.post("/settings", data=remote)
    assert (Settings.load().converser_key.get_secret_value(), Settings.load().mode) == ("turnip", "home")
    teacher.post("/settings", data=remote | {"converser_url": "http://127.0.0.1:1/v1"})
    assert not Settings.load().converser_key.get_secret_value()
    teacher.post("/settings/restart")
    assert school.restarts


def test_records_go_out_and_come_back_through_the_pages(teacher, store):
    ada = enrol(store, "Ada")
    teach(store, ada.but(id=""), "rr")
    assert "now Ada's" in told(teacher.post("/children/unnamed", data={"child": ada.id}))
    progress, backup = teacher.get(f"/child/{ada.id}/export").content, teacher.get("/records/backup").content
    assert "a.gz: 0 new lessons" in told(teacher.post("/records/merge", files={"file": ("a.gz", progress)}))
    assert "type the name" in told(teacher.post(f"/child/{ada.id}/delete", data={"name": "Bo"}))
    teacher.post(f"/child/{ada.id}/delete", data={"name": "Ada"})
    shown = teacher.post("/records/restore", files={"file": ("b.zip", backup)}).text
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', shown))
    teacher.post("/records/restore/confirm", data=form | {"action": "restore"})
    assert "2 of 2 right" in teacher.get(f"/child/{ada.id}").text
    teacher.post("/records/keep", data={"keep_days": "30"})
    assert Settings.load().keep_days == 30


def test_a_fault_that_only_a_child_saw_waits_for_the_teacher(school, teacher):
    school.rig.screen_session._screen.notice("The <disk> is full.")
    assert "The &lt;disk&gt; is full." in teacher.get("").text
    assert "is full" not in teacher.post("/notices/read").text
