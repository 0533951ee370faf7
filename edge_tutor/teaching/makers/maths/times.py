"""Multiplying, from arrays and equal groups to the times tables."""

from edge_tutor.english.text import plural
from edge_tutor.screen.pieces import Baskets, Grid
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled, settled_sum
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.wording import amount, multiples
from edge_tutor.teaching.makers.maths.wrong_answers import Slip
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing
from edge_tutor.teaching.sums import Sum

TABLES = tuple(str(table) for table in range(2, 11))
TABLE_LEVELS = ("2, 5 and 10, up to five times", "up to 5, and 10", "every table", "without a picture")
_TABLES_BY_LEVEL = ((2, 5, 10), (2, 3, 4, 5, 10), (3, 4, 6, 7, 8, 9), (3, 4, 6, 7, 8, 9))
_A_HANDFUL = 5


def table_fact(draw: Draw) -> Sum:
    """So many groups of the table's number. A focus picks the table, whatever the level."""
    size = draw.dice.choice([int(table) for table in draw.focus] or _TABLES_BY_LEVEL[draw.level - 1])
    return Sum(draw.dice.randint(*((2, 5) if draw.level == 1 else (3, 9))), "x", size)


def times_slips(fact: Sum, group: str = "row") -> list[Slip]:
    track = hint_from(f"keep track of how many {group}s you counted", "a group off")
    added = Tip(
        f"Every {group} has {fact.right}. Count them all.", f"count all of every {group}", "added instead"
    )
    size = hint_from(f"check how many are in each {group}", "a neighbouring fact")
    return [
        (fact.result + fact.right, track),
        (fact.left + fact.right, added),
        (fact.result - fact.right, track),
        (fact.result - fact.left, size),
        (fact.result + fact.left, size),
    ]


def rows_question(draw: Draw, grid: Grid, spoken: str, words: str, *, is_shown: bool = True) -> Question:
    """How many are in an array. A tall one is split after five rows, since the fives are known early."""
    fact = Sum(grid.rows, "x", grid.columns)
    rows, size = grid.rows, grid.columns
    known = _A_HANDFUL if rows > _A_HANDFUL else rows - 1
    begun = on(grid.but(ringed=known, totals=known), words)
    rest = f"{amount(rows - known, 'more row')} of {size}"
    start = Line(f"There are {rows} rows, with {size} in each row.", on(grid.but(ringed=rows), words))
    whole = grid.but(ringed=rows, totals=rows)
    method = [Line(f"Count row by row: {multiples(size, rows)}.", on(whole, words))]
    if rows > _A_HANDFUL:
        method = [
            Line(f"Start with 5 rows. 5 times {size} is {known * size}.", begun),
            Line(
                f"Add {rest}. {known * size} plus {(rows - known) * size} is {fact.result}.", on(whole, words)
            ),
        ]
    return full_question(
        draw.dice,
        "times",
        spoken,
        fact.result,
        on(grid if is_shown else None, words),
        nudge=hint_from("see how many are in each row" if is_shown else "picture it as equal rows"),
        hints=(
            Tip(f"Count up in steps of {size}.", "skip count, a row at a time"),
            hint_from(
                "start from a smaller fact that you know"
                if rows > _A_HANDFUL
                else "add the same number for each row"
            ),
        ),
        slips=times_slips(fact),
        shows=showing(
            "skip", start, Line(f"I will start: {multiples(size, known)}. You count {rest}.", begun)
        ),
        step=SmallerStep(
            "Let's try fewer rows.",
            f"How many are in {amount(known, 'row')} of {size}?",
            known * size,
            on(grid.but(rows=known, ringed=known)),
            f"Now add {rest}.",
        ),
        worked=[start, *method],
        solved=settled_sum(fact, whole),
        sums=[fact],
    )


def array_of(fact: Sum, thing: str) -> Grid:
    return Grid(rows=fact.left, columns=fact.right, picture=PICTURES[thing])


@maker("arrays", ("up to three rows, with the sum", "up to five rows, with the sum", "without the sum"))
def arrays(draw: Draw) -> Question:
    rows, size = draw.dice.randint(*((2, 3) if draw.level == 1 else (3, 5))), draw.dice.randint(2, 5)
    added = " + ".join([str(size)] * rows)
    spoken = f"The {plural(draw.thing)} are in equal rows. How many are there in all?"
    question = rows_question(
        draw, array_of(Sum(rows, "x", size), draw.thing), spoken, f"{added} = ?" * (draw.level < 3)
    )
    # The word "times" is a year away.
    assert question.solved.board
    solved = settled(
        f"{rows} rows of {size} make {rows * size}.", question.solved.board.piece, f"{added} = {rows * size}"
    )
    return question.but(skill="adding", solved=solved, worked=(*question.worked[:-1], solved))


@maker("equal groups", ("groups of 2 or 5", "groups of up to 6"))
def equal_groups(draw: Draw) -> Question:
    count, size = draw.dice.randint(2, 5), draw.dice.choice((2, 5) if draw.level == 1 else (3, 4, 6))
    fact, things = Sum(count, "x", size), plural(draw.thing)
    baskets = Baskets(picture=PICTURES[draw.thing], loose=0, inside=(size,) * count)
    added = " + ".join([str(size)] * count)
    each = Line(f"Every basket has {size}, so we add {size} again and again.", on(baskets, f"{added} = ?"))
    return full_question(
        draw.dice,
        "times",
        f"There are {count} baskets, with {size} {things} in each. How many {things} in all?",
        fact.result,
        on(baskets, fact.shown()),
        nudge=hint_from("see how many are in each basket"),
        hints=(
            Tip(f"Count up in steps of {size}.", "skip count, a basket at a time"),
            hint_from("times means equal groups"),
        ),
        slips=times_slips(fact, "basket"),
        shows=showing(
            "skip",
            each,
            Line(f"I will start: {multiples(size, count - 1)}. You add the last basket.", each.board),
        ),
        step=SmallerStep(
            "Let's leave out the last basket.",
            f"How many {things} are here?",
            fact.result - size,
            on(baskets.but(inside=baskets.inside[1:])),
            f"Now add the last basket of {size}.",
        ),
        worked=[
            each,
            Line(f"Count basket by basket: {multiples(size, count)}."),
            Line(f"For {count} groups of {size}, we say {count} times {size}.", on(baskets, fact.shown())),
        ],
        solved=settled_sum(fact, baskets),
        sums=[fact],
    )


def _by_way_of_tens(question: Question, nines: Grid) -> Question:
    """Rows of nine are rows of ten, less one from each."""
    tens = Sum(nines.rows, "x", 10)
    pretend = Line(
        f"Pretend each row has 10. {tens.left} times 10 is {tens.result}.",
        on(nines.but(columns=10, ringed=nines.rows), tens.shown(tens.result)),
    )
    put_right = Line(
        f"That is 1 too many in each row, so take away {nines.rows}.",
        on(nines.but(ringed=nines.rows), Sum(tens.result, "-", nines.rows).shown()),
    )
    return question.but(
        hints=(Tip("Pretend each row has ten. Then take one away for each row."), question.hints[0]),
        worked=(question.worked[0], pretend, put_right, question.solved),
    )


@maker("times tables", TABLE_LEVELS, focuses=TABLES)
def times_tables(draw: Draw) -> Question:
    fact = table_fact(draw)
    spoken = f"What is {fact.left} times {fact.right}?"
    grid = array_of(fact, draw.thing)
    question = rows_question(draw, grid, spoken, fact.shown(), is_shown=draw.level < 4)
    return _by_way_of_tens(question, grid) if fact.right == 9 else question
