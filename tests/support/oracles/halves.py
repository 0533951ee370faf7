from fractions import Fraction

from edge_tutor.english.quantities import fractions_among
from edge_tutor.english.text import words


def is_fair(seen):
    [bar] = seen.board.piece.bars
    return "yes" if bar.parts == (2 if "halves" in seen.spoken else 4) and not bar.is_uneven else "no"


def named_part(seen):
    bars = seen.board.piece.bars
    if len(bars) == 1:
        return f"{bars[0].shaded}/{bars[0].parts}"
    return f"1/{(min if 'bigger' in seen.spoken else max)(bar.parts for bar in bars)}"


def order(seen):
    [bar], [wanted] = seen.board.piece.bars, fractions_among(words(seen.spoken))
    return f"{Fraction(wanted.value) * bar.parts}/{bar.parts}"


ORACLES = {
    "fair halves and quarters": is_fair,
    "name halves and quarters": named_part,
    "animal picnic": order,
}
