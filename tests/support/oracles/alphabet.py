import re

from tests.support.sounds_of_words import the_only


def letter_names(seen):
    labels = {choice.value: choice.label for choice in seen.board.choices}
    if asked := re.fullmatch(r"Tap the (capital|small) letter (\w)\.", seen.spoken):
        wanted = asked[2] if asked[1] == "capital" else asked[2].lower()
    else:
        wanted = seen.written.swapcase()
    return the_only(seen, lambda value: labels[value] == wanted)


ORACLES = {"letter names": letter_names}
