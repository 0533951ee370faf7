from edge_tutor.english.numbers import numbers_in
from tests.support.oracles.tens_and_ones import worths


def compare(seen):
    left, right = worths(seen)
    assert [left, right] == numbers_in(seen.spoken)
    if "equal" in seen.spoken:
        return "equal" if left == right else "less" if left < right else "greater"
    assert left != right
    return str(max(left, right) if "greater" in seen.spoken else min(left, right))


ORACLES = {"compare tens and ones": compare}
