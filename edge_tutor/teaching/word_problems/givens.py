"""The quantities that a word problem gives, with what each counts and the part that it plays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from edge_tutor.english.numbers import Number, numbers_among
from edge_tutor.english.text import words
from edge_tutor.teaching.word_problems.clauses import Clause
from edge_tutor.teaching.word_problems.nouns import counted_at, currency_before, is_plural, stem

# An amount; the amount in each group; how much more or less one amount is than another; how many times it.
GivenRole = Literal["amount", "each", "gap", "factor"]

_NAMING = frozenset(words("room class grade year number level chapter table team platform aged age"))
_OF_A_TIME = frozenset(words("o'clock am pm"))
_BEFORE_THE_PRONOUN_ONE = frozenset(words("each every no this that other the which any another little big"))
_AFTER_THE_PRONOUN_ONE = frozenset(words("day morning night afternoon evening time another"))
_PER = frozenset(words("each every per apiece"))
_PERIODS = frozenset(words("day night week month year hour minute"))
_PREPOSITIONS = frozenset(words("in on to for into at from with by"))
_COMPARING = frozenset(
    words("more fewer less older younger taller shorter longer heavier lighter higher lower further farther")
)
_FACTORS = {
    "twice": (2, "Twice means 2 times."),
    "double": (2, "Double means 2 times."),
    "doubled": (2, "Double means 2 times."),
    "doubles": (2, "Double means 2 times."),
    "triple": (3, "Triple means 3 times."),
    "half": (2, "Half means sharing into 2 equal parts."),
}


@dataclass(frozen=True, eq=False)
class Given:
    value: int
    clause: Clause
    start: int  # in the problem's text
    end: int
    noun: str = ""
    phrase: str = ""  # the noun, with the words that tell it from others
    role: GivenRole = "amount"
    is_optional: bool = False  # it is no surprise if the answer does not need it
    fact: str = ""  # what a child must know, if the story does not give the number itself
    per: str = ""  # then, the unit that has this many

    @property
    def unit(self) -> str:
        return stem(self.noun)


def is_comparing(clause: Clause) -> bool:
    return clause.has(*_COMPARING)


def has_other_numbers(clause: Clause) -> bool:
    """Fractions, decimals and percentages, which may be needed and cannot be used."""
    return any(re.fullmatch(r"\d+([./]\d+|%)", word) for word in clause.said)


def givens_in(clause: Clause) -> list[Given]:
    found_in_order = sorted(_numbers(clause), key=lambda number: number.start)
    numbers = [number for number in found_in_order if _is_a_quantity(clause, number)]
    rates = _rates(clause.said, numbers)
    found = [_given(clause, number, is_a_rate=number in rates) for number in numbers]
    return sorted([*found, *_factors(clause)], key=lambda given: given.start)


def _numbers(clause: Clause) -> Iterator[Number]:
    said = clause.said
    numbers = numbers_among(said)
    yield from numbers
    for at, word in enumerate(said):
        if (
            word == "another"
            and said[at + 1 :]
            and all(number.start > at + 2 or number.end <= at for number in numbers)
        ):
            yield Number(1, at, at + 1)
        if word == "dozen" and all(number.end != at for number in numbers) and said[at - 1] != "many":
            is_half = "half" in said[max(0, at - 2) : at]
            yield Number(6 if is_half else 12, at, at + 1)


def _is_a_quantity(clause: Clause, number: Number) -> bool:
    said = ("", *clause.said, "")
    before, first, after = said[number.start], said[number.start + 1], said[number.end + 1]
    if first == "one" and (before in _BEFORE_THE_PRONOUN_ONE or after in _AFTER_THE_PRONOUN_ONE):
        return False
    is_a_time = after in _OF_A_TIME or re.match(r" ?[ap]\.m", _text_after(clause, number))
    return not (
        is_a_time or (before in ("in", "of", "year") and 1800 < number.value < 2100 and not is_plural(after))
    )


def _text_after(clause: Clause, number: Number) -> str:
    return clause.text[clause.tokens[number.end - 1].end :]


def _given(clause: Clause, number: Number, *, is_a_rate: bool) -> Given:
    said, after = clause.said, clause.said[number.end :]
    noun, phrase = counted_at(said, number.end, is_one=number.value == 1)
    if currency := currency_before(said, number.start):
        noun = phrase = currency
    role: GivenRole = "each" if is_a_rate else "amount"
    reach = next((at for at, word in enumerate(after) if numbers_among([word])), len(after))
    if after[:1] == ("times",) and not {"as", "more", "the", "that"}.isdisjoint(after[1:2]):
        role, noun, phrase = "factor", "", ""
    elif _is_a_gap(said[: number.start], after[:reach]):
        role = "gap"
    is_a_name = bool(number.start) and said[number.start - 1] in _NAMING and not noun
    is_an_adjective = _text_after(clause, number).startswith("-")  # "a 6-year-old"
    fact = (
        {6: "Half a dozen is 6.", 12: "A dozen is 12."}[number.value] if said[number.start] == "dozen" else ""
    )
    span = clause.tokens[number.start].start, clause.tokens[number.end - 1].end
    is_optional = is_a_name or is_an_adjective or number.value == 1
    return Given(number.value, clause, *span, noun, phrase, role, is_optional, fact)


def _is_a_gap(before: Sequence[str], after: Sequence[str]) -> bool:
    """As in "3 more cats than", "3 years older" and "led by 3", but not "3 more came"."""
    comparatives = _COMPARING.intersection(after[:3])
    by = before[-1:] == ("by",) and not {"led", "leads", "won", "wins", "lost", "beat", "beats"}.isdisjoint(
        before
    )
    return by or bool(comparatives and ("than" in after or comparatives != {"more"}))


def _rates(said: Sequence[str], numbers: Sequence[Number]) -> set[Number]:
    """Those that a word such as "each" spreads over several groups."""
    rates = {each for each in numbers if each.start > 1 and _follows_groups(said, each)}
    for at, word in enumerate(said):
        is_per_period = word in ("a", "an") and at + 1 < len(said) and said[at + 1] in _PERIODS
        if not (word in _PER or (is_per_period and said[at - 1] not in ("for", "in"))):
            continue
        before = [number for number in numbers if number.end <= at]
        after = [number for number in numbers if number.start > at]
        if said[at + 1 : at + 2] == ("of",) and after and after[0].start <= at + 3:  # "each of the 3 boxes"
            after = after[1:]
        follows_it = (
            word != "each"
            or said[at - 1] in _PREPOSITIONS
            or not after
            or said[at + 1] in ("day", ",", "and", "but")
        )
        rates |= set(before[-1:] if before and follows_it else after)
    return rates


def _follows_groups(said: Sequence[str], number: Number) -> bool:
    """The 5 of "3 bags of 5" and of "in rows of 5"."""
    return said[number.start - 1] == "of" and is_plural(said[number.start - 2])


def _factors(clause: Clause) -> Iterator[Given]:
    for at, token in enumerate(clause.tokens):
        if token.text in _FACTORS and "dozen" not in clause.said[at + 1 : at + 3]:
            value, fact = _FACTORS[token.text]
            is_optional = not clause.has("as", "of", "that", "the")  # "a double bed"
            yield Given(value, clause, token.start, token.end, "", "", "factor", is_optional, fact)
