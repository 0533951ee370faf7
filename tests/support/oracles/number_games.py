import re


def numerals(seen):
    return [int(number) for number in re.findall(r"\d+", seen.spoken)]


def factory(seen):
    assert numerals(seen) == [int(seen.written)] and seen.board.piece.with_hundreds
    return seen.written


def mystery(seen):
    *digits, gap = numerals(seen)
    ones = digits[-1] + (gap if "more" in seen.spoken else -gap)
    assert 0 <= ones <= 9
    return "".join(map(str, [*digits, ones]))


def code(seen):
    table, low, high = numerals(seen)
    (only,) = (number for number in range(low, high + 1) if number % table == 0)
    assert low < only < high
    return str(only)


ORACLES = {
    "block factory": factory,
    "mystery number": mystery,
    "crack the code": code,
}
