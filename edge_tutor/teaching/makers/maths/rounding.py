"""Rounding, as finding the nearer end of a number line."""

from edge_tutor.screen.pieces import NumberLine
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.wrong_answers import Slip
from edge_tutor.teaching.question import Line, Question, hint_from, showing, to_tap


def _rounding(draw: Draw, number: int, unit: int) -> Question:
    name = "ten" if unit == 10 else "hundred"
    low = number - number % unit
    high, middle = low + unit, low + unit // 2
    answer, other = (high, low) if number >= middle else (low, high)
    line = NumberLine(start=low, end=high, step=unit // 10, labels=(low, high), marks=(number,))
    halved = line.but(labels=(low, middle, high))
    where = "before" if number < middle else "past"
    verdict = f"{number} is {where} halfway, so it is nearer to {answer}."
    aimed = hint_from("see which side of halfway it is on", "chose the far end")
    if number == middle:
        verdict = "That is our number! At halfway, the rule is to round up."
        aimed = hint_from("at halfway, the rule is to round up", "rounded halfway down")
    slips: list[Slip] = [(other, aimed)]
    if number > 100 and (elsewhere := round(number, -2 if unit == 10 else -1)) not in (low, high):
        slips.append((elsewhere, hint_from(f"round to the nearest {name}", "rounded to the wrong place")))
    offered = sorted([answer, *(int(wrong) for wrong, _ in slips)])
    return full_question(
        draw.dice,
        "numbers",
        f"Round {number} to the nearest {name}.",
        answer,
        on(line) if draw.level < 3 else on(None, str(number)),
        nudge=hint_from(f"find the {name}s on each side of it"),
        hints=(
            hint_from("find halfway, and see which side it is on"),
            hint_from("think which end is the shorter trip"),
        ),
        slips=slips,
        shows=showing(
            "split", Line(f"Halfway along the line is {middle}. See where {number} sits.", on(halved))
        ),
        step=SmallerStep(
            "Let's find the middle first.",
            "What number is halfway along this line?",
            middle,
            on(line.but(mystery=middle, marks=())),
            "Before halfway, round down. From halfway on, round up.",
        ),
        worked=[
            Line(f"{number} sits between the {name}s {low} and {high}.", on(line)),
            Line(f"Halfway is {middle}. {verdict}", on(halved)),
        ],
        solved=settled(f"{number} rounds to {answer}.", halved.but(frog=number, hops=(answer,)), str(answer)),
        choices=to_tap(offered),
    )


@maker("round to ten", ("near one end", "near or at halfway", "three digits, without the line"))
def round_to_ten(draw: Draw) -> Question:
    tens = draw.dice.randint(2, 8) + (10 * draw.dice.randint(1, 8) if draw.level == 3 else 0)
    ones = draw.dice.choice(draw.by_level((1, 2, 3, 7, 8, 9), (3, 4, 5, 5, 6), range(1, 10)))
    return _rounding(draw, 10 * tens + ones, 10)


@maker("round to a hundred", ("from a ten", "from any number", "without the line"))
def round_to_a_hundred(draw: Draw) -> Question:
    rest = draw.dice.choice((10, 20, 30, 70, 80, 90) if draw.level == 1 else (*range(12, 89, 3), 50, 50))
    return _rounding(draw, 100 * draw.dice.randint(2, 8) + rest, 100)
