"""Whole numbers in English text."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from num2words import num2words

from edge_tutor.english.text import words

LARGEST_NUMBER = 999_999

_VALUES: dict[str, int] = {num2words(n): n for n in (*range(20), *range(20, 100, 10))}
_ORDINALS: dict[str, int] = {num2words(n, to="ordinal"): n for n in (*range(1, 20), *range(20, 101, 10))}
_ORDINAL_NUMERAL = re.compile(r"(\d{1,3})(?:st|nd|rd|th)")
_SCALES = (("thousand", 1000), ("hundred", 100))


class Number(NamedTuple):
    value: int
    start: int  # index of its first word
    end: int  # index after its last


@lru_cache(maxsize=4096)
def number_name(number: int) -> str:
    return str(num2words(number)).replace(",", "").replace("-", " ")


def numbers_among(said: Sequence[str]) -> list[Number]:
    """Each whole number, whether a numeral or spelt out over several words."""
    found, index = [], 0
    while index < len(said):
        value, end = _spelt_out(said, index, _SCALES)
        if end > index:
            found.append(Number(value, index, end))
        index = max(end, index + 1)
    return found


def numbers_in(text: str) -> list[int]:
    return [number.value for number in numbers_among(words(text))]


def ordinal_name(number: int) -> str:
    return str(num2words(number, to="ordinal")).replace("-", " ")


def ordinals_among(said: Sequence[str]) -> list[Number]:
    """As "third", "21st" or "twenty first"."""
    found = []
    for at, term in enumerate(said):
        if written := _ORDINAL_NUMERAL.fullmatch(term):
            found.append(Number(int(written[1]), at, at + 1))
        elif value := _ORDINALS.get(term):
            tens = _VALUES.get(said[at - 1], 0) if at and value < 10 else 0
            found.append(Number(tens + value, at - 1, at + 1) if tens >= 20 else Number(value, at, at + 1))
    return found


def _spelt_out(said: Sequence[str], start: int, scales: Sequence[tuple[str, int]]) -> tuple[int, int]:
    """The number that begins at `start` and the index after it, which is `start` if there is none."""

    def at(index: int) -> str:
        return said[index] if index < len(said) else ""

    if not scales:
        if at(start).isdecimal() and len(at(start)) <= len(str(LARGEST_NUMBER)):
            return int(at(start)), start + 1
        if (value := _VALUES.get(at(start))) is None:
            return 0, start
        units = _VALUES.get(at(start + 1), 0)
        return (value + units, start + 2) if value >= 20 and 0 < units < 10 else (value, start + 1)
    (name, size), smaller = scales[0], scales[1:]
    count, end = _spelt_out(said, start, smaller)
    if at(end) != name:
        return count, end
    rest_start = end + 1 + (at(end + 1) == "and")
    rest, rest_end = _spelt_out(said, rest_start, smaller)
    if rest_end == rest_start or rest >= size:
        rest, rest_end = 0, end + 1
    return (count or 1) * size + rest, rest_end
