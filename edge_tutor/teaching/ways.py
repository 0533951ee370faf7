"""The usual ways through each kind of sum. Given a step that a child took, each knows what comes next."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from edge_tutor.english.claims import reasoning_in
from edge_tutor.english.expressions import Expression
from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import plural
from edge_tutor.log.events import Strategy
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import Sign, Sum

_MOST_TO_ADJUST = 3
_PLACES = {100: "hundreds", 10: "tens", 1: "ones"}


class Lead(NamedTuple):
    """From the child's step to the next."""

    notice: str  # what their step did
    ask: str
    sum: Sum  # that is asked for
    after: str = ""  # leads on from its result, unless that completes the goal
    strategy: Strategy | None = None


Way = Callable[[Sum, Sum, Collection[int]], Lead | None]  # the goal, the step and the results so far


def sums_of(question: Question) -> tuple[Sum, ...]:
    """Those that lead to its answer, in order. There are none if it is no calculation."""
    if question.sums or question.kind != "number":
        return question.sums
    for text in (question.spoken, " ".join(word.text for word in question.board.words)):
        for expression in reasoning_in(text).sums:
            if str(expression.value) == question.answer:
                return _in_turn(expression)
    return ()


def as_one_sum(expression: Expression) -> Sum | None:
    """For example, 4 + 4 + 4 is 3 x 4, and 8 + 2 + 1 is 8 + 3."""
    (first, *rest), signs = expression.numbers, set(expression.signs)
    if expression.value is None or len(signs) != 1 or (len(rest) > 1 and signs & {"x", "/"}):
        return None
    if len(rest) > 1 and signs == {"+"} and set(rest) == {first}:
        return Sum(len(rest) + 1, "x", first)
    return Sum(first, expression.signs[0], sum(rest))


def is_the_same(one: Sum, other: Sum) -> bool:
    return one == other or (one.sign in "+x" and Sum(one.right, one.sign, one.left) == other)


def lead_from(step: Sum, goal: Sum, reached: Collection[int]) -> Lead | None:
    """None if the step is on none of the ways."""
    return next(filter(None, (way(goal, step, reached) for way in _WAYS[goal.sign])), None)


def lead_from_a_split(first: int, second: int, goal: Sum) -> Lead | None:
    """One of the goal's numbers was broken into these. The handier part goes first."""
    whole = first + second
    if whole not in (goal.left, goal.right) or not (first and second) or goal.sign == "/":
        return None
    other = goal.left if whole == goal.right else goal.right
    parts = sorted((first, second), reverse=True)
    if goal.sign == "-" and whole != goal.right:
        steps = [Sum(part, "-", other) for part in parts if part >= other]
        after = "Now put that with the other part."
    else:
        steps = [Sum(other, goal.sign, part) for part in parts]
        after = f"Now {'take away' if goal.sign == '-' else 'add on'} the other part."
    if not steps:
        return None
    step = next((each for each in steps if each.result % 10 == 0), steps[0])
    return Lead("Smaller parts are easier.", _what_is(step), step, after)


def _in_turn(expression: Expression) -> tuple[Sum, ...]:
    sums, total = [], expression.numbers[0]
    for sign, number in zip(expression.signs, expression.numbers[1:], strict=True):
        sums.append(Sum(total, sign, number))
        total = sums[-1].result
    return tuple(sums) if total == expression.value else ()


def _what_is(fact: Sum) -> str:
    return f"What is {fact.spoken}?"


def _near_double(goal: Sum, step: Sum, _: Collection[int]) -> Lead | None:
    is_a_double = step.left == step.right if step.sign == "+" else step.sign == "x" and 2 in step.numbers
    off = goal.result - step.result
    if not is_a_double or not 0 < abs(off) <= 2 or step.result // 2 not in goal.numbers:
        return None
    ask = f"Ours is just {name(abs(off))} {'more' if off > 0 else 'less'} than that. {_what_is(goal)}"
    return Lead("That's a handy double.", ask, _from(step.result, off), strategy="doubles")


def _place_by_place(goal: Sum, step: Sum, reached: Collection[int]) -> Lead | None:
    if min(goal.numbers) < 10 or max(goal.numbers) > 999:
        return None
    places = {size: Sum(_part(goal.left, size), goal.sign, _part(goal.right, size)) for size in _PLACES}
    places = {size: part for size, part in places.items() if part.left and part.right}
    in_digits = {size: Sum(part.left // size, part.sign, part.right // size) for size, part in places.items()}
    found = [size for parts in (places, in_digits) for size in parts if is_the_same(step, parts[size])]
    size = next((size for size in found if step.numbers == in_digits[size].numbers), next(iter(found), None))
    if size is None:
        return None
    notice = f"That's the {_PLACES[size]} done."
    if any(part.result < 0 for part in places.values()):  # the ones run short, so go on from the whole number
        rest = goal.right - places[size].right
        on = Sum(goal.left, "-", places[size].right)
        ask = f"Now put the ones back. {_what_is(on)}"
        return Lead(notice, ask, on, f"Now take away the other {name(rest)}.", "tens_and_ones")
    for other, part in places.items():
        if other != size and part.result not in reached:
            ask = f"Now the {_PLACES[other]}. {_what_is(part)}"
            return Lead(notice, ask, part, "Now put the parts together.", "tens_and_ones")
    done = max(part.result for part in places.values())
    together = Sum(done, "+", goal.result - done)
    return Lead(notice, f"Now put it together. {_what_is(together)}", together, strategy="tens_and_ones")


def _with_a_trade(goal: Sum, step: Sum, reached: Collection[int]) -> Lead | None:
    """As 15 - 8 and then 40 - 30, for 55 - 38."""
    ones = Sum(goal.left % 10 + 10, "-", goal.right % 10)
    tens = Sum(goal.left - ones.left, "-", goal.right - ones.right)
    if ones.result >= 10 or tens.result <= 0 or goal.left > 99:
        return None
    together = Sum(tens.result, "+", ones.result)
    if step in (tens, Sum(tens.left // 10, "-", tens.right // 10)) and ones.result in reached:
        return Lead("That's the tens done.", f"Now put it together. {_what_is(together)}", together)
    has_forgotten = step.numbers in ((tens.left + 10, tens.right), (tens.left // 10 + 1, tens.right // 10))
    if step != ones and not (has_forgotten and ones.result in reached):
        return None
    notice = "That's the ones done." if step == ones else "But remember the trade."
    then, after = (tens, "Now put the parts together.") if tens.right else (together, "")
    ask = f"We traded a ten, so {name(tens.left)} is left. {_what_is(then)}"
    return Lead(notice, ask, then, after, "tens_and_ones")


def _ones_first(goal: Sum, step: Sum, _: Collection[int]) -> Lead | None:
    """As 2 + 4, for 12 + 4."""
    big, small = sorted(goal.numbers, reverse=True)
    ones = Sum(big % 10, goal.sign, small)
    if big < 10 or small >= 10 or ones.result < 0 or not is_the_same(step, ones):
        return None
    together = Sum(big - ones.left, "+", ones.result)
    ask = f"Now put the {'ten' if big < 20 else 'tens'} back. {_what_is(together)}"
    return Lead("That's the ones done.", ask, together, strategy="tens_and_ones")


def _part_of_the_way(goal: Sum, step: Sum, _: Collection[int]) -> Lead | None:
    """Some of the second number was added or taken away, or a little too much."""
    starts = sorted(goal.numbers, reverse=True) if goal.sign == "+" else [goal.left]
    used = step.numbers if step.sign == "+" else (step.left,)
    start = next((each for each in starts if each in used), starts[0])
    low, high = sorted((start, goal.result))
    if step.sign != goal.sign or not (start in used or low < step.left < high):
        return None
    whole, moved = high - low, abs(step.result - start)
    rest, verb = whole - moved, "add" if goal.sign == "+" else "take away"
    if not moved or not rest or rest < -_MOST_TO_ADJUST:
        return None
    last = _from(step.result, goal.result - step.result)
    if rest < 0:
        notice = f"That {'adds' if goal.sign == '+' else 'takes away'} {name(-rest)} too many."
        is_round = moved % 10 == 0
        return Lead(
            notice, f"So w{_what_is(last)[1:]}", last, strategy="round_and_adjust" if is_round else None
        )
    if moved % 10 == 0:
        ask = f"Now {verb} the other {name(rest)}. {_what_is(last)}"
        return Lead("You did the tens first.", ask, last, strategy="tens_and_ones")
    ask = f"You've used {name(moved)} of the {name(whole)}. How many are still to {verb}?"
    after = f"Now {'add those to' if goal.sign == '+' else 'take those from'} {name(step.result)}."
    if step.result % 10:
        return Lead("That's part of the way.", ask, Sum(whole, "-", moved), after)
    notice = "You made a ten!" if goal.sign == "+" else "You went back to a ten!"
    return Lead(notice, ask, Sum(whole, "-", moved), after, "make_ten")


def _counting_up(goal: Sum, step: Sum, _: Collection[int]) -> Lead | None:
    if step.sign != "+" or goal.right not in step.numbers or not goal.right < step.result < goal.left:
        return None
    ask = f"How many more from {name(step.result)} up to {name(goal.left)}?"
    jump = Sum(goal.left, "-", step.result)
    return Lead("You're counting up.", ask, jump, "Now put both jumps together.", "count_up")


def _some_groups(goal: Sum, step: Sum, _: Collection[int]) -> Lead | None:
    sizes = [size for size in (goal.right, goal.left) if size > 1 and step.result % size == 0]
    is_adding_groups = step.sign == "+" and any(step.left % size == 0 for size in sizes)
    size = next((each for each in sizes if each in step.numbers), None)
    if not size or not (step.sign == "x" or is_adding_groups):
        return None
    have, need = step.result // size, goal.result // size
    if have == need or not have:
        return None
    notice = f"That's {_groups(have)} of {name(size)}, and we need {name(need)}."
    strategy: Strategy = "related_fact" if step.sign == "x" else "adding_again"
    last = _from(step.result, goal.result - step.result)
    if abs(need - have) == 1:
        ask = f"So {'add one more' if need > have else 'take off one'} {name(size)}. {_what_is(last)}"
        return Lead(notice, ask, last, strategy=strategy)
    rest = Sum(abs(need - have), "x", size)
    ask = f"What do {_groups(rest.left)} of {name(size)} make?"
    after = f"Now {'add that to' if need > have else 'take that from'} {name(step.result)}."
    return Lead(notice, ask, rest, after, strategy)


def _building_up(goal: Sum, step: Sum, _: Collection[int]) -> Lead | None:
    is_of_groups = step.sign in "x+" and goal.right in step.numbers and step.result % goal.right == 0
    if not is_of_groups or not 0 < step.result < goal.left:
        return None
    rest = Sum(goal.left, "-", step.result)
    notice = f"That's {_groups(step.result // goal.right)} so far."
    ask = f"How many of the {name(goal.left)} are still left?"
    return Lead(notice, ask, rest, "Now see how many more groups they make.", "related_fact")


def _from(number: int, change: int) -> Sum:
    return Sum(number, "+" if change >= 0 else "-", abs(change))


def _part(number: int, size: int) -> int:
    return number // size % 10 * size


def _groups(count: int) -> str:
    return f"{name(count)} {plural('group', count)}"


_WAYS: dict[Sign, tuple[Way, ...]] = {
    "+": (_near_double, _place_by_place, _ones_first, _part_of_the_way),
    "-": (_with_a_trade, _place_by_place, _ones_first, _part_of_the_way, _counting_up),
    "x": (_some_groups,),
    "/": (_building_up,),
}
