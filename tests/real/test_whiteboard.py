"""The whiteboard's pieces in Chromium: how they fit, what a touch does, and how they follow the voice."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from edge_tutor.log.events import Recipe
from edge_tutor.screen import pieces
from edge_tutor.teaching.makers.catalogue import catalogue, made
from edge_tutor.teaching.scenes import scene_of
from tests.support.fingers import answered, drag, last_said, named, tap, ticked
from tests.support.page import SIZES, browser, opened
from tests.support.whiteboards import APPLE, BOARDS, board

__all__ = ["browser"]
pytestmark = pytest.mark.real

# The scene is left out as it is clipped to its frame, which its boxes do not show.
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const outside = (inner, outer) => {
    const [a, b] = [inner, outer].map((each) => each.getBoundingClientRect());
    return Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) > 1;
  };
  const isSmall = (button) => Math.min(button.offsetWidth, button.offsetHeight) < 64;
  return [
    ...all("#piece > svg > :not([clip-path], clipPath), .word").filter((each) => outside(each, board)),
    ...all(".choice .part > span").filter((each) => outside(each, each.closest(".choice"))),
    ...all(".choice, .tool, #piece").filter((each) => isSmall(each) || outside(each, document.body)),
    ...all(".word, .choice .part > span").filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16),
    ...all("#piece").filter((each) => /NaN|undefined|Infinity/.test(each.innerHTML)),
  ].map((each) => each.outerHTML.slice(0, 150));
}"""
TASKS = [
    (pieces.NumberLine(end=20, frog=4), "17"),
    (pieces.NumberLine(end=8, parts=4), "6/4"),
    (pieces.TenFrame(filled=7), "3"),
    (pieces.Baskets(picture=APPLE, loose=0, inside=(5,)), "3"),
    (pieces.Baskets(picture=APPLE, loose=6, inside=(0, 0, 0)), "2"),
    (pieces.Blocks(piles=(pieces.Pile(),), with_hundreds=True), "121"),
    (pieces.Bars(bars=(pieces.Bar(parts=4, is_round=True),)), "2/4"),
    (pieces.Clock(hour=12), "1:05"),
    (pieces.Coins(coins=(25, 10, 5, 1)), "31"),
    (pieces.Builder(boxes=("p", "", ""), tray=("o", "p", "a")), "pop"),
    (pieces.Builder(boxes=("c", "a", "t"), tray=("h", "o")), "hat"),
    (pieces.Drum(), "3"),
]


@pytest.fixture(scope="module")
def shared(browser):
    with opened(browser) as screen:
        yield screen


@pytest.fixture
def screen(shared):
    """One page serves every test, as opening it takes longer than most of them."""
    shared.page.set_viewport_size({"width": 800, "height": 480})
    shared.page.emulate_media(reduced_motion="reduce")
    shared.show()
    shared.messages.clear()
    return shared


def task(piece, **more):
    return board(piece.but(is_task=True), **more)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_piece_fits_and_its_buttons_are_big(screen, width, height):
    assert {type(each.piece) for each in BOARDS} == set(get_args(pieces.AnyPiece))
    screen.page.set_viewport_size({"width": width, "height": height})
    for each in BOARDS:
        screen.show(board=each)
        assert not screen.page.evaluate(FAULTS), each


def test_the_hardest_board_of_every_maker_fits(screen):
    for name, maker in catalogue().items():
        screen.show(board=made(Recipe(make=name, level=len(maker.levels)), 0).board)
        assert not screen.page.evaluate(FAULTS), name


def test_every_game_can_be_won_by_touch(screen):
    for name in (name for name, maker in catalogue().items() if maker.rules):
        question = made(Recipe(make=name), 0)
        screen.show(board=question.board, question=screen.views)
        assert answered(screen, question.board, question.answer) == question.answer, name


@pytest.mark.parametrize(("piece", "answer"), TASKS, ids=[answer for _, answer in TASKS])
def test_a_task_is_built_by_taps_and_each_is_reported(screen, piece, answer):
    screen.show(board=task(piece))
    assert answered(screen, task(piece), answer) == answer
    *touches, _ = screen.said()
    assert {touch["control"] for touch in touches} == {"thing"}
    assert touches[-1]["value"] == f"{piece.kind}:{answer}"


def test_work_stays_until_the_piece_or_the_question_changes(screen):
    drum = task(pieces.Drum())
    screen.show(board=drum, question=1)
    tap(screen, named("Beat the drum"), 3)
    tap(screen, ".undo")
    screen.show(board=drum.but(pointed="piece"), question=1)
    expect(screen.page.locator("#piece.pointed")).to_be_visible()
    assert ticked(screen) == "2"
    screen.show(board=drum, question=2)
    assert ticked(screen) == "0"
    tap(screen, named("Beat the drum"))
    screen.show(board=task(pieces.Drum(picture=APPLE)), question=2)
    assert ticked(screen) == "0"


def test_things_can_be_dragged(screen):
    apple, penny = '[data-key="thing 1"]', '[data-key="coin 1 1"]'
    for piece, start, end, value in [
        (pieces.NumberLine(frog=2), named("Frog"), named("7"), "7"),
        (pieces.Baskets(picture=APPLE, loose=4, inside=(0, 0)), apple, named("Basket 2"), "0 1"),
        (pieces.Builder(boxes=("c", "a", "t"), tray=("o",)), named("Tile o"), named("Box 2, a"), "cot"),
        (pieces.Coins(coins=(5, 1)), penny, ".purse", "1"),
    ]:
        screen.show(board=task(piece))
        drag(screen, screen.centre(start), screen.centre(end))
        assert ticked(screen) == value


def test_each_hand_of_the_clock_is_dragged_or_picked_and_sent(screen):
    def numeral(number):
        return screen.centre(f'#piece text:text-is("{number}")')

    screen.show(board=task(pieces.Clock(hour=9)))
    drag(screen, screen.centre('[data-key="minute"] path >> nth=-1'), numeral(6))
    drag(screen, screen.centre('[data-key="hour"] path >> nth=-1'), numeral(3))
    assert ticked(screen) == "3:30"
    screen.page.touchscreen.tap(**numeral(12))
    screen.page.touchscreen.tap(**screen.centre('[data-key="minute"] path >> nth=-1'))
    screen.page.touchscreen.tap(**numeral(9))
    assert ticked(screen) == "12:45"


def test_a_near_miss_goes_to_the_nearest_tick(screen):
    screen.show(board=task(pieces.NumberLine(end=20)))
    box = screen.page.locator("#piece").bounding_box()
    screen.page.touchscreen.tap(screen.centre(named("13"))["x"], box["y"] + box["height"] - 3)
    assert ticked(screen) == "13"


def test_the_keyboard_alone_builds_a_word_and_the_tick_waits_for_it(screen):
    screen.show(board=task(pieces.Builder(boxes=("", ""), tray=("a", "t"))), hold_to_talk=True)
    screen.page.press(".tick", "Enter")
    screen.page.focus(named("Tile a"))
    for key in ["Space", "ArrowRight", "Enter", "Tab", "Tab", "Enter"]:
        screen.page.keyboard.press(key)
    assert [message.get("control") for message in screen.said()] == ["thing", "thing", "built"]
    assert last_said(screen) == ("built", "at")


def test_coins_are_true_in_size(screen):
    screen.show(board=board(pieces.Coins(coins=(10, 1, 5, 25))))
    rims = screen.page.locator('[data-key^="coin"] > circle:first-child')
    radii = rims.evaluate_all("rims => rims.map((rim) => rim.r.baseVal.value)")
    assert [17.91 * radius / radii[0] for radius in radii] == pytest.approx([17.91, 19.05, 21.21, 24.26])


def test_every_setting_is_painted_with_hosts_that_were_not_listed(screen):
    for setting in get_args(pieces.Setting):
        screen.show(
            board=board(scene_of(f"{setting}, 2 cats on bed, hen in box, hat on hen, ant under tree"))
        )
        assert screen.page.locator("#piece image").count() == 8
    screen.show(board=board(scene_of("farm, cat on dog, dog on cat")))
    assert screen.page.locator("#piece image").count() == 3


def test_a_word_is_reported_only_if_it_sounds_out(screen):
    for sounds_out in [False, True]:
        screen.show(board=board(words="The cat sat.", sounds_out=sounds_out))
        tap(screen, ".word:nth-child(2)")
    assert [(message["control"], message["value"]) for message in screen.said()] == [("word", "1")]


def test_words_light_up_as_they_are_read(screen):
    line = {"caption": "Listen: the Cat sat!", "board": board(words="The cat sat.")}
    screen.show(word_ms=(0, 10, 200, 60_000, 61_000), **line)
    expect(screen.page.locator(".spoken")).to_have_text(["cat"])
    screen.show(**line)
    expect(screen.page.locator(".spoken")).to_have_count(0)


def test_only_what_is_new_is_animated_and_it_waits_for_its_number(screen):
    delays = """() => piece.getAnimations({ subtree: true })
        .map(({ effect }) => [effect.target.dataset.key, Math.round(effect.getTiming().delay / 10000)])"""
    line = pieces.NumberLine(start=15, end=25, frog=19, hops=(20,))
    count = {"caption": "Twenty, twenty-one, twenty two.", "word_ms": (0, 10_000, 20_000, 25_000, 30_000)}
    screen.show(board=board(line))
    assert screen.page.evaluate(delays) == []
    screen.page.emulate_media(reduced_motion="no-preference")
    screen.show(board=board(line.but(hops=(20, 21, 22))), **count)
    hops = {key: delay for key, delay in screen.page.evaluate(delays) if key.startswith("hop")}
    assert hops == {"hop 1 21": 1, "hop 1 21 tip": 1, "hop 2 22": 2, "hop 2 22 tip": 2}
