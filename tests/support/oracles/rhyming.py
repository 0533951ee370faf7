import re

from tests.support.sounds_of_words import rime, the_only_named


def rhyme(seen):
    word = re.search(r"rhymes with (\w+)", seen.spoken)[1]
    return the_only_named(seen, lambda name: name != word and rime(name) == rime(word))


ORACLES = {"rhyme": rhyme}
