"""Decides whether an answer is right."""

from fractions import Fraction
from typing import Literal, NamedTuple

from edge_tutor.log.events import Graded
from edge_tutor.teaching.answers import as_answer, kind_of, parts_of
from edge_tutor.teaching.question import Question

# How a wrong answer differs from the right one, where it holds the same number or some of the same words:
# "thirty seconds" for 30 minutes, "negative six", "six and a half", "six million", "blue" for blue and
# yellow, and "men" for man.
Difference = Literal["", "unit", "sign", "part", "size", "missing", "plural"]


class SoundSlip(NamedTuple):
    """One sound in a word that was read aloud."""

    at: int  # among the word's phonemes
    heard: str  # a phoneme, or empty if it was left out
    is_added: bool = False  # before that place


class Attempt(NamedTuple):
    """What the child offered as an answer. For reading aloud, `misread` is what counts."""

    value: str
    misread: tuple[int, ...] = ()
    was_tapped: bool = False
    confidence: float = 1  # that this is what they meant
    words_correct_per_minute: int | None = None
    in_spanish: bool = False
    in_own_words: bool = False  # `value` is the lesson's wording of what they meant
    differs_by: Difference = ""
    slip: SoundSlip | None = None  # in the first misread word


def tapped(question: Question, value: str) -> Attempt:
    wrong_picture = question.kind == "read" and as_answer(value) != as_answer(question.right_tap)
    return Attempt(as_answer(value), (0,) if wrong_picture else (), was_tapped=True)


def grade(question: Question, attempt: Attempt, *, on_step: bool = False) -> Graded:
    """Saying the whole answer during a smaller step is right. A tap can only answer the step on show."""
    graded = Graded(answer=attempt.value, right=not attempt.misread, confidence=round(attempt.confidence, 3))
    if question.kind == "read":
        rate, slip = attempt.words_correct_per_minute, attempt.slip and tuple(attempt.slip)
        return graded.but(misread=attempt.misread, words_correct_per_minute=rate, slip=slip)
    if on_step and question.step and (attempt.was_tapped or not is_right(question, attempt.value)):
        return graded.but(right=attempt.value == question.step.answer, of_step=True)
    return graded.but(right=is_right(question, attempt.value) or _is_an_equal_fraction(attempt, question))


def is_right(question: Question, value: str) -> bool:
    return value == question.answer or value in other_answers(question)


def other_answers(question: Question) -> list[str]:
    """Those that the lesson accepts too, in the form in which answers are compared."""
    return [answer for each in question.accepts if (answer := as_answer(each))]


def _is_an_equal_fraction(attempt: Attempt, question: Question) -> bool:
    """Two quarters will do for a half, unless the question is about which fraction to write."""
    is_about_fractions = "/" in question.written or attempt.value in question.mistakes
    if question.kind != "fraction" or kind_of(attempt.value) != "fraction" or is_about_fractions:
        return False
    count, parts = parts_of(attempt.value)
    return parts > 0 and Fraction(count, parts) == Fraction(question.answer)
