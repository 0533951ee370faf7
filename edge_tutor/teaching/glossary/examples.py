"""Tiny examples of maths terms. Each can be given with many numbers, so that one always keeps the answer."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass

from edge_tutor.screen import pieces
from edge_tutor.screen.pieces import Bar, Piece, Pile, Row, ShapeName
from edge_tutor.screen.view import Board
from edge_tutor.teaching.glossary.entries import GlossaryEntry
from edge_tutor.teaching.numbers import group_of, numbered
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, as_words
from edge_tutor.teaching.sums import Sum

_PAIRS = ((3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (5, 4), (6, 2), (6, 4), (6, 5), (7, 3), (7, 4), (7, 5))
_APPLE, _PEAR = PICTURES["apple"], PICTURES["pear"]
_SHAPES: tuple[ShapeName, ...] = (
    "circle", "oval", "triangle", "square", "rectangle", "rhombus", "trapezoid", "pentagon", "hexagon",
)  # fmt: skip


@dataclass(frozen=True)
class _Numbers:
    """The blanks that an example may hold."""

    a: int
    b: int  # less than `a`
    sum: int
    difference: int
    product: int
    double: int  # of `a`, as are the next four
    odd: int
    after: int
    before: int
    tens: int
    teen: int
    two_digit: int  # `a` tens and `b` ones
    hundreds: int
    perimeter: int

    @classmethod
    def of(cls, a: int, b: int) -> "_Numbers":
        of_a = 2 * a, 2 * a + 1, a + 1, a - 1, 10 * a, 10 + a
        return cls(a, b, a + b, a - b, a * b, *of_a, 10 * a + b, 100 * a, 2 * (a + b))


def _written(fact: Sum, piece: Piece | None = None) -> Board:
    return Board(words=as_words(fact.shown(fact.result)), piece=piece)


def _rows(top: int, bottom: int, other: str = _PEAR) -> Board:
    rows = pieces.Rows(top=Row(picture=_APPLE, count=top), bottom=Row(picture=other, count=bottom))
    return Board(piece=rows.but(paired=min(top, bottom)))


def _baskets(n: _Numbers) -> Piece:
    return pieces.Baskets(picture=_APPLE, loose=0, inside=(n.a,) * n.b)


def _hops(start: int, *hops: int) -> Board:
    return Board(piece=pieces.NumberLine(end=10 if max(start, *hops) <= 10 else 15, frog=start, hops=hops))


def _parts(parts: int, shaded: int = 1) -> Board:
    return Board(piece=pieces.Bars(bars=(Bar(parts=parts, shaded=shaded, is_round=True),)))


def _shape(name: ShapeName, traced: int = 0) -> Board:
    return Board(piece=pieces.Shapes(shapes=(pieces.Shape(name=name),), traced=traced))


_FOR_EXAMPLES: dict[str, Callable[[_Numbers], Board]] = {
    "counting": lambda n: Board(groups=numbered([group_of("apple", n.a)])),
    "adding": lambda n: _written(Sum(n.a, "+", n.b)).but(
        groups=(group_of("apple", n.a), group_of("apple", n.b))
    ),
    "taking away": lambda n: _written(Sum(n.sum, "-", n.b)).but(
        groups=(group_of("apple", n.sum).but(crossed=n.b),)
    ),
    "groups": lambda n: _written(Sum(n.b, "x", n.a), _baskets(n)),
    "baskets": lambda n: Board(piece=_baskets(n)),
    "sharing": lambda n: _written(Sum(n.product, "/", n.b), _baskets(n)),
    "comparing": lambda n: _rows(n.a, n.b),
    "matching": lambda n: _rows(n.a, n.a),
    "pairs": lambda n: _rows(n.a, n.a, _APPLE),
    "odd one": lambda n: _rows(n.after, n.a, _APPLE),
    "greater": lambda n: _rows(n.a, n.b).but(words=as_words(f"{n.a} > {n.b}")),
    "less": lambda n: _rows(n.b, n.a).but(words=as_words(f"{n.b} < {n.a}")),
    "hop on": lambda n: _hops(n.a, *range(n.after, n.sum + 1)),
    "hop back": lambda n: _hops(n.sum, *range(n.sum - 1, n.before, -1)),
    "neighbours": lambda n: Board(piece=pieces.NumberLine(marks=(n.before, n.a, n.after))),
    "rounding": lambda n: Board(piece=pieces.NumberLine(start=n.tens, end=n.tens + 10, marks=(n.tens + 1,))),
    "frame": lambda n: Board(piece=pieces.TenFrame(filled=n.a)),
    "teen": lambda n: Board(piece=pieces.TenFrame(cells=20, filled=10, added=n.a)),
    "tens": lambda n: _blocks(n, "tens"),
    "ones": lambda n: _blocks(n, "ones"),
    "blocks": lambda n: _blocks(n, None),
    "hundreds": lambda n: Board(piece=pieces.Blocks(piles=(Pile(hundreds=n.a),))),
    "array": lambda n: Board(piece=pieces.Grid(rows=n.b, columns=n.a, picture=_APPLE, ringed=1)),
    "area": lambda n: Board(piece=pieces.Grid(rows=n.b, columns=n.a)),
    "perimeter": lambda n: Board(piece=pieces.Grid(rows=n.b, columns=n.a, sides=True, traced=4)),
    "fraction": lambda n: _parts(n.a, n.b).but(words=as_words(f"{n.b}/{n.a}")),
    "o'clock": lambda n: Board(piece=pieces.Clock(hour=n.a, lit="hour")),
    "long hand": lambda n: Board(piece=pieces.Clock(hour=n.a, lit="minute")),
    "quarter past": lambda n: Board(piece=pieces.Clock(hour=n.a, minutes=15)),
    "half past": lambda n: Board(piece=pieces.Clock(hour=n.a, minutes=30)),
    "quarter to": lambda n: Board(piece=pieces.Clock(hour=n.before, minutes=45)),
    "pennies": lambda n: Board(piece=pieces.Coins(coins=(1,) * n.a)),
}
_FOR_MEANINGS: dict[str, Board] = {
    **{name: _shape(name) for name in _SHAPES},
    **{f"{parts} parts": _parts(parts) for parts in (2, 3, 4, 5, 6, 8, 10)},
    "whole": _parts(1),
    "side": _shape("pentagon", traced=1),
    "penny": Board(piece=pieces.Coins(coins=(1,))),
    "nickel": Board(piece=pieces.Coins(coins=(5,))),
    "dime": Board(piece=pieces.Coins(coins=(10,))),
    "quarter": Board(piece=pieces.Coins(coins=(25,))),
}


def _blocks(n: _Numbers, lit: str | None) -> Board:
    blocks = pieces.Blocks(piles=(Pile(tens=n.a, ones=n.b),)).but(lit=lit)
    return Board(words=as_words(str(n.two_digit)), piece=blocks)


def examples_of(entry: GlossaryEntry) -> Iterator[Line]:
    """With the smallest numbers first."""
    for numbers in (_Numbers.of(*pair) for pair in (_PAIRS if "{" in entry.example else _PAIRS[:1])):
        if entry.example:
            draw = _FOR_EXAMPLES.get(entry.board)
            yield Line(entry.example.format(**asdict(numbers)), draw(numbers) if draw else None)


def illustration(entry: GlossaryEntry) -> Board | None:
    """What is shown while the meaning is said, if there is no example to show."""
    if entry.picture:
        return Board(words=as_words(entry.word), picture=PICTURES[entry.picture])
    return _FOR_MEANINGS.get(entry.board)
