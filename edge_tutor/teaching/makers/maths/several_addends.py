"""Adding three or four numbers, by first joining two that make tens."""

from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.places import blocks_of
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.question import Line, Question, hint_from, showing
from edge_tutor.teaching.sums import Sum


@maker("add several", ("three numbers, two of which make tens", "four numbers, in two such pairs"))
def add_several(draw: Draw) -> Question:
    dice = draw.dice
    first, second = dice.sample(range(1, 5), 2)
    pair = [10 * dice.randint(1, 2) + first, 10 * dice.randint(1, 2) + 10 - first]
    rest = [10 * dice.randint(1, 3) + second, 20 - second][: draw.level]
    numbers = [pair[0], rest[0], pair[1], *rest[1:]]
    total, friendly = sum(numbers), Sum(pair[0], "+", pair[1])
    written = " + ".join(map(str, numbers))
    shorter = f"{' + '.join(map(str, [sum(pair), *rest]))} = ?"
    spot = f"The ones in {pair[0]} and {pair[1]} make a ten."
    joined = Line(f"Add those first, and we get {sum(pair)}.", on(blocks_of(sum(pair)), shorter))
    start = [Line(spot, on(blocks_of(*pair, lit="ones"), f"{written} = ?")), joined]
    others = f"{' and '.join(map(str, rest))} make {sum(rest)}. " if draw.level > 1 else ""
    return full_question(
        dice,
        "adding",
        f"What is {written.replace('+', 'plus')}?",
        total,
        on(None, f"{written} = ?"),
        nudge=hint_from("look at the ones digits"),
        hints=(hint_from("find ones that make a ten together"), hint_from("you can add in any order")),
        slips=[
            (total - 10, hint_from("the ones make a new ten, so add it", "forgot to carry")),
            (total - numbers[-1], hint_from("check that you added every number", "left a number out")),
            (total + 10, hint_from("count the tens with care", "a ten off")),
        ],
        shows=showing("group", *start),
        step=SmallerStep(
            spot,
            f"What is {friendly.in_digits}?",
            sum(pair),
            on(blocks_of(*pair), friendly.shown()),
            "Now add the rest.",
        ),
        worked=[
            *start,
            Line(f"{others}Add {sum(rest)} to {sum(pair)}.", on(blocks_of(sum(pair), sum(rest)), shorter)),
        ],
        sums=[friendly, *[Sum(rest[0], "+", rest[-1])] * (draw.level > 1), Sum(sum(pair), "+", sum(rest))],
        solved=settled(f"That makes {total} in all.", blocks_of(total), f"{written} = {total}"),
    )
