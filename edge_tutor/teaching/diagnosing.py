"""Checks a child's working against the question, and says what it comes to."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from edge_tutor.english.claims import Bound, Claim, CountAloud, Reasoning, reasoning_in
from edge_tutor.english.expressions import Expression
from edge_tutor.english.numbers import numbers_in
from edge_tutor.log.events import Strategy
from edge_tutor.teaching.diagnosis import (
    CountSoFar,
    Diagnosis,
    Estimate,
    FalseStep,
    Intention,
    MaybeAnswer,
    ReadBack,
    ReasonedAnswer,
    ShortOfOnes,
    StillWorking,
    TrueStep,
    WrongOperation,
)
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.waypoints import step_that_reaches
from edge_tutor.teaching.ways import Lead, as_one_sum, is_the_same, lead_from, lead_from_a_split, sums_of

_FURTHEST_TO_COUNT = 20
_ASKS_FOR_A_PART = re.compile(
    r"\b(plus|times|and) what\b|\bwhat (plus|times)\b|\bto (make|get to)\b|\? *[-+=]"
)


def diagnose(reasoning: Reasoning, question: Question, reached: Collection[int] = ()) -> Diagnosis | None:
    """None if no working bears on the question. `reached` are the results of their earlier steps."""
    answer, goals, conclusion = int(question.answer), sums_of(question), reasoning.conclusion
    claims = [each for claim in reasoning.claims if (each := _as_meant(claim, question, goals))]
    slip = next((claim for claim in claims if not claim.is_true), None)
    reached = {*reached, *(claim.result for claim in claims if claim.result is not None)}
    if reasoning.count and conclusion is None and reasoning.loose[-1:] == reasoning.numbers[-1:] == (answer,):
        conclusion = answer  # "seven, fourteen, twenty one. is it three?"
    last = conclusion if conclusion is not None or not claims else claims[-1].result
    strategy = strategy_in(reasoning, goals)
    if last == answer:
        return ReasonedAnswer(answer, strategy, slip)
    if goals and _swaps_the_ones(reasoning, goals[-1]):
        return ShortOfOnes(goals[-1])
    if slip:
        is_the_question = goals and (step := as_one_sum(slip.working)) and is_the_same(step, goals[-1])
        return ReasonedAnswer(slip.result) if is_the_question and slip.result is not None else FalseStep(slip)
    found = _without_a_conclusion(reasoning, claims, question, reached)
    if conclusion is None or conclusion in (goal.result for goal in goals) or not reasoning.has_working:
        return found
    if isinstance(found, TrueStep) and conclusion in (
        found.claim.result,
        found.lead and found.lead.sum.result,
    ):
        return found  # "eight and two is ten, so three", which is how many are left to add
    is_how_many = (
        reasoning.count and conclusion == len(reasoning.count.numbers) != reasoning.count.numbers[-1]
    )
    return MaybeAnswer(str(conclusion)) if is_how_many else ReasonedAnswer(conclusion, strategy)


def _as_meant(claim: Claim, question: Question, goals: Sequence[Sum]) -> Claim | None:
    """Talk can look like a false sum, so a true reading is preferred. None if it is too doubtful to check."""
    left, result = claim.left, claim.result
    if claim.is_true or left.value is None:
        return claim if claim.is_true else None
    if claim.is_a_split:  # "ten is three hops and one more"
        return claim if result in numbers_in(question.spoken) else None
    # "The three turns into thirteen and thirteen take away four is nine."
    endings = (Expression(left.numbers[at:], left.signs[at:]) for at in range(1, len(left.signs)))
    if ending := next((each for each in endings if each.value == result), None):
        return Claim(ending, claim.right)
    if result == 10 * left.value and any(
        min(goal.numbers) >= 10 for goal in goals
    ):  # "two and five is seven tens"
        return Claim(Expression(tuple(10 * each for each in left.numbers), left.signs), claim.right)
    # "Six rows was eighteen and seven is twenty one."
    step = step_that_reaches(result, goals) if result else None
    counts_groups = step and step.sign == "x" and left.numbers == (step.result - step.right, step.left)
    return _claim_of(step) if step and counts_groups and left.signs == ("+",) else claim


def _claim_of(step: Sum) -> Claim:
    return Claim(Expression(step.numbers, (step.sign,)), Expression((step.result,)))


def _without_a_conclusion(
    reasoning: Reasoning, claims: Sequence[Claim], question: Question, reached: Collection[int]
) -> Diagnosis | None:
    goals = sums_of(question)
    if reasoning.count and (counted := _counted(reasoning.count, question, goals)):
        return counted
    if claims:
        found = _true_step(claims[-1], question, goals, reached)
        has_strayed = len(claims) > 1 and len(goals) == 1 and found == TrueStep(claims[-1])
        if has_strayed and {*claims[-1].working.signs, goals[0].sign} == {"+", "-"}:
            return WrongOperation(claims[-1].working)
        return found
    if reasoning.bounds:
        return _compared(reasoning.bounds[-1], question)
    unfinished = _unfinished(reasoning.sums[-1], question, goals) if reasoning.sums and goals else None
    is_by_chance = isinstance(unfinished, Intention) and not unfinished.is_on_a_way and reasoning.loose
    return (
        StillWorking() if is_by_chance else unfinished
    )  # "the eight turns into seven and the two into twelve"


def _swaps_the_ones(reasoning: Reasoning, goal: Sum) -> bool:
    ones = goal.left % 10, goal.right % 10
    said = [*(claim.working for claim in reasoning.claims), *reasoning.sums]
    is_swapped = any(each.signs == ("-",) and tuple(sorted(each.numbers)) == ones for each in said)
    return goal.sign == "-" and goal.left >= 20 and 0 < ones[0] < ones[1] and is_swapped


def _compared(bound: Bound, question: Question) -> Diagnosis:
    answer, given = int(question.answer), numbers_in(question.spoken)
    if bound.subject is None:
        return Estimate(bound, bound.holds_for(answer), is_of_the_answer=True)
    is_to_pick = answer in given and {bound.subject, *bound.limits} <= set(given) and not sums_of(question)
    if is_to_pick and not bound.is_negated and (bound.relation == "more") == (answer == max(given)):
        return ReasonedAnswer(bound.subject)  # "nine is bigger than seven", when asked which is bigger
    return Estimate(bound, bound.holds_for(bound.subject), is_of_the_answer=False)


def diagnose_in_words(numbers: Sequence[int], question: Question, *, is_working: bool) -> Diagnosis | None:
    """A sentence with numbers but no sum, such as "so then she has nine". `is_working` is a head's view."""
    goals, given = sums_of(question), set(numbers_in(question.spoken))
    if not numbers:
        return None
    if str(numbers[-1]) == question.answer:
        return (
            ReasonedAnswer(numbers[-1]) if is_working and goals and numbers[-1] not in {1, *given} else None
        )
    if numbers[-1] not in given and (part := _part_that_comes_to(numbers[-1], goals)):
        return part
    if len(set(numbers)) > 1 and set(numbers) <= given:
        return ReadBack(is_faithful=True)
    if is_working and (step := on_the_way(numbers, question)):
        return step
    return MaybeAnswer(str(numbers[-1])) if is_working and numbers[-1] not in {1, *given} else None


def on_the_way(numbers: Sequence[int], question: Question) -> Diagnosis | None:
    """The step to the last of these numbers that lies on a usual way to the answer."""
    goals = sums_of(question)
    for at, number in reversed(list(enumerate(numbers))):
        if part := _part_that_comes_to(number, goals):
            return part
        if step := step_that_reaches(number, goals):
            found = _true_step(_claim_of(step), question, goals, ())
            lead = found.lead if isinstance(found, TrueStep) else None
            if lead and lead.after and lead.sum.result in numbers[at + 1 :]:  # they have the next step too
                return TrueStep(_claim_of(step), Lead(lead.notice, lead.after, goals[-1], "", lead.strategy))
            return found
    return None


def _part_that_comes_to(number: int, goals: Sequence[Sum]) -> TrueStep | None:
    parts = (TrueStep(_claim_of(goal), completes_a_part=True) for goal in goals[:-1] if goal.result == number)
    return next(parts, None)


def _true_step(claim: Claim, question: Question, goals: Sequence[Sum], reached: Collection[int]) -> Diagnosis:
    given = sorted(numbers_in(question.spoken))
    if question.relation and len(given) > 2 and sorted(claim.working.numbers) == given:
        return WrongOperation(claim.working)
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
    is_two_groups = (last.sign, step.sign) == ("x", "+") and step.left == step.right  # 4 + 4, for 4 x 4
    is_their_numbers = any(sorted(step.numbers) == sorted(goal.numbers) for goal in goals)
    if is_their_numbers and not (claim.is_a_split or is_two_groups):
        return WrongOperation(claim.working)
    may_go_in_any_order = len(goals) > 1 and {step.sign, *(goal.sign for goal in goals)} == {"+"}
    if may_go_in_any_order and set(step.numbers) <= {*numbers_in(question.spoken), *reached} - {step.result}:
        return TrueStep(claim, completes_a_part=True)
    goal = next((each for each in goals if each.result not in reached), last)
    if claim.is_a_split and step.sign == "+":
        return TrueStep(claim, lead_from_a_split(step.left, step.right, goal))
    return TrueStep(claim, lead_from(step, goal, reached))


def _unfinished(expression: Expression, question: Question, goals: Sequence[Sum]) -> Diagnosis | None:
    """Never by its result, or a child could try sums until one was called the question."""
    first = goals[0]
    if sorted(expression.numbers) == sorted(first.numbers) and expression.signs != (first.sign,):
        is_only_naming_them = expression.signs == ("+",) and not question.relation
        return ReadBack(is_faithful=False) if is_only_naming_them else WrongOperation(expression)
    if expression in reasoning_in(question.spoken).sums:
        return ReadBack(is_faithful=True)
    if not (step := as_one_sum(expression)):
        return None
    if any(is_the_same(step, goal) for goal in goals):
        return (
            Intention(step, True, True) if question.relation or len(goals) > 1 else ReadBack(is_faithful=True)
        )
    is_on_a_way = any((lead := lead_from(step, goal, ())) and lead.strategy for goal in goals)
    is_misread = (
        step.sign == first.sign and not set(step.numbers).isdisjoint(first.numbers) and not is_on_a_way
    )
    return ReadBack(is_faithful=False) if is_misread else Intention(step, False, is_on_a_way)


def _counted(count: CountAloud, question: Question, goals: Sequence[Sum]) -> Diagnosis | None:
    """None leaves its last number to be taken for the answer."""
    first, last, answer = count.numbers[0], count.numbers[-1], int(question.answer)
    if last == answer:
        return ReasonedAnswer(answer, _way_of_counting(count, goals))
    if first == answer and "comes next" in question.spoken:  # and then they counted on from it
        return ReasonedAnswer(answer)
    if part := _part_that_comes_to(last, goals):
        return CountSoFar(count) if question.skill == "money" else part
    if question.skill == "money" and count.slips_after is not None:  # the step changes with the coin
        return None
    if count.began_again or (last in numbers_in(question.spoken) and not goals):
        return StillWorking()
    if not (goals or question.skill == "counting"):
        return None
    if count.slips_after is not None:
        return CountSoFar(count)
    steps_to_go = (answer - last) / count.step
    if goals and goals[-1].sign == "-" and count.step < 0 and last == goals[-1].right:
        return CountSoFar(count, is_whole=True)  # the answer is how far back that was
    if goals and goals[-1].sign in "-/" and count.step > 0 and last <= goals[-1].left:
        return CountSoFar(count, is_whole=last == goals[-1].left) if first > 1 else StillWorking()
    if steps_to_go > _FURTHEST_TO_COUNT or steps_to_go < -len(count.numbers):
        return StillWorking()
    # As many numbers as were to be counted on or back: they have finished, but began on the wrong one.
    has_finished = goals and sorted((first, len(count.numbers))) == sorted(goals[-1].numbers)
    return ReasonedAnswer(last) if has_finished or steps_to_go < (1 if goals else 2) else CountSoFar(count)


def _way_of_counting(count: CountAloud, goals: Sequence[Sum]) -> Strategy | None:
    if (
        not goals
        or len({after - before for before, after in pairwise(count.numbers)}) > len(count.numbers) // 2
    ):
        return None  # "one one, three tens, two hundreds" rises, and is no count
    if abs(count.step) > 1:
        return "skip_counting"
    if goals[-1].sign == "-" and count.step > 0 and count.numbers[0] > 1:
        return "count_up" if count.numbers[-1] == goals[-1].left else None
    return "count_back" if count.step < 0 else "count_all" if count.numbers[0] == 1 else "count_on"


def strategy_in(reasoning: Reasoning, goals: Sequence[Sum]) -> Strategy | None:
    if reasoning.count:
        return _way_of_counting(reasoning.count, goals)
    if goals and not reasoning.claims and goals[-1].sign in "+-":  # a short count: "I went eight, nine"
        answer, is_adding = goals[-1].result, goals[-1].sign == "+"
        if (answer + (-1 if is_adding else 1), answer) in pairwise(reasoning.loose):
            return "count_on" if is_adding else "count_back"
    said = [*(claim.working for claim in reasoning.claims), *reasoning.sums]
    for step in filter(None, map(as_one_sum, said)) if goals else ():
        goal = goals[-1]
        if step.sign != goal.sign and goal.result in step.numbers and step.result == goal.left:
            return "related_fact"
        if (lead := lead_from(step, goal, ())) and lead.strategy:
            return lead.strategy
    return None
