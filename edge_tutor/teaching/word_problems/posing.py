"""Turns a word problem and its answer into a question with every rung of help."""

from collections.abc import Sequence

from edge_tutor.english.numbers import numbers_among
from edge_tutor.english.text import words
from edge_tutor.teaching.arithmetic import sum_question
from edge_tutor.teaching.pictures import counted_in
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import Sign, Sum

_NOT_ONE_OF_OUR_SUMS = frozenset(words("or share shares shared sharing between equally split divide half"))


def word_problem(text: str, answer: int, things: Sequence[str]) -> Question | None:
    """None if it cannot be read as one."""
    if not (fact := story_sum(text, answer)):
        return None
    counted = counted_in(text)
    first = counted.get(fact.left, "counter")
    second = counted.get(fact.right, "counter" if fact.sign == "x" else first)
    return sum_question(fact, things or [first, second], text)


def story_sum(text: str, answer: int) -> Sum | None:
    """The sum in a "how many" story: the one that takes its two numbers to its answer."""
    said = words(text)
    numbers = [number.value for number in numbers_among(said)]
    if len(numbers) != 2 or "many" not in said or _NOT_ONE_OF_OUR_SUMS & set(said):
        return None
    if "each of" in text.lower():  # "5 apples in each of 2 bags" gives the groups last
        numbers.reverse()
    signs: tuple[Sign, ...] = ("x", "+", "-") if "each" in said else ("+", "-")
    candidates = (Sum(numbers[0], sign, numbers[1]) for sign in signs)
    return next((candidate for candidate in candidates if candidate.result == answer), None)
