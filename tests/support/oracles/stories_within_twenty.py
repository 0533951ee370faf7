from edge_tutor.english.numbers import numbers_in


def story(seen):
    (first, second), piece = numbers_in(seen.spoken), seen.board.piece
    if "need" in seen.spoken:
        told, shown = second - first, piece.marks[0] - piece.frog
    elif " than " in seen.spoken:
        told, shown = first - second, piece.top.count - piece.bottom.count
    else:
        told = first - second if "left" in seen.spoken else first + second
        shown = sum(group.count - group.crossed for group in seen.board.groups)
    assert told == shown
    return str(told)


ORACLES = {"stories within twenty": story}
