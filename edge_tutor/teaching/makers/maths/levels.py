"""Drawing a number that suits the level."""

from edge_tutor.teaching.makers.maker import Draw


def number_in_level(draw: Draw, *ranges: tuple[int, int]) -> int:
    """`ranges` has the least and the most for each level."""
    return draw.dice.randint(*ranges[draw.level - 1])
