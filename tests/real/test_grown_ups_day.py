"""A teacher's day in Chromium, against the whole server with fake engines."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from edge_tutor.safeguarding.alerts import Call
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.children.roster import Roster
from edge_tutor.web.grown_ups import check
from tests.support import fakes
from tests.support.page import SIZES, browser
from tests.support.records import PASSPHRASE, saved
from tests.support.school import PIN, add_lesson, enrol, files_holding, school, set_up_code, store, teach

__all__ = ["browser", "school", "store"]
pytestmark = pytest.mark.real

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def page(browser, school, monkeypatch):
    monkeypatch.setattr(fakes.FakeTextToSpeech, "haste", 100)  # nobody is listening
    with browser.new_page(
        base_url=school.address, viewport={"width": 800, "height": 480}, reduced_motion="reduce"
    ) as page:
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        yield page
    assert not faults


def press(page, name):
    page.locator("a, button, summary").filter(has_text=name).first.click()


def choose_a_pin(page):
    for name, value in (set_up_code() | PIN).items():
        page.fill(f"[name={name}]", value)
    press(page, "Set the PIN")
    press(page, "I have written it down")
    for name in ("passphrase", "again"):
        page.fill(f"[name={name}]", PASSPHRASE)
    press(page, "Set the passphrase")
    code = page.inner_text("#code")
    page.reload()
    expect(page.locator("#code")).to_have_text(code)
    press(page, "I have written it down")


def unlock(page, school):
    page.request.post("/grown-ups/pin/first", form=PIN | set_up_code(), headers={"Origin": school.address})


def test_a_class_is_imported_taught_reported_on_corrected_and_a_child_deleted(page, store, home):
    add_lesson(text="title: Sums\nitems: [{ask: 2 + 1, answer: 3}]")
    page.add_init_script("navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error())")
    page.goto("/grown-ups")
    choose_a_pin(page)
    sheet = b"Surname;Forename\r\nQuill;Zebedee\r\nByron;Ada\r\n"
    page.set_input_files("[name=file]", {"name": "class.csv", "mimeType": "text/csv", "buffer": sheet})
    press(page, "Import")
    press(page, "Zebedee Quill")
    page.get_by_label("captions").uncheck()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    page.goto("/grown-ups/lessons")
    page.select_option("select[name=lesson]", "sums")
    page.get_by_label("Everyone").check()
    page.get_by_role("button", name="Assign").click()
    expect(page.locator("#assigned")).to_contain_text("0 of 2 finished")

    press(page, "back to the children")
    press(page, "Zebedee")
    page.click("#start")
    expect(page.locator("body")).to_have_attribute("data-face", "listening")
    expect(page.locator("#caption")).to_have_css("opacity", "0")
    page.click(".choice[data-value='3']")
    page.click(".home")
    page.click("#me")
    press(page, "Grown-ups")
    page.fill("[name=pin]", PIN["pin"])
    page.keyboard.press("Enter")
    expect(page.locator("#time tr", has_text="Zebedee")).to_contain_text("1 of 1")
    assert page.pdf().startswith(b"%PDF")

    before = page.inner_text("td.band")
    press(page, "Zebedee")
    press(page, "Sums")
    press(page, "It was wrong")
    expect(page.locator(".verdict")).to_have_text("Corrected to wrong")
    press(page, "Class")
    expect(page.locator("#time tr", has_text="Zebedee")).to_contain_text("0 of 1")
    assert int(page.inner_text("td.band")) < int(before)

    press(page, "Zebedee")
    press(page, "Delete this child")
    page.get_by_label("Type their name").fill("Zebedee Quill")
    press(page, "Delete for good")
    expect(page.locator(".tiles a")).to_have_text(["Ada Byron"])
    assert not files_holding(home, "Zebedee", "Quill") and not store.sittings()


def test_words_stay_text_a_sound_is_recorded_and_an_alert_gives_way_to_thirty_pictures(
    page, school, store, home
):
    child, records = enrol(store, MARKUP.replace(" ", "/"), said_as=f'">{MARKUP}'), Records(home)
    for number in range(29):
        enrol(store, f"Child{number}")
    teach(store, child, "ww", said=MARKUP, skill=MARKUP, mistake=MARKUP)
    Roster(store).assign(MARKUP, [child.id])
    saved(home, "note", MARKUP, asked=MARKUP, child=child.id, screen=MARKUP)
    unlock(page, school)
    theirs = f"/child/{child.id}"
    for path in ("", "/children", "/safety", "/lessons", theirs, f"{theirs}/lesson/{store.sittings()[0]}"):
        page.goto(f"/grown-ups{path}")
        assert "onerror=alert(1)>" in page.inner_text("main") and not page.locator("[onerror]").count()
    page.goto("/grown-ups/sounds")
    page.click("#sound-m [data-record]")
    expect(page.locator("#sound-m")).to_contain_text("Your voice")
    page.goto("/grown-ups/safety")
    press(page, "Sound a test alert")
    expect(page.locator(".not-listening")).to_be_visible()
    page.click("#grown-up", delay=3500)
    assert records.flags(restricted=False)[0].category == "test"
    expect(page.locator(".child").first).to_have_text(child.name)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".child").last).to_be_in_viewport(ratio=1)
        assert page.locator(".child").first.bounding_box()["width"] >= 64


def test_a_call_appears_on_an_open_page_and_is_ended_there(page, school, store):
    ada = enrol(store, "Ada")
    unlock(page, school)
    page.goto("/grown-ups")
    press(page, "Lessons")
    expect(page.locator("h1")).to_contain_text("Lessons")
    with page.expect_response("**/notes.wav"):
        school.rig.screen_session.alerts.set_calls(
            [Call(place="a", screen="Reading corner", child=ada.id, unix_time=1e9)]
        )
    expect(page.locator("#call")).to_contain_text("Screen: Reading corner")
    press(page, "end the call")
    expect(page.locator("main")).to_contain_text("The call is ended.")
    assert not school.rig.screen_session.alerts.calls


def test_the_check_page_meters_the_microphone_plays_notes_and_lists_faults(page, school, home, monkeypatch):
    monkeypatch.setattr(check, "LISTEN_S", 2)
    monkeypatch.setenv("EDGE_TUTOR_MODELS", str(home / "none"))
    unlock(page, school)
    page.goto("/grown-ups/check")
    with page.expect_response("**/notes.wav"):
        press(page, "Play three notes")
    press(page, "Listen for")
    expect(page.locator("#heard")).to_contain_text("dB, where speech is")  # Chromium's microphone beeps
    assert page.locator("#level").evaluate("meter => meter.value") > -40
    expect(page.locator("#machine .fault").first).to_contain_text("Install from the bundle again")

    school.rig.screen_session.device = muted = fakes.FakeRoom()
    page.reload()
    with page.expect_response("**/notes"):
        press(page, "Play three notes")
    press(page, "Listen for")
    expect(page.locator("#heard")).to_contain_text("only silence")
    assert len(muted.played) == 1


def test_a_tablet_is_paired_and_taught_while_the_devices_own_screen_waits(page, browser, school, home):
    add_lesson(text="title: Sums\nitems: [{ask: 2 + 1, answer: 3}]")
    (home / "settings.yaml").write_text("tablet_address: 127.0.0.1\ntablet_port: 0")
    unlock(page, school)
    page.goto("/grown-ups/tablets")
    press(page, "Turn tablets on")
    press(page, "Show the QR code")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.locator("#qr").screenshot())))
    with browser.new_page(ignore_https_errors=True, reduced_motion="reduce") as tablet:
        tablet.goto(code.text)
        press(tablet, "Use this tablet")
        tablet.click("#open-library")
        tablet.click("button.lesson[data-lesson=sums]")
        tablet.click("#start")
        expect(tablet.locator("body")).to_have_attribute("data-phase", "lesson")
        assert school.rig.screen_session._browser.has_microphone
        press(page, "back to the children")
        expect(page.locator("#caption")).to_contain_text("helping someone else")
        expect(page.locator("#hourglass")).to_be_visible()
        expect(page.locator("#grown-ups")).to_be_in_viewport()
        expect(tablet.locator("#grown-ups")).to_be_hidden()
