"""Restarting from Settings, in Chromium, with the real supervisor and fake models."""

import pytest
from playwright.sync_api import expect

from tests.support.page import browser
from tests.support.school import PIN, set_up_code
from tests.support.tutor_on_fakes import started

__all__ = ["browser"]
pytestmark = pytest.mark.real


def test_the_restarting_page_comes_back_to_a_tutor_with_the_new_settings(browser):
    with started("") as tutor, browser.new_page(base_url=tutor.address) as page:

        def slowly(route):
            page.wait_for_timeout(1000)  # longer than the tutor takes to stop
            route.continue_()

        def open_settings(way_in, form):
            page.request.post(f"/grown-ups{way_in}", form=form, headers={"Origin": tutor.address})
            page.goto("/grown-ups/settings")

        page.route("**/restarting.js", slowly)
        open_settings("/pin/first", PIN | set_up_code())
        page.select_option("[name=mode]", "home")
        page.get_by_role("button", name="Save").first.click()
        expect(page.locator("#running")).to_contain_text("school mode")
        page.get_by_role("button", name="Restart it now").click()
        page.wait_for_url(f"{tutor.address}/", timeout=180_000)
        expect(page.locator("#grown-ups")).to_be_visible()
        open_settings("/pin", PIN)
        expect(page.locator("#running")).to_contain_text("home mode")
