"""Finds the whole numbers in a child's words, however they or a recogniser put them."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from edge_tutor.english.numbers import Number, number_name, numbers_among, numbers_in, ordinals_among
from edge_tutor.english.phrasing import FILLERS, LEADS_UP, POINTS_AT_A_THING
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.text import plural
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_mention import AnswerMention
from edge_tutor.understanding.candidates import largest_plausible
from edge_tutor.understanding.measures import number_amounts

_SOUNDS_LIKE = {
    "won": "one", "to": "two", "too": "two", "tree": "three", "free": "three", "for": "four", "fore": "four",
    "fife": "five", "hive": "five", "sicks": "six", "sick": "six", "sex": "six", "ate": "eight",
    "nein": "nine", "tin": "ten", "elven": "eleven", "twelf": "twelve", "firteen": "thirteen",
    "firty": "thirty", "fourty": "forty", "ninty": "ninety",
    "oneteen": "eleven", "twoteen": "twelve", "threeteen": "thirteen", "fiveteen": "fifteen",
}  # fmt: skip
_NO_THINGS = re.compile(
    r"\b(none|nun|nothing|nought|naught|nil|no \w+ left|(arent|isnt|not) any( more)?|no more|all gone)\b"
)
_ASKS_FOR_A_PLACE = re.compile(
    r"\b(place|position|date|day of|floor|grade|birthday|which (day|month|one|number))\b"
)
_HAS_DIGITS = re.compile(r"\bone with( an?| the)?$")
_AND, _AND_A = re.compile(r"(and )?(then ?)?(an?|the|and)?"), re.compile(r"(and |then |and then )(an?|the)")
_TIMES = {"once": 1, "twice": 2}
_GROUPS = frozenset(map(plural, ("two", "three", "four", "five", "six", "seven", "eight", "nine", "twelve")))


def number_mentions(said: Sequence[str], question: Question) -> list[AnswerMention]:
    """One with no value covers numbers that are no answer, such as an amount read back from the question."""
    largest, asked = largest_plausible(question), answer_words(question.spoken)
    said = _respelt(said, asked)
    said = [term if term == question.answer else _unjoined(term, largest) for term in said]
    numbers, text = numbers_among(said), " ".join(said)
    others = [
        Number(0, text[: found.start()].count(" "), text[: found.end()].count(" ") + 1)
        for found in _NO_THINGS.finditer(text)
    ]
    if ordinals_among(asked) or _ASKS_FOR_A_PLACE.search(" ".join(asked)):
        others += [n for n in ordinals_among(said) if said[n.start - 1 : n.start] != ["a"]]
    if "many times" in " ".join(asked):
        others += [Number(_TIMES[term], at, at + 1) for at, term in enumerate(said) if term in _TIMES]
    in_digits = _digit_by_digit(said, numbers, largest)
    inside = {at for number in in_digits for at in range(number.start, number.end)}
    alone = [number for number in numbers if number.start not in inside]
    joined = [*in_digits, *_across_a_pause(said, alone), *_thousands(said, numbers, int(question.answer))]
    found = [AnswerMention(str(n.value), n.start, n.end) for n in others]
    amounts = number_amounts(said, [*alone, *joined], question)
    if in_digits:  # "one ten and four ones" does not start with 110
        amounts += [each for each in number_amounts(said, numbers, question) if each.end - each.start > 3]
    in_groups = [
        n for n in numbers if set(said[n.end : n.end + 1]) & _GROUPS and not _is_counted(said[n.end], asked)
    ]
    found += [AnswerMention("", n.start, n.end + 1) for n in in_groups]  # "three fives" is a sum
    return [each for each in found if not each.value] + _by_their_digits(said, question) + amounts + found


def _by_their_digits(said: Sequence[str], question: Question) -> list[AnswerMention]:
    """As in "the two and the zero". Those words may also begin a sum, so the number must be on offer."""
    on_offer = {question.answer, *(choice.value for choice in question.board.choices)}
    given, found = numbers_in(question.spoken), []
    for first, second in pairwise(n for n in numbers_among(said) if not _is_the_one_with(said, n)):
        lead = " ".join(said[max(first.start - 3, 0) : first.start])
        between = " ".join(term for term in said[first.end : second.start] if term != ",")
        is_described = (_HAS_DIGITS.search(lead) and _AND.fullmatch(between)) or (
            lead.split()[-1:] in (["a"], ["an"], ["the"]) and _AND_A.fullmatch(between)
        )
        digits, are_given = f"{first.value}{second.value}", {first.value, second.value} <= set(given)
        if is_described and len(digits) == 2 and digits in on_offer and not are_given:
            start = (
                first.start - len(named[0].split()) if (named := _HAS_DIGITS.search(lead)) else first.start
            )
            found.append(AnswerMention(digits, start, second.end, is_converted=True))
    return found


def _is_the_one_with(said: Sequence[str], number: Number) -> bool:
    return list(said[number.start : number.end + 1]) == ["one", "with"]


def _is_counted(word: str, asked: Sequence[str]) -> bool:
    return "many" in asked and (word in asked or "groups" in asked or "s" in asked)


def _thousands(said: Sequence[str], numbers: Sequence[Number], answer: int) -> Iterator[Number]:
    """As in "two thousand, three hundred and ten", "two thousand three forty five" and "twenty three ten"."""
    digits = [number.value for number in numbers]
    if len(digits) == len(str(answer)) > 3 and max(digits) < 10:
        is_a_count = {b - a for a, b in pairwise(digits)} in ({1}, {-1})
        if not is_a_count and numbers[-1].end - numbers[0].start == len(digits):
            yield Number(int("".join(map(str, digits))), numbers[0].start, numbers[-1].end)
    for first, second in pairwise(numbers):
        high, low, between = first.value, second.value, set(said[first.end : second.start])
        is_denied = said[first.start - 1 : first.start] == ["not"]
        if (
            high
            and not high % 1000
            and 0 < low < 1000
            and between - FILLERS <= {",", "and"}
            and not is_denied
        ):
            yield Number(high + low, first.start, second.end)
        elif between or answer < 1000:
            continue
        elif high > 1000 and high % 1000 < 10 <= low < 100:
            yield Number(high + 99 * (high % 1000) + low, first.start, second.end)
        elif high < 1000 and re.fullmatch(r"\d{3}", said[second.start]):  # "2 345"
            yield Number(1000 * high + low, first.start, second.end)
        elif 10 <= high < 100 and 10 <= low < 100 and answer < 10_000:
            yield Number(100 * high + low, first.start, second.end)


def _across_a_pause(said: Sequence[str], numbers: Sequence[Number]) -> Iterator[Number]:
    """As in "twenty... five" and "a hundred, um, and five"."""
    for first, second in pairwise(numbers):
        between = set(said[first.end : second.start]) - FILLERS - {","}
        is_tens = first.value % 100 >= 20 and first.value % 10 == 0 and second.value < 10 and not between
        is_hundreds = first.value % 100 == 0 and second.value < min(first.value, 100) and between == {"and"}
        if second.value and (is_tens or is_hundreds) and said[: first.start][-1:] != ["not"]:
            yield Number(first.value + second.value, first.start, second.end)


def _unjoined(term: str, largest: int) -> str:
    """A recogniser writes "six, six, six" as 666, and a quick count as 567. Each means its last number."""
    if not term.isdecimal() or not 2 < len(term) < 40 or int(term) <= largest:
        return term
    first = int(term[0])
    counts = accumulate(str(number) for number in range(first, first + len(term)))
    ends = {count: str(first + at) for at, count in enumerate(counts)} | {term[0] * len(term): term[0]}
    return ends.get(term, term)


def _respelt(said: Sequence[str], asked: Sequence[str]) -> list[str]:
    """A sound-alike is a number where it stands alone, counts things, or is part of a count or a number."""
    respelt = list(said)
    rest = {term for term in said if term not in LEADS_UP}
    for at, term in enumerate(said):
        ones = numbers_in(_SOUNDS_LIKE.get(said[at - 1], said[at - 1]))[:1] if at else []
        if term == "teen" and ones and ones[0] < 10:
            respelt[at - 1 : at + 1] = [number_name(10 + ones[0]), ","]
        elif name := _SOUNDS_LIKE.get(term):
            earlier = [word for word in respelt[max(at - 2, 0) : at] if word != ","][-1:]
            previous = [number.value for number in numbers_among(earlier)]
            ends_clause = said[at + 1 : at + 2] in ([], [","], [term])
            is_next = [each + 1 for each in previous] == numbers_in(name) != []
            following = [_SOUNDS_LIKE.get(word, word) for word in said[at + 1 : at + 2]]
            counts_on = is_next and (ends_clause or bool(numbers_among(following)))  # not "three for each"
            ends_number = ends_clause and earlier == [said[at - 1]] and previous and previous[0] >= 20
            things = [word for word in said[1:] if word in asked and word not in ("the", "a")]
            counts_things = not at and len(said) > 1 and things == list(said[1:])  # "to flowers"
            is_of_hundreds = not at and term != "to" and list(said[1:2]) == ["hundred"]
            is_of_hundreds |= ends_clause and list(said[max(at - 2, 0) : at]) == ["hundred", "and"]
            if (
                counts_on
                or (list(said[at + 1 : at + 2]) in (["ones"], ["tens"]) and term not in ("to", "for"))
                or ends_number
                or is_of_hundreds
                or counts_things
                or (ends_clause and rest == {term})
            ):
                respelt[at] = name
    return respelt


def _digit_by_digit(said: Sequence[str], numbers: Sequence[Number], largest: int) -> list[Number]:
    """ "Six oh eight" and "three sixty five", where such a number is plausible and this is no count."""
    ohs = [Number(0, at, at + 1) for at, term in enumerate(said) if term in ("oh", "o")]
    runs: list[list[Number]] = []
    for number in sorted([*numbers, *ohs], key=lambda number: number.start):
        between = said[runs[-1][-1].end : number.start] if runs else ["start"]
        if not between or (between == [","] and max(number.value, runs[-1][-1].value) < 10):
            runs[-1].append(number)
        elif number not in ohs:
            runs.append([number])
    joined = []
    for run in runs:
        values = [number.value for number in run]
        digits, steps = "".join(map(str, values)), {b - a for a, b in pairwise(values)}
        is_a_count = len(steps) <= 1 and (steps <= {0, 1, -1} or len(values) > 2)
        is_a_hedge = run[-1] in ohs or (len(values) == 2 and said[run[0].end : run[1].start] == [","])
        if (is_a_count and values[1:] not in ([0], [0, 0])) or not 0 < values[0] < 10 or len(digits) > 3:
            continue
        if POINTS_AT_A_THING.search(" ".join(said[: run[0].start][-1:])) and said[run[0].start] == "one":
            continue
        is_spelt_out = int(digits) in (number.value for number in numbers)  # "fifty, five oh"
        is_plausible = len(digits) == len(str(largest - 1)) and int(digits) <= largest
        if is_spelt_out or (is_plausible and not is_a_hedge):
            joined.append(Number(int(digits), run[0].start, run[-1].end))
    return joined
