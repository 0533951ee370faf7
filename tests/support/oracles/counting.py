from edge_tutor.english.numbers import numbers_in


def things(seen):
    piece = seen.board.piece
    return str(piece.filled + piece.added if piece else sum(group.count for group in seen.board.groups))


def hidden_and_in_sight(seen):
    (hidden,) = numbers_in(seen.spoken)
    assert seen.written == str(hidden)
    return str(hidden + seen.board.piece.seen)


ORACLES = {
    "count things": things,
    "quick look": things,
    "keep counting": hidden_and_in_sight,
    "sticks of ten": lambda seen: str(sum(10 * pile.tens + pile.ones for pile in seen.board.piece.piles)),
}
