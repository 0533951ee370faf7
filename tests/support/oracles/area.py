from edge_tutor.english.numbers import numbers_in


def measure(seen):
    grid = seen.board.piece
    if not grid:
        around, long_side = numbers_in(seen.spoken)
        return str(next(side for side in range(long_side) if 2 * (side + long_side) == around))
    if "area" in seen.spoken or "cover" in seen.spoken:
        return str(grid.rows * grid.columns)
    return str(grid.columns + grid.rows + grid.columns + grid.rows)


ORACLES = dict.fromkeys(("area", "perimeter", "farm builder"), measure)
