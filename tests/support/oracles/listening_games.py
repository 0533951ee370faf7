import re

from tests.support.oracles.rhyming import rhyme
from tests.support.sounds_of_words import lone_phones, phones, rime, the_only_named

KNOWN_FOR = {
    "cow": "moo", "duck": "quack", "bee": "honey", "banana": "peel", "umbrella": "rain", "bed": "sleep",
    "sock": "foot", "train": "tracks", "elephant": "trunk", "key": "lock", "moon": "night", "book": "pages",
    "spider": "web", "snowman": "melts", "spoon": "soup", "drum": "bang",
}  # fmt: skip


def i_spy(seen):
    clue = seen.spoken.partition(". Is it")[0]
    if "rhymes" in clue:
        return rhyme(seen)
    if sound := lone_phones(clue):
        return the_only_named(seen, lambda name: phones(name)[:1] == sound)
    if letter := re.search(r"letter (\w)", clue):
        return the_only_named(seen, lambda name: name[0] == letter[1].lower())
    return the_only_named(seen, lambda name: KNOWN_FOR[name] in clue.split())


def odd_one_out(seen):
    def part(name):
        return rime(name) if "rhyme" in seen.spoken else phones(name)[0 if "first" in seen.spoken else -1]

    parts = [part(choice.value) for choice in seen.board.choices]
    return the_only_named(seen, lambda name: parts.count(part(name)) == 1)


ORACLES = {"i spy": i_spy, "odd one out": odd_one_out}
