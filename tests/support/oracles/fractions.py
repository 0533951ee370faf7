from edge_tutor.english.quantities import fractions_among
from edge_tutor.english.text import words


def shaded(seen):
    (bar,) = seen.board.piece.bars
    return f"{bar.shaded}/{bar.parts}"


def ordered(seen):
    order = fractions_among(words(seen.spoken))[0].value
    (pizza,) = seen.board.piece.bars
    assert order == seen.written and order.endswith(f"/{pizza.parts}") and not pizza.shaded
    return order


def on_a_line(seen):
    return f"{seen.board.piece.mystery}/{seen.board.piece.parts}"


ORACLES = {"name the fraction": shaded, "pizza orders": ordered, "fraction on a line": on_a_line}
