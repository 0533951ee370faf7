import re
from itertools import pairwise


def skip_count(seen):
    said = [int(number) for number in re.findall(r"\d+", seen.spoken)]
    (hop,) = {after - before for before, after in pairwise(said)}
    assert (hop < 0) == ("back" in seen.spoken)
    assert (seen.board.piece.step, seen.board.piece.mystery) == (abs(hop), said[-1] + hop)
    return str(said[-1] + hop)


def odd_or_even(seen):
    number, rows = int(seen.written), seen.board.piece
    assert f"Is {number} " in seen.spoken
    assert not rows or rows.top.count + rows.bottom.count == number
    return "even" if seen.written[-1] in "02468" else "odd"


ORACLES = {"skip count": skip_count, "odd or even": odd_or_even}
