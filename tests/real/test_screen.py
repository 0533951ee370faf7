"""The shell of the child's screen: the menu, the controls and the path."""

import math

import pytest
from playwright.sync_api import expect

from tests.support.page import SIZES, browser, lesson, page, screen, tapped

__all__ = ["browser", "page", "screen"]  # fixtures
pytestmark = pytest.mark.real

GRADES = ["PK", "K", "1", "2", "3"]
YEAR = [
    lesson(f"{shelf}-{grade}-{at}", f"Lesson number {at}", "1F438", shelf, grade, finished=at == 0)
    for shelf, count in [("maths", 9), ("reading", 8), ("stories", 4)]
    for grade in GRADES
    for at in range(count)
]
NEXT = ["maths-1-2", "reading-K-1", "stories-K-1"]
OWN = [
    lesson("ours", "<b>Our</b> spellings", "1F34E", "reading", None, own=True),
    lesson("trip", "The trip to the farm " * 9, "1F404", "maths", "1", own=True),
]


def stock(screen, lessons=YEAR, suggested=NEXT):
    screen.greet(lessons, suggested)
    screen.settle()


def cards(page, selector=".lesson"):
    return page.locator(selector).evaluate_all("cards => cards.map((card) => card.dataset.lesson)")


def selected(page):
    return cards(page, ".lesson[aria-pressed=true]")


def names(screen):
    return [sent.get("lesson") or sent["button"] for sent in screen.messages if sent["type"] == "name"]


def hears(screen, name):
    screen.until(lambda: names(screen)[-1:] == [name])


def starts(screen, name):
    screen.until(lambda: {"type": "start", "lesson": name} in screen.messages)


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
    starts(screen, "reading")


def test_the_arrow_goes_back_and_the_menu_still_takes_two_taps(screen, page):
    screen.show("choosing")
    page.click("#back")
    screen.show("menu")
    expect(page.locator("#back")).to_be_hidden()
    page.click("[data-lesson=reading]")
    assert screen.said() == [tapped("resume")]
    page.click("#start")
    starts(screen, "reading")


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


def test_one_press_starts_the_first_suggestion(screen, page):
    stock(screen)
    assert cards(page) == NEXT and selected(page) == NEXT[:1]
    expect(page.locator(".lesson .shelf-sign")).to_have_text(["123Maths", "abcReading", "Stories"])
    page.click("#start")
    starts(screen, NEXT[0])


def test_a_fresh_list_keeps_the_childs_place_until_a_lesson_has_been(screen, page):
    stock(screen)
    page.click("#open-library")
    page.click("#grades [data-grade='3']")
    page.click("[data-lesson=maths-3-2]")
    stock(screen, OWN + YEAR, NEXT[1:])
    assert selected(page) == ["maths-3-2"]
    screen.show()
    screen.show("menu")
    assert cards(page) == NEXT[1:] and selected(page) == [NEXT[1]]


def test_a_menu_with_no_suggestions_or_no_lessons_still_works(screen, page):
    stock(screen, [], ["gone"])
    for button in ["#start", "#open-library"]:
        page.locator(button).dispatch_event("click")
    assert cards(page) == [] and screen.said() == []
    stock(screen, YEAR, ["gone"])
    assert selected(page) == ["maths-PK-0"]


def test_the_arrows_reach_every_lesson_of_a_shelf_in_order(screen, page):
    stock(screen)
    page.click("#open-library")
    assert selected(page) == NEXT[:1]
    expect(page.locator("#grades [aria-pressed=true]")).to_have_text("1")
    assert cards(page, ".lesson:has(.finished-mark)") == ["maths-1-0"]
    page.click("#grades [data-grade=PK]")
    expect(page.locator("#earlier")).to_be_disabled()
    seen = cards(page)
    while page.locator("#later").is_enabled():
        page.locator("#later").dispatch_event("click")
        seen += cards(page)
    assert seen == [card["id"] for card in YEAR if card["shelf"] == "maths"]
    page.click("#shelves [data-shelf=stories]")
    page.click("#start")
    starts(screen, NEXT[2])


def test_a_teachers_lessons_come_first_and_their_titles_stay_text(screen, page):
    stock(screen, YEAR + OWN)
    page.click("#open-library")
    assert cards(page) == ["ours", "trip"]
    expect(page.locator("[data-lesson=ours]")).to_contain_text("<b>Our</b> spellings")
    page.click("#shelves [data-shelf=maths]")
    assert cards(page)[0] == "trip"


def test_the_library_serves_in_mid_lesson(screen, page):
    stock(screen)
    screen.show("choosing")
    page.click("#open-library")
    screen.show("choosing", "resting")
    page.click("[data-lesson=maths-1-3]")
    starts(screen, "maths-1-3")


def test_buttons_speak_when_tapped_or_when_what_they_open_arrives(screen, page):
    stock(screen)
    for button, name in [
        ("[data-lesson=reading-K-1]", "reading-K-1"),
        ("#open-library", "library"),
        ("#shelves [data-shelf=stories]", "stories"),
        ("#later", "more"),
        ("#earlier", "back"),
    ]:
        page.click(button)
        hears(screen, name)
    screen.show()
    page.click("#help")
    page.click("#pause")
    screen.show("paused")
    hears(screen, "pause")
    assert "help" not in names(screen)


def test_a_flurry_of_taps_names_the_first_and_the_last(screen, page):
    stock(screen)
    page.locator(".lesson").evaluate_all("cards => cards.forEach((card) => card.click())")
    hears(screen, NEXT[2])
    assert names(screen) == [NEXT[0], NEXT[2]]


def test_the_keyboard_goes_from_the_menu_to_the_end_and_home(screen, page):
    stock(screen)
    for presses, name in [(1, NEXT[0]), (3, "start"), (1, "library")]:
        for _ in range(presses):
            page.keyboard.press("Tab")
        hears(screen, name)
    page.keyboard.press("Enter")
    for _ in range(3):  # over the edge of the page
        page.keyboard.press("ArrowRight")
    hears(screen, "maths-1-5")
    expect(page.locator(":focus")).to_have_css("outline-style", "solid")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    starts(screen, "maths-1-5")
    screen.show()
    page.keyboard.press("Escape")
    for phase in ["paused", "finished"]:
        screen.show(phase)
        page.keyboard.press("Enter")
    screen.until(lambda: tapped("stop") in screen.messages)
    taps = [sent["control"] for sent in screen.messages if sent["type"] == "tap"]
    assert taps == ["pause", "resume", "stop"]


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_robot_walks_the_path_to_the_picture(screen, page, size):
    page.set_viewport_size(dict(zip(["width", "height"], size, strict=True)))
    for total, stones in [(3, 3), (25, 25), (500, 10)]:
        gaps = []
        for done in [0, total // 2, total]:
            screen.show(done=done, total=total, picture="1F438")
            gaps.append(math.dist(screen.centre("#walker").values(), screen.centre("#goal").values()))
        assert gaps[0] > gaps[1] > gaps[2] and gaps[2] < 64
        expect(page.locator("#stones .passed")).to_have_count(stones)
    screen.show(done=0, total=0)
    expect(page.locator("#goal img")).to_be_hidden()


def test_the_ending_is_the_picture_and_one_button(screen, page):
    screen.show("finished", picture="1F438")
    expect(page.locator("#prize img")).to_have_attribute("src", "/pictures/1F438.svg")
    expect(page.locator("button:visible")).to_have_accessible_name("Back to the lessons")


def test_a_caption_sets_a_lone_sound_apart(screen, page):
    caption = "Say /m/, as in <i>moon</i>. Not red/blue/green, or 1/2/3."
    screen.show(caption=caption)
    expect(page.locator("#caption")).to_have_text(caption)
    expect(page.locator("#caption *")).to_have_text(["/m/"])


def test_the_font_is_loaded_and_credited(page):
    assert page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded", "loaded"]
    page.click("#open-credits")
    for credit in ["OpenMoji", "CC BY-SA 4.0", "Andika", "Open Font License"]:
        expect(page.locator("#credits")).to_contain_text(credit)
    page.click("#credits button")
    expect(page.locator("#credits")).to_be_hidden()


def assert_big_on_screen_and_apart(page):
    width, height = page.viewport_size.values()
    edges = page.locator("button:visible").evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect()).map((b) => [b.left, b.top, b.right, b.bottom])"
    )
    for at, (left, top, right, bottom) in enumerate(edges):
        assert min(right - left, bottom - top) >= 63.9
        assert min(left, top, width - right, height - bottom) >= 0
        assert all(x0 >= right or x1 <= left or y0 >= bottom or y1 <= top for x0, y0, x1, y1 in edges[:at])


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_buttons_are_big_on_screen_and_apart(screen, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    stock(screen, YEAR + OWN)
    for has_notice in [False, True]:
        for phase in ["menu", "choosing", "paused", "grown_up", "finished", "lesson"]:
            screen.show(phase, choices=["3/4", "3:30", "b", "1000"], hold_to_talk=True)
            if has_notice:
                screen.send(type="notice", text="A lesson file has a mistake on line 3.")
                screen.settle()
            assert_big_on_screen_and_apart(page)
            if phase in ("menu", "choosing"):
                page.click("#open-library")
                page.click("#shelves [data-shelf=reading]")
                assert_big_on_screen_and_apart(page)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_board_has_half_the_screen_even_with_choices(screen, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    screen.show(choices=["1", "2", "3", "4"], hold_to_talk=True)
    board = page.locator("#board").bounding_box()
    assert board["width"] * board["height"] >= width * height / 2
