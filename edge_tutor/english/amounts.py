"""Numbers with all that is attached to them: a sign, a part, millions, and units."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from num2words import num2words

from edge_tutor.english.numbers import Number, number_name, numbers_among
from edge_tutor.english.quantities import FRACTION, fraction_name, fractions_among, spelt
from edge_tutor.english.units import COUNT, HUNDREDS, ONES, SMALLER, TENS, MeasuringUnit, unit_named

Attachment = Literal["", "sign", "part", "size"]

_NUMERAL = re.compile(r"-?\d{1,6}(\.\d{1,6})?|\d{1,6}0{6}")
_HUGE = re.compile(r"(m|b|tr|quadr|z|gaz|baz|baj|j|squ)illions?")
_SOME = (
    "a bit",
    "a little bit",
    "a little",
    "some",
    "half",
    "a halve",
)  # after "and"; each is taken as a half
_SMALL_PARTS = {"twentieths": 20, "hundredths": 100, "thousandths": 1000}
_NO_PARTS = {"of", "sixes", "eights", "tens", "twelves"}  # as "sixths" is misheard, but not in an amount
_ARTICLES = ("a", "an")


class Measurement(NamedTuple):
    number: Fraction
    unit: MeasuringUnit | None


class Amount(NamedTuple):
    measures: tuple[Measurement, ...]  # "an hour and ten minutes" has two, on one scale
    start: int  # index of its first term
    end: int  # index after its last
    attachment: Attachment = ""

    @property
    def unit(self) -> MeasuringUnit | None:
        """The smallest that is named."""
        return min((unit for _, unit in self.measures if unit), default=None)

    @property
    def number(self) -> Fraction:
        return self.of(self.unit) or Fraction(0)

    def of(self, unit: MeasuringUnit | None) -> Fraction | None:
        """How many of `unit` it comes to. None if that is on another scale."""
        if not (unit and self.unit):
            return self.measures[0].number
        total = sum(count * (own or ONES).size for count, own in self.measures)
        return Fraction(total, unit.size) if unit.scale == self.unit.scale else None


def amounts_among(
    said: Sequence[str], scales: Collection[str] = (), numbers: Sequence[Number] | None = None
) -> list[Amount]:
    """`scales` settle a unit with two meanings. `numbers` are the whole ones, if they are already known."""
    reader = _Reader(said, scales, numbers_among(said) if numbers is None else numbers)
    found, at = [], 0
    while at < len(said):
        if amount := reader.amount_at(at):
            found.append(amount)
        at = amount.end if amount else at + 1
    return found


def as_said(said: Sequence[str]) -> str:
    """An amount's terms in words, so that it can be said back and is not taken for a whole number."""
    parts = []
    for at, term in enumerate(said):
        if (written := FRACTION.fullmatch(term)) and int(written[2]) > 1:
            link = "and " if at and said[at - 1].isdecimal() else ""
            parts.append(link + re.sub("^one ", "a ", fraction_name(int(written[1]), int(written[2]))))
        elif _NUMERAL.fullmatch(term):
            whole, _, digits = term.lstrip("-").partition(".")
            name = number_name(int(whole)) + (" point " + " ".join(map(num2words, digits)) if digits else "")
            parts.append(f"negative {name}" if term[0] == "-" else name)
        elif term != ",":
            parts.append(spelt(term))
    return " ".join(parts)


class _Count(NamedTuple):
    value: Fraction
    end: int
    attachment: Attachment = ""


class _Reader:
    def __init__(self, said: Sequence[str], scales: Collection[str], numbers: Sequence[Number]) -> None:
        self._said, self._scales = said, scales
        self._numbers = {number.start: number for number in sorted(numbers, key=lambda number: number.end)}
        self._fractions = {
            start: _Count(Fraction(value), end, "part")
            for value, start, end in fractions_among(said)
            if not value.endswith("/0") and _NO_PARTS.isdisjoint(said[start:end])
        }

    def amount_at(self, at: int) -> Amount | None:
        if not (count := self._signed(at)):
            return None
        value, end, attachment = count
        if not (named := self._unit_after(end, value)):
            place = HUNDREDS if value % 100 == 0 else TENS
            if not value or value % 10 or not self._next_measure(end, place, bare=False):
                return Amount((Measurement(value, None),), at, end, attachment)
            value, named = value / place.size, (place, end)  # "one hundred, two tens"
        unit, end = named
        if unit == TENS and value > 100 and 0 < value % 100 < 10:  # "three hundred four tens"
            value = value // 100 * 10 + value % 100
        if self._term(end) == "and" and not attachment and (part := self._part(end + 1)):
            value, end, attachment = value + part.value, part.end, "part"  # "an hour and a half"
        measures = [Measurement(value, unit)]
        while following := self._next_measure(end, measures[-1].unit or unit):
            measures.append(following[0])
            end = following[1]
        return Amount(tuple(measures), at, end, attachment)

    def _term(self, at: int) -> str:
        return self._said[at] if 0 <= at < len(self._said) else ""

    def _unit(self, at: int) -> MeasuringUnit | None:
        return unit_named(self._term(at), self._scales)

    def _unit_after(self, at: int, value: Fraction) -> tuple[MeasuringUnit, int] | None:
        """And the index after it."""
        if value.denominator > 1:  # "a quarter of an hour"
            at += self._term(at) == "of"
            at += self._term(at) in _ARTICLES
        if value == 1 and self._term(at) == "ten":  # "one ten" alone may be 110
            is_place_value = self._term(at + 1) == "and" or self._term(at + 2) == "ones"
            return (TENS, at + 1) if is_place_value or self._term(at + 3) == "ones" else None
        at += self._term(at) == "whole"
        return (unit, at + 1) if (unit := self._unit(at)) else None

    def _next_measure(
        self, at: int, larger: MeasuringUnit, *, bare: bool = True
    ) -> tuple[Measurement, int] | None:
        start = at + (self._term(at) == ",")
        start += self._term(start) == "and"
        if not (count := self._unsigned(start)) or count.attachment:
            return None
        unit = unit_named(self._term(count.end), [larger.scale])
        if larger.scale == COUNT and count.value == 1 and self._term(count.end) in ("ten", "one"):
            unit = TENS if self._term(count.end) == "ten" else ONES
        if unit:
            is_more = unit.scale == larger.scale and (
                unit.size < larger.size or (larger, unit) == (ONES, TENS)
            )
            is_said_again = self._term(at) == "," and count.value * unit.size >= larger.size
            return (Measurement(count.value, unit), count.end + 1) if is_more and not is_said_again else None
        smaller = SMALLER.get(larger) if bare and self._term(at) != "," else None
        if smaller and count.value * smaller.size < larger.size:
            return Measurement(count.value, smaller), count.end
        return None

    def _signed(self, at: int) -> _Count | None:
        is_signed = self._term(at) in ("negative", "minus")
        is_parted = self._term(at) == "negative" and self._term(at + 1) == ","
        if not (count := self._unsigned(at + is_signed + is_parted)):
            return None
        if list(self._said[count.end : count.end + 2]) == ["below", "zero"]:
            return _Count(-count.value, count.end + 2, "sign")
        return _Count(-count.value, count.end, "sign") if is_signed else count

    def _unsigned(self, at: int) -> _Count | None:
        if not (count := self._before_any_millions(at)):
            return None
        if parts := _SMALL_PARTS.get(self._term(count.end)):
            return _Count(count.value / parts, count.end + 1, "part")
        if self._term(count.end) == "k":
            return _Count(count.value * 1000, count.end + 1, "size")
        if _HUGE.fullmatch(self._term(count.end)):
            return _Count(count.value * 10**6, count.end + 1, "size")
        return count

    def _before_any_millions(self, at: int) -> _Count | None:
        term, number = self._term(at), self._numbers.get(at)
        is_coins = number and self._unit(number.end)
        if (fraction := self._fractions.get(at)) and not is_coins:
            is_a_coin = self._unit(at) and self._term(at + 1) != "of"
            return None if is_a_coin or (term.endswith(("th", "rd")) and not number) else fraction
        if number:
            return self._with_its_part(number)
        if term in _ARTICLES and (self._unit(at + 1) or _HUGE.fullmatch(self._term(at + 1))):
            return _Count(Fraction(1), at + 1)
        if term in ("dozen", "dollar", "pound") and (term == "dozen" or at + 1 in self._numbers):
            return _Count(Fraction(1), at)  # its "a" was swallowed
        if term in _ARTICLES and at + 1 not in self._numbers:
            return self._fractions.get(at + 1)
        if _NUMERAL.fullmatch(term):
            value = Fraction(term)
            return _Count(value, at + 1, "sign" if value < 0 else "part" if "." in term else "size")
        return self._decimals(at)

    def _with_its_part(self, number: Number) -> _Count:
        end = number.end
        part = self._decimals(end) or (self._fractions.get(end) if "/" in self._term(end) else None)
        is_of_things = self._term(end).endswith("s") and not self._unit(end)  # "four apples and a half"
        link = end + (is_of_things or self._term(end) == ",")
        if not part and self._term(link) == "and":
            part = self._part(link + 1)
        if not part:
            return _Count(Fraction(number.value), end)
        return _Count(number.value + part.value, part.end, "part")

    def _part(self, at: int) -> _Count | None:
        """What follows the "and" of "six and a half"."""
        if part := self._fractions.get(at + (self._term(at) in _ARTICLES)):
            is_coins = "dollars" in self._scales and self._term(part.end - 1) == "quarters"
            return None if is_coins or self._term(part.end) == "of" else part
        ends = [end for end in range(at + 1, at + 4) if " ".join(self._said[at:end]) in _SOME]
        end = min(max(ends, default=at), len(self._said))
        is_all_of_it = self._term(end) in ("", ",", "more") or self._unit(end)  # not "six and some birds"
        return _Count(Fraction(1, 2), end, "part") if ends and is_all_of_it else None

    def _decimals(self, at: int) -> _Count | None:
        """As "point two five"."""
        if self._term(at) not in ("point", "dot"):
            return None
        digits, end = "", at + 1
        while len(digits) < 6 and ((number := self._numbers.get(end)) or self._term(end) in ("oh", "o")):
            digits, end = (digits + str(number.value), number.end) if number else (digits + "0", end + 1)
        return _Count(Fraction(f"0.{digits}"), end, "part") if digits else None
