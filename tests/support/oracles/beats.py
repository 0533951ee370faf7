import re

from edge_tutor.teaching.pictures import PICTURES
from tests.support.sounds_of_words import the_only_named, vowels_at


def beats(seen):
    name = re.match(r"Say (\w+)", seen.spoken)[1]
    assert seen.board.piece.picture == PICTURES[name] and not seen.board.piece.beats
    return str(len(vowels_at(name)))


def compound_words(seen):
    if halves := re.match(r"Put (\w+) and (\w+)", seen.spoken):
        return the_only_named(seen, lambda name: name == halves[1] + halves[2])
    whole, gone = re.match(r"Say (\w+)\. Now take away (\w+)", seen.spoken).groups()
    return the_only_named(seen, lambda name: whole in (name + gone, gone + name))


ORACLES = {"beats": beats, "compound words": compound_words}
