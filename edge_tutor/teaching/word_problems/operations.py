"""Joins quantities by an operation, and says how badly that fits what the story tells of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from edge_tutor.teaching.sums import Sign, Sum
from edge_tutor.teaching.word_problems.givens import Given
from edge_tutor.teaching.word_problems.nouns import is_a_measure, stem
from edge_tutor.teaching.word_problems.story import WordProblem

Remainder = Literal["", "dropped", "rounded up", "wanted"]

# Each is a misfit: how far a choice goes against the text. They are added up, and the least wins.
SLIGHT, ODD, UNLIKELY, WRONG = 0.25, 1.0, 1.5, 4.0
_GROUPS = stem("groups")


@dataclass(frozen=True, eq=False)
class Operation:
    left: "Operand"
    sign: Sign
    right: "Operand"
    value: int
    unit: str
    misfit: float  # with that of its operands
    remainder: Remainder = ""

    @property
    def role(self) -> str:
        """Two amounts for each group add up to another."""
        return "each" if self.sign in "+-" and self.left.role == self.right.role == "each" else "amount"

    @property
    def fact(self) -> Sum:
        return Sum(self.left.value, self.sign, self.right.value)


Operand = Given | Operation


def givens_of(term: Operand) -> list[Given]:
    return [term] if isinstance(term, Given) else [*givens_of(term.left), *givens_of(term.right)]


def in_order(term: Operand) -> Iterator[Operation]:
    if isinstance(term, Operation):
        yield from in_order(term.left)
        yield from in_order(term.right)
        yield term


def result_of(left: int, sign: Sign, right: int, remainder: Remainder = "") -> int | None:
    """None if it is no whole number, or if there is no remainder where one was expected."""
    if sign != "/":
        return result if (result := Sum(left, sign, right).result) >= 0 else None
    if not right or bool(left % right) != bool(remainder):
        return None
    return left % right if remainder == "wanted" else left // right + (remainder == "rounded up")


def value_with(
    term: Operand, values: Mapping[Given, int], signs: Mapping[Operation, Sign] | None = None
) -> int | None:
    """With some of its numbers or signs changed."""
    if isinstance(term, Given):
        return values.get(term, term.value)
    left, right = value_with(term.left, values, signs), value_with(term.right, values, signs)
    if left is None or right is None:
        return None
    if signs and term in signs:  # a child who takes away takes the smaller from the larger
        return result_of(max(left, right), signs[term], min(left, right))
    return result_of(left, term.sign, right, term.remainder)


def joined(
    problem: WordProblem, left: Operand, sign: Sign, right: Operand, remainder: Remainder = ""
) -> Operation | None:
    if (value := result_of(left.value, sign, right.value, remainder)) is None:
        return None
    if sign == "x":
        left, right = sorted((left, right), key=lambda each: _likeness_to_a_size(problem, each))
        unit, misfit = right.unit, _multiplying(problem, left, right)
    elif sign == "/":
        unit, misfit = _GROUPS if right.role == "each" else left.unit, _dividing(problem, left, right)
    else:
        unit, misfit = left.unit or right.unit, _adding(left, sign, right)
    misfit += sum(each.misfit + SLIGHT for each in (left, right) if isinstance(each, Operation))
    return Operation(left, sign, right, value, unit, misfit, remainder)


def _likeness_to_a_size(problem: WordProblem, term: Operand) -> tuple[bool, ...]:
    """A product is said as the number of groups times their size, which has the unit of the total."""
    is_wanted = bool(term.unit) and term.unit == stem(problem.wanted)
    return term.role != "factor", term.role == "each", is_wanted, is_a_measure(term.unit)


def _adding(left: Operand, sign: Sign, right: Operand) -> float:
    roles = {left.role, right.role}
    if "factor" in roles or (sign == "-" and left.role == "gap" and right.role != "gap"):
        return WRONG
    misfit = UNLIKELY if "each" in roles and len(roles) > 1 else 0.0
    if left.unit and right.unit and left.unit != right.unit:
        # Hats and socks are often added, but hardly ever hats and the socks in some packs.
        is_worked_out = any(isinstance(each, Operation) and each.sign in "x/" for each in (left, right))
        is_measured = is_a_measure(left.unit) or is_a_measure(right.unit)
        misfit += (
            WRONG
            if is_measured and _GROUPS not in (left.unit, right.unit)
            else ODD
            if is_worked_out
            else SLIGHT
        )
    change = right.clause.change if isinstance(right, Given) else None
    # Too slight to outweigh anything else: it only settles which of two equal numbers is which.
    return misfit + (SLIGHT / 10 if change and change.direction == (-1 if sign == "+" else 1) else 0)


def _multiplying(problem: WordProblem, count: Operand, size: Operand) -> float:
    if "gap" in (count.role, size.role) or _is_half(count):
        return WRONG
    misfit = ODD if 1 in (count.value, size.value) else 0.0
    if isinstance(size, Given) and problem.wanted and stem(problem.wanted) in _groups_named(size):
        misfit += ODD  # it asks how many shelves, so what each shelf holds is not multiplied
    if isinstance(size, Given) and size.per and size.role == "each":
        counts_them = count.unit == size.per or any(each.clause is size.clause for each in givens_of(count))
        return misfit + (0 if count.unit == size.per else SLIGHT if counts_them and not size.noun else ODD)
    if count.role == "factor" or size.role == "each" or problem.asked.has("area"):
        return misfit + (SLIGHT if count.role == "each" else 0)
    return misfit + (UNLIKELY if count.unit and count.unit == size.unit else ODD)


def _dividing(problem: WordProblem, total: Operand, by: Operand) -> float:
    if total.role in ("gap", "factor") or by.role == "gap":
        return WRONG
    misfit = (ODD if by.value == 1 else 0.0) + (ODD if total.role == "each" != by.role else 0)
    if by.role in ("each", "factor"):
        return misfit + (ODD if by.unit and total.unit and by.unit != total.unit else 0)
    return misfit + (SLIGHT / 2 if problem.shares_out else ODD + SLIGHT)


def _groups_named(size: Given) -> set[str]:
    return {stem(noun) for word, noun in pairwise(size.clause.said) if word in ("each", "every", "per")}


def _is_half(term: Operand) -> bool:
    return isinstance(term, Given) and term.fact.startswith("Half means")
