"""The strategies that children use: what to call each, and which to offer next."""

from collections.abc import Callable, Sequence

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised
from edge_tutor.log.events import Strategy
from edge_tutor.teaching.numbers import counting
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.skills import LITERACY
from edge_tutor.teaching.sums import Sign, Sum
from edge_tutor.teaching.ways import sums_of

_USES_BEFORE_THE_NEXT = 2
_MOST_TO_COUNT = 5

NAMED_BACK: dict[Strategy, tuple[str, ...]] = {
    "count_all": ("You counted every one. That's careful work.", "You counted them all, one by one."),
    "count_on": ("You counted on. That's quicker than counting them all.", "Counting on! That's a good way."),
    "count_back": ("You counted back. That's a good way to take away.", "Counting back! That works well."),
    "count_up": ("You counted up to find the gap. That's clever.", "Counting up! That finds the gap."),
    "fingers": ("You used your fingers. They are good tools.", "Fingers help you keep track."),
    "doubles": ("You used a double that you know. That's clever.", "Doubles! They make it quicker."),
    "make_ten": ("You made a ten first. That makes the rest easy.", "You used ten as a stepping stone."),
    "tens_and_ones": ("You did the tens and ones apart. How tidy!", "You split it into tens and ones."),
    "round_and_adjust": ("You used an easier number, and then fixed it. Clever!",),
    "related_fact": ("You used a fact that you know. Clever!", "One fact helped you find another."),
    "known_fact": ("You know that one by heart!", "You remembered it. That comes from practice."),
    "adding_again": ("You added the same number again and again. That works!",),
    "skip_counting": ("You counted in steps. That's quicker than ones.", "Skip counting! That's quick."),
    "sounding_out": ("You said each sound, and blended them. Good readers do that.", "You sounded it out!"),
    "chunks": ("You broke it into chunks. That helps with long words.",),
    "makes_sense": ("You thought about what makes sense. Good readers do that.",),
    "looked_back": ("You used what the story said. Good readers do that.", "You found it in the story!"),
    "picture": ("You used the picture to help you think.",),
    "in_my_head": ("You worked it out in your head!",),
    "guess": ("That was honest of you. Next time, check your guess, and you'll be sure.",),
}  # fmt: skip

# For each sign, in the order that children usually come to them.
_USUAL_ORDER: dict[Sign, tuple[Strategy, ...]] = {
    "+": ("count_all", "count_on", "doubles", "make_ten", "tens_and_ones", "round_and_adjust"),
    "-": ("count_all", "count_back", "count_up", "make_ten", "tens_and_ones", "related_fact"),
    "x": ("count_all", "adding_again", "skip_counting", "related_fact"),
    "/": ("count_all", "skip_counting", "related_fact"),
}
_AT_THE_START: tuple[Strategy, ...] = ("fingers", "picture", "guess")
_FOR_ANYTHING: tuple[Strategy, ...] = ("known_fact", "picture", "in_my_head", "guess")
_FOR_WORDS: tuple[Strategy, ...] = ("sounding_out", "chunks", "makes_sense", "looked_back")
_NEVER_FOR: dict[Sign, tuple[Strategy, ...]] = {
    "+": ("count_back",),
    "-": (),
    "x": ("count_back", "make_ten"),
    "/": ("make_ten",),
}


def suited(strategy: Strategy | None, question: Question) -> Strategy | None:
    """As it would be called for this question, if it could have been used for it at all."""
    if not strategy or strategy in _FOR_ANYTHING:
        return strategy
    if (strategy in _FOR_WORDS) != (question.skill in LITERACY):
        return None
    sign = goals[-1].sign if (goals := sums_of(question)) else None
    if strategy in ("tens_and_ones", "make_ten", "round_and_adjust") and not sign:  # these take a sum apart
        return None
    if strategy == "tens_and_ones" and not any(number % 10 for number in goals[-1].numbers):
        return None
    if (sign, strategy) in (("+", "count_up"), ("-", "count_on")):
        return "count_on" if sign == "+" else "count_up"
    return None if sign and strategy in _NEVER_FOR[sign] else strategy


def next_to_offer(used: Sequence[Strategy], question: Question) -> tuple[Strategy, str] | None:
    """For a child who keeps to one way: the next that suits, shown on this sum. `used` ends with it."""
    goals, latest = sums_of(question), used[-1]
    is_settled = used[-_USES_BEFORE_THE_NEXT:].count(latest) == _USES_BEFORE_THE_NEXT
    if len(goals) != 1 or not (is_settled or latest == "guess"):
        return None
    order = _USUAL_ORDER[goals[0].sign]
    if latest not in (*order, *_AT_THE_START):
        return None
    later = order[order.index(latest) + 1 :] if latest in order else order[1:]
    return first_that_suits([each for each in later if each not in used], goals[0])


def one_way_through(question: Question) -> tuple[Strategy, str] | None:
    goals = sums_of(question)
    return first_that_suits(_USUAL_ORDER[goals[0].sign], goals[0]) if len(goals) == 1 else None


def first_that_suits(strategies: Sequence[Strategy], goal: Sum) -> tuple[Strategy, str] | None:
    shown = ((each, _SHOWN[each](goal)) for each in strategies if each in _SHOWN)
    return next(((each, line) for each, line in shown if line), None)


def _stated(fact: Sum) -> str:
    return f"{fact.spoken} is {name(fact.result)}"


def _count_on(goal: Sum) -> str:
    small, big = sorted(goal.numbers)
    on = counting(range(big + 1, goal.result + 1))
    return f"Start at {name(big)}, and count on. {on}" if 0 < small <= _MOST_TO_COUNT else ""


def _count_back(goal: Sum) -> str:
    back = counting(range(goal.left - 1, goal.result - 1, -1))
    return f"Start at {name(goal.left)}, and count back. {back}" if 0 < goal.right <= _MOST_TO_COUNT else ""


def _count_up(goal: Sum) -> str:
    up = counting(range(goal.right + 1, goal.left + 1))
    line = f"Count up from {name(goal.right)}. {up} That's {name(goal.result)} jumps."
    return line if 1 < goal.result <= _MOST_TO_COUNT else ""


def _doubles(goal: Sum) -> str:
    small, big = sorted(goal.numbers)
    line = (
        f"Use a double. {capitalised(_stated(Sum(small, '+', small)))}, and one more is {name(goal.result)}."
    )
    return line if big - small == 1 and 1 < small <= 10 else ""


def _through_ten(goal: Sum) -> str:
    start, other = sorted(goal.numbers, reverse=True)
    part = -start % 10 if goal.sign == "+" else start % 10
    if not 0 < part < other < 10:
        return ""
    first = Sum(start, goal.sign, part)
    then = Sum(first.result, goal.sign, other - part)
    return f"Go to a ten first. {capitalised(_stated(first))}. Then {_stated(then)}."


def _tens_first(goal: Sum) -> str:
    first = Sum(goal.left, goal.sign, goal.right // 10 * 10)
    then = Sum(first.result, goal.sign, goal.right % 10)
    line = f"Do the tens first. {capitalised(_stated(first))}. Then {_stated(then)}."
    return line if first.right and then.right else ""


def _in_steps(goal: Sum) -> str:
    steps, size = goal.left if goal.sign == "x" else goal.result, goal.right
    if not (1 < steps <= 10 and size > 1):
        return ""
    line = f"Count in steps of {name(size)}. {counting(range(size, steps * size + 1, size))}"
    return line if goal.sign == "x" else f"{line} That's {name(steps)} steps."


def _related_fact(goal: Sum) -> str:
    if goal.sign != "x":
        undoing = Sum(goal.result, "+" if goal.sign == "-" else "x", goal.right)
        return f"Think backwards. {capitalised(_stated(undoing))}." if undoing.result == goal.left else ""
    known = Sum(goal.left - 1, "x", goal.right)
    line = f"Build on a fact. {capitalised(_stated(known))}. Add {name(goal.right)} more."
    return line if known.left in (2, 5, 10) else ""


_SHOWN: dict[Strategy, Callable[[Sum], str]] = {
    "count_on": _count_on,
    "count_back": _count_back,
    "count_up": _count_up,
    "doubles": _doubles,
    "make_ten": _through_ten,
    "tens_and_ones": _tens_first,
    "skip_counting": _in_steps,
    "related_fact": _related_fact,
}
