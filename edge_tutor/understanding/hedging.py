"""Notices a child who names several answers, in the hope that one is right."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from edge_tutor.english import phrasing
from edge_tutor.english.synonyms import describes, means_the_same
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.grading import is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.mention_context import MentionContext
from edge_tutor.understanding.story_talk import content_of

_ARTICLES = {"a", "an", "the"}
_JOINS_A_LIST = phrasing.FILLERS - {"oh", "ah"} | _ARTICLES | {",", "and", "or", "maybe", "also", "both"}
_VAGUE = {"something", "so", "whatever", "stuff"}


def last_list(contexts: Sequence[MentionContext], question: Question) -> list[str]:
    """The different answers in the run that ends these, with nothing between that takes one back."""
    listed: list[str] = []
    for context in contexts:
        listed = [*(listed if set(context.lead_up) <= _JOINS_A_LIST else ()), context.mention.value]
    right = [value for value in listed if is_right(question, value)]
    return list(dict.fromkeys(right[0] if value in right else value for value in listed))


def lists_every_choice(listed: Sequence[str], question: Question) -> bool:
    """Numbers that go up or down evenly are a count."""
    steps = {int(b) - int(a) for a, b in pairwise(listed) if a.isdecimal() and b.isdecimal()}
    shown = {as_answer(choice.value) for choice in question.board.choices}
    return len(shown) > 2 and set(listed) == shown and len(steps) != 1


def has_another_part(context: MentionContext, known: Collection[str]) -> bool:
    around = context.lead_up + context.until_next
    return "and" in around and any(word not in known for word in content_of(around))


def has_other_guesses(context: MentionContext, known: Collection[str]) -> bool:
    """Of words that the lesson does not list: "a log or a rock", "cat, dog, log" and "log, no, rock"."""
    value = context.mention.value

    def is_a_guess(word: str) -> bool:
        is_new = word not in known and word not in _VAGUE and bool(content_of([word]))
        return is_new and not phrasing.is_a_sound(word) and not means_the_same(word, value)

    before = [term for term in context.lead_up if term not in _ARTICLES | phrasing.FILLERS]
    after = [term for term in context.until_next if term not in _ARTICLES | phrasing.FILLERS | {","}]
    guesses = [word for word in before + after if is_a_guess(word)]
    if (before[-1:] == ["or"] and any(map(is_a_guess, before))) or (after[:1] == ["or"] and guesses):
        return True
    if after[:1] and after[0] in phrasing.TAKES_BACK and "not" not in after and any(map(is_a_guess, after)):
        return True
    is_only_a_list = all(term in guesses or term in (",", "and") for term in before + after)
    if not guesses or not is_only_a_list:
        return False
    things = [word for word in guesses if describes(value.split()[-1]) or not describes(word)]
    return len(things) > 1 or (bool(things) and "and" in before + after + value.split())
