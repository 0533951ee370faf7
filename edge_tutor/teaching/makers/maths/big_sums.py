"""Adding and taking away with hundreds, tens and ones, trading where a place needs it."""

from collections.abc import Iterator
from itertools import pairwise

from edge_tutor.screen.pieces import Blocks
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled_sum
from edge_tutor.teaching.makers.maths.places import (
    PLACES,
    WORTH,
    DigitPlace,
    blocks_of,
    digits_of,
    pile_of,
    with_count,
    worth_of,
)
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.wrong_answers import Slip
from edge_tutor.teaching.question import Line, Question, hint_from, showing
from edge_tutor.teaching.sums import Sign, Sum

_ABOVE: dict[DigitPlace, DigitPlace] = dict(pairwise(reversed(PLACES)))
_TWO_DIGIT_LEVELS = ("no trade", "with a trade", "with a trade, without blocks")
_THREE_DIGIT_LEVELS = ("no trade", "one trade", "two trades", "two trades, without blocks")


def column_sum(draw: Draw, sign: Sign, width: int, trades: int) -> Sum:
    """A taking away trades in just the places where the adding that undoes it does."""
    trading = draw.dice.sample(range(width - 1), trades)
    parts = [0, 0]
    for power in range(width):
        total = draw.dice.randint(11, 16) if power in trading else draw.dice.randint(3, 8)
        first = draw.dice.randint(max(1, total - 9), min(9, total - 1))
        parts = [parts[0] + first * 10**power, parts[1] + (total - first) * 10**power]
    return Sum(parts[0] if sign == "+" else sum(parts), sign, parts[1])


def _columns(fact: Sum) -> list[DigitPlace]:
    return [place for place in reversed(PLACES) if WORTH[place] <= max(fact.left, fact.right)]


def _adding(fact: Sum) -> Iterator[Line]:
    total, rest = pile_of(fact.left), pile_of(fact.right)
    for place in _columns(fact):
        had, more = getattr(total, place), getattr(rest, place)
        total, rest = with_count(total, place, had + more), with_count(rest, place, 0)
        others = (rest,) if rest.hundreds or rest.tens else ()
        yield Line(
            f"Put the {place} together. {had} and {more} make {worth_of(had + more, place)}.",
            on(Blocks(piles=(total, *others), lit=place), fact.shown()),
        )
        if had + more > 9:
            above = _ABOVE[place]
            total = with_count(with_count(total, place, had + more - 10), above, getattr(total, above) + 1)
            yield Line(
                f"Trade 10 {place} for a new {above[:-1]}. The first pile now has "
                f"{worth_of(getattr(total, above), above)} and {worth_of(had + more - 10, place)}.",
                on(Blocks(piles=(total, *others), lit=above), fact.shown()),
            )


def _taking_away(fact: Sum) -> Iterator[Line]:
    pile, gone = pile_of(fact.left), dict.fromkeys(PLACES, 0)
    for place in _columns(fact):
        had, gone[place] = getattr(pile, place), digits_of(fact.right)[place]
        if had < gone[place]:
            above = _ABOVE[place]
            pile = with_count(with_count(pile, place, had + 10), above, getattr(pile, above) - 1)
            too_few = f"{'only ' if had else ''}{worth_of(had, place)}"
            yield Line(
                f"We need to take {worth_of(gone[place], place)}, but we have {too_few}. "
                f"Trade a {above[:-1]} for 10 {place}. "
                f"Now we have {worth_of(getattr(pile, above), above)} and {had + 10} {place}.",
                on(Blocks(piles=(pile,), lit=place), fact.shown()),
            )
            had += 10
        pile = pile.but(crossed=tuple(gone.values()))
        yield Line(
            f"Take {worth_of(gone[place], place)} from {worth_of(had, place)}. "
            f"That leaves {worth_of(had - gone[place], place)}.",
            on(Blocks(piles=(pile,), lit=place), fact.shown()),
        )


def column_slips(fact: Sum) -> list[Slip]:
    top, bottom = digits_of(fact.left), digits_of(fact.right)
    tens_off = hint_from("count the tens with care", "a ten off")
    slips: list[Slip] = []
    if fact.sign == "+":
        for place in _trades(fact):
            kept = hint_from(f"the {place} make a new {_ABOVE[place][:-1]}, so add it", "forgot to carry")
            slips.append((fact.result - WORTH[_ABOVE[place]], kept))
        slips.append(
            (abs(fact.left - fact.right), hint_from("put both numbers together", "took away instead"))
        )
    else:
        turned = sum(abs(top[place] - bottom[place]) * WORTH[place] for place in PLACES)
        slips.append((turned, hint_from("trade first when there are too few", "took smaller from larger")))
        for place in _trades(fact):
            spent = hint_from(f"the {_ABOVE[place][:-1]} that you traded is gone", "kept what was traded")
            slips.append((fact.result + WORTH[_ABOVE[place]], spent))
        slips.append((fact.left + fact.right, hint_from("take away means some go", "added instead")))
    ones_off = hint_from("count the ones with care", "one off")
    return [*slips, (fact.result + 10, tens_off), (fact.result - 1, ones_off), (fact.result + 1, ones_off)]


def _trades(fact: Sum) -> list[DigitPlace]:
    """The places that overflow, or that have too few to take from."""
    top, bottom = digits_of(fact.left), digits_of(fact.right)
    if fact.sign == "+":
        return [place for place in _ABOVE if top[place] + bottom[place] > 9]
    return [place for place in _ABOVE if top[place] < bottom[place]]


def column_question(draw: Draw, fact: Sum, *, with_blocks: bool = True) -> Question:
    top, bottom = fact.left % 10, fact.right % 10
    is_adding = fact.sign == "+"
    blocks = blocks_of(fact.left, fact.right) if is_adding else blocks_of(fact.left)
    lines = list((_adding if is_adding else _taking_away)(fact))
    trades = _trades(fact)
    place, must_trade = trades[0] if trades else "ones", "ones" in trades
    # The showing stops at the first trade, or after the ones if there is none.
    begun = lines[: next((at for at, line in enumerate(lines) if "Trade" in line.text), 0) + 1]
    ones = Sum(top + (10 if must_trade and not is_adding else 0), fact.sign, bottom)
    if is_adding:
        check = hint_from(f"check if the {place} make a new {_ABOVE[place][:-1]}")
        lead, after = "Let's do just the ones.", "Trade 10 of them for a new ten. " * must_trade
    else:
        check = hint_from(f"check if there are enough {place} to take")
        lead = f"Trade a ten, and we have {ones.left} ones." if must_trade else "Let's do just the ones."
        after = "There is a ten fewer after our trade. " * must_trade

    return full_question(
        draw.dice,
        "adding" if is_adding else "taking away",
        f"What is {fact.in_digits}?",
        fact.result,
        on(blocks if with_blocks else None, fact.shown()),
        nudge=hint_from("start with the ones"),
        hints=(check, hint_from("keep ones with ones, and tens with tens")),
        slips=column_slips(fact),
        shows=showing("trade" if trades else "split", *begun, Line("Now you do the rest.", begun[-1].board)),
        step=SmallerStep(
            lead,
            f"What is {ones.in_digits}?",
            ones.result,
            on(None, ones.shown()),
            f"{after}Now do the tens.",
        ),
        worked=lines,
        sums=[fact],
        solved=settled_sum(fact, blocks_of(fact.result)),
    )


def _graded(draw: Draw, sign: Sign, width: int) -> Question:
    fact = column_sum(draw, sign, width, trades=min(draw.level, width) - 1)
    return column_question(draw, fact, with_blocks=draw.level <= width)


@maker("add two digits", _TWO_DIGIT_LEVELS)
def add_two_digits(draw: Draw) -> Question:
    return _graded(draw, "+", 2)


@maker("take away two digits", _TWO_DIGIT_LEVELS)
def take_away_two_digits(draw: Draw) -> Question:
    return _graded(draw, "-", 2)


@maker("add three digits", _THREE_DIGIT_LEVELS)
def add_three_digits(draw: Draw) -> Question:
    return _graded(draw, "+", 3)


@maker("take away three digits", _THREE_DIGIT_LEVELS)
def take_away_three_digits(draw: Draw) -> Question:
    return _graded(draw, "-", 3)
