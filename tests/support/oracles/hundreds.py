from edge_tutor.english.numbers import numbers_in


def worth(pile):
    return 100 * pile.hundreds + 10 * pile.tens + pile.ones


def agrees_with_blocks(seen, numbers):
    assert not seen.board.piece or [worth(pile) for pile in seen.board.piece.piles] == numbers


def hundreds(seen):
    return str(worth(seen.board.piece.piles[0]) if seen.board.piece else sum(numbers_in(seen.spoken)))


def more_or_less(seen):
    change, start = numbers_in(seen.spoken)
    agrees_with_blocks(seen, [start])
    return str(start + change if "more" in seen.spoken else start - change)


def compare(seen):
    left, right = numbers = numbers_in(seen.spoken)
    agrees_with_blocks(seen, numbers)
    if seen.spoken.startswith("Is"):
        return "greater" if left > right else "less" if left < right else "equal"
    return str(max(numbers) if "greater" in seen.spoken else min(numbers))


ORACLES = {"hundreds": hundreds, "ten or a hundred more": more_or_less, "compare hundreds": compare}
