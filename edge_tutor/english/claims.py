"""A grammar of quantities: the sums, counts and comparisons in what somebody said."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from edge_tutor.english.expressions import EXPRESSION, Expression, Sign, in_symbols
from edge_tutor.english.numbers import number_name

Relation = Literal["more", "less", "between", "odd", "even"]

_CLAIM = re.compile(
    rf"(?P<left>{EXPRESSION})(?: (?P<equals>==?) (?P<result>\d+)(?P<further>(?: [-+x/] \d+)*))?"
    rf"|(?P<whole>\d+) ==? (?P<parts>{EXPRESSION})(?! ?\d| =| [-+x/] \d)"
    r"|(?P<sign>[-+x/]) (?P<by>\d+) = (?P<reached>\d+)"
)
_RUN = re.compile(r"\d+(?:(?: ,)?(?: then)? \d+){2,}(?: \+ \d+(?=$| thats| so| =))?(?! ?\d| [-x/])")
_BOUND = re.compile(
    rf"(?:(?P<subject>{EXPRESSION}|\d+) (?:is |are )?)?"
    r"(?P<negated>(?:not|isnt|cant be|wont be|cannot be) )?(?:"
    r"(?P<more>(?:more|bigger|greater|higher|larger) than|over|above)"
    r"|(?P<less>(?:less|smaller|fewer|lower|littler) than|under|below)"
    r") (?:a |the )?(?P<limit>\d+)"
    r"|between (?P<low>\d+) \+ (?P<high>\d+)"
    r"|\b(?:it|answer|its|be)(?: is| an?)* (?P<parity>odd|even)\b(?! or)"
)
_HEDGES = r"(?:(?:oh|ok|okay|well|so|yes|yeah|easy|maybe|i think|i know|i got|its|it is|is it|thats|,) )*"
_OPENS_WITH_A_NUMBER = re.compile(
    rf"{_HEDGES}(?:the answer is |the answers )?(\d+)(?: [a-z]+)? "
    r"(?:,|(?:because|cause|cos|cuz|since|i|by|thats)\b)"
)
_CLOSES_WITH_A_NUMBER = re.compile(
    r"\b(?:so|answer is|answers|its|it is|it must be|thats|i got|i get|i think)(?: ,)?"
    r"(?: it| its| is| must| might| be| that| thats| maybe| the| answer)*"
    r" (\d+)(?: (?!left|more)[a-z]+)?(?: ,)?$"
)


@dataclass(frozen=True)
class Claim:
    """That two things are equal, as in "eight and two is ten" or "six is two and four"."""

    left: Expression
    right: Expression

    @property
    def is_true(self) -> bool:
        return self.left.value is not None and self.left.value == self.right.value

    @property
    def is_a_split(self) -> bool:
        return not self.left.signs

    @property
    def working(self) -> Expression:
        return self.right if self.is_a_split else self.left

    @property
    def result(self) -> int | None:
        """None if both sides are sums."""
        return self.left.value if self.is_a_split else None if self.right.signs else self.right.value

    @property
    def spoken(self) -> str:
        return f"{self.left.spoken} is {'the same as ' * (self.result is None)}{self.right.spoken}"

    def __str__(self) -> str:
        return f"{self.left} = {self.right}"


@dataclass(frozen=True)
class Bound:
    """As in "more than ten". With no subject, it is about the answer."""

    relation: Relation
    limits: tuple[int, ...] = ()
    subject: int | None = None
    is_negated: bool = False

    @property
    def spoken(self) -> str:
        limits = " and ".join(map(number_name, self.limits))
        return f"{self.relation} {'than ' * (len(self.limits) == 1)}{limits}".strip()

    def holds_for(self, number: int) -> bool:
        """Whatever `is_negated` is."""
        match self.relation:
            case "more":
                return number > self.limits[0]
            case "less":
                return number < self.limits[0]
            case "between":
                return min(self.limits) < number < max(self.limits)
        return number % 2 == (self.relation == "odd")


@dataclass(frozen=True)
class CountAloud:
    numbers: tuple[int, ...]
    began_again: bool = False  # from one, as when each group is counted by itself

    @property
    def step(self) -> int:
        """The commonest, and of those the smallest."""
        steps = Counter(after - before for before, after in pairwise(self.numbers))
        return min(steps, key=lambda step: (-steps[step], abs(step)))

    @property
    def slips_after(self) -> int | None:
        return next((before for before, after in pairwise(self.numbers) if after - before != self.step), None)


@dataclass(frozen=True)
class Reasoning:
    claims: tuple[Claim, ...] = ()
    sums: tuple[Expression, ...] = ()  # said with no result
    count: CountAloud | None = None
    bounds: tuple[Bound, ...] = ()
    conclusion: int | None = None  # put forward apart from all of these: "..., so it's twelve"
    numbers: tuple[int, ...] = ()  # every one that was said
    loose: tuple[int, ...] = ()  # those that are no part of any working

    @property
    def has_working(self) -> bool:
        return bool(self.claims or self.sums or self.count or self.bounds)


def reasoning_in(text: str) -> Reasoning:
    line = in_symbols(text)
    numbers = tuple(map(int, re.findall(r"\d+", line)))
    bounds = tuple(map(_bound, _BOUND.finditer(line)))
    line = _BOUND.sub("#", line)
    count, repeated, line = _count(line)
    found = list(_claims(line))
    rest = re.sub(r"\d+ (?:==?|[-+x/]) (?=\d)", "# ", _CLAIM.sub("#", line))
    concluded = _CLOSES_WITH_A_NUMBER.search(rest) or _OPENS_WITH_A_NUMBER.match(rest)
    return Reasoning(
        tuple(each for each in found if isinstance(each, Claim)),
        tuple(each for each in found if isinstance(each, Expression)),
        count,
        bounds,
        int(concluded[1]) if concluded else repeated,
        numbers,
        tuple(map(int, re.findall(r"\d+", rest))),
    )


def claims_in(text: str) -> list[Claim]:
    return list(reasoning_in(text).claims)


def _claims(line: str) -> Iterator[Claim | Expression]:
    at, reached = 0, None
    while found := _CLAIM.search(line, at):
        at = found.end()
        if found["whole"]:
            yield Claim(Expression.parse(found["whole"]), Expression.parse(found["parts"]))
        elif found["sign"]:
            step = Expression.parse(f"0 {found['sign']} {found['by']}")
            before, reached = reached, int(found["reached"])
            start = _undone(reached, step.signs[0], step.numbers[1]) if before is None else before
            if start is not None:
                yield Claim(Expression((start, step.numbers[1]), step.signs), Expression((reached,)))
        elif not found["result"]:
            yield Expression.parse(found["left"])
        else:
            left, whole = (
                Expression.parse(found["left"]),
                Expression.parse(found["result"] + found["further"]),
            )
            if whole.signs and (found["equals"] == "==" or whole.value == left.value):
                yield Claim(left, whole)
                at = found.start("result") if line.startswith(" = ", at) else at
            elif whole.signs and whole.numbers[0] in left.numbers and line.startswith(" = ", at):
                at = found.start("result")  # begun again: "eight and six is... eight and two is ten"
            else:
                yield Claim(left, Expression.parse(found["result"]))
                reached = int(found["result"])
                at = _next_sum_starts(found, line)


def _next_sum_starts(found: re.Match[str], line: str) -> int:
    """After "is ten and", a sum may carry on from the ten, or "and" may only join two sums."""
    further = found["further"]
    then = re.match(r" = (\d+)", line[found.end() :])
    if further.count(" ") > 2 and further.startswith(" + "):
        carried = Expression.parse(found["result"] + further)
        if not then or carried.value != int(then[1]):
            return found.start("further") + len(" + ")
    return found.end("result") if then else found.start("result") if further else found.end()


def _undone(result: int, sign: Sign, by: int) -> int | None:
    opposites: dict[Sign, Sign] = {"+": "-", "-": "+", "x": "/", "/": "x"}
    return Expression((result, by), (opposites[sign],)).value


def _count(line: str) -> tuple[CountAloud | None, int | None, str]:
    """The last count; its last number, if that is said again as the answer; and the line without it."""
    for run in reversed(list(_RUN.finditer(line))):
        numbers = [int(each) for each in re.findall(r"\d+", run[0])]
        repeated = numbers.pop() if numbers[-1] == numbers[-2] else None
        start = max((at for at, each in enumerate(numbers[:-1]) if each == 1 < numbers[at + 1]), default=0)
        numbers = numbers[start:]
        steps = [after - before for before, after in pairwise(numbers)]
        if len(steps) + start > 1 and (min(steps) > 0 or max(steps) < 0):
            return (
                CountAloud(tuple(numbers), start > 0),
                repeated,
                f"{line[: run.start()]}#{line[run.end() :]}",
            )
    return None, None, line


def _bound(found: re.Match[str]) -> Bound:
    if found["parity"]:
        return Bound("odd" if found["parity"] == "odd" else "even")
    if found["low"]:
        return Bound("between", (int(found["low"]), int(found["high"])))
    subject = Expression.parse(found["subject"]).value if found["subject"] else None
    return Bound("more" if found["more"] else "less", (int(found["limit"]),), subject, bool(found["negated"]))
