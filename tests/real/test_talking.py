"""The talk button, and a microphone that comes and goes."""

import pytest
from playwright.sync_api import expect

from tests.support.page import browser, page, screen, tapped

__all__ = ["browser", "page", "screen"]  # fixtures
pytestmark = pytest.mark.real

PRESS, RELEASE = {"type": "talk", "held": True}, {"type": "talk", "held": False}


def test_the_talk_button_shows_only_in_a_lesson_that_asks_for_it(screen, page):
    for view in [{}, {"hold_to_talk": False}, {"phase": "choosing", "hold_to_talk": True}]:
        screen.show(**view)
        expect(page.locator("#talk")).to_be_hidden()
        page.keyboard.press("Space")
    assert screen.said() == []


def test_the_mouse_holds_off_the_button_and_the_robot_hears_only_then(screen, page):
    screen.show(face="speaking", hold_to_talk=True)
    screen.streams()
    screen.mouse_down("#talk")
    page.mouse.move(5, 5)
    screen.show(face="hearing", hold_to_talk=True)
    expect(page.locator("#talk")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".turn-badge")).to_be_visible()
    assert screen.said() == [PRESS]
    page.mouse.up()
    screen.show(hold_to_talk=True)
    expect(page.locator(".turn-badge")).to_be_hidden()
    assert screen.said() == [PRESS, RELEASE]


@pytest.mark.parametrize("ending", ["touchEnd", "touchCancel"])
def test_two_fingers_and_a_slide_make_one_press(screen, page, ending):
    screen.show(hold_to_talk=True)
    devtools = page.context.new_cdp_session(page)
    first = screen.centre("#talk") | {"id": 1}
    second = first | {"id": 2, "y": first["y"] + 25}

    def touch(kind, *points):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", first)
    touch("touchStart", first, second)
    touch("touchEnd", second)
    touch("touchMove", first | {"x": 300})
    assert screen.said() == [PRESS]
    touch(ending)
    assert screen.said() == [PRESS, RELEASE]


def test_space_talks_unless_the_keyboard_is_on_another_button(screen, page):
    screen.show(hold_to_talk=True)
    page.click("#repeat")
    for _ in range(3):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    assert screen.said() == [tapped("repeat"), PRESS, RELEASE]
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert screen.said() == [tapped("repeat"), PRESS, RELEASE, tapped("repeat")]


HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"))"""
INTERRUPTIONS = {
    "blur": lambda screen: screen.page.evaluate("dispatchEvent(new Event('blur'))"),
    "hidden page": lambda screen: screen.page.evaluate(HIDE),
    "new phase": lambda screen: screen.show("paused", hold_to_talk=True),
    "button gone": lambda screen: screen.show(),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interruption_lets_go_once(screen, page, interruption):
    screen.show(hold_to_talk=True)
    screen.mouse_down("#talk")
    page.keyboard.down("Space")
    INTERRUPTIONS[interruption](screen)
    assert screen.said() == [PRESS, RELEASE]
    screen.show(hold_to_talk=True)
    page.keyboard.down("Space")  # still down, so this is a repeat
    page.keyboard.up("Space")
    page.mouse.up()
    assert screen.said() == [PRESS, RELEASE]


def test_a_lost_connection_lets_go(screen, page):
    screen.show(hold_to_talk=True)
    page.keyboard.down("Space")
    assert screen.said() == [PRESS]
    old = screen.socket
    old.close()
    screen.until(lambda: screen.socket is not old)
    screen.show(hold_to_talk=True)
    expect(page.locator("#talk")).to_have_attribute("aria-pressed", "false")
    page.keyboard.up("Space")
    assert screen.said() == [PRESS]


def test_a_microphone_that_is_plugged_in_again_comes_back(screen, page):
    screen.show()
    screen.streams()
    page.evaluate("rig.change([])")
    screen.send(type="notice", text="The microphone stopped.")
    screen.show()
    expect(page.locator("#notice")).to_contain_text("by itself")
    screen.until(lambda: screen.messages[-1] == {"type": "microphone", "rate": None})
    page.evaluate("rig.refusals = ['NotReadableError']; rig.change(['usb'])")
    expect(page.locator("#notice")).to_be_hidden()
    screen.streams()
    screen.uses("usb")
    assert screen.messages[-1]["rate"]


def test_a_built_in_microphone_only_stands_in(screen, page):
    screen.show()
    screen.streams()
    page.evaluate("rig.change(['built in'])")
    screen.uses("built in")
    page.evaluate("rig.change(['built in', 'usb'])")
    screen.uses("usb")


def test_a_plug_opens_no_microphone_that_was_refused_or_released(screen, page):
    page.evaluate("rig.refusals = ['NotAllowedError']")
    screen.show()
    expect(page.locator("#notice")).to_contain_text("blocked")
    page.clock.install()
    for phase in ["lesson", "menu"]:
        screen.show(phase)
        page.evaluate("rig.change(['usb'])")
        page.clock.run_for(5000)
        assert page.evaluate("rig.asked") == 1
