import re
from fractions import Fraction


def equal(seen):
    given, parts = re.fullmatch(r"(\S+) = \?/(\d+)", seen.written).groups()
    bar = seen.board.piece.bars[0]
    assert given in seen.spoken and Fraction(bar.shaded, bar.parts) == Fraction(given)
    return str(Fraction(given) * int(parts))


def compare(seen):
    named = re.findall(r"\d/\d", seen.spoken)
    assert Fraction(named[0]) != Fraction(named[1])
    assert not seen.board.piece or [f"{bar.shaded}/{bar.parts}" for bar in seen.board.piece.bars] == named
    return (max if "greater" in seen.spoken else min)(named, key=Fraction)


ORACLES = {"equal fractions": equal, "compare fractions": compare}
