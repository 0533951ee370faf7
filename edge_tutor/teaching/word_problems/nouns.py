"""What a number counts."""

import re
from collections.abc import Sequence

from edge_tutor.english.text import words
from edge_tutor.teaching.word_problems.verbs import is_verb

SMALL_WORDS = frozenset(
    words(
        """a about after again all already also altogether an and another any apiece around as at away back
        before between but by do does did each equally every fewer for from he her here him his how i if in
        into it its left less long many me more much my now of off on only onto or other our out over per she
        so some still than that the their them then there these they this those to today together too up us
        we what when which while who with yesterday you your"""
    )
)
_PLURALS = {
    "children": "child", "people": "person", "men": "man", "women": "woman", "mice": "mouse", "feet": "foot",
    "teeth": "tooth", "geese": "goose", "leaves": "leaf", "shelves": "shelf", "wolves": "wolf",
    "loaves": "loaf", "fish": "fish", "goldfish": "goldfish", "sheep": "sheep", "deer": "deer",
    "dice": "dice",
}  # fmt: skip
_UNITS = {
    "$": "dollars", "£": "pounds", "€": "euros", "¢": "cents", "p": "pence", "pence": "pence",
    "cm": "centimetres", "m": "metres", "km": "kilometres", "g": "grams", "kg": "kilograms",
    "ml": "millilitres", "l": "litres",
}  # fmt: skip
_MOST_WORDS = 3


def stem(word: str) -> str:
    """The same for a noun's singular and plural, and for its spellings. It need not be a word."""
    word = _UNITS.get(word, word).replace("meter", "metre").replace("liter", "litre")
    word = "cent" if word in ("penny", "pennies", "pence") else _PLURALS.get(word, word)
    return re.sub(r"(?<=..)(ies|es|ie|y|e|(?<!s)s)$", "", word)


_MEASURES = frozenset(
    map(
        stem,
        [*_UNITS, *words("inch foot yard mile ounce gallon second minute hour day week month year degree")],
    )
)


def is_a_measure(unit: str) -> bool:
    """Of money, length, time and the like, which are not drawn as things."""
    return unit in _MEASURES


def is_plural(word: str) -> bool:
    return word in _PLURALS or word in _UNITS or bool(re.fullmatch(r"[^\W\d]+[^\Wsui\d]s", word))


def counted_at(said: Sequence[str], start: int, *, is_one: bool = False) -> tuple[str, str]:
    """The noun after a number, and its phrase, as "packs" and "big packs of gum". Either may be empty."""
    while start < len(said) and said[start] in ("more", "fewer", "less", "other", "extra", "dozen"):
        start += 1
    phrase: list[str] = []
    for at in range(start, min(len(said), start + _MOST_WORDS)):
        word = said[at]
        is_a_noun = is_plural(word) and not is_one
        if word in SMALL_WORDS or not (word.isalpha() or word in _UNITS):
            break
        if is_verb(said, at) and not (is_a_noun and word not in ("has", "was")):
            break
        phrase.append(_UNITS.get(word, word))
        if is_a_noun:
            rest = said[at + 1 : at + 4]
            has_contents = (
                rest[:1] == ("of",) and rest[1:] and rest[1].isalpha() and rest[1] not in SMALL_WORDS
            )
            ends_there = not rest[2:] or rest[2] in SMALL_WORDS or not rest[2].isalpha()
            return phrase[-1], " ".join([*phrase, *(rest[:2] if has_contents and ends_there else ())])
    return phrase[-1] if is_one and phrase else "", " ".join(phrase)


def currency_before(said: Sequence[str], at: int) -> str:
    return _UNITS[said[at - 1]] if at and said[at - 1] in ("$", "£", "€") else ""
