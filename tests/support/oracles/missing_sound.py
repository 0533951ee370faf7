import re

from edge_tutor.english.pronunciation import homophones


def missing_sound(seen):
    heard = homophones(re.search(r": (\w+)\.", seen.spoken)[1])
    pattern = "".join(box or "{}" for box in seen.board.piece.boxes)
    assert all(pattern.format(choice.label) == choice.value for choice in seen.board.choices)
    (word,) = [choice.value for choice in seen.board.choices if choice.value in heard]
    return word


ORACLES = {"missing sound": missing_sound}
