"""`edge-tutor demo` in Chromium, with no microphone."""

import pytest
from playwright.sync_api import expect

from tests.support.page import browser

__all__ = ["browser"]
pytestmark = pytest.mark.real


def test_a_synthesised_child_is_heard_and_the_race_is_drawn(start_tutor, browser, home):
    address = start_tutor("", "audio: browser\nprofile: small", "demo")
    expect.set_options(timeout=180_000)
    with browser.new_page(reduced_motion="reduce") as page:
        page.add_init_script("navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error())")
        page.goto(address)
        page.click("#start")
        expect(page.locator("#race .heard")).to_contain_text("synthesised child")
        expect(page.locator("#race .time")).to_contain_text(" ms")
        for stage in ("end_of_turn", "recognition", "verdict", "output"):
            expect(page.locator(f".lane.{stage}.ran")).to_be_in_viewport()
        expect(page.locator("#caption")).to_have_text("What is 4 plus 3?")
        expect(page.locator("#notice")).to_be_hidden()
    assert not (home / "log.db").exists()
