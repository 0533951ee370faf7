"""What an amount comes to, in the unit that a question or its answer is in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from edge_tutor.english.amounts import Amount, amounts_among, as_said
from edge_tutor.english.numbers import Number, numbers_in, ordinals_among
from edge_tutor.english.phrasing import HEDGES
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.text import plural
from edge_tutor.english.units import COUNT, ONES, MeasuringUnit
from edge_tutor.teaching.grading import Difference
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_mention import AnswerMention
from edge_tutor.understanding.asked_unit import AskedUnit, asked_unit

_MONEY = ("dollars", "sterling", "euros")
_BEFORE_A_SIGN = HEDGES | {",", "its", "is", "it", "be", "equals", "thats", "get", "got", "answers", "makes"}


def number_amounts(said: Sequence[str], numbers: Sequence[Number], question: Question) -> list[AnswerMention]:
    """For a question whose answer is a whole number. What is no whole number is kept in words."""
    wording, answer, found = asked_unit(question), int(question.answer), []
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
    wording, found = asked_unit(question), list[AnswerMention]()
    offered = {option: amount for option in options if (amount := _whole_amount(option, wording.scales))}
    right = offered.get(question.answer)
    if not offered and not any(numbers_in(each) or ordinals_among(each.split()) for each in options):
        return found
    for amount in _without_false_signs(said, None, wording):
        named, terms = _named_by(amount, offered, wording), said[amount.start : amount.end]
        if not amount.unit and not amount.attachment and not any(map(numbers_in, offered)):
            named = [name for name in named if "dozen" in name]  # "one" is not "a cup"
            found += [AnswerMention(name, amount.start, amount.end) for name in named]
        elif len(named) == 1:
            found.append(AnswerMention(named[0], amount.start, amount.end))
        elif named or _is_read_back(amount, wording) or _is_a_moment(terms):
            continue
        elif right or amount.attachment:
            differs_by = _difference(amount, right.number) if right else ""
            found.append(AnswerMention(as_said(terms), amount.start, amount.end, differs_by))
    return found


def _as_a_number(
    amount: Amount, said: Sequence[str], first: Number | None, wording: AskedUnit, answer: int
) -> AnswerMention | None:
    terms = said[amount.start : amount.end]
    if amount.unit and amount.unit.scale != COUNT and not wording.units and terms[0] in ("a", "an"):
        return None
    values = _values(amount, terms, wording.units)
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
        return AnswerMention(str(value), amount.start, amount.end, differs_by and "size", is_converted=True)
    if len(terms) == 1 and "." in terms[0] and not differs_by:  # a recogniser writes "three, seven" so too
        return None
    return AnswerMention(as_said(terms), amount.start, amount.end, differs_by)


def _values(
    amount: Amount, terms: Sequence[str], asked: Sequence[MeasuringUnit]
) -> Sequence[Fraction | None]:
    """What it comes to in each unit that the answer may be in. None is on another scale."""
    if not amount.unit:
        is_a_price = asked and asked[0].scale in _MONEY and re.fullmatch(r"\d+\.\d\d", terms[0])
        return [amount.number, amount.number * 100 / asked[0].size] if is_a_price else [amount.number]
    if asked and asked[0].scale == COUNT:  # "four tens and seven ones" has four tens
        return [number for number, unit in amount.measures if unit == asked[0]] or [amount.of(asked[0])]
    if amount.unit.scale == COUNT:
        return [amount.of(ONES)]
    if asked or amount.unit.scale == "percent":
        return [amount.of(unit) for unit in asked or [ONES]]
    return [amount.of(unit) for _, unit in reversed(amount.measures)]  # "six feet" may be an ant's


def _difference(amount: Amount, right: Fraction) -> Difference:
    number = amount.measures[0].number
    is_near: dict[Difference, bool] = {
        "sign": -number == right,
        "part": right in (int(number), number * 10 if number < 1 else None),
        "size": number == right * 10**6,
        "": False,
    }
    return amount.attachment if is_near[amount.attachment] else "unit" if number == right else ""


def _named_by(amount: Amount, offered: Mapping[str, Amount], wording: AskedUnit) -> list[str]:
    same = [name for name, each in offered.items() if each.measures == amount.measures]
    if same or _is_read_back(amount, wording):
        return same
    equal = [name for name, each in offered.items() if each.unit or not amount.unit]
    in_ones = {name: each.of(ONES) if each.unit else None for name, each in offered.items()}  # "a dozen"
    return [
        name
        for name in equal
        if amount.of(offered[name].unit) == offered[name].number
        or (not amount.unit and amount.number == in_ones[name])
    ]


def _is_read_back(amount: Amount, wording: AskedUnit) -> bool:
    """ "One hour" is no answer to "How many minutes are in an hour?", nor "four tens" to "4 times 10"."""
    if not amount.unit:
        return bool(amount.attachment) and any(each.measures == amount.measures for each in wording.amounts)
    bare = [each.number for each in wording.amounts if not each.unit]
    is_the_product = amount.unit.scale == COUNT and set(bare) == {amount.number, amount.unit.size}
    return is_the_product or any(each.measures == amount.measures for each in wording.amounts)


def _is_a_moment(terms: Sequence[str]) -> bool:
    return terms[0] == "a" and terms[-1] in ("minute", "second", "sec")


def _without_false_signs(
    said: Sequence[str], numbers: Sequence[Number] | None, wording: AskedUnit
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
    said = answer_words(re.sub(r"(?<=\d) in$", " inches", option))
    whole = [each for each in amounts_among(said, scales) if each.end - each.start == len(said)]
    return whole[0] if whole and (whole[0].unit or len(said) > 1) else None
