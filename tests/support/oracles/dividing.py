from edge_tutor.english.numbers import numbers_in


def share(seen):
    baskets = seen.board.piece
    assert sorted(numbers_in(seen.spoken)) == [len(baskets.inside), baskets.loose]
    each, left_over = divmod(baskets.loose, len(baskets.inside))
    assert not left_over
    return str(each)


def quotient(seen):
    size, total = sorted(numbers_in(seen.spoken))
    grid = seen.board.piece
    assert [size, total] == sorted(numbers_in(seen.written)) and total % size == 0
    assert not grid or grid.rows * grid.columns == (size if "first row" in seen.spoken else total)
    return str(total // size)


ORACLES = {"share equally": share, "picnic": share, "divide": quotient, "missing factor": quotient}
