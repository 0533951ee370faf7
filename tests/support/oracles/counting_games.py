from edge_tutor.english.numbers import numbers_in


def hiding(seen):
    whole, in_sight = numbers_in(seen.spoken)
    assert (seen.board.piece.seen, seen.board.piece.found) == (in_sight, None)
    return str(whole - in_sight)


def meal(seen):
    count = numbers_in(seen.spoken)[0] + ("one more" in seen.spoken) - ("one fewer" in seen.spoken)
    assert seen.board.piece.loose > count
    return str(count)


def beats(seen):
    assert set(numbers_in(seen.spoken)) == {int(seen.written)}
    return seen.written


ORACLES = {"hide and seek": hiding, "feed the animals": meal, "marching band": beats}
