from edge_tutor.english.numbers import numbers_in


def dots_needed(seen):
    part, whole = numbers_in(seen.spoken)
    assert seen.board.piece.filled == part and whole <= seen.board.piece.cells
    return str(whole - part)


ORACLES = {"add some dots": dots_needed}
