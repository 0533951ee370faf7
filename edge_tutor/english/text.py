"""Words and sentences in English text."""

import re
import unicodedata
from collections.abc import Iterable

_WORD = re.compile(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)*")
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_STRUCK_THROUGH = str.maketrans("øłđ", "old")  # Unicode does not part these from their marks
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_SAME_IN_PLURAL = {"fish", "sheep", "deer", "dice"}
_IRREGULAR_PLURALS = {
    "mouse": "mice", "foot": "feet", "tooth": "teeth", "ox": "oxen", "goose": "geese", "child": "children",
    "knife": "knives", "loaf": "loaves", "shelf": "shelves", "elf": "elves", "calf": "calves",
}  # fmt: skip


def words(text: str) -> list[str]:
    """The words and numerals of a text, in lower case and without punctuation."""
    return _WORD.findall(_THOUSANDS_COMMA.sub("", with_plain_apostrophes(text.lower())))


def with_plain_apostrophes(text: str) -> str:
    """Keyboards give several marks for one."""
    return text.translate(_APOSTROPHES)


def unaccented(text: str) -> str:
    parted = unicodedata.normalize("NFD", text).translate(_STRUCK_THROUGH)
    return "".join(each for each in parted if not unicodedata.combining(each))


def plural(noun: str, count: int = 2) -> str:
    if count == 1 or noun in _SAME_IN_PLURAL:
        return noun
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    if changed := re.fullmatch(r"(lea|hal|wol|scar)f|(.*)man", noun):
        return f"{changed[1]}ves" if changed[1] else f"{changed[2]}men"
    return _IRREGULAR_PLURALS.get(
        noun, noun + ("es" if noun.endswith(("s", "x", "ch", "sh", "ato")) else "s")
    )


def and_list(names: Iterable[str]) -> str:
    """As "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+(?=[^\W_])", text.strip()) if part]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
