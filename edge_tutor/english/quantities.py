"""Fractions and clock times in English text, and the terms that they are found among."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from num2words import num2words

from edge_tutor.english.numbers import LARGEST_NUMBER, Number, number_name, numbers_among
from edge_tutor.english.text import plural

MOST_PARTS = 12  # a simple fraction's largest denominator

FRACTION = re.compile(r"(\d{1,2})/(\d{1,2})")
TIME = re.compile(r"(\d{1,2})[:.]([0-5]\d)")

_TERM = re.compile(
    r"\d{1,3}(?:,\d{3})+\b|(?<![\w-])-\d+|\d+(?:[:./]\d+)+|\d+(?:st|nd|rd|th)s?\b|\d+"
    r"|[^\W\d_]+(?:['\u2019][^\W\d_]+)*|[,.!?;]+|[+=]|(?<=[\d\s])[-*\N{MULTIPLICATION SIGN}](?=\s*\d)"
)
_SIGNS = {"+": "plus", "=": "equals", "*": "times", "\N{MULTIPLICATION SIGN}": "times"}
_PARTS = {"half": 2, "quarter": 4} | {
    num2words(parts, to=form): parts
    for parts in range(3, MOST_PARTS + 1)
    for form in ("ordinal", "ordinal_num")
}
_PARTS |= {plural(name): parts for name, parts in _PARTS.items()} | {"forth": 4, "forths": 4}
_PARTS |= {plural(number_name(parts)): parts for parts in (6, 8, 10, 12)}  # as "eighths" is heard
_LINKS = (["over"], ["out", "of", "the"], ["out", "of"], ["of", "the"], ["of"])
_MINUTES = {"half": 30, "1/2": 30, "quarter": 15, "1/4": 15}
_PAST, _TO = ("past", "pass", "passed", "after"), ("to", "till", "til", "until", "before")
_TWELVE = ("noon", "midday", "midnight")


class Term(NamedTuple):
    text: str  # in lower case and without apostrophes; any punctuation that ends a clause is ","
    start: int  # in characters
    end: int


class Mention(NamedTuple):
    value: str  # in the form in which answers are compared
    start: int  # index of its first term
    end: int  # index after its last


def terms(text: str) -> list[Term]:
    """Like words, but "3:30" and "1/2" stay whole, and signs and pauses are kept."""
    found = []
    for match in _TERM.finditer(text):
        term = match[0].lower()
        if term == "-":  # "5-6" is a count as often as a sum
            term = "minus" if text[match.start() - 1].isspace() else ","
        term = "," if term[0] in ",.!?;" else _SIGNS.get(term) or re.sub("[,'\u2019]", "", term)
        found.append(Term(term, *match.span()))
    return found


def spoken_terms(text: str) -> list[Term]:
    return [term for term in terms(text) if term.text != ","]


def spelt(term: str) -> str:
    """A numeral's name, or any other term as it is."""
    return number_name(int(term)) if term.isdecimal() and len(term) <= len(str(LARGEST_NUMBER)) else term


def fraction_name(count: int, parts: int) -> str:
    part = {2: "half", 4: "quarter"}.get(parts) or num2words(parts, to="ordinal")
    return f"{number_name(count)} {plural(part, count)}"


def time_name(hour: int, minutes: int) -> str:
    after = "o'clock" if minutes == 0 else f"{'oh ' if minutes < 10 else ''}{number_name(minutes)}"
    return f"{number_name(hour)} {after}"


def fractions_among(said: Sequence[str]) -> list[Mention]:
    """As "3/4", "three quarters", "a half" or "three out of four"."""
    numbers = numbers_among(said)
    starting, ending = {n.start: n for n in numbers}, {n.end: n for n in numbers}
    found = []
    for at, term in enumerate(said):
        count = ending.get(at)
        link = next((len(s) for s in _LINKS if list(said[at : at + len(s)]) == s), 0)
        if link > 1 and term == "out" and not count:  # "three slices out of four"
            count = ending.get(at - 1) or ending.get(at - 2)
        if written := FRACTION.fullmatch(term):
            found.append(Mention(f"{int(written[1])}/{int(written[2])}", at, at + 1))
        elif term in _PARTS and count:
            found.append(Mention(f"{count.value}/{_PARTS[term]}", count.start, at + 1))
        elif term in _PARTS and not term.endswith("s"):
            found.append(Mention(f"1/{_PARTS[term]}", at, at + 1))
        elif count and link and (parts := starting.get(at + link)):
            found.append(Mention(f"{count.value}/{parts.value}", count.start, parts.end))
    return found


def times_among(said: Sequence[str]) -> list[Mention]:
    """As "3:30", "three thirty", "half past three" or "three o'clock", on a twelve-hour clock."""
    numbers = {number.start: number for number in numbers_among(said)}
    found, at = [], 0
    while at < len(said):
        if time := _time_at(said, at, numbers):
            hour, minutes, end = time
            found.append(Mention(f"{(hour - 1) % 12 + 1}:{minutes:02}", at, end))
        at = time[2] if time else at + 1
    return found


def _time_at(said: Sequence[str], at: int, numbers: dict[int, Number]) -> tuple[int, int, int] | None:
    """The hour, the minutes and the index after them."""

    def term(index: int) -> str:
        return said[index] if index < len(said) else ""

    if (written := TIME.fullmatch(term(at))) and int(written[1]) < 24:
        return int(written[1]), int(written[2]), at + 1

    def hour_at(index: int) -> Number | None:
        """As "four", "four o'clock", "4:00" or "noon"."""
        if term(index) in _TWELVE:
            return Number(12, index, index + 1)
        written = re.fullmatch(r"(\d\d?)[:.]00", term(index))
        hour = Number(int(written[1]), index, index + 1) if written else numbers.get(index)
        return (
            hour._replace(end=hour.end + (term(hour.end) == "oclock")) if hour and hour.value <= 12 else None
        )

    if term(at) in _TWELVE:
        return 12, 0, at + 1
    if not (first := numbers.get(at)) and term(at) not in _MINUTES:
        return None
    value, end = (first.value, first.end) if first else (_MINUTES[term(at)], at + 1)
    link = end + term(end).startswith("minute")
    is_to = term(link) in _TO or (term(link) == "of" and value in (5, 10, 15, 20, 25))  # as Americans say it
    if (is_to or term(link) in _PAST) and (hour := hour_at(link + 1)) and 0 < value < 60:
        return (
            (hour.value, value, hour.end) if term(link) in _PAST else (hour.value - 1, 60 - value, hour.end)
        )
    if term(at) == "half" and (hour := hour_at(end)):  # as the British say it
        return hour.value, 30, hour.end
    if first and 100 <= value < 1300 and value % 100 < 60:  # a recogniser's "330"
        return value // 100, value % 100, end
    if not first or not 1 <= value < 24:
        return None
    if list(said[end : end + 3]) == ["and", "a", "half"]:
        return value, 30, end + 3
    if term(end) == "oclock":
        return value, 0, end + 1 + (term(end + 1) in _TWELVE)
    end += term(end) == ","  # "three... thirty"
    is_padded = term(end) in ("oh", "o", "zero")
    minutes = numbers.get(end + is_padded)
    if minutes and (minutes.value < 10 if is_padded else 10 <= minutes.value < 60):
        return value, minutes.value, minutes.end
    return None
