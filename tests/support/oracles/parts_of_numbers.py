from edge_tutor.english.numbers import numbers_in


def left_out(seen):
    whole, part = numbers_in(seen.spoken)[:2]
    assert (seen.board.piece.inside, seen.board.piece.loose) == ((part,), whole - part)
    return str(whole - part)


def to_ten(seen):
    part, ten = numbers_in(seen.spoken)
    assert not seen.board.piece or (seen.board.piece.filled, seen.board.piece.cells) == (part, ten)
    return str(ten - part)


def teen(seen):
    first, second = numbers_in(seen.spoken)
    if "in all" in seen.spoken:
        assert [group.count for group in seen.board.groups] in ([], [first, second])
        return str(first + second)
    assert not seen.board.piece or seen.board.piece.filled + seen.board.piece.added == first
    return str(first - second)


ORACLES = {"number pairs": left_out, "make ten": to_ten, "teen numbers": teen}
