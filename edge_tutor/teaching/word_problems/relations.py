"""What each step of a solution does in its story, and its bar model.

The known answer has settled the operation, and the story's words must agree with it. Where they do not, or
are not understood, the step is parts and a whole or equal groups, which is true of its numbers in any story.
"""

import re
from collections.abc import Sequence

from edge_tutor.teaching.calculating import holds_number
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.word_problems.changes import change_of
from edge_tutor.teaching.word_problems.givens import Given, is_comparing
from edge_tutor.teaching.word_problems.labels import labels_of
from edge_tutor.teaching.word_problems.nouns import stem
from edge_tutor.teaching.word_problems.operations import Operand, Operation, givens_of, in_order
from edge_tutor.teaching.word_problems.problem_types import StoryRelation, bar_model, bar_part
from edge_tutor.teaching.word_problems.story import WordProblem

_NEEDING = ("need", "needs", "needed", "left", "must", "should", "to")


def relations_of(problem: WordProblem, way: Operation) -> list[StoryRelation]:
    steps = list(in_order(way))
    is_a_run = len(steps) > 1 and {step.sign for step in steps} in ({"+"}, {"-"})
    is_plain = all(isinstance(step.right, Given) and step.right.role != "gap" for step in steps)
    if is_a_run and is_plain and steps[0].left.role != "gap" and not _asks_a_difference(problem):
        return [_parts(problem, steps, is_last=True)._replace(facts=_facts(givens_of(way)))]
    relations = [
        _relation(problem, step, is_last=step is way)._replace(facts=_facts((step.left, step.right)))
        for step in steps
    ]
    return [each._replace(quote="") if holds_number(each.quote, way.value) else each for each in relations]


def _facts(terms: Sequence[Operand]) -> tuple[str, ...]:
    return tuple(term.fact for term in terms if isinstance(term, Given) and term.fact)


def _relation(problem: WordProblem, step: Operation, *, is_last: bool) -> StoryRelation:
    if step.sign in "x/":
        return _groups(problem, step, is_last=is_last)
    return (
        _comparison(problem, step, is_last=is_last)
        or change_of(problem, step, is_last=is_last)
        or _parts(problem, [step], is_last=is_last)
    )


def _parts(problem: WordProblem, steps: Sequence[Operation], *, is_last: bool) -> StoryRelation:
    terms, sums = [steps[0].left, *(step.right for step in steps)], tuple(step.fact for step in steps)
    if steps[0].sign == "+":
        parts = map(bar_part, terms, labels_of(terms))
        return StoryRelation("whole", sums, bar_model("parts", bar_part(None, "in all" * is_last), *parts))
    parts = map(bar_part, terms[1:], labels_of(terms[1:], beside=terms[0]))
    return StoryRelation("part", sums, bar_model("parts", bar_part(terms[0], "in all"), *parts, None))


def _asks_a_difference(problem: WordProblem) -> bool:
    asked = problem.asked
    if asked.has("than", "difference"):
        return True
    return is_comparing(asked) and not asked.has(*_NEEDING) and not (asked.has("more") and asked.change)


def _comparison(problem: WordProblem, step: Operation, *, is_last: bool) -> StoryRelation | None:
    known, gap = (step.right, step.left) if step.left.role == "gap" else (step.left, step.right)
    if isinstance(gap, Given) and gap.role == "gap" and known.role != "gap":
        owner = known.clause.owner if isinstance(known, Given) else ""
        other = gap.clause.owner if gap.clause.owner != owner else _compared_with(gap)
        bars = [bar_part(known, owner), bar_part(None, other * bool(owner))]
        larger, smaller = reversed(bars) if step.sign == "+" else bars
        model = bar_model("comparison", larger, smaller, bar_part(gap, "difference"))
        return StoryRelation(
            "larger" if step.sign == "+" else "smaller", (step.fact,), model, gap.clause.told
        )
    if step.sign == "-" and is_last and _asks_a_difference(problem):
        larger, smaller = map(bar_part, (step.left, step.right), labels_of((step.left, step.right)))
        return StoryRelation(
            "difference", (step.fact,), bar_model("comparison", larger, smaller, bar_part(None, "difference"))
        )
    return None


def _compared_with(gap: Given) -> str:
    found = re.search(r"\bthan ([A-Z][a-z]+)( does| has| did)?$", gap.clause.told)
    return found[1] if found else ""


def _groups(problem: WordProblem, step: Operation, *, is_last: bool) -> StoryRelation:
    left, right, sums = step.left, step.right, (step.fact,)
    cues = [each for each in (right, left) if isinstance(each, Given) and each.role in ("each", "factor")]
    quote = next((cue.clause.told for cue in cues if not cue.per and cue.clause is not problem.asked), "")
    nouns = [each.noun * (each.value != 1) if isinstance(each, Given) else "" for each in (left, right)]
    if step.sign == "x":
        is_sure = right.role == "each" or (right.unit == stem(problem.wanted) != left.unit)
        count = bar_part(left, nouns[0] * (is_sure and left.role == "amount"))
        return StoryRelation(
            "product", sums, bar_model("groups", bar_part(None, "in all"), count, right.value), quote
        )
    if step.remainder:
        full, size = step.fact.result, right.value
        rest = {
            "rounded up": (Sum(full, "+", 1),),
            "wanted": (Sum(full, "x", size), Sum(left.value, "-", full * size)),
        }
        model = bar_model(
            "parts",
            bar_part(left, nouns[0]),
            bar_part(None, f"groups of {size}"),
            bar_part(None, "left over"),
        )
        return StoryRelation(step.remainder, (*sums, *rest.get(step.remainder, ())), model, quote)
    whole = bar_part(left, nouns[0])
    if right.role == "factor" or (right.role == "amount" and problem.shares_out and right.unit != left.unit):
        return StoryRelation(
            "sharing", sums, bar_model("groups", whole, bar_part(right, nouns[1]), None), quote
        )
    is_wanted = is_last and right.role == "each" and stem(problem.wanted) not in (left.unit, right.unit)
    count = bar_part(None, problem.wanted * is_wanted)
    return StoryRelation("grouping", sums, bar_model("groups", whole, count, right.value), quote)
