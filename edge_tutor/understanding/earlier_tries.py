"""What a child's words mean, given what has already happened on this question."""

import re
from dataclasses import replace

from edge_tutor.english.phrasing import AROUND_AN_ANSWER
from edge_tutor.english.symbols import answer_words
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.progress import SMALLER_STEP, Progress
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.place_mentions import place_mentions

_THE_OTHER = re.compile(r"(?<!not )\b(the|that) other( one| picture| word| tile)?\b")
_AROUND_IT = AROUND_AN_ANSWER - {"what", "and"} | {"pick", "choose", "one", "try", "want", "tap"}


def after_earlier_tries(hearing: Hearing, question: Question, progress: Progress) -> Hearing:
    """ "The other one" is the choice that is left, and "the first one" is unsure once some are taken away."""
    shown, said = [as_answer(choice.value) for choice in question.board.choices], answer_words(hearing.text)
    if not shown or question.is_open_ended or question.is_a_choice or not hearing.is_clear:
        return hearing
    unsure = replace(hearing, attempt=None, rival=None, afterwards="", is_an_unsure_try=True)
    if hearing.attempt:
        boards = [line.board for line in question.scaffold if line.board and line.board.choices]
        has_fewer = progress.rung >= SMALLER_STEP and any(len(each.choices) < len(shown) for each in boards)
        is_by_place = any(each.value == hearing.attempt.value for each in place_mentions(said, question))
        return unsure if has_fewer and is_by_place else hearing
    rest, count = _THE_OTHER.subn("", " ".join("it" if word in shown else word for word in said))
    if not count or not set(rest.split()) <= _AROUND_IT or question.kind == "read":
        return hearing
    left = [value for value in shown if value != (hearing.denied or progress.wrong_answer)]
    if len(left) > 1:
        return replace(unsure, denied=None)
    return replace(hearing, attempt=Attempt(left[0], confidence=hearing.confidence), denied=None)
