from edge_tutor.english.numbers import numbers_in


def number_named(seen):
    (number,) = numbers_in(seen.spoken)
    assert seen.written in ("", str(number))
    assert all(group.count == number for group in seen.board.groups)
    assert getattr(seen.board.piece, "loose", number + 1) > number
    return str(number)


def numeral_shown(seen):
    assert not numbers_in(seen.spoken) and seen.board.piece.loose > int(seen.written)
    return seen.written


ORACLES = {"fill the basket": number_named, "find the number": number_named, "show this many": numeral_shown}
