"""A double tap on the pairing page, in Chromium."""

import re
import time

import pytest
from playwright.sync_api import expect

from edge_tutor.web.tablets.pairing import Pairing
from tests.support.page import browser
from tests.support.school import school, teacher

__all__ = ["browser", "school", "teacher"]
pytestmark = pytest.mark.real

TAP_TWICE = "button => { button.click(); setTimeout(() => button.click(), 300); }"


def test_a_double_tap_leaves_the_tablet_paired_once(browser, teacher, home, monkeypatch):
    accept, taps = Pairing.accept, []

    def slowly(*arguments):
        taps.append(arguments)
        time.sleep(1)  # so that the second tap cancels the first, whose cookie is then lost
        return accept(*arguments)

    monkeypatch.setattr(Pairing, "accept", slowly)
    (home / "settings.yaml").write_text("tablet_address: 127.0.0.1\ntablet_port: 0")
    teacher.post("/tablets/on")
    link = re.search(r"https://[\d.:]+/pair\?code=[\w-]+", teacher.post("/tablets/invite").text)[0]
    with browser.new_page(ignore_https_errors=True, reduced_motion="reduce") as tablet:
        tablet.goto(link)
        tablet.get_by_role("button", name="Use this tablet").evaluate(TAP_TWICE)
        expect(tablet.locator("#open-library")).to_be_visible()
    assert len(taps) == 2 and "1 tablet is paired" in teacher.get("/tablets").text
