"""Wrong answers to offer beside a right one that is no whole number."""

import difflib
import random
from string import ascii_lowercase

from edge_tutor.teaching.answers import kind_of, parts_of
from edge_tutor.teaching.numbers import CHOICES_SHOWN
from edge_tutor.teaching.pictures import PICTURES

_LETTERS_THAT_LOOK_ALIKE = ("bdpq", "mnuw", "aceo", "iljt", "fhkr", "gsyz", "vxyw")


def among_near_misses(answer: str) -> list[str]:
    """The answer and a few like it, in an order that does not give it away. Empty if none are known."""
    values = list(dict.fromkeys([answer, *_near(answer)]))[:CHOICES_SHOWN]
    random.Random(answer).shuffle(values)
    return values if len(values) > 1 else []


def look_alikes(word: str) -> list[str]:
    """Names of pictures."""
    return [other for other in difflib.get_close_matches(word, PICTURES, n=6, cutoff=0.3) if other != word]


def _near(answer: str) -> list[str]:
    match kind_of(answer):
        case "fraction":
            count, parts = parts_of(answer)
            pairs = [(parts - count, parts), (count, parts + 1), (count + 1, parts + 1), (count, parts + 2)]
            return [f"{a}/{b}" for a, b in pairs if a > 0 and a * parts != b * count]
        case "time":
            hour, minutes = parts_of(answer)
            return [f"{h}:{m:02}" for h in (hour, hour % 12 + 1) for m in (minutes, (minutes + 30) % 60)]
        case "letter":
            return list(next((like for like in _LETTERS_THAT_LOOK_ALIKE if answer in like), ascii_lowercase))
    return look_alikes(answer) if answer in PICTURES else []
