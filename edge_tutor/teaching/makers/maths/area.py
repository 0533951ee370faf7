"""The squares inside a rectangle, and the distance around it."""

from itertools import accumulate

from edge_tutor.screen.pieces import Grid
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.times import rows_question
from edge_tutor.teaching.makers.maths.wording import listed
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, hint_from, offering, showing
from edge_tutor.teaching.sums import Sum

_ANIMALS = ("goat", "horse", "rabbit", "cow", "pig", "unicorn")
_SIDES_BY_LEVEL = ((2, 5), (3, 7), (6, 9))


def _around(grid: Grid) -> int:
    return 2 * (grid.rows + grid.columns)


def _rectangle(draw: Draw, level: int) -> Grid:
    """Never one whose area and perimeter are the same number, which would hide a mix-up."""
    least, most = _SIDES_BY_LEVEL[level - 1]
    sides = range(least, most + 1)
    grids = [Grid(rows=rows, columns=columns, sides=True) for rows in sides for columns in sides]
    return draw.dice.choice([grid for grid in grids if grid.rows * grid.columns != _around(grid)])


def _area(draw: Draw, grid: Grid, spoken: str) -> Question:
    question = rows_question(draw, grid, spoken, "")
    inside = hint_from("area is all the squares inside")
    solved = question.solved._replace(
        text=f"{grid.rows} times {grid.columns} gives an area of {question.answer} square units."
    )
    # The perimeter takes the place of one wrong choice, unless it is there already.
    choices, mixed_up = list(question.board.choices), str(_around(grid))
    if mixed_up not in [choice.value for choice in choices]:
        at = next(at for at, choice in enumerate(choices) if choice.value != question.answer)
        choices[at] = choices[at].but(value=mixed_up)
    question = question.but(board=question.board.but(choices=tuple(choices)))
    return question.but(
        skill="measuring",
        shows={how: offering(question.board, lines) for how, lines in question.shows.items()},
        nudge=inside,
        hints=(hint_from("multiply the rows by the squares in each"), question.hints[0]),
        mistakes={**question.mistakes, mixed_up: inside.aimed_at("found the perimeter")},
        worked=(Line("Area is how many squares cover the inside."), *question.worked[:-1], solved),
        solved=solved,
    )


def _perimeter(draw: Draw, grid: Grid, spoken: str) -> Question:
    sides, total = [grid.columns, grid.rows] * 2, _around(grid)
    added, half = " + ".join(map(str, sides)), total // 2
    edge = hint_from("perimeter is the distance around the edge")
    all_sides = hint_from("go all the way around, along every side")
    begun = Line(f"The top is {grid.columns}, and the side is {grid.rows}.", on(grid.but(traced=2)))
    return full_question(
        draw.dice,
        "measuring",
        spoken,
        total,
        on(grid),
        nudge=edge,
        hints=(all_sides, hint_from("opposite sides are the same length")),
        slips=[
            (grid.rows * grid.columns, edge.aimed_at("found the area")),
            (half, all_sides.aimed_at("added only two sides")),
            (total - 4, hint_from("count the edges, not the squares", "counted the border squares")),
            (total - grid.rows, all_sides.aimed_at("missed a side")),
        ],
        shows=showing(
            "trace",
            begun,
            Line(
                "That is halfway around. The other sides match these.",
                on(grid.but(traced=2), f"{added} = ?"),
            ),
        ),
        step=SmallerStep(
            "Let's go just halfway around.",
            f"What is {grid.columns} plus {grid.rows}?",
            half,
            on(grid.but(traced=2)),
            "The way back is just as long. Add it on.",
        ),
        worked=[
            Line("Perimeter is the distance all the way around the edge.", on(grid)),
            begun,
            Line(
                f"The other sides match. Add as we go: {listed(list(accumulate(sides)))}.",
                on(grid.but(traced=4), f"{added} = ?"),
            ),
        ],
        sums=[Sum(grid.columns, "+", grid.rows), Sum(half, "+", half)],
        solved=settled(f"It is {total} units all the way around.", grid.but(traced=4), f"{added} = {total}"),
    )


def _missing_side(draw: Draw) -> Question:
    height, width = sorted(draw.dice.sample(range(3, 10), 2))
    grid = Grid(rows=height, columns=width, sides=True)
    total, words = _around(grid), f"{width} + ? + {width} + ? = {_around(grid)}"
    long_sides = Line(
        f"The long sides use up {2 * width}. Take that from {total}.",
        on(None, f"{2 * width} + ? + ? = {total}"),
    )
    share = hint_from("the short sides share what is left")
    return full_question(
        draw.dice,
        "measuring",
        f"A rectangle has a perimeter of {total}. Each long side is {width}. How long is each short side?",
        height,
        on(None, words),
        nudge=hint_from("all the sides add up to the perimeter"),
        hints=(hint_from("take both long sides from the perimeter"), share),
        slips=[
            (2 * height, share.aimed_at("gave both short sides")),
            (total - width, hint_from("take both long sides away", "took only one side")),
            (height - 1, hint_from("add all the sides to check", "one off")),
        ],
        shows=showing("split", long_sides, Line(share.line, long_sides.board)),
        step=SmallerStep(
            f"The long sides use up {2 * width}.",
            f"What is {total} take away {2 * width}?",
            2 * height,
            on(None, f"{2 * width} + ? = {total}"),
            share.line,
        ),
        worked=[long_sides, Line(f"That leaves {2 * height} for the 2 short sides to share.", on(grid))],
        sums=[Sum(width, "+", width), Sum(total, "-", 2 * width), Sum(2 * height, "/", 2)],
        solved=settled(f"Each short side is {height}.", grid.but(traced=4), words.replace("?", str(height))),
    )


@maker("area", ("sides up to 5", "sides up to 7", "sides up to 9"))
def area(draw: Draw) -> Question:
    return _area(draw, _rectangle(draw, draw.level), "What is the area of this shape, in square units?")


@maker("perimeter", ("sides up to 5", "sides up to 7", "find a missing side"))
def perimeter(draw: Draw) -> Question:
    if draw.level == 3:
        return _missing_side(draw)
    return _perimeter(draw, _rectangle(draw, draw.level), "What is the perimeter of this shape?")


@maker(
    "farm builder",
    ("small fields", "bigger fields", "the biggest fields"),
    rules="Let's build a farm! Some animals need grass inside their field, and some need a fence around it.",
)
def farm_builder(draw: Draw) -> Question:
    animal, grid = draw.dice.choice(_ANIMALS), _rectangle(draw, draw.level)
    if draw.dice.random() < 0.5:
        question = _area(
            draw, grid, f"The {animal} is hungry! How many squares of grass will cover this field?"
        )
    else:
        spoken = f"The {animal} keeps running off! How many units of fence will go around this field?"
        question = _perimeter(draw, grid, spoken)
    return question.but(board=question.board.but(picture=PICTURES[animal]))
