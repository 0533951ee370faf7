"""Boards that use every field of every piece, at their fullest and at their emptiest."""

from edge_tutor.screen.pieces import (
    Bar,
    BarModel,
    BarPart,
    Bars,
    Baskets,
    Blocks,
    Builder,
    Clock,
    Coins,
    Drum,
    Grid,
    Hideout,
    NumberLine,
    Pile,
    Row,
    Rows,
    Shape,
    Shapes,
    TenFrame,
)
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import as_words
from edge_tutor.teaching.scenes import scene_of

APPLE, DUCK, BEAR = PICTURES["apple"], PICTURES["duck"], PICTURES["bear"]
STORY = (
    "Meg and her little dog went down to the pond one bright morning. They saw three ducks, "
    "a sleepy frog on a log, and something shiny under the water."
)
PATTERN = (Shape(name="circle", colour="red"), Shape(name="star", colour="yellow"), Shape(name="heart"))
OTHER_SHAPES = ("oval", "triangle", "square", "rectangle", "rhombus", "trapezoid", "pentagon", "hexagon")


def board(piece=None, words="", choices="", **more):
    offered = tuple(Choice(value=value) for value in choices.split())
    return Board(**{"piece": piece, "words": as_words(words), "choices": offered} | more)


def bar_model(form, *amounts):
    whole, *parts = (
        BarPart(number=number, label=label, is_gone=label == "drank") for number, label in amounts
    )
    return BarModel(form=form, whole=whole, parts=tuple(parts))


BOARDS = [
    board(bar_model("parts", (42, "at first"), (None, "left"), (25, "drank")), "42 - 25 = ?", "16 17 18 19"),
    board(bar_model("parts", (None, "in all"), *[(n, "yellow buttons") for n in (999_999, 0, 3, 40, 5, 6)])),
    board(bar_model("comparison", (32, "Charlie"), (18, "Chris"), (None, "difference")), choices="13 14 15"),
    board(bar_model("comparison", (None, ""), (1200, ""), (3, ""))),
    board(bar_model("groups", (96, "cupcakes"), (8, "children"), (None, "")), choices="11 12 13 14"),
    board(bar_model("groups", (143, "pages"), (None, "hours"), (11, "")), "143 ÷ 11 = ?", "12 13 14"),
    board(NumberLine(frog=3, hops=(4, 5, 6)), "3 + 3 = ?", "5 6 7"),
    board(NumberLine(end=20, frog=14, hops=(13, 12), is_task=True), "14 - 5"),
    board(NumberLine(start=200, end=300, step=10, labels=(200, 300), marks=(247, 295), mystery=250)),
    board(NumberLine(end=8, parts=4, frog=0, hops=(1, 2, 3), mystery=5), choices="3/4 5/4 1/2"),
    board(TenFrame(filled=4, added=3, crossed=1, numbered="added"), "4 + 3", "6 7 8", pointed="piece"),
    board(TenFrame(cells=20, filled=13, numbered="empty", is_task=True)),
    board(TenFrame(cells=5, filled=3, numbered="all")),
    board(Baskets(picture=APPLE, loose=6, inside=(3,), owner=BEAR, numbered=True, is_task=True), "5"),
    board(Baskets(picture=DUCK, loose=14, inside=(2, 1, 1, 1, 1), owner=BEAR, is_task=True), "20 ÷ 5"),
    board(Baskets(picture=APPLE, loose=0, inside=(4, 4, 4)), "3 x 4", "7 12 16"),
    board(Rows(top=Row(picture=DUCK, count=12), bottom=Row(picture=APPLE, count=7), paired=5), choices="4 5"),
    board(Hideout(picture=DUCK, seen=6), "6 + ? = 10", "3 4 5"),
    board(Hideout(picture=DUCK, seen=3, found=7), "3 + 7 = 10"),
    board(Blocks(piles=(Pile(hundreds=2, tens=4, ones=7),), counted=9, lit="tens"), choices="247 274"),
    board(Blocks(piles=(Pile(tens=4, ones=15, crossed=(0, 1, 7)), Pile(tens=2, ones=3))), "55 - 17", "1 2"),
    board(Blocks(piles=(Pile(hundreds=9, tens=19, ones=19),), with_hundreds=True, is_task=True), "999"),
    board(Grid(rows=3, columns=5, picture=APPLE, ringed=2, totals=2), "3 x 5 = ?", "8 15 20"),
    board(Grid(rows=10, columns=10, sides=True, traced=2, ringed=3, totals=3), choices="40 100"),
    board(Bars(bars=(Bar(parts=4, shaded=3, label="3/4"), Bar(parts=12, shaded=5)), numbered="shaded")),
    board(
        Bars(bars=(Bar(parts=3, shaded=1, is_round=True, is_uneven=True, label="A"),) * 3, numbered="all"),
        choices="a b c",
    ),
    board(Shapes(shapes=PATTERN * 3, blank=True, unit=3), pointed="choice:1").but(
        choices=tuple(Choice(value=shape.name, shape=shape) for shape in PATTERN)
    ),
    board(Shapes(shapes=tuple(Shape(name=name, colour="green") for name in OTHER_SHAPES))),
    board(Shapes(shapes=(Shape(name="pentagon", turn=20),), traced=4), "pentagon", "4 5 6"),
    board(Clock(hour=3, minutes=40, lit="minute", fives=40), choices="3:40 4:40 8:15"),
    board(Clock(hour=12, is_task=True), "3:30"),
    board(Coins(coins=(25, 10, 5, 1, 1), counted=3), choices="42 5 37"),
    board(Coins(coins=(25, 10, 5, 1) * 3, buying=PICTURES["kite"], price=47, is_task=True)),
    board(
        Builder(boxes=("sh", "", ""), tray=(*"aiptme", "ch", "igh"), picture=PICTURES["ship"], is_task=True)
    ),
    board(Builder(boxes=("s", "p", "l", "a", "sh", "ing"), lit=3)),
    board(Drum(beats=3, picture=PICTURES["banana"], is_task=True)),
    board(
        scene_of("pond, girl, small dog, 3 ducks, frog on log"), STORY, "something butterfly unhappiness frog"
    ),
    board(scene_of("farm, hen on cow, pig under tree, 2 birds in sky"), "The hen is on the cow.").but(
        choices=(Choice(value="hen", picture=PICTURES["hen"]), Choice(value="more", label=">"))
    ),
]
