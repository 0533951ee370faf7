"""A harder question of the same kind, for a child who finds an item too easy."""

import random
from dataclasses import replace

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import plural, words
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.lesson_values import MAX_CHARACTERS
from edge_tutor.teaching.numbers import MOST_IN_A_GROUP
from edge_tutor.teaching.phonics import is_short_and_regular
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import Sum, bare_sum
from edge_tutor.teaching.word_problems.posing import story_about, story_sum

MOST_STEPS = 3

_LARGEST_SUM = 1000
_MORE_TO_COUNT = 4  # in each step


def harder(item: Item, steps: int) -> Item | None:
    """None if there is no way to make one. What the tutor shows stays as it was written."""
    if not (steps and item.is_a_test) or item.sounds:
        return None
    if item.read is not None:
        return _longer_word(item.read, steps)
    if (answer := number_in(item)) is None:
        return None
    if fact := fact_in(item):
        bigger = _bigger(fact, steps)
        return sum_item(bigger, item) if bigger.result <= _LARGEST_SUM else None
    count = min(answer + steps * _MORE_TO_COUNT, MOST_IN_A_GROUP)
    return count_item(count, item.things[0]) if item.things and count > answer else None


def number_in(item: Item) -> int | None:
    answer = as_answer(item.answer or "")
    return int(answer) if answer.isdecimal() else None


def fact_in(item: Item) -> Sum | None:
    answer = number_in(item)
    return None if answer is None else bare_sum(item.text) or story_sum(item.text, answer)


def sum_item(fact: Sum, like: Item) -> Item:
    """A story stays a story, where it can be told with these numbers."""
    story = None if bare_sum(like.text) else story_about(fact, like.text, number_in(like) or 0)
    ask = story if story and len(story) <= MAX_CHARACTERS else f"What is {fact.spoken}?"
    return Item(ask=ask, answer=str(fact.result), things=like.things)


def count_item(count: int, thing: str) -> Item:
    return Item(ask=f"How many {plural(thing)} are there?", answer=str(count), things=(thing,))


def size_of(question: Question) -> int:
    """A rough guide to which of two questions of one kind is the harder."""
    is_a_number = question.kind == "number"
    return max([int(question.answer), *numbers_in(question.spoken)]) if is_a_number else len(question.answer)


def _bigger(fact: Sum, steps: int) -> Sum:
    if fact.sign == "x":
        return replace(fact, left=fact.left + steps, right=fact.right + steps)
    unit = 1 if fact.left + fact.right <= MOST_IN_A_GROUP else 7
    return replace(fact, left=fact.left + 3 * unit * steps, right=fact.right + 2 * unit * steps)


def _longer_word(text: str, steps: int) -> Item | None:
    """One that can still be sounded out, with up to `steps` more letters."""
    if len(said := words(text)) != 1:
        return None
    longer = [
        name for name in PICTURES if 0 < len(name) - len(said[0]) <= steps and is_short_and_regular(name)
    ]
    longest = sorted(name for name in longer if len(name) == max(map(len, longer)))
    return Item(read=random.Random(f"{text} {steps}").choice(longest)) if longest else None
