"""Dividing, as sharing out, as making groups, and as a times fact with a gap."""

from edge_tutor.english.text import plural
from edge_tutor.screen.pieces import Baskets
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.times import TABLE_LEVELS, TABLES, array_of, table_fact
from edge_tutor.teaching.makers.maths.wording import amount, multiples
from edge_tutor.teaching.makers.maths.wrong_answers import Slip
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing
from edge_tutor.teaching.sums import Sum

_GUESTS = {"bear": "cookie", "rabbit": "carrot", "monkey": "banana", "squirrel": "nut", "penguin": "fish"}
_SHARING_LEVELS = ("between two", "among three or four", "among four or five")


def divided(total: int, by: int, result: object = "?") -> str:
    return Sum(total, "/", by).shown(result)


def dividing_slips(total: int, by: int) -> list[Slip]:
    check = hint_from("multiply your answer back to check it", "a group off")
    return [
        (total // by + 1, check),
        (total - by, hint_from("split it all into equal groups", "took away instead")),
        (total // by - 1, check),
        (by, hint_from("we know that number, so find the missing one", "gave the divisor")),
        (total, hint_from("that is the total, so split it up", "gave the total")),
    ]


def _sharing(draw: Draw, thing: str, guest: str = "") -> Question:
    """With a guest, the child deals the things out by hand."""
    count = draw.dice.choice(draw.by_level((2,), (3, 4), (4, 5)))
    each = draw.dice.choice([each for each in range(2, 7) if each != count and each * count <= 20])
    total, things = count * each, plural(thing)
    words = divided(total, count)

    def dealt(rounds: int) -> Baskets:
        inside, owner = (rounds,) * count, PICTURES.get(guest)
        return Baskets(picture=PICTURES[thing], loose=total - count * rounds, inside=inside, owner=owner)

    def to_do(rounds: int) -> Board:
        return on(dealt(rounds).but(is_task=bool(guest)), words)

    spoken = f"Share {total} {things} equally into {count} baskets. How many go in each?"
    if guest:
        spoken = f"{count} hungry {plural(guest)} have {total} {things}. Share them all out fairly."
    deal = "Deal them out in turn, so that each basket gets the same."
    return full_question(
        draw.dice,
        "dividing",
        spoken,
        each,
        to_do(0),
        nudge=hint_from("every basket must get the same"),
        hints=(
            hint_from("deal them out, a basket at a time"),
            hint_from("keep sharing until they are all used"),
        ),
        slips=[
            (each - 1, hint_from("keep sharing until they are all used", "stopped early")),
            *dividing_slips(total, count),
        ],
        shows=showing("group", Line(f"{deal} I did the first round.", to_do(1))),
        step=SmallerStep(
            "Let's deal the first round.",
            f"Each basket has 1 {thing}. How many {things} are still to share?",
            total - count,
            on(dealt(1)),
            "Keep dealing, round after round, until they are all used.",
        ),
        worked=[
            Line(deal, on(dealt(1), words)),
            Line(f"Keep going until all {total} are used. Each basket gets {each}.", on(dealt(each), words)),
        ],
        solved=settled(f"{total} divided by {count} is {each}.", dealt(each), divided(total, count, each)),
        sums=[Sum(total, "/", count)],
    )


@maker("share equally", _SHARING_LEVELS)
def share_equally(draw: Draw) -> Question:
    return _sharing(draw, draw.thing)


@maker(
    "picnic",
    _SHARING_LEVELS,
    rules="Picnic time! Put the food in the baskets. The animals grumble unless they all get the same.",
)
def picnic(draw: Draw) -> Question:
    guest = draw.dice.choice(list(_GUESTS))
    return _sharing(draw, _GUESTS[guest], guest)


def _how_many_rows(draw: Draw, fact: Sum, skill: str, spoken: str, written: str, fact_said: str) -> Question:
    """`written` has a question mark where the number of rows goes."""
    rows, size, total = fact.left, fact.right, fact.result
    grid, begun = array_of(fact, draw.thing), 1 if rows < 4 else 2
    known = 5 if rows > 5 else rows - 1
    into_rows = Line(f"Put {total} {plural(draw.thing)} into rows of {size}.", on(grid, written))
    whole = grid.but(ringed=rows, totals=rows)
    # The whole array would let a child count rows without dividing, so it waits for the help.
    shown = {1: grid, 2: grid.but(rows=1), 3: grid.but(rows=1)}.get(draw.level)
    return full_question(
        draw.dice,
        skill,
        spoken,
        rows,
        on(shown, written),
        nudge=Tip(f"How many rows of {size} would make {total}?", "think how many rows make the total"),
        hints=(
            hint_from("skip count to the total, and count your steps"),
            hint_from("think of a times fact with that total"),
        ),
        slips=dividing_slips(total, size),
        shows=showing(
            "group",
            Line(f"Let's use {plural(draw.thing)}, and set them out in equal rows.", into_rows.board),
            Line(
                f"Count on until you reach {total}. See how many rows it takes.",
                on(grid.but(ringed=begun, totals=begun), written),
            ),
        ),
        step=SmallerStep(
            "Let's get part of the way.",
            f"How many are in {amount(known, 'row')} of {size}?",
            known * size,
            on(grid.but(rows=known, ringed=known)),
            f"That took {amount(known, 'row')}. Keep adding rows until you reach {total}.",
        ),
        worked=[
            into_rows,
            Line(f"Count row by row: {multiples(size, rows)}.", on(whole, written)),
            Line(
                f"It took {rows} rows, because {rows} times {size} is {total}.", on(whole, fact.shown(total))
            ),
        ],
        solved=settled(fact_said, whole, written.replace("?", str(rows))),
        sums=[Sum(total, "/", size)],
    )


def _first_row(draw: Draw) -> str:
    return " I have set out the first row." if draw.level in (2, 3) else ""


@maker("divide", TABLE_LEVELS, focuses=TABLES)
def divide(draw: Draw) -> Question:
    fact = table_fact(draw)
    said = f"{fact.result} divided by {fact.right}"
    spoken = f"What is {said}?{_first_row(draw)}"
    return _how_many_rows(
        draw, fact, "dividing", spoken, divided(fact.result, fact.right), f"{said} is {fact.left}."
    )


@maker("missing factor", TABLE_LEVELS, focuses=TABLES)
def missing_factor(draw: Draw) -> Question:
    fact = table_fact(draw)
    spoken = f"What number times {fact.right} makes {fact.result}?{_first_row(draw)}"
    written = f"? \N{MULTIPLICATION SIGN} {fact.right} = {fact.result}"
    return _how_many_rows(
        draw, fact, "missing number", spoken, written, f"The missing number is {fact.left}."
    )
