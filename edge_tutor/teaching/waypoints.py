"""The numbers that a child passes on the usual ways to an answer, for working that holds no whole sum."""

from collections.abc import Iterator, Sequence

from edge_tutor.teaching.sums import Sum

_MOST_GROUPS = 12


def step_that_reaches(number: int, goals: Sequence[Sum]) -> Sum | None:
    """None for a number that the question gives, since saying it shows nothing."""
    if any(number in goal.numbers for goal in goals[:1]) or any(number == goal.right for goal in goals):
        return None
    steps = (step for goal in goals for step in _steps_towards(goal) if step.result != goal.result)
    return next((step for step in steps if step.result == number and step.left and step.right), None)


def _steps_towards(goal: Sum) -> Iterator[Sum]:
    left, right = sorted(goal.numbers, reverse=True) if goal.sign == "+" else goal.numbers
    if goal.sign == "/":  # any number may come up in dealing things out
        return
    if goal.sign == "x":
        yield from (Sum(count, "x", right) for count in range(2, min(left, _MOST_GROUPS)))
    elif min(left, right) >= 10:
        yield Sum(left // 10 * 10, goal.sign, right // 10 * 10)
        yield Sum(left, goal.sign, right // 10 * 10)
    elif 0 < (to_a_ten := -left % 10 if goal.sign == "+" else left % 10) < right:
        yield Sum(left, goal.sign, to_a_ten)
