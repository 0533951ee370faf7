import re

from edge_tutor.english.numbers import numbers_in


def one_step(seen):
    first, second = numbers_in(seen.spoken)
    is_a_whole = re.search(r"have now|together|gave away|fewer than", seen.spoken)
    return str(first + second if is_a_whole else abs(first - second))


def two_steps(seen):
    had, got, gave = (int(re.search(rf"{verb} (\d+)", seen.spoken)[1]) for verb in ("has", "gets", "gives"))
    return str(had + got - gave)


def packs(seen):
    count, size, other = numbers_in(seen.spoken)
    total = seen.board.piece.rows * seen.board.piece.columns
    assert total == count * size
    if "share" in seen.spoken:
        assert total % other == 0
        return str(total // other)
    return str(total - other if "left" in seen.spoken else total + other)


ORACLES = {"number story": one_step, "two step story": two_steps, "times story": packs}
