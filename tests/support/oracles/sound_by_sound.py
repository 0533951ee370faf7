import re

from tests.support.sounds_of_words import lone_phones, phones, the_only_named


def _said(seen):
    return phones(re.match(r"Say (\w+)", seen.spoken)[1])


def swap_a_sound(seen):
    old, new = lone_phones(seen.spoken)
    assert _said(seen).count(old) == 1
    wanted = [new if phone == old else phone for phone in _said(seen)]
    return the_only_named(seen, lambda name: phones(name) == wanted)


ORACLES = {"count sounds": lambda seen: str(len(_said(seen))), "swap a sound": swap_a_sound}
