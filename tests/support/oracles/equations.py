from edge_tutor.english.numbers import numbers_in
from tests.support.oracles.hops import missing_from, value_of


def missing_number(seen):
    assert numbers_in(seen.spoken) == numbers_in(seen.written)
    answer = missing_from(seen.written)
    if line := seen.board.piece:
        [goal] = line.marks
        assert abs(goal - line.frog) == answer and (line.end - line.start) // line.step <= 20
        assert line.start <= min(goal, line.frog) and max(goal, line.frog) <= line.end
    return str(answer)


def is_it_equal(seen):
    left, right = map(value_of, seen.written.split("="))
    assert [left, right] == [sum(numbers_in(side)) for side in seen.spoken.split("the same as")]
    return "yes" if left == right else "no"


ORACLES = {
    "missing addend": missing_number,
    "complete the equation": missing_number,
    "is it equal": is_it_equal,
}
