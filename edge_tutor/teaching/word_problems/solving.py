"""Searches for the ways from a problem's quantities to its known answer, and keeps the one that fits best."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations, pairwise, permutations, product
from zlib import crc32

from edge_tutor.teaching.sums import Sign, Sum
from edge_tutor.teaching.word_problems.givens import Given
from edge_tutor.teaching.word_problems.nouns import is_a_measure, stem
from edge_tutor.teaching.word_problems.operations import (
    ODD,
    SLIGHT,
    UNLIKELY,
    Operand,
    Operation,
    Remainder,
    givens_of,
    in_order,
    joined,
)
from edge_tutor.teaching.word_problems.story import WordProblem

MOST_GIVENS = 8

_MOST_GIVENS_FOR_THREE_STEPS = 5  # with more, some way would reach nearly any answer
_MOST_ADDENDS = 6
_WORST_MISFIT = 2.6
_CLEAR_LEAD = 0.4
_SIGNS: tuple[Sign, ...] = ("+", "-", "x", "/")


def solution_of(problem: WordProblem, answer: int) -> Operation | None:
    """None if every way goes against the text, or if two that differ fit it about as well."""
    if len(problem.givens) > MOST_GIVENS or not problem.is_all_whole_numbers:
        return None
    ways = [way for way in _ways(problem, answer) if way.value == answer]
    ranked = sorted(((_misfit(problem, way), way) for way in ways), key=lambda each: each[0])
    if not ranked or ranked[0][0] > _WORST_MISFIT:
        return None
    least, best = ranked[0]
    rivals = (way for misfit, way in ranked if misfit < least + _CLEAR_LEAD)
    return best if all(_in_general(way) == _in_general(best) for way in rivals) else None


def solution_by(problem: WordProblem, sums: Sequence[Sum]) -> Operation | None:
    """For an author who knows the sums, and so leaves nothing to choose but which number is which."""

    def outline(facts: Iterable[Sum]) -> list[tuple[Sign, set[int]]]:
        return [(fact.sign, {fact.left, fact.right}) for fact in facts]

    ways = (way for way in _ways(problem, sums[-1].result) if way.value == sums[-1].result)
    same = (way for way in ways if outline(step.fact for step in in_order(way)) == outline(sums))
    return min(same, key=lambda way: _misfit(problem, way), default=None)


def unused(problem: WordProblem, way: Operation) -> list[Given]:
    """The numbers that the story gives and the answer does not need. One that is only said again is not."""
    used = givens_of(way)
    return [
        given
        for given in problem.givens
        if not given.is_optional and all(given.value != each.value for each in used)
    ]


def _misfit(problem: WordProblem, way: Operation) -> float:
    used = givens_of(way)
    units = {"", stem(problem.wanted), *(given.unit for given in used)}
    misfit = way.misfit + SLIGHT * sum(given.is_optional for given in used)
    for given in (each for each in problem.givens if each not in used and not each.is_optional):
        if given.value == way.value:
            misfit += 2 * ODD
        elif any(given.value == each.value for each in used):
            misfit += 2 * SLIGHT
        else:
            misfit += UNLIKELY if given.unit in units or given.role != "amount" else ODD
    misfit += 2 * SLIGHT * (len(used) - len(set(used)))
    misfit += 2 * SLIGHT * _splits_a_list(way)
    is_a_count = way.unit and not is_a_measure(way.unit) and any(is_a_measure(each.unit) for each in used)
    if is_a_count and problem.asks_how_much and not problem.asked.has("many", "long"):
        misfit += ODD
    if problem.asked.has("each") and _only_adds(way) and way.role != "each":
        misfit += ODD
    if way.sign in "+-" and problem.wanted and way.unit and not any(given.per for given in used):
        misfit += SLIGHT * (stem(problem.wanted) not in {given.unit for given in used})
    # Of ways that come to the same, the one that keeps to the story's order.
    starts = [min(each.start for each in givens_of(step)) for step in in_order(way)]
    first = next(in_order(way))
    return (
        misfit
        + (sum(each.start for each in givens_of(first)) + sum(a < b for a, b in pairwise(starts))) / 1e5
    )


def _splits_a_list(way: Operation) -> bool:
    """Some of the numbers that one clause lists are added, and others taken away."""
    steps = list(in_order(way))
    if len(steps) < 2 or not _only_adds(way):
        return False
    terms = [("+", steps[0].left), *((step.sign, step.right) for step in steps)]
    signed = {(sign, term.clause) for sign, term in terms if isinstance(term, Given)}
    return len(signed) > len({clause for _, clause in signed})


def _in_general(term: Operand) -> Fraction:
    """What it comes to with unrelated numbers, which is the same only for ways that are the same algebra."""
    if isinstance(term, Given):
        return Fraction(crc32(str(term.value).encode()))
    left, right = _in_general(term.left), _in_general(term.right)
    if term.sign == "/":
        return left / (right or 1) + len(term.remainder)
    return {"+": left + right, "-": left - right, "x": left * right}[term.sign]


def _ways(problem: WordProblem, answer: int) -> Iterator[Operation]:
    givens = problem.givens
    pairs = [way for one, other in combinations(givens, 2) for way in _both_ways(problem, one, other)]
    triples = list(_one_step_on(problem, pairs))
    yield from pairs
    yield from _runs(problem, answer)
    yield from (way for way in triples if not _only_adds(way))
    yield from _with_a_compared_amount(problem, pairs)
    yield from _with_a_remainder(problem)
    products = [pair for pair in pairs if pair.sign == "x"]
    for one, other in combinations(products, 2):
        if set(givens_of(one)).isdisjoint(givens_of(other)):
            yield from (way for way in _both_ways(problem, one, other) if way.sign in "+-")
    if len(givens) <= _MOST_GIVENS_FOR_THREE_STEPS:
        likely = [way for way in triples if way.misfit < ODD]
        yield from (
            way for way in _one_step_on(problem, likely) if not _only_adds(way) and way.misfit < UNLIKELY
        )


def _only_adds(way: Operation) -> bool:
    return all(step.sign in "+-" for step in in_order(way))


def _both_ways(problem: WordProblem, one: Operand, other: Operand) -> Iterator[Operation]:
    turned = (joined(problem, other, sign, one) for sign in _SIGNS if sign in "-/")
    for way in (*(joined(problem, one, sign, other) for sign in _SIGNS), *turned):
        if way and way.misfit <= _WORST_MISFIT:
            yield way


def _one_step_on(problem: WordProblem, ways: Sequence[Operation]) -> Iterator[Operation]:
    for way in ways:
        used = givens_of(way)
        for given in (each for each in problem.givens if each not in used):
            yield from _both_ways(problem, way, given)


def _runs(problem: WordProblem, answer: int) -> Iterator[Operation]:
    """Three or more numbers, added and taken away in the story's order as far as that stays above zero."""
    for count in range(3, _MOST_ADDENDS + 1):
        for givens, signs in product(combinations(problem.givens, count), product((1, -1), repeat=count)):
            terms = list(zip(signs, givens, strict=True))
            if 1 not in signs or sum(sign * given.value for sign, given in terms) != answer:
                continue
            terms.insert(0, terms.pop(signs.index(1)))
            if min(accumulate(sign * given.value for sign, given in terms)) < 0:
                terms.sort(key=lambda term: -term[0])
            way: Operand | None = terms[0][1]
            for sign, given in terms[1:]:
                way = way and joined(problem, way, "+" if sign > 0 else "-", given)
            if isinstance(way, Operation):
                yield way


def _with_a_compared_amount(problem: WordProblem, pairs: Sequence[Operation]) -> Iterator[Operation]:
    """Where Ann has 3 more than Tom, what they have together uses Tom's number a second time."""
    for pair in pairs:
        known = [given for given in givens_of(pair) if given.role == "amount"]
        if len(known) == 1 and not {"gap", "factor"}.isdisjoint((pair.left.role, pair.right.role)):
            signs = "+" if pair.sign in "+-" else "+-"
            yield from (way for way in _both_ways(problem, pair, known[0]) if way.sign in signs)


def _with_a_remainder(problem: WordProblem) -> Iterator[Operation]:
    """Any answer is near some quotient, so both the groups and the kind of question must be plain."""
    kinds: list[Remainder] = ["dropped"]
    if problem.asked.has("left", "over", "remain", "extra", "spare", "leftover"):
        kinds = ["wanted"]
    elif problem.asked.has("need", "needs", "needed", "fewest", "must", "all", "take"):
        kinds.append("rounded up")
    for (total, by), kind in product(permutations(problem.givens, 2), kinds):
        way = joined(problem, total, "/", by, kind) if total.value > by.value else None
        if way and way.misfit < ODD and not (total.is_optional or unused(problem, way)):
            yield way
