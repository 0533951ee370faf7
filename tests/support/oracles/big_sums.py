from edge_tutor.english.numbers import numbers_in
from tests.support.oracles.hundreds import agrees_with_blocks


def add(seen):
    numbers = numbers_in(seen.spoken)
    assert "plus" in seen.spoken and numbers == numbers_in(seen.written)
    agrees_with_blocks(seen, numbers)
    return str(sum(numbers))


def take_away(seen):
    start, gone = numbers_in(seen.spoken)
    assert "take away" in seen.spoken and [start, gone] == numbers_in(seen.written)
    agrees_with_blocks(seen, [start])
    return str(start - gone)


ORACLES = {
    **dict.fromkeys(("add two digits", "add three digits"), add),
    **dict.fromkeys(("take away two digits", "take away three digits"), take_away),
}
