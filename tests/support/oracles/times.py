from edge_tutor.english.numbers import numbers_in


def arrays(seen):
    total = seen.board.piece.rows * seen.board.piece.columns
    assert not seen.written or sum(numbers_in(seen.written)) == total
    return str(total)


def equal_groups(seen):
    count, size = numbers_in(seen.spoken)
    assert seen.board.piece.inside == (size,) * count
    return str(sum(seen.board.piece.inside))


def product(seen):
    left, right = numbers_in(seen.spoken)[-2:]
    piece = seen.board.piece
    assert [left, right] == numbers_in(seen.written)
    assert not piece or piece.kind != "grid" or (piece.rows, piece.columns) == (left, right)
    return str(left * right)


ORACLES = {
    "arrays": arrays,
    "equal groups": equal_groups,
    "times tables": product,
}
