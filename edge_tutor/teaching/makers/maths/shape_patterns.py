"""Repeating patterns of shapes."""

from typing import get_args

from edge_tutor.english.text import capitalised
from edge_tutor.screen.pieces import Colour, Shape, ShapeName, Shapes
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, posed, showing

_NAMES: tuple[ShapeName, ...] = ("circle", "square", "triangle", "star", "heart")
_UNITS = (((0, 1),), ((0, 0, 1), (0, 1, 1)), ((0, 1, 2),))  # by level


def _chant(shapes: tuple[Shape, ...]) -> str:
    return f"{capitalised(', '.join(shape.name for shape in shapes))}."


@maker("finish the pattern", ("two shapes take turns", "one shape comes twice", "three shapes"))
def finish_the_pattern(draw: Draw) -> Question:
    dice = draw.dice
    looks = zip(dice.sample(_NAMES, 3), dice.sample(get_args(Colour), 3), strict=True)
    cast = [Shape(name=name, colour=colour) for name, colour in looks]
    unit = tuple(cast[index] for index in dice.choice(_UNITS[draw.level - 1]))
    length = 2 * len(unit) + dice.randrange(len(unit))
    shown, following = (unit * 3)[:length], unit[length % len(unit)]
    piece = Shapes(shapes=shown, blank=True)
    board = Board(piece=piece, choices=tuple(Choice(value=s.name, shape=s) for s in dice.sample(cast, 3)))
    ringed, finished = piece.but(unit=len(unit)), Shapes(shapes=(*shown, following), unit=len(unit))
    text = f"{_chant(shown)} What comes next?"
    mistakes: dict[str, Tip] = {
        shown[-1].name: hint_from("look at how the pattern begins", "repeated the last shape")
    }
    mistakes |= {
        shape.name: hint_from("pick a shape that is in the pattern", "left the pattern")
        for shape in cast
        if shape not in unit
    }
    mistakes.pop(following.name, None)
    place = ("first", "second", "third")[length % len(unit)]
    solved = Line("The pattern keeps going.", Board(piece=finished))
    return posed("patterns", text, following.name, board, solved).but(
        nudge=hint_from("point to each shape and say its name"),
        hints=(hint_from("find the part that repeats"), hint_from("sing the pattern, and keep going")),
        mistakes=mistakes,
        shows=showing("group", Line("I drew a ring round each part that repeats.", board.but(piece=ringed))),
        scaffold=(
            Line("Every ring holds the same shapes, in the same order.", board.but(piece=ringed)),
            Line(f"Look in the first ring. Which shape comes {place}?"),
        ),
        worked=(
            Line(f"This part comes again and again. {_chant(unit)}", Board(piece=ringed)),
            Line(f"I say it, and keep going. {_chant(finished.shapes)}", Board(piece=finished)),
            Line(f"The {following.name} comes next."),
        ),
    )
