from edge_tutor.english.numbers import numbers_in


def row_asked_for(seen):
    top, bottom = seen.board.piece.top, seen.board.piece.bottom
    if top.count == bottom.count:
        return "same"
    row = (min if "fewer" in seen.spoken else max)(top, bottom, key=lambda row: row.count)
    (value,) = (choice.value for choice in seen.board.choices if choice.picture == row.picture)
    assert value in seen.spoken
    return value


ORACLES = {
    "more or fewer": row_asked_for,
    "which number is more": lambda seen: str(
        (min if "less" in seen.spoken else max)(numbers_in(seen.spoken))
    ),
}
