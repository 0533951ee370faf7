import re

from edge_tutor.english.pronunciation import pronunciations


def heard(seen):
    if not seen.board.choices:
        return seen.written
    said = set(pronunciations(re.search(r": ([\w']+)", seen.spoken)[1]))
    (word,) = [choice.value for choice in seen.board.choices if said & set(pronunciations(choice.value))]
    assert seen.written in ("", word)
    return word


def real(seen):
    (word,) = [choice.value for choice in seen.board.choices if pronunciations(choice.value)]
    return word


ORACLES = {"tricky words": heard, "word fishing": heard, "real or silly": real}
