"""Splits a short, regular word into its sounds.

The voice cannot be trusted with a lone sound, so each is taught through a picture whose name has it.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

_ANCHORS = {
    "a": "apple ant", "b": "ball bear", "c": "car cow", "d": "duck door", "e": "egg elephant",
    "f": "fish foot", "g": "goat guitar", "h": "house horse", "i": "insect iguana", "j": "juice jacket",
    "k": "kite key", "l": "lion leaf", "m": "moon mouse", "n": "nose nest", "o": "octopus otter",
    "p": "pizza pear", "r": "rabbit robot", "s": "sun sock", "t": "tiger turtle", "u": "umbrella",
    "v": "van violin", "w": "worm web", "y": "yarn", "z": "zebra", "qu": "queen",
    "ch": "cheese chair", "sh": "sheep shoe", "th": "thumb",
}  # fmt: skip
_END_ANCHORS = {
    "x": "box fox", "ng": "ring wing", "ck": "duck sock", "ll": "bell shell", "ss": "bus", "ff": "leaf",
    "gg": "frog", "dd": "bed", "zz": "cheese", "tt": "hat", "nn": "sun",
}  # fmt: skip
_SOUND = re.compile("|".join(sorted([*_ANCHORS, *_END_ANCHORS], key=len, reverse=True)))
_ONE_SHORT_VOWEL = re.compile(r"(qu|[^aeiou]{0,3})[aeiou][^aeiouwyr][^aeiouy]{0,2}")
# Spellings that fit that shape and still do not say their short sounds.
_NOT_AS_SPELT = re.compile(
    r"^(kn|wr|wh|gn|wa|qua|swa|ph|c[ei]|gem|gym)|gh|gn|ph|tch|mb$|al[lktm]|ol[dlkt]|[i](nd|ld)$|ost$|^pu(t|sh|ll)"
    r"|^(bu(ll|sh)|full|wolf|pint|wasp|is|as|has|his|of|son|won|ton|both|front|month|this|that|them|then|than|with)$"
)


class Sound(NamedTuple):
    letters: str
    anchor: str  # a picture whose name has the sound
    at_end: bool  # the anchor ends with the sound; otherwise it starts with it


def sounds_of(word: str, avoiding: Collection[str] = ()) -> list[Sound] | None:
    """None for a word that cannot be sounded out this way, and so is simply told."""
    if not _ONE_SHORT_VOWEL.fullmatch(word) or _NOT_AS_SPELT.search(word):
        return None
    sounds = []
    for letters in _SOUND.findall(word):
        anchors = (_ANCHORS.get(letters) or _END_ANCHORS[letters]).split()
        if not (others := [anchor for anchor in anchors if anchor != word]):
            return None
        sounds.append(
            Sound(letters, min(others, key=lambda anchor: anchor in avoiding), letters in _END_ANCHORS)
        )
    return sounds if "".join(sound.letters for sound in sounds) == word else None
