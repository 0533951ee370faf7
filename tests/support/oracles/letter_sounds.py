import re

SPELT = {
    "k": "c k ck", "f": "f ff ph", "l": "l ll", "s": "s ss ce", "z": "z zz", "w": "w wh",
    "ch": "ch tch", "ai": "ai ay", "ee": "ee ea", "er": "er ir ur", "or": "or ore", "air": "air are",
    "ow": "ow ou", "oi": "oi oy", "igh": "igh ie", "aw": "aw au", "oo": "oo ew ue", "n": "n kn", "r": "r wr",
    "j": "j ge dge",
}  # fmt: skip


def letter_sounds(seen):
    sound = re.search(r"/(\w+)/", seen.spoken)[1]
    (choice,) = [each for each in seen.board.choices if each.label in SPELT.get(sound, sound).split()]
    assert "".join(re.findall(r"\b[A-Z]\b", choice.value) or choice.value).lower() == choice.label
    return choice.value.lower().replace(",", "")


ORACLES = {"letter sounds": letter_sounds}
