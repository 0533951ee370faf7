from edge_tutor.english.numbers import numbers_in
from tests.support.oracles.hops import missing_from
from tests.support.oracles.within_twenty import on_a_line_or_frames


def doubles(seen):
    total = seen.board.piece.top.count + seen.board.piece.bottom.count
    assert (
        total == missing_from(seen.written) == sum(numbers_in(seen.spoken)) * (1 + ("double" in seen.spoken))
    )
    return str(total)


def three_numbers(seen):
    total = sum(group.count for group in seen.board.groups)
    assert total == missing_from(seen.written) == sum(numbers_in(seen.spoken)) <= 20
    return str(total)


def known_fact(seen):
    if "take away" not in seen.spoken:
        return on_a_line_or_frames(seen)
    one, other, total, whole, gone = numbers_in(seen.spoken)
    assert one + other == total == whole == seen.board.piece.filled + seen.board.piece.added
    assert whole - gone == missing_from(seen.written)
    return str(whole - gone)


ORACLES = {
    "doubles and near doubles": doubles,
    "add three numbers": three_numbers,
    "use a known fact": known_fact,
}
