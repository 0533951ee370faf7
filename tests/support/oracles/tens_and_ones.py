from edge_tutor.english.numbers import numbers_in


def worths(seen):
    return [10 * (p.tens - p.crossed[1]) + p.ones - p.crossed[2] for p in seen.board.piece.piles]


def tens_and_ones(seen):
    [shown] = worths(seen)
    if "worth" not in seen.spoken:
        return str(shown)
    number, digit = numbers_in(seen.spoken)
    assert number == shown and str(number).count(str(digit)) == 1
    return str(digit * 10 if str(number).startswith(str(digit)) else digit)


def robot_builder(seen):
    assert worths(seen) == [0]
    return str(
        numbers_in(seen.spoken)[-1] + 10 * ("ten more" in seen.spoken) - 10 * ("ten less" in seen.spoken)
    )


ORACLES = {"tens and ones": tens_and_ones, "robot builder": robot_builder}
