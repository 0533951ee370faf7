"""Counting the sides of a flat shape."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.screen.pieces import ShapeName
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.posing import small_question
from edge_tutor.teaching.makers.maths.shapes import FEEL_THE_EDGE, alone, drawn
from edge_tutor.teaching.numbers import counting, counting_to
from edge_tutor.teaching.question import Line, Question, hint_from, showing

_SIDES: dict[ShapeName, int] = {
    "triangle": 3, "square": 4, "rectangle": 4, "pentagon": 5, "hexagon": 6, "rhombus": 4, "trapezoid": 4,
}  # fmt: skip


@maker("count the sides", ("3 or 4 sides", "up to 6 sides, turned"))
def count_the_sides(draw: Draw) -> Question:
    kind = draw.dice.choice(list(_SIDES) if draw.level == 2 else ["triangle", *list(_SIDES)[:3]])
    shape, sides = drawn(draw, kind, may_turn=draw.level == 2), _SIDES[kind]
    solved = Line(f"This {kind} has {name(sides)} sides.", alone(shape, sides))

    slips = {
        sides + 1: hint_from("stop when you get back to the start", "counted a side twice"),
        sides - 1: hint_from("go all the way round", "missed a side"),
    }
    question = small_question(draw, "How many sides does this shape have?", sides, alone(shape), slips)
    choices = question.board.choices
    return question.but(
        skill="shapes",
        solved=solved,
        nudge=FEEL_THE_EDGE,
        hints=(hint_from("a side goes from corner to corner"), hint_from("touch each side as you count")),
        shows=showing(
            "trace", Line("I'll start. One side. You go on.", alone(shape, 1).but(choices=choices))
        ),
        scaffold=(
            Line(f"Count with me. {counting(range(1, sides))}", alone(shape, sides - 1).but(choices=choices)),
            Line("There is one side to go. How many is that?"),
        ),
        worked=(
            Line("A side is a straight line, from corner to corner.", alone(shape, 1)),
            Line(f"I go all the way round. {counting_to(sides)}", solved.board),
            solved,
        ),
    )
