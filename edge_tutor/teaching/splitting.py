"""Splits a sum into an easier sum to do first, and what is then left to do."""

from collections.abc import Iterator
from typing import NamedTuple

from edge_tutor.english.text import plural
from edge_tutor.teaching.sums import Sum

_PLACES = {10: "ten", 100: "hundred", 1000: "thousand"}
_A_HANDFUL = 5  # the fives are known early


class SplitSum(NamedTuple):
    lead: str
    first: Sum
    after: str  # leads on from the result of `first`, and stops short of the whole sum's
    finish: str = ""  # what `after` comes to, where that is a sum of its own


def splits(fact: Sum) -> Iterator[SplitSum]:
    """The best first. There are several, since the numbers of one can happen to give the answer away."""
    if fact.sign == "/":
        return _dividing(fact)
    if fact.sign == "x":
        return _multiplying(fact)
    if fact.sign == "+":
        return _adding(max(fact.left, fact.right), min(fact.left, fact.right))
    return _taking_away(fact.left, fact.right)


def _place(number: int) -> int:
    """What its first digit counts."""
    return int(10 ** (len(str(number)) - 1))


def _leading(number: int) -> int:
    return number - number % _place(number)


def _round_in(*numbers: int) -> int | None:
    """The largest place that they are all whole numbers of."""
    return max((place for place in _PLACES if not any(n % place or not n for n in numbers)), default=None)


def _counted_in(place: int, number: int) -> str:
    return f"{number // place} {plural(_PLACES[place], number // place)}"


def _in_whole_places(place: int, round_numbers: list[int], first: Sum) -> SplitSum:
    lead = ", and ".join(f"{n} is {_counted_in(place, n)}" for n in dict.fromkeys(round_numbers))
    after = f"So we have {_counted_in(place, first.result * place)}. Think what that is worth."
    return SplitSum(f"{lead}.", first, after)


def _adding(big: int, small: int) -> Iterator[SplitSum]:
    if place := _round_in(big, small):
        yield _in_whole_places(place, [big, small], Sum(big // place, "+", small // place))
    if rest := small - _leading(small):
        lead = f"Let's split {small} into {_leading(small)} and {rest}."
        yield SplitSum(lead, Sum(big, "+", _leading(small)), f"Now add the other {rest}.")
    if small >= 10 and (aside := big % _place(small)):
        yield SplitSum(
            f"Let's put {aside} aside.", Sum(big - aside, "+", small), f"Now put the {aside} back."
        )
    if big % 10 and (to_ten := 10 - big % 10) < small:
        after = f"Now add the other {small - to_ten}."
        yield SplitSum("Let's go up to the next ten first.", Sum(big, "+", to_ten), after)
    if big > 10 and big % 10 and 0 < small < 10:
        after = f"Now put that with the {big - big % 10}."
        yield SplitSum("Let's add just the ones.", Sum(big % 10, "+", small), after)
    if small > 1:
        yield SplitSum("Let's take a smaller step.", Sum(big, "+", 1), f"Now count on {small - 1} more.")


def _taking_away(whole: int, gone: int) -> Iterator[SplitSum]:
    ones = whole % 10
    if place := _round_in(whole, gone):
        yield _in_whole_places(place, [whole, gone], Sum(whole // place, "-", gone // place))
    if rest := gone - _leading(gone):
        lead = f"Let's take away the {plural(_PLACES.get(_place(gone), 'thousand'))} first."
        yield SplitSum(lead, Sum(whole, "-", _leading(gone)), f"Now take away the other {rest}.")
    if gone >= 10 and (aside := whole % _place(gone)) and whole - aside > gone:
        after = f"Now put the {aside} back."
        yield SplitSum(f"Let's put {aside} aside.", Sum(whole - aside, "-", gone), after)
    if whole > 10 and 0 < ones < gone:
        after = f"Now take away the other {gone - ones}."
        yield SplitSum("Let's go back to a whole ten first.", Sum(whole, "-", ones), after)
    if whole > 10 and 0 < gone <= (ones or 10):
        aside = whole - (ones or 10)
        yield SplitSum(f"Let's put {aside} aside.", Sum(ones or 10, "-", gone), f"Now put the {aside} back.")
    for part in (1, 2):
        if gone > part:
            after = f"Now take away {gone - part} more."
            yield SplitSum("Let's take a smaller step.", Sum(whole, "-", part), after)


def _multiplying(fact: Sum) -> Iterator[SplitSum]:
    count, size = fact.left, fact.right
    if min(count, size) < 2:
        return
    for number, other in ((size, count), (count, size)):
        if (place := _round_in(number)) and number > place:
            yield _in_whole_places(place, [number], Sum(other, "x", number // place))
    for number, other in sorted({(size, count), (count, size)}):
        if rest := number - _leading(number):
            first, second = Sum(other, "x", _leading(number)), Sum(other, "x", rest)
            lead = f"Let's split {number} into {_leading(number)} and {rest}."
            after = f"Now work out {second.in_digits}, and add it on."
            yield SplitSum(lead, first, after, f"{first.result} plus {second.result} is {fact.result}.")
    if count > 10 >= size:
        count, size = size, count
    known = _A_HANDFUL if _A_HANDFUL < count <= 10 else count - 1
    after = f"Now add {count - known} more {plural('group', count - known)} of {size}."
    finish = f"{known * size} plus {(count - known) * size} is {fact.result}."
    yield SplitSum("Let's try fewer groups.", Sum(known, "x", size), after, finish)


def _dividing(fact: Sum) -> Iterator[SplitSum]:
    total, size, count = fact.left, fact.right, fact.result
    if size < 2:
        return
    if not total % size and (place := _round_in(count)) and count > place:
        yield _in_whole_places(place, [total], Sum(total // place, "/", size))
    for known in dict.fromkeys((_leading(count), _A_HANDFUL, count - 1, 2)):
        if 1 < known < count:
            left = total - known * size
            done, rest = Sum(known * size, "/", size), Sum(left, "/", size)
            after = f"So {done.in_digits} is {known}. Now work out {rest.in_digits}, and add it on."
            if total % size or count <= 10:
                after = (
                    f"That is {known} lots of {size}, with {left} still to go. See how many more lots fit."
                )
            finish = f"{known} plus {rest.result} is {count}."
            yield SplitSum("Let's get part of the way.", Sum(known, "x", size), after, finish)
    if count > 1:
        after = "That was the first group. Keep making groups, and count them."
        yield SplitSum(f"Let's take out a group of {size}.", Sum(total, "-", size), after)
