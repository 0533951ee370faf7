"""What the tutor says of each type of word problem. `a` and `b` are the numbers of its sum, in order."""

from typing import NamedTuple

from edge_tutor.english.text import and_list
from edge_tutor.teaching.question import Show
from edge_tutor.teaching.word_problems.problem_types import ProblemType, StoryRelation

MOST_WORDS_QUOTED = 14


class TypeWording(NamedTuple):
    known: str  # said over its bar model
    wanted: str
    why: (
        str  # this is the operation; it holds no number, so that it can be said before the first step is done
    )
    operation: str


_ADD, _TAKE, _DIVIDE = "add", "take away", "divide"
_EQUAL_GROUPS = "We can put {a} into groups of {b}. Some will be left over."
_WORDINGS: dict[ProblemType, TypeWording] = {
    "whole": TypeWording(
        "The parts are {numbers}.", "the whole", "The parts go together to make the whole.", _ADD
    ),
    "part": TypeWording(
        "The whole is {a}. We know {parts}.",
        "the missing part",
        "We know the whole, and we are looking for a part of it.",
        _TAKE,
    ),
    "join": TypeWording(
        "We start with {a}. Then we have {b} more.", "the new amount", "That makes the number bigger.", _ADD
    ),
    "separate": TypeWording(
        "We start with {a}. We cross out the {b} that went.",
        "what is left",
        "That makes the number smaller.",
        _TAKE,
    ),
    "join change": TypeWording(
        "We start with {b}, and end with {a}.",
        "the part that was added",
        "The number went up, and we want to know how far.",
        "count up, or take away",
    ),
    "separate change": TypeWording(
        "We start with {a}, and end with {b}.",
        "the part that went",
        "The number went down, and we want to know how far.",
        _TAKE,
    ),
    "join start": TypeWording(
        "We end with {a}, and {b} of that came later.",
        "what there was at the start",
        "At the start, that part was not there yet.",
        "take it away",
    ),
    "separate start": TypeWording(
        "Here is what went, and here is what is left.",
        "what there was at the start",
        "At the start, that part was still there. We must put it back.",
        _ADD,
    ),
    "difference": TypeWording(
        "The long bar is {a}, and the short bar is {b}.",
        "the gap between them",
        "We are comparing, and the gap is the part that sticks out.",
        _TAKE,
    ),
    "larger": TypeWording(
        "We know the short bar, and the gap.",
        "the long bar",
        "We know the smaller amount, and we want the bigger amount.",
        _ADD,
    ),
    "smaller": TypeWording(
        "We know the long bar, and the gap.",
        "the short bar",
        "We know the bigger amount, and we want the smaller amount.",
        _TAKE,
    ),
    "product": TypeWording(
        "We can draw it as {a} equal {groups} of {b}.",
        "how much they make in all",
        "We have the same amount again and again.",
        "multiply",
    ),
    "sharing": TypeWording(
        "We can draw {a} split into {b} equal groups.",
        "how much is in each group",
        "We are splitting the whole into equal groups.",
        _DIVIDE,
    ),
    "grouping": TypeWording(
        "We can draw {a} as equal groups of {b}.",
        "how many groups there are",
        "We want to know how many equal groups fit in the whole.",
        _DIVIDE,
    ),
    "dropped": TypeWording(
        _EQUAL_GROUPS,
        "how many full groups there are",
        "We are making equal groups, and only full groups count.",
        _DIVIDE,
    ),
    "rounded up": TypeWording(
        _EQUAL_GROUPS,
        "enough groups to hold them all",
        "We are making equal groups, and those left over need a group as well.",
        _DIVIDE,
    ),
    "wanted": TypeWording(
        _EQUAL_GROUPS,
        "how many are left over",
        "We are making equal groups, to see what does not fit.",
        _DIVIDE,
    ),
}
_WITHOUT_A_QUOTE: dict[ProblemType, str] = {
    "join": "In the story, the number gets bigger.",
    "separate": "In the story, the number gets smaller.",
    "join start": "At the start, the part that came later was not there yet.",
    "separate start": "At the start, the part that went was still there. We must put it back.",
}
HINTS = {  # by the form of the bar model
    "parts": ("Think which amount is the whole, and which are parts.", "Let's draw the parts and the whole."),
    "comparison": (
        "Think which amount is bigger, and which is smaller.",
        "Let's draw a bar for each amount.",
    ),
    "groups": ("Look for the equal groups.", "Let's draw the equal groups."),
}
SHOWN_AS: dict[str, Show] = {"parts": "split", "comparison": "match", "groups": "group"}


def known(relation: StoryRelation) -> str:
    first = relation.sums[0]
    rest = [str(fact.right) for fact in relation.sums]
    return _WORDINGS[relation.kind].known.format(
        a=first.left,
        b=first.right,
        numbers=and_list([str(first.left), *rest]),
        parts=f"the parts {and_list(rest)}" if rest[1:] else f"that a part is {first.right}",
        groups="group" if first.left == 1 else "groups",
    )


def wanted(relation: StoryRelation) -> str:
    return _WORDINGS[relation.kind].wanted


def why(relation: StoryRelation, *, follows_a_step: bool = False) -> list[str]:
    """From the story's own words, where they are short enough. It stops short of naming the operation."""
    is_short = 0 < len(relation.quote.split()) <= MOST_WORDS_QUOTED
    reason = _WORDINGS[relation.kind].why
    if is_short:
        lead = "It goes on" if follows_a_step else "The story says"
        return [f"{lead}: {relation.quote}.", *relation.facts, reason]
    return [*relation.facts, _WITHOUT_A_QUOTE.get(relation.kind, reason)]


def operation(relation: StoryRelation) -> str:
    return _WORDINGS[relation.kind].operation
