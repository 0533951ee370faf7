import re


def nearest(seen):
    number, line = int(re.search(r"\d+", seen.spoken)[0]), seen.board.piece
    assert not line or (line.marks == (number,) and line.start < number < line.end)
    ends = range(1000, -1, -100 if "hundred" in seen.spoken else -10)  # from the top, so a tie goes up
    return str(min(ends, key=lambda end: abs(end - number)))


ORACLES = {"round to ten": nearest, "round to a hundred": nearest}
