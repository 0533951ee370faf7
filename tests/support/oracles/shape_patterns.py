from edge_tutor.english.text import words


def next_shape(seen):
    names = [shape.name for shape in seen.board.piece.shapes]
    assert words(seen.spoken)[: len(names)] == names
    period = next(size for size in range(1, len(names)) if names[size:] == names[:-size])
    assert len(names) >= 2 * period
    return names[-period]


ORACLES = {"finish the pattern": next_shape}
