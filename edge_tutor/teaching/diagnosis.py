"""Checks a child's working against the question, and says what it comes to."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from edge_tutor.english.claims import Bound, Claim, CountAloud, Reasoning
from edge_tutor.english.expressions import Expression
from edge_tutor.english.numbers import numbers_in
from edge_tutor.log.events import Strategy
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.ways import Lead, as_one_sum, is_the_same, lead_from, lead_from_a_split, sums_of

_ASKS_FOR_A_PART = re.compile(
    r"\b(plus|times|and) what\b|\bwhat (plus|times)\b|\bto (make|get to)\b|\? *[-+=]"
)


@dataclass(frozen=True)
class ReasonedAnswer:
    value: int
    strategy: Strategy | None = None
    slip: Claim | None = None  # in the working for an answer that is right even so


@dataclass(frozen=True)
class TrueStep:
    claim: Claim
    lead: Lead | None = None
    completes_a_part: bool = False  # of a problem in several steps
    holds_the_answer: bool = False  # as "five and four is nine" does, for 9 - 4


@dataclass(frozen=True)
class FalseStep:
    claim: Claim


@dataclass(frozen=True)
class WrongOperation:
    """The question's own numbers, put together in another way."""

    working: Expression


@dataclass(frozen=True)
class CountSoFar:
    count: CountAloud
    is_whole: bool = False  # it got to the end, and the answer is how many steps that took


@dataclass(frozen=True)
class Intention:
    """A sum that they mean to do next."""

    sum: Sum
    lead: Lead | None  # None if it is one of the question's own


@dataclass(frozen=True)
class ReadBack:
    is_faithful: bool


@dataclass(frozen=True)
class Estimate:
    bound: Bound
    holds: bool


@dataclass(frozen=True)
class MaybeAnswer:
    value: int


Diagnosis = (
    ReasonedAnswer | TrueStep | FalseStep | WrongOperation | CountSoFar | Intention | ReadBack | Estimate
    | MaybeAnswer
)  # fmt: skip


def diagnose(reasoning: Reasoning, question: Question, reached: Collection[int] = ()) -> Diagnosis | None:
    """None if no working bears on the question. `reached` are the results of their earlier steps."""
    answer, goals, conclusion = int(question.answer), sums_of(question), reasoning.conclusion
    claims = [claim for claim in reasoning.claims if claim.left.value is not None]
    slip = next((claim for claim in claims if not claim.is_true), None)
    reached = {*reached, *(claim.result for claim in claims if claim.result is not None)}
    last = conclusion if conclusion is not None or not claims else claims[-1].result
    strategy = strategy_in(reasoning, goals)
    if last == answer:
        return ReasonedAnswer(answer, strategy, slip)
    if slip:
        is_the_question = goals and (step := as_one_sum(slip.working)) and is_the_same(step, goals[-1])
        return ReasonedAnswer(slip.result) if is_the_question and slip.result is not None else FalseStep(slip)
    if conclusion is not None and conclusion not in (goal.result for goal in goals):
        return ReasonedAnswer(conclusion, strategy) if reasoning.has_working else None
    if reasoning.count and (counted := _counted(reasoning.count, question, goals)):
        return counted
    if claims:
        return _true_step(claims[-1], question, goals, reached)
    if reasoning.bounds:
        bound = reasoning.bounds[-1]
        return Estimate(bound, bound.holds_for(answer if bound.subject is None else bound.subject))
    return _unfinished(reasoning.sums[-1], goals) if reasoning.sums and goals else None


def diagnose_in_words(numbers: Sequence[int], question: Question, *, is_working: bool) -> Diagnosis | None:
    """A sentence with numbers but no sum, such as "so then she has nine". `is_working` is a head's view."""
    goals, given = sums_of(question), set(numbers_in(question.spoken))
    if not numbers or str(numbers[-1]) == question.answer:
        return None
    for goal in goals[:-1]:
        if numbers[-1] == goal.result and goal.result not in given:
            claim = Claim(Expression(goal.numbers, (goal.sign,)), Expression((goal.result,)))
            return TrueStep(claim, completes_a_part=True)
    if len(set(numbers)) > 1 and set(numbers) <= given:
        return ReadBack(is_faithful=True)
    return MaybeAnswer(numbers[-1]) if is_working and numbers[-1] not in {1, *given} else None


def _true_step(claim: Claim, question: Question, goals: Sequence[Sum], reached: Collection[int]) -> Diagnosis:
    step = as_one_sum(claim.working if claim.result is not None else claim.right)
    if not (step and goals):
        return TrueStep(claim)
    if claim.result is None:  # "nine plus five is the same as ten plus four"
        return TrueStep(claim, Lead("That's a neat swap.", f"What is {step.spoken}?", step))
    if any(is_the_same(step, goal) or claim.result == goal.result for goal in goals[:-1]):
        return TrueStep(claim, completes_a_part=True)
    last = goals[-1]
    if sorted((*step.numbers, step.result)) == sorted((*last.numbers, last.result)):
        if _ASKS_FOR_A_PART.search(question.written.lower()):
            return ReasonedAnswer(last.result, "related_fact")
        return TrueStep(claim, holds_the_answer=True)
    if not claim.is_a_split and any(sorted(step.numbers) == sorted(goal.numbers) for goal in goals):
        return WrongOperation(claim.working)
    is_a_split = claim.is_a_split and step.sign == "+"
    leads = (
        lead_from_a_split(step.left, step.right, goal) if is_a_split else lead_from(step, goal, reached)
        for goal in goals
        if goal.result not in reached
    )
    return TrueStep(claim, next(filter(None, leads), None))


def _unfinished(expression: Expression, goals: Sequence[Sum]) -> Diagnosis | None:
    if sorted(expression.numbers) == sorted(goals[0].numbers) and expression.signs != (goals[0].sign,):
        return WrongOperation(expression)
    if not (step := as_one_sum(expression)):
        return None
    if step.result == goals[-1].result:
        return ReadBack(is_faithful=True)
    if any(is_the_same(step, goal) for goal in goals):
        return Intention(step, None)
    lead = next(filter(None, (lead_from(step, goal, ()) for goal in goals)), None)
    return Intention(step, lead) if lead and lead.strategy else ReadBack(is_faithful=False)


def _counted(count: CountAloud, question: Question, goals: Sequence[Sum]) -> Diagnosis | None:
    """None leaves its last number to be taken for the answer."""
    first, last, answer = count.numbers[0], count.numbers[-1], int(question.answer)
    if last == answer:
        return ReasonedAnswer(answer, _way_of_counting(count, goals))
    if not (goals or question.skill == "counting"):
        return None
    if count.slips_after is not None:
        return CountSoFar(count)
    if goals and goals[-1].sign in "-/" and count.step > 0 and last == goals[-1].left and first > 1:
        return CountSoFar(count, is_whole=True)
    # As many numbers as were to be counted on or back: they have finished, but began on the wrong one.
    has_finished = first in goals[-1].numbers and len(count.numbers) in goals[-1].numbers if goals else False
    steps_to_go = (answer - last) / count.step
    if has_finished or steps_to_go < (1 if goals else 2):
        is_counting_up = goals and goals[-1].sign in "-/" and count.step > 0 and last < goals[-1].left
        return CountSoFar(count) if is_counting_up and first > 1 else ReasonedAnswer(last)
    return CountSoFar(count)


def _way_of_counting(count: CountAloud, goals: Sequence[Sum]) -> Strategy | None:
    if not goals:
        return None
    if abs(count.step) > 1:
        return "skip_counting"
    return "count_back" if count.step < 0 else "count_all" if count.numbers[0] == 1 else "count_on"


def strategy_in(reasoning: Reasoning, goals: Sequence[Sum]) -> Strategy | None:
    if reasoning.count:
        return _way_of_counting(reasoning.count, goals)
    said = [*(claim.working for claim in reasoning.claims), *reasoning.sums]
    for step in filter(None, map(as_one_sum, said)) if goals else ():
        goal = goals[-1]
        if step.sign != goal.sign and goal.result in step.numbers and step.result == goal.left:
            return "related_fact"
        if (lead := lead_from(step, goal, ())) and lead.strategy:
            return lead.strategy
    return None
