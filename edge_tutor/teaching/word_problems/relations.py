"""What each step of a solution does in its story, and its bar model.

The known answer has settled the operation, and the story's words must agree with it. Where they do not, or
are not understood, the step is parts and a whole or equal groups, which is true of its numbers in any story.
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from edge_tutor.screen.pieces import BarModel, BarPart
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.word_problems.clauses import Clause
from edge_tutor.teaching.word_problems.givens import Given, is_comparing
from edge_tutor.teaching.word_problems.labels import labels_of
from edge_tutor.teaching.word_problems.nouns import stem
from edge_tutor.teaching.word_problems.operations import Operand, Operation, givens_of, in_order
from edge_tutor.teaching.word_problems.story import WordProblem

ProblemType = Literal[
    "whole", "part", "join", "separate", "join change", "separate change", "join start", "separate start",
    "difference", "larger", "smaller", "product", "sharing", "grouping", "dropped", "rounded up", "wanted",
]  # fmt: skip

_LATER = (
    "now",
    "left",
    "still",
    "remain",
    "remains",
    "remained",
    "remaining",
    "then",
    "end",
    "ended",
    "ends",
)
_EARLIER = ("first", "start", "begin", "beginning", "originally", "initially", "before")
_NEEDING = ("need", "needs", "needed", "left", "must", "should", "to")
_LONGEST_LABEL = 16


class StoryRelation(NamedTuple):
    kind: ProblemType
    sums: tuple[Sum, ...]  # more than one for several parts, or for a remainder
    model: BarModel
    quote: str = ""  # the words of the story that show it
    facts: tuple[str, ...] = ()  # that the story leaves unsaid


def bar_model(form: Literal["parts", "comparison", "groups"], *amounts: BarPart | int | None) -> BarModel:
    whole, *parts = (each if isinstance(each, BarPart) else BarPart(number=each) for each in amounts)
    return BarModel(form=form, whole=whole, parts=tuple(parts))


def relations_of(problem: WordProblem, way: Operation) -> list[StoryRelation]:
    steps = list(in_order(way))
    is_a_run = len(steps) > 1 and {step.sign for step in steps} in ({"+"}, {"-"})
    is_plain = all(isinstance(step.right, Given) and step.right.role != "gap" for step in steps)
    if is_a_run and is_plain and steps[0].left.role != "gap" and not _asks_a_difference(problem):
        return [_parts(problem, steps, is_last=True)._replace(facts=_facts(givens_of(way)))]
    return [
        _relation(problem, step, is_last=step is way)._replace(facts=_facts((step.left, step.right)))
        for step in steps
    ]


def _facts(terms: Sequence[Operand]) -> tuple[str, ...]:
    return tuple(term.fact for term in terms if isinstance(term, Given) and term.fact)


def _part(term: Operand | None, label: str = "", *, is_gone: bool = False) -> BarPart:
    return BarPart(number=term and term.value, label=label * (len(label) <= _LONGEST_LABEL), is_gone=is_gone)


def _relation(problem: WordProblem, step: Operation, *, is_last: bool) -> StoryRelation:
    if step.sign in "x/":
        return _groups(problem, step, is_last=is_last)
    return (
        _comparison(problem, step, is_last=is_last)
        or _change(problem, step, is_last=is_last)
        or _parts(problem, [step], is_last=is_last)
    )


def _parts(problem: WordProblem, steps: Sequence[Operation], *, is_last: bool) -> StoryRelation:
    terms, sums = [steps[0].left, *(step.right for step in steps)], tuple(step.fact for step in steps)
    if steps[0].sign == "+":
        parts = map(_part, terms, labels_of(terms))
        return StoryRelation("whole", sums, bar_model("parts", _part(None, "in all" * is_last), *parts))
    parts = map(_part, terms[1:], labels_of(terms[1:], beside=terms[0]))
    return StoryRelation("part", sums, bar_model("parts", _part(terms[0], "in all"), *parts, None))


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
        bars = [_part(known, owner), _part(None, other * bool(owner))]
        larger, smaller = reversed(bars) if step.sign == "+" else bars
        model = bar_model("comparison", larger, smaller, _part(gap, "difference"))
        return StoryRelation(
            "larger" if step.sign == "+" else "smaller", (step.fact,), model, gap.clause.told
        )
    if step.sign == "-" and is_last and _asks_a_difference(problem):
        larger, smaller = map(_part, (step.left, step.right), labels_of((step.left, step.right)))
        return StoryRelation(
            "difference", (step.fact,), bar_model("comparison", larger, smaller, _part(None, "difference"))
        )
    return None


def _compared_with(gap: Given) -> str:
    found = re.search(r"\bthan ([A-Z][a-z]+)( does| has| did)?$", gap.clause.told)
    return found[1] if found else ""


def _can_go(clause: Clause, direction: int) -> bool:
    return bool(clause.change and clause.change.direction in (direction, 0))


def _change(problem: WordProblem, step: Operation, *, is_last: bool) -> StoryRelation | None:
    left, right, asked, sums = step.left, step.right, problem.asked, (step.fact,)
    if isinstance(left, Given) and isinstance(right, Given):
        if left.clause is right.clause or asked in (left.clause, right.clause):
            return None
        if is_last and (
            found := _start_unknown(asked, step, left, right) or _change_unknown(problem, step, left, right)
        ):
            return found
    direction = 1 if step.sign == "+" else -1
    if not isinstance(right, Given) or right.start < max(given.start for given in givens_of(left)):
        return None
    change, earlier = right.clause.change, givens_of(left)[-1].clause.change
    if not change or not _can_go(right.clause, direction) or asked.change or asked.has(*_EARLIER):
        return None
    # "12 children. 5 walk. How many ride?" has a verb and no change.
    is_shown = asked.has(*_LATER) or right.clause.has("away", "off", "more", "another")
    if not (is_shown or (change.direction and asked.has("have", "has"))):
        return None
    if earlier and earlier.verb == change.verb and direction > 0 and not right.clause.has("more"):
        return None
    start = _part(left, "at first" if isinstance(left, Given) else "")
    if direction > 0:
        model = bar_model("parts", _part(None, "now" * is_last), start, _part(right, change.verb))
        return StoryRelation("join", sums, model, right.clause.told)
    gone = _part(right, "went" if change.verb == "left" else change.verb, is_gone=True)
    return StoryRelation(
        "separate", sums, bar_model("parts", start, _part(None, "left"), gone), right.clause.told
    )


def _start_unknown(asked: Clause, step: Operation, left: Given, right: Given) -> StoryRelation | None:
    change, end = (left, right) if left.clause.change and step.sign == "+" else (right, left)
    if (
        not asked.has(*_EARLIER)
        or end.clause.change
        or not _can_go(change.clause, -1 if step.sign == "+" else 1)
    ):
        return None
    start, quote = _part(None, "at first"), change.clause.told
    if step.sign == "+":
        model = bar_model("parts", start, _part(end, "left"), _part(change, "went", is_gone=True))
        return StoryRelation("separate start", (step.fact,), model, quote)
    return StoryRelation(
        "join start",
        (step.fact,),
        bar_model("parts", _part(end, "now"), start, _part(change, "added")),
        quote,
    )


def _change_unknown(
    problem: WordProblem, step: Operation, larger: Given, smaller: Given
) -> StoryRelation | None:
    ends = [given for given in (larger, smaller) if given.clause.has(*_LATER)]
    if step.sign != "-" or len(ends) != 1:
        return None
    direction = 1 if ends[0] is larger else -1
    start = smaller if direction > 0 else larger
    is_a_state = not ends[0].clause.change or ends[0].clause.has("some")
    if start.clause.change or not is_a_state or not _can_go(problem.asked, direction):
        return None
    quote = next((each.told for each in problem.told if each.has("some") and _can_go(each, direction)), "")
    if direction > 0:
        model = bar_model("parts", _part(larger, "now"), _part(smaller, "at first"), _part(None, "added"))
        return StoryRelation("join change", (step.fact,), model, quote)
    model = bar_model(
        "parts", _part(larger, "at first"), _part(smaller, "left"), _part(None, "went", is_gone=True)
    )
    return StoryRelation("separate change", (step.fact,), model, quote)


def _groups(problem: WordProblem, step: Operation, *, is_last: bool) -> StoryRelation:
    left, right, sums = step.left, step.right, (step.fact,)
    cues = [each for each in (right, left) if isinstance(each, Given) and each.role in ("each", "factor")]
    quote = next((cue.clause.told for cue in cues if not cue.per and cue.clause is not problem.asked), "")
    nouns = [each.noun * (each.value != 1) if isinstance(each, Given) else "" for each in (left, right)]
    if step.sign == "x":
        is_sure = right.role == "each" or (right.unit == stem(problem.wanted) != left.unit)
        count = _part(left, nouns[0] * (is_sure and left.role == "amount"))
        return StoryRelation(
            "product", sums, bar_model("groups", _part(None, "in all"), count, right.value), quote
        )
    if step.remainder:
        full, size = step.fact.result, right.value
        rest = {
            "rounded up": (Sum(full, "+", 1),),
            "wanted": (Sum(full, "x", size), Sum(left.value, "-", full * size)),
        }
        model = bar_model(
            "parts", _part(left, nouns[0]), _part(None, f"groups of {size}"), _part(None, "left over")
        )
        return StoryRelation(step.remainder, (*sums, *rest.get(step.remainder, ())), model, quote)
    whole = _part(left, nouns[0])
    if right.role == "factor" or (right.role == "amount" and problem.shares_out and right.unit != left.unit):
        return StoryRelation("sharing", sums, bar_model("groups", whole, _part(right, nouns[1]), None), quote)
    is_wanted = is_last and right.role == "each" and stem(problem.wanted) not in (left.unit, right.unit)
    count = _part(None, problem.wanted * is_wanted)
    return StoryRelation("grouping", sums, bar_model("groups", whole, count, right.value), quote)
