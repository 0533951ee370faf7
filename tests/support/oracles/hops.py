from edge_tutor.english.numbers import numbers_in


def value_of(side):
    return sum(map(int, side.replace("\N{MINUS SIGN} ", "-").replace("+", "").split()))


def missing_from(equation):
    """The only number that makes it true."""
    sides = (equation.replace("?", str(number)).split("=") for number in range(121))
    [found] = [number for number, (left, right) in enumerate(sides) if value_of(left) == value_of(right)]
    return found


def frog_hop(seen):
    line, (start, hops, *size) = seen.board.piece, numbers_in(seen.spoken)
    assert start == line.frog and (size or [1]) == [line.step]
    landing = start + hops * line.step * (-1 if "back" in seen.spoken else 1)
    assert line.start <= landing <= line.end and landing == missing_from(seen.written)
    return str(landing)


ORACLES = {"frog hop": frog_hop}
