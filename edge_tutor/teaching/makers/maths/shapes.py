"""Flat shapes: their names, and clues to them."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised
from edge_tutor.screen.pieces import Colour, Shape, ShapeName, Shapes
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.numbers import counting_to
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, posed, showing


class _Facts(NamedTuple):
    sides: int
    looks: str  # follows "It"
    like: str


_FACTS: dict[ShapeName, _Facts] = {
    "circle": _Facts(0, "is perfectly round, with no corners", "a wheel"),
    "triangle": _Facts(3, "has three straight sides", "a slice of pizza"),
    "square": _Facts(4, "has four sides, all the same length", "a cracker"),
    "rectangle": _Facts(4, "has two long sides and two short sides", "a door"),
    "oval": _Facts(0, "is round, but long and stretched", "an egg"),
    "hexagon": _Facts(6, "has six straight sides", "a bee's little room"),
}
_KNOWN_AT_LEVEL = (3, 5, 6)
_LEVELS = ("circle, triangle and square", "rectangle and oval too", "hexagons, and shapes that are turned")
_FIND = ("Tap the {}.", "Can you find the {}?", "Show me the {}.")
_TURNS = (20, 45, 90, 160, 180)
FEEL_THE_EDGE = hint_from("go round the edge with your finger")
_CORNERS = hint_from("look for corners, and count them")


def _a(shape: str) -> str:
    return f"{'an' if shape[0] in 'aeiou' else 'a'} {shape}"


def drawn(draw: Draw, shape: ShapeName, *, may_turn: bool) -> Shape:
    turn = draw.dice.choice(_TURNS) if may_turn else 0
    return Shape(name=shape, colour=draw.dice.choice(get_args(Colour)), turn=turn)


def _line_up(draw: Draw) -> tuple[ShapeName, list[ShapeName]]:
    """A shape, and three to pick it from. A square is a rectangle too, so they are never rivals."""
    known = list(_FACTS)[: _KNOWN_AT_LEVEL[draw.level - 1]]
    shape = draw.dice.choice(known)
    others = [each for each in known if each != shape and {each, shape} != {"square", "rectangle"}]
    return shape, draw.dice.sample([shape, *draw.dice.sample(others, 2)], 3)


def _to_tap(draw: Draw, shapes: Sequence[ShapeName], *, may_turn: bool) -> tuple[Choice, ...]:
    return tuple(Choice(value=each, shape=drawn(draw, each, may_turn=may_turn)) for each in shapes)


def alone(shape: Shape, traced: int = 0) -> Board:
    return Board(piece=Shapes(shapes=(shape,), traced=traced))


def _shape_question(text: str, shape: Shape, board: Board) -> Question:
    facts = _FACTS[shape.name]
    traced = alone(shape, facts.sides)
    named = traced.but(words=as_words(shape.name, "right"))
    edge = f"I count its sides. {counting_to(facts.sides)}"
    still = "Even when it is turned, it" if shape.turn and facts.sides else "It"
    return posed("shapes", text, shape.name, board, Line(f"It {facts.looks}.", named)).but(
        nudge=FEEL_THE_EDGE,
        hints=(Tip(f"It is shaped like {facts.like}."), _CORNERS),
        mistakes={
            other: Tip(
                f"The {other} {_FACTS[other].looks}. Our shape {facts.looks}.", None, "mixed up shapes"
            )
            for other in _FACTS
            if other != shape.name and any(choice.value == other for choice in board.choices)
        },
        worked=(
            Line(edge if facts.sides else "I go round its edge with my finger.", traced),
            Line(f"It {facts.looks}."),
            Line(f"{still} is {_a(shape.name)}.", named),
        ),
    )


def _picked_out(draw: Draw) -> tuple[Shape, Board]:
    """Shapes to tap, and the one that is wanted."""
    wanted, names = _line_up(draw)
    choices = _to_tap(draw, names, may_turn=draw.level == 3)
    return next(each.shape for each in choices if each.shape and each.value == wanted), Board(choices=choices)


@maker("name the shape", _LEVELS)
def name_the_shape(draw: Draw) -> Question:
    wanted, names = _line_up(draw)
    shape, facts = drawn(draw, wanted, may_turn=draw.level == 3), _FACTS[wanted]
    board = alone(shape).but(choices=_to_tap(draw, names, may_turn=False))
    text = f"What is this shape? {capitalised(_a(names[0]))}, {_a(names[1])}, or {_a(names[2])}?"
    traced = alone(shape, facts.sides).but(choices=board.choices)
    question = _shape_question(text, shape, board)
    if wanted == "square":
        special = Tip("It is a special kind, with all its sides the same length.", None, "gave the family")
        question = question.but(mistakes={**question.mistakes, "rectangle": special})
    gone = next(each for each in names if each != wanted)
    first, second = kept = [choice for choice in board.choices if choice.value != gone]
    return question.but(
        shows=showing("trace", Line(f"Follow its edge. It {facts.looks}.", traced)),
        scaffold=(
            Line(f"It is not {_a(gone)}.", traced.but(choices=tuple(kept))),
            Line(f"Is it {_a(first.value)}, or {_a(second.value)}?"),
        ),
    )


@maker("find the shape", _LEVELS)
def find_the_shape(draw: Draw) -> Question:
    shape, board = _picked_out(draw)
    facts = _FACTS[shape.name]
    model = alone(shape.but(turn=0), facts.sides).but(choices=board.choices)
    return _shape_question(draw.dice.choice(_FIND).format(shape.name), shape, board).but(
        by_touch=True,
        nudge=Tip(f"The {shape.name} {facts.looks}."),
        shows=showing("trace", Line(f"Draw {_a(shape.name)} in the air with me. It {facts.looks}.", board)),
        scaffold=(Line(f"Here is {_a(shape.name)}.", model), Line("Tap the shape that matches it.")),
    )


@maker(
    "shape detective",
    _LEVELS,
    rules="You are the shape detective! A shape is in disguise. Listen to my clues, and track it down.",
)
def shape_detective(draw: Draw) -> Question:
    shape, board = _picked_out(draw)
    facts = _FACTS[shape.name]
    clues = [f"My shape {facts.looks}.", f"It looks like {facts.like}."]
    if draw.level == 3:
        clues[1] = f"It has {name(facts.sides)} corners." if facts.sides else "It has no straight sides."
    opening = draw.dice.choice(("Here are your clues.", "Listen closely.", "A new case!"))
    question = _shape_question(f"{opening} {' '.join(clues)} Which shape is it?", shape, board)
    place, innocent = next((at, each) for at, each in enumerate(board.choices) if each.value != shape.name)
    ruled_out = f"It can't be the {innocent.value}. That does not fit the clues."
    return question.but(
        solved=question.solved._replace(text="Case solved, detective!"),
        nudge=hint_from("check each shape against the clues"),
        hints=(_CORNERS, FEEL_THE_EDGE),
        shows=showing("cross", Line(ruled_out, board.but(pointed=f"choice:{place}"))),
        worked=(
            Line("I check each shape against the clues. This one fits.", alone(shape)),
            *question.worked,
        ),
    )
