"""Stories in which an amount changes, with its result, the change or its start unknown."""

from edge_tutor.teaching.word_problems.clauses import Clause
from edge_tutor.teaching.word_problems.givens import Given
from edge_tutor.teaching.word_problems.operations import Operation, givens_of
from edge_tutor.teaching.word_problems.problem_types import StoryRelation, bar_model, bar_part
from edge_tutor.teaching.word_problems.story import WordProblem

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


def _can_go(clause: Clause, direction: int) -> bool:
    return bool(clause.change and clause.change.direction in (direction, 0))


def change_of(problem: WordProblem, step: Operation, *, is_last: bool) -> StoryRelation | None:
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
    start = bar_part(left, "at first" if isinstance(left, Given) else "")
    if direction > 0:
        model = bar_model("parts", bar_part(None, "now" * is_last), start, bar_part(right, change.verb))
        return StoryRelation("join", sums, model, right.clause.told)
    gone = bar_part(right, "went" if change.verb == "left" else change.verb, is_gone=True)
    return StoryRelation(
        "separate", sums, bar_model("parts", start, bar_part(None, "left"), gone), right.clause.told
    )


def _start_unknown(asked: Clause, step: Operation, left: Given, right: Given) -> StoryRelation | None:
    change, end = (left, right) if left.clause.change and step.sign == "+" else (right, left)
    if (
        not asked.has(*_EARLIER)
        or end.clause.change
        or not _can_go(change.clause, -1 if step.sign == "+" else 1)
    ):
        return None
    start, quote = bar_part(None, "at first"), change.clause.told
    if step.sign == "+":
        model = bar_model("parts", start, bar_part(end, "left"), bar_part(change, "went", is_gone=True))
        return StoryRelation("separate start", (step.fact,), model, quote)
    return StoryRelation(
        "join start",
        (step.fact,),
        bar_model("parts", bar_part(end, "now"), start, bar_part(change, "added")),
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
        model = bar_model(
            "parts", bar_part(larger, "now"), bar_part(smaller, "at first"), bar_part(None, "added")
        )
        return StoryRelation("join change", (step.fact,), model, quote)
    model = bar_model(
        "parts", bar_part(larger, "at first"), bar_part(smaller, "left"), bar_part(None, "went", is_gone=True)
    )
    return StoryRelation("separate change", (step.fact,), model, quote)
