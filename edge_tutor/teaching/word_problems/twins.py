"""The same story with other numbers."""

import random
import re
from collections.abc import Iterator, Mapping

from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import capitalised
from edge_tutor.teaching.word_problems.givens import Given
from edge_tutor.teaching.word_problems.implied import is_common_knowledge
from edge_tutor.teaching.word_problems.operations import Operation, givens_of, in_order, value_with
from edge_tutor.teaching.word_problems.solving import solution_of, unused
from edge_tutor.teaching.word_problems.story import WordProblem, problem_in

_TRIES = 60


def twin_of(problem: WordProblem, way: Operation) -> tuple[WordProblem, Operation] | None:
    """About as hard, with another answer. None if no number can be changed and leave the story sound."""
    changes = (values for values in _nearby(problem, way) if value_with(way, values) != way.value)
    return next(filter(None, (renumbered(problem, way, values) for values in changes)), None)


def renumbered(
    problem: WordProblem, way: Operation, values: Mapping[Given, int]
) -> tuple[WordProblem, Operation] | None:
    """None unless it then reads in the same way, and every amount is still more than one and in its place."""
    values = {given: value for given, value in values.items() if value != given.value}
    results = [value_with(step, values) or 0 for step in in_order(way)]
    if (
        not values
        or min(*results, *values.values()) < 2
        or not all(_can_change(problem, way, each) for each in values)
    ):
        return None
    for extra in unused(problem, way):  # it may be the whole that they are part of
        before = [*(given.value for given in values), way.value]
        if any(
            (old < extra.value) != (new < extra.value)
            for old, new in zip(before, [*values.values(), results[-1]], strict=True)
        ):
            return None
    text = problem.text
    for given in sorted(values, key=lambda each: -each.start):
        text = (
            text[: given.start]
            + _written_like(text[given.start : given.end], values[given])
            + text[given.end :]
        )
    twin = problem_in(text)
    found = solution_of(twin, results[-1]) if twin and not twin.only_asks_back(results[-1]) else None
    if twin and found and _shape(found) == _shape(way):
        return twin, found
    return None


def _shape(way: Operation) -> list[tuple[str, str]]:
    return [(step.sign, step.remainder) for step in in_order(way)]


def _can_change(problem: WordProblem, way: Operation, given: Given) -> bool:
    """Not a fact of the world, a number said twice, or one that the words around it depend on."""
    used = givens_of(way)
    is_repeated = any(each.value == given.value and each not in used for each in problem.givens)
    before, after = problem.text[: given.start], problem.text[given.end :]
    is_listed = re.match(r"[^.?!\d]*(:|, [A-Z]|\()", after)  # "3 friends: Ann, Bo and Cy"
    is_bound = re.search(r"(?i)\b(an?|both|twins?)\W+$", before) or given.noun in ("twins", "triplets")
    return not (
        given.fact or given.is_optional or is_repeated or is_listed or is_bound or is_common_knowledge(given)
    )


def _written_like(old: str, value: int) -> str:
    if old[0].isdigit():
        return str(value)
    name = number_name(value).replace("ty ", "ty-")
    return capitalised(name) if old[0].isupper() else name


def _nearby(problem: WordProblem, way: Operation) -> Iterator[dict[Given, int]]:
    """Round numbers stay round. At first all of them move, and later only some."""
    dice, givens = random.Random(problem.text), givens_of(way)
    free = [given for given in dict.fromkeys(givens) if _can_change(problem, way, given)]
    divisors = [step.right.value for step in in_order(way) if step.sign == "/"]
    for attempt in range(_TRIES if free else 0):
        moving = (
            free if attempt < _TRIES // 3 and not divisors else dice.sample(free, dice.randint(1, len(free)))
        )
        values = {}
        for given in moving:
            stride = next(
                (size for size in (100, 10, 5) if not given.value % size and given.value > 2 * size), 1
            )
            if divisors and given.value > divisors[0] and way.remainder != "wanted":
                stride = divisors[0]
            values[given] = given.value + stride * dice.choice(
                (-2, -1, 1, 2) if given.value > 10 * stride else (-1, 1)
            )
        after = [values.get(given, given.value) for given in givens]
        is_as_varied = len({*after, value_with(way, values)}) >= len(
            {way.value, *(each.value for each in givens)}
        )
        is_as_round = all(value % 10 or not given.value % 10 for given, value in values.items())
        is_alike = is_as_varied and (is_as_round or attempt > _TRIES // 2)
        if is_alike and all(each.value not in divisors for each in moving):
            yield values
