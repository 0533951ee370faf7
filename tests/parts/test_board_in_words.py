"""The whiteboard, described for someone who cannot see it."""

import re

import pytest

from edge_tutor.screen import pieces
from edge_tutor.screen.describing import in_words
from edge_tutor.teaching.numbers import group_of
from edge_tutor.teaching.scenes import scene_of
from tests.support.whiteboards import APPLE, BOARDS, bar_model, board


def test_every_piece_is_told_in_plain_english():
    for each in BOARDS:
        told = in_words(each.but(words=(), choices=()))[0]
        assert not re.search(r"None|True|False|[a-z]_[a-z]|\b1F\w{3}\b|\b1 \w+s\b|  |, ,", told), told


@pytest.mark.parametrize(
    ("shown", "told"),
    [
        (
            board(groups=(group_of("frog", 1), group_of("fox", 5).but(crossed=2))),
            "1 frog and 5 foxes with 2 crossed out",
        ),
        (
            board(pieces.NumberLine(start=35, end=41, frog=39, mystery=40)),
            "a number line from 35 to 41, a question mark 5 steps along, a frog on 39",
        ),
        (board(pieces.Baskets(picture=APPLE, loose=0, inside=(4, 4))), "2 baskets with 4 apples in each"),
        (
            board(pieces.Clock(hour=12, minutes=30)),
            "a clock with its short hand between 12 and 1 and its long hand on 6",
        ),
        (
            board(scene_of("pond, 3 ducks, big frog on log")),
            "a pond scene: 3 ducks and a big frog on the log",
        ),
        (
            board(bar_model("parts", (9, "at first"), (None, "left"), (2, "drank"))),
            "a bar model: a whole of 9 (at first), made of the parts ? (left) and 2 (drank, crossed out)",
        ),
    ],
)
def test_a_board_is_told_as_it_looks(shown, told):
    assert in_words(shown) == [told]
