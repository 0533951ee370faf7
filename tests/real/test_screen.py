"""The shell of the child's screen: the menu, the controls, the path and the microphone."""

import pytest
from playwright.sync_api import expect

from tests.support.page import SIZES, browser, page, screen, tapped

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


def test_one_tap_starts_another_lesson_on_the_same_microphone(screen, page):
    screen.show()
    screen.streams()
    screen.show("choosing", "speaking")
    expect(page.locator("#caption")).to_be_visible()
    expect(page.locator(".lesson[aria-pressed=true]")).to_have_count(0)
    page.dblclick("[data-lesson=reading]")
    screen.show("choosing", "resting")
    page.click("[data-lesson=adding]")
    assert screen.said() == [{"type": "start", "lesson": "reading"}]
    screen.show("menu")
    screen.show()
    screen.streams()
    assert page.evaluate("rig.asked") == 1


def test_the_tutor_talking_on_does_not_lose_a_start(screen, page):
    page.evaluate("void (rig.prompt = new Promise(() => {}))")
    screen.show("choosing", "speaking")
    page.click("[data-lesson=reading]")
    screen.show("choosing", "resting")
    screen.until(lambda: {"type": "start", "lesson": "reading"} in screen.messages)


def test_the_arrow_goes_back_and_the_menu_still_takes_two_taps(screen, page):
    screen.show("choosing")
    page.click("#back")
    screen.show("menu")
    expect(page.locator("#back")).to_be_hidden()
    page.click("[data-lesson=reading]")
    assert screen.said() == [tapped("resume")]
    page.click("#start")
    screen.until(lambda: {"type": "start", "lesson": "reading"} in screen.messages)


def test_marks_differ_in_shape_and_move_nothing(screen, page):
    sentence = ["The", "big", "dog", "ate", "1/2", "of", "my", "cake."]
    places = "words => words.map((word) => word.getBoundingClientRect().toJSON())"
    shapes = """words => words.map((word) => [
        getComputedStyle(word, "::after").transform === "none", getComputedStyle(word).boxShadow !== "none",
    ])"""
    screen.show(words=sentence)
    before = page.locator(".word").evaluate_all(places)
    screen.show(words=zip(sentence, ["read", "focus", "plain", *["read"] * 5], strict=True))
    assert page.locator(".word").evaluate_all(places) == before
    assert page.locator(".word").evaluate_all(shapes)[:3] == [[True, False], [False, True], [False, False]]


def test_fractions_are_stacked_and_values_stay_as_given(screen, page):
    values, words = ["3/4", "3:30", "b", "1000"], ["1/2?", "1/2/2020", "<b>1/4</b>"]
    screen.show(words=words, choices=values)
    expect(page.locator(".word")).to_have_text(words)
    expect(page.locator(".fraction")).to_have_text(["1/2", "1/4", "3/4"])
    above, _, below = (part.bounding_box() for part in page.locator(".choice .fraction > *").all())
    assert above["x"] == below["x"] and above["y"] + above["height"] <= below["y"]
    assert page.locator(".choice").all_inner_texts()[1:] == values[1:]
    for choice in page.locator(".choice").all():
        choice.click()
    assert screen.said() == [tapped("choice", value) for value in values]


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_buttons_are_big_on_screen_and_apart(screen, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    for phase in ["lesson", "choosing"]:
        screen.show(phase, choices=["3/4", "3:30", "b", "1000"], hold_to_talk=True)
        boxes = [button.bounding_box() for button in page.locator("main button:visible").all()]
        edges = [(box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]) for box in boxes]
        for at, (left, top, right, bottom) in enumerate(edges):
            assert min(right - left, bottom - top) >= 63.9
            assert min(left, top, width - right, height - bottom) >= 0
            assert all(
                x0 >= right or x1 <= left or y0 >= bottom or y1 <= top for x0, y0, x1, y1 in edges[:at]
            )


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
