"""The likely answers to an open question, each with the move that it would get."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from edge_tutor.dialogue import ladder
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.english.text import words
from edge_tutor.teaching.answers import aloud, as_answer
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.mastery import mistakes
from edge_tutor.teaching.mistakes import cause_of
from edge_tutor.teaching.question import Question

_USUAL_FIRST = ("skipped some", "counted twice", "counted the crossed out", "middle sound", "a group off")
_FLIPS = str.maketrans("bdpq", "dbqp")
_NO_LIKELY_WORD = "something else"


class Branch(NamedTuple):
    """Plain data. Its move's facts reach the log only if the child's answer leads to the same move."""

    said: tuple[str, ...]  # as the answer may be transcribed; empty if it stands for many
    move: Move


def branches(context: LessonContext) -> list[Branch]:
    """The likeliest first."""
    if not context.progress.is_open or context.progress.set_aside or context.progress.phase != "lesson":
        return []
    asking = context.asking
    if asking.is_open_ended:
        return []

    def branch(attempt: Attempt) -> Branch:
        is_said = asking.kind != "read" and not asking.by_touch
        said = dict.fromkeys([attempt.value, aloud(attempt.value)] if is_said else [])
        return Branch(tuple(said), ladder.answered(context, attempt, ladder.Reason()))

    *foreseen, unforeseen = wrong_answers(context)
    wrong = [*map(branch, foreseen)]
    right = branch(Attempt(asking.answer))
    return [
        right._replace(said=right.said or (asking.answer,)),
        *wrong[:1],
        Branch((), ladder.answered(context, unforeseen)),
        *wrong[1:2],
        Branch(("i don't know",), ladder.asked_for_help(context, "unsure")),
        *wrong[2:],
        Branch(("help",), ladder.asked_for_help(context, "stuck")),
    ]


def wrong_answers(context: LessonContext) -> list[Attempt]:
    """The likeliest for this child first, and last one that stands for any other."""
    asking, seen = context.asking, Counter(mistakes(context.learner.skill(context.question.goal)))

    def likelihood(attempt: Attempt) -> tuple[int, bool]:
        cause = cause_of(asking, attempt.value)
        return seen[cause], cause in _USUAL_FIRST

    return [*sorted(_foreseen(asking), key=likelihood, reverse=True), _unforeseen(asking)]


def _foreseen(question: Question) -> Iterator[Attempt]:
    if question.kind == "read":
        heard = [*question.mistakes] if question.asks_for_a_sound else _misreadings(question)
        yield from (Attempt(each, (0,)) for each in heard)
        return
    listed = [given for given in question.mistakes if not given.startswith("-")]
    # A run of numbers to tap is no guide to what a child thinks, but other choices are.
    shown = [] if listed else [as_answer(choice.value) for choice in question.board.choices]
    yield from (Attempt(given) for given in (*listed, *shown) if given != question.answer)


def _misreadings(question: Question) -> list[str]:
    """One of each kind. A reply depends on the kind alone, so these need not be real words."""
    if question.skill != "reading" or not question.sounds:
        return []
    word = "".join(words(question.answer))
    changed = [f"{word[:at]}z{word[at + 1 :]}" for at in (len(word) // 2, 0, len(word) - 1)]
    flipped = word[0].translate(_FLIPS) + word[1:]
    return [each for each in (*changed, word[1:], flipped, f"{word}s") if each != word]


def _unforeseen(question: Question) -> Attempt:
    if question.kind == "read":
        return Attempt(_NO_LIKELY_WORD, question.misread[:1] or (0,))
    if question.kind != "number":
        return Attempt(_NO_LIKELY_WORD) if question.kind == "word" else Attempt("0", was_tapped=True)
    others = (str(number) for number in count(int(question.answer) + 2))
    given = next(
        each for each in others if each not in question.mistakes and cause_of(question, each) == "unclear"
    )
    return Attempt(given, was_tapped=True)  # so that the number is not said back
