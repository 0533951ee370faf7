"""The wrong answers that come from misreading a story, each with a hint that is aimed at it."""

from collections.abc import Iterator, Sequence

from edge_tutor.teaching.question import Tip
from edge_tutor.teaching.sums import Sign, Sum
from edge_tutor.teaching.word_problems import wording
from edge_tutor.teaching.word_problems.givens import Given
from edge_tutor.teaching.word_problems.operations import Operation, givens_of, in_order, value_with
from edge_tutor.teaching.word_problems.problem_types import StoryRelation
from edge_tutor.teaching.word_problems.solving import unused
from edge_tutor.teaching.word_problems.story import WordProblem

_MISTAKEN_FOR: dict[Sign, tuple[Sign, ...]] = {"+": ("-",), "-": ("+",), "x": ("+",), "/": ("-", "x")}
_DOING: dict[Sign, str] = {"+": "adding", "-": "taking away", "x": "multiplying"}
_LARGEST_SLIP = 9999


def story_slips(problem: WordProblem, way: Operation, relations: Sequence[StoryRelation]) -> dict[str, Tip]:
    """Where two slips give one number, the likelier."""
    slips: dict[str, Tip] = {}
    for wrong, tip in _slips(problem, way, relations):
        if wrong is not None and wrong != way.value and 0 <= wrong <= _LARGEST_SLIP:
            slips.setdefault(str(wrong), tip)
    return slips


def stopped_after(fact: Sum) -> Tip:
    line = f"That is {fact.in_digits}, and we do need it. There is another step."
    return Tip(line, cause="stopped after one step")


def _named(given: Given) -> str:
    return f"{given.value} {given.phrase}".strip()


def _slips(
    problem: WordProblem, way: Operation, relations: Sequence[StoryRelation]
) -> Iterator[tuple[int | None, Tip]]:
    steps, used = list(in_order(way)), givens_of(way)
    for step in steps[:-1]:
        yield step.value, stopped_after(step.fact)
    if way.remainder:
        line = f"Think about what is left over. We need to find {wording.wanted(relations[0])}."
        count, over = divmod(way.left.value, way.right.value)
        yield from ((wrong, Tip(line, cause="misread the remainder")) for wrong in (count, count + 1, over))
    by_step = [relation for relation in relations for _ in relation.sums]
    for step, relation in zip(steps, by_step, strict=False):
        for sign in _MISTAKEN_FOR[step.sign]:
            line = f"We get that by {_DOING[sign]}. {' '.join(wording.why(relation))}"
            yield value_with(way, {}, {step: sign}), Tip(line, cause="chose the wrong sum")
    for given in (
        each for each in problem.givens if not each.fact and (each in used or not each.is_optional)
    ):
        line = f"The story tells us about {_named(given)} already. The question asks for something else."
        yield given.value, Tip(line, cause="gave a number from the story")
    for extra in unused(problem, way)[:2]:
        line = f"The story tells us about {_named(extra)}. Does the question need that?"
        tip = Tip(line, cause="used a number that is not needed")
        if way.sign in "+-":
            yield way.value + (extra.value if way.sign == "+" else -extra.value), tip
        yield from ((value_with(way, {given: extra.value}), tip) for given in used[:2])
