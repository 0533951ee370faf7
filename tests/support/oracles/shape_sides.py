SIDES = {
    "triangle": 3,
    "square": 4,
    "rectangle": 4,
    "rhombus": 4,
    "trapezoid": 4,
    "pentagon": 5,
    "hexagon": 6,
}

ORACLES = {"count the sides": lambda seen: str(SIDES[seen.board.piece.shapes[0].name])}
