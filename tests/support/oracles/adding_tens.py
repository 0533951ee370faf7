from edge_tutor.english.numbers import numbers_in
from tests.support.oracles.hops import missing_from
from tests.support.oracles.tens_and_ones import worths


def next_number(seen):
    line, last = seen.board.piece, numbers_in(seen.spoken)[-1]
    assert line.frog == last and line.mystery == last + 1 not in line.labels
    return str(last + 1)


def ten_more_or_less(seen):
    answer = sum(worths(seen)) + (10 if "more" in seen.spoken else -10)
    assert answer == missing_from(seen.written) and numbers_in(seen.spoken)[1:] == worths(seen)
    return str(answer)


def blocks_in_all(seen):
    assert sum(worths(seen)) == missing_from(seen.written) <= 100
    assert numbers_in(seen.spoken) == numbers_in(seen.written)
    return str(sum(worths(seen)))


ORACLES = {
    "count on to 120": next_number,
    "ten more or less": ten_more_or_less,
    "whole tens": blocks_in_all,
    "add tens or ones": blocks_in_all,
}
