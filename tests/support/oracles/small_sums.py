from edge_tutor.english.numbers import numbers_in


def told_and_pictured(seen):
    first, second = numbers_in(seen.spoken)
    told = first - second if "left" in seen.spoken else first + second
    assert told == sum(group.count - group.crossed for group in seen.board.groups)
    return str(told)


ORACLES = dict.fromkeys(("add pictures", "take away pictures", "little number stories"), told_and_pictured)
