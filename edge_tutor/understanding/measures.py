"""What an amount comes to, in the unit that a question or its answer is in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from edge_tutor.english.amounts import Amount, amounts_among, as_said
from edge_tutor.english.numbers import Number
from edge_tutor.english.phrasing import HEDGES
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.text import plural
from edge_tutor.english.units import COUNT, ONES, MeasuringUnit, unit_named, units_named
from edge_tutor.teaching.grading import Difference
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_mention import AnswerMention

_COUNTED = re.compile(r"\bhow many (?:(?:more|fewer|less|whole|full|extra|square) )*(\w+)")
_IN_A_UNIT = re.compile(r"\bin (\w+)$|^in (\w+)|\banswer in (\w+)")
_MEASURED = re.compile(
    r"\bhow (?!many)\w+|\b(cost|price|change|length|height|weight|mass|perimeter|total|worth)\b"
)
_COINS = re.compile(r"\b(nickel|dime|cent|dollar)s?\b")
_BEFORE_A_SIGN = HEDGES | {",", "its", "is", "it", "be", "equals", "thats", "get", "got", "answers", "makes"}


class _Wording(NamedTuple):
    units: tuple[MeasuringUnit, ...]  # that the answer may be in, the likeliest first
    counted: str  # the word after "how many"
    amounts: tuple[Amount, ...]
    scales: frozenset[str]


def asks_for_a_measure(question: Question) -> bool:
    return bool(_wording(question.spoken).units)


def number_amounts(said: Sequence[str], numbers: Sequence[Number], question: Question) -> list[AnswerMention]:
    """For a question whose answer is a whole number. What is no whole number is kept in words."""
    wording, answer, found = _wording(question.spoken), int(question.answer), []
    for amount in _without_false_signs(said, numbers, wording):
        first = next((number for number in numbers if number.start == amount.start), None)
        is_counted = first and wording.counted in (said[amount.end - 1], plural(said[amount.end - 1]))
        if first and is_counted and amount.end == first.end + 1:  # "two halves", to "how many halves?"
            found.append(AnswerMention(str(first.value), first.start, first.end))
        elif mention := _as_a_number(amount, said, first, wording, answer):
            found.append(mention)
    return found


def option_amounts(said: Sequence[str], options: Sequence[str], question: Question) -> list[AnswerMention]:
    """For answers such as "30 minutes". An equal amount is that answer, and any other is a wrong one."""
    scales = _wording(f"{question.spoken} {question.answer}").scales
    offered = {option: amount for option in options if (amount := _whole_amount(option, scales))}
    right, wording, found = offered.get(question.answer), _wording(question.spoken), []
    for amount in _without_false_signs(said, None, wording._replace(scales=scales)):
        named, terms = _named_by(amount, offered, wording), said[amount.start : amount.end]
        if len(named) == 1:
            found.append(AnswerMention(named[0], amount.start, amount.end))
        elif named or _is_read_back(amount, wording) or _is_a_moment(terms):
            continue
        elif right or amount.attachment:
            differs_by = _difference(amount, right.number) if right else ""
            found.append(AnswerMention(as_said(terms), amount.start, amount.end, differs_by))
    return found


def _as_a_number(
    amount: Amount, said: Sequence[str], first: Number | None, wording: _Wording, answer: int
) -> AnswerMention | None:
    terms, units = said[amount.start : amount.end], wording.units
    if not units and amount.unit and amount.unit.scale == COUNT and amount.unit.size != 2:
        units = (ONES,)
    elif not units and amount.unit:  # "six feet" may be the six feet of an ant
        units = (amount.unit, *(unit for _, unit in amount.measures if unit))
        units += (ONES,) if amount.unit.scale == COUNT else ()
        if terms[0] in ("a", "an"):
            return None
    values = [amount.of(unit) for unit in units] if amount.unit else [amount.number]
    if wording.units and wording.units[0].scale == COUNT and len(amount.measures) > 1:
        values = [count for count, unit in amount.measures if unit == units[0]] or values  # tens in 47
    if amount.unit and amount.unit.scale == COUNT and units[0].scale != COUNT:  # "four tens" of anything
        values = [amount.of(ONES)]
    value = Fraction(answer) if answer in values else values[0]
    is_as_said = first and value == first.value and len(amount.measures) == 1 and not amount.attachment
    if first and is_as_said:
        return AnswerMention(str(first.value), first.start, first.end)
    is_a_share = said[amount.end : amount.end + 1] == ["of"] or terms in (["half"], ["a", "half"])
    is_working = amount.attachment == "part" and is_a_share  # "half of twelve"
    if is_working or _is_read_back(amount, wording) or (value != answer and _is_a_moment(terms)):
        return AnswerMention("", amount.start, amount.end)
    differs_by = "" if value == answer else _difference(amount, Fraction(answer))
    is_whole = value is not None and value.denominator == 1 and 0 <= value < 10**6
    is_a_count = not amount.unit or amount.unit.scale == COUNT
    if value == answer or (is_whole and is_a_count):
        return AnswerMention(str(value), amount.start, amount.end, differs_by and "size")
    if len(terms) == 1 and "." in terms[0] and not differs_by:  # a recogniser writes "three, seven" so too
        return None
    return AnswerMention(as_said(terms), amount.start, amount.end, differs_by)


def _difference(amount: Amount, right: Fraction) -> Difference:
    number = amount.measures[0].number
    is_near: dict[Difference, bool] = {
        "sign": -number == right,
        "part": right in (int(number), number * 10 if number < 1 else None),
        "size": number == right * 10**6,
        "": False,
    }
    return amount.attachment if is_near[amount.attachment] else "unit" if number == right else ""


def _named_by(amount: Amount, offered: Mapping[str, Amount], wording: _Wording) -> list[str]:
    same = [name for name, each in offered.items() if each.measures == amount.measures]
    if same or _is_read_back(amount, wording):
        return same
    equal = [name for name, each in offered.items() if each.unit or not amount.unit]
    return [name for name in equal if amount.of(offered[name].unit) == offered[name].number]


def _is_read_back(amount: Amount, wording: _Wording) -> bool:
    """ "One hour" is no answer to "How many minutes are in an hour?", nor "four tens" to "4 times 10"."""
    if not amount.unit:
        return bool(amount.attachment) and any(each.measures == amount.measures for each in wording.amounts)
    bare = [each.number for each in wording.amounts if not each.unit]
    is_the_product = amount.unit.scale == COUNT and set(bare) == {amount.number, amount.unit.size}
    return is_the_product or any(each.measures == amount.measures for each in wording.amounts)


def _is_a_moment(terms: Sequence[str]) -> bool:
    return terms[0] == "a" and terms[-1] in ("minute", "second", "sec")


def _without_false_signs(
    said: Sequence[str], numbers: Sequence[Number] | None, wording: _Wording
) -> Iterator[Amount]:
    """ "Minus" is a sign only where it starts an answer, and not before a number from the question."""
    given = {each.number for each in wording.amounts}
    plain = list(said)
    for amount in amounts_among(said, wording.scales, numbers) if "minus" in said else ():
        starts_it = not amount.start or said[amount.start - 1] in _BEFORE_A_SIGN
        if said[amount.start] == "minus" and (not starts_it or -amount.number in given):
            plain[amount.start] = "subtract"
    yield from amounts_among(plain, wording.scales, numbers)


def _whole_amount(option: str, scales: frozenset[str]) -> Amount | None:
    said = answer_words(option)
    whole = [each for each in amounts_among(said, scales) if each.end - each.start == len(said)]
    return whole[0] if whole and (whole[0].unit or len(said) > 1) else None


@lru_cache(256)
def _wording(spoken: str) -> _Wording:
    said = answer_words(spoken)
    text = " ".join(said)
    scales = {"dollars"} if _COINS.search(text) and "euro" not in text else set()
    scales |= {units[0].scale for word in said if len(units := units_named(word)) == 1 and len(word) > 1}
    scales -= set() if _COINS.search(text) else {"dollars"}  # a quarter of a pie
    scales |= {"ounces"} if re.search(r"\b(weigh|heav)", text) else set()
    amounts = tuple(amounts_among(said, scales))
    counted = "".join(_COUNTED.findall(text)[-1:])
    named = [counted] if counted else [word for found in _IN_A_UNIT.findall(text) for word in found]
    units = [unit for word in named if (unit := unit_named(word, scales))]
    if not (units or counted) and _MEASURED.search(text):
        units = sorted({each.unit for each in amounts if each.unit and each.unit.scale != COUNT})
        if any(unit.scale == "dollars" and unit.size < 100 for unit in units):  # coins are worth cents
            units = [MeasuringUnit("dollars", 1), *(unit for unit in units if unit.size == 100)]
    return _Wording(tuple(units), counted, amounts, frozenset(scales | {unit.scale for unit in units}))
