"""The sounds of English, each anchored in a word with a picture. In a line, `/m/` is the sound itself."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple


class SpeechSound(NamedTuple):
    phones: str  # as the CMU Pronouncing Dictionary writes them
    anchors: tuple[str, ...]
    place: Literal["start", "middle", "end"]  # of the sound in each anchor


_AT_THE_START = {
    "a": "AE: apple ant", "b": "B: ball bear", "k": "K: kite key", "d": "D: duck door",
    "e": "EH: egg elephant", "f": "F: fish foot", "g": "G: goat guitar", "h": "HH: house horse",
    "i": "IH: insect iguana", "j": "JH: juice jacket", "l": "L: lion leaf", "m": "M: moon mouse",
    "n": "N: nose nest", "o": "AA: octopus otter", "p": "P: pizza pear", "r": "R: rabbit robot",
    "s": "S: sun sock", "t": "T: tiger turtle", "u": "AH: umbrella onion", "v": "V: van violin",
    "w": "W: worm web", "y": "Y: yarn yoyo", "z": "Z: zebra", "qu": "K W: queen", "ch": "CH: cheese chair",
    "sh": "SH: sheep shoe", "th": "TH: thumb thread", "ow": "AW: owl", "yoo": "Y UW: unicorn",
    "ear": "IH R: ear",
}  # fmt: skip
_IN_THE_MIDDLE = {
    "ai": "EY: snail train", "oa": "OW: boat goat", "oo": "UW: moon spoon", "uu": "UH: book foot",
    "oi": "OY: coin", "aw": "AO: saw ball", "dh": "DH: feather",
}  # fmt: skip
_AT_THE_END = {
    "x": "K S: box fox", "ng": "NG: ring wing", "ee": "IY: bee tree", "igh": "AY: pie fly",
    "ar": "AA R: car star", "or": "AO R: door dinosaur", "er": "ER: tiger flower", "air": "EH R: chair bear",
}  # fmt: skip
_PLACES: dict[Literal["start", "middle", "end"], dict[str, str]] = {
    "start": _AT_THE_START,
    "middle": _IN_THE_MIDDLE,
    "end": _AT_THE_END,
}

SOUNDS = {
    name: SpeechSound(entry.partition(":")[0], tuple(entry.partition(":")[2].split()), place)
    for place, table in _PLACES.items()
    for name, entry in table.items()
}
LONE_SOUND = re.compile(rf"(?<![\w/])/({'|'.join(SOUNDS)})/(?![\w/])")


def anchor_of(sound: str, avoiding: Collection[str] = ()) -> str:
    return min(SOUNDS[sound].anchors, key=lambda anchor: anchor in avoiding)


def as_in(sound: str, avoiding: Collection[str] = ()) -> str:
    """For example, "/m/, as in moon"."""
    return f"/{sound}/, as in {anchor_of(sound, avoiding)}"
