"""How long a pause must last to end the turn, given what was said before it."""

import re
from collections.abc import Sequence

from edge_tutor.english import phrasing
from edge_tutor.english.numbers import numbers_among, numbers_in
from edge_tutor.english.quantities import spoken_terms
from edge_tutor.teaching import grading
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.candidates import largest_plausible
from edge_tutor.understanding.hearing import Hearing

_AFTER_THE_WHOLE_NUMBER_S = 0.22
_AFTER_THE_ANSWER_S = 0.3
_AFTER_A_FINISHED_REMARK_S = 0.33
_AFTER_ANYTHING_ELSE_S = 0.6
_AFTER_AN_UNLIKELY_START_S = 0.7
_AFTER_A_DOUBTFUL_END_S = 0.8
_AFTER_A_POSSIBLE_START_S = 1.2
_IN_MID_THOUGHT_S = 1.6
_AT_A_HARD_WORD_S = 2.5
_BEYOND_THEIR_OWN_PAUSES = 1.5
_LONGEST_S = 4.0
_SOUNDS_WHOLE = 0.9
_LEFT_OPEN = re.compile(r"\b(at|to|of|with|for|from|in|on|be)(\.\.\.)?$")
_WORDS_IN_A_TURN = 16
_OWN_PAUSE_COUNTS, _AT_MOST_S = 1 / 3, 0.2  # a child who has stopped once may have stopped again


def endpointing_delay_s(
    hearing: Hearing, question: Question, longest_pause_s: float = 0, *, carefully: bool = True
) -> float:
    """A child who is going slowly gets longer still. `carefully` is for when cutting in would cost more."""
    at_their_pace = min(_BEYOND_THEIR_OWN_PAUSES * longest_pause_s, _LONGEST_S)
    said, attempt = [term.text for term in spoken_terms(hearing.text)], hearing.attempt
    if hearing.reading:
        if not hearing.reading.is_finished:
            return max(_AT_A_HARD_WORD_S, at_their_pace)
        return _AFTER_ANYTHING_ELSE_S if not attempt or attempt.misread else _AFTER_THE_ANSWER_S
    is_right = attempt and grading.is_right(question, attempt.value) and not hearing.rival
    if is_counting(hearing.text):  # even at the right answer: stopping them there would hand it to them
        return max(_AFTER_ANYTHING_ELSE_S if is_right else _IN_MID_THOUGHT_S, at_their_pace)
    is_a_question = len(said) > 2 and hearing.text.endswith("?")
    trails_off = said and said[-1] in phrasing.UNFINISHED and not is_a_question
    if trails_off and not (attempt and question.kind in ("word", "letter")):
        is_of_the_sum = set(said) <= phrasing.AROUND_AN_ANSWER or bool(numbers_in(hearing.text))
        sounds_whole = len(said) > 3 and (hearing.is_finished or 0) > _SOUNDS_WHOLE  # "I know where that is"
        return (
            _AFTER_A_DOUBTFUL_END_S
            if sounds_whole and not (carefully or is_of_the_sum)
            else _IN_MID_THOUGHT_S
        )
    if question.is_open_ended:  # a child who explains stops to find words
        return max(_by_its_sound(hearing), _AFTER_A_DOUBTFUL_END_S)
    if is_right and question.kind == "number":
        return _after_the_right_number(said, question, carefully)
    if is_right:
        return _AFTER_THE_ANSWER_S
    if question.kind == "read" and len(said) <= 2:  # a first word or sound, misheard
        return _AFTER_A_POSSIBLE_START_S
    if attempt and attempt.value.isdecimal() and question.kind == "number" and len(said) <= 2:
        return _after_a_number(int(attempt.value), question, carefully or question.skill == "counting")
    wait_s = _by_its_sound(hearing) + min(_OWN_PAUSE_COUNTS * longest_pause_s, _AT_MOST_S)
    return max(wait_s, _AFTER_ANYTHING_ELSE_S) if attempt or carefully or len(said) <= 2 else wait_s


def _by_its_sound(hearing: Hearing) -> float:
    """The less sure the listener is that the child has finished, the longer."""
    if (is_finished := hearing.is_finished) is None:  # an untrained listener cannot tell
        return _AFTER_A_DOUBTFUL_END_S if _LEFT_OPEN.search(hearing.text) else _AFTER_ANYTHING_ELSE_S
    return _IN_MID_THOUGHT_S - is_finished * (_IN_MID_THOUGHT_S - _AFTER_A_FINISHED_REMARK_S)


def turn_length_for(question: Question) -> float:
    """Times the usual limit, so that a slow reader gets to the end of a passage."""
    return max(len(question.answer.split()) / _WORDS_IN_A_TURN, 1) if question.kind == "read" else 1


def _after_the_right_number(said: Sequence[str], question: Question, carefully: bool) -> float:
    words_since = len(said) - max((number.end for number in numbers_among(said)), default=len(said))
    if words_since > 1:  # "seven and my dad": they have gone on to something else
        return _AFTER_ANYTHING_ELSE_S
    may_go_on = carefully or words_since or _may_go_on(int(question.answer), question)
    return _AFTER_THE_ANSWER_S if may_go_on else _AFTER_THE_WHOLE_NUMBER_S


def _may_go_on(number: int, question: Question) -> bool:
    """It may begin "twenty... five", or a count from one."""
    return number == 1 or (number % 10 == 0 and min(number, largest_plausible(question) - 1) >= 20)


def _after_a_number(number: int, question: Question, may_be_counting: bool) -> float:
    """A count may also begin from the bigger number."""
    if _may_go_on(number, question):
        return _AFTER_A_POSSIBLE_START_S
    if number == max(numbers_in(question.spoken), default=1):  # as often, it is a mistake
        return _AFTER_A_POSSIBLE_START_S if may_be_counting else _AFTER_AN_UNLIKELY_START_S
    return _AFTER_ANYTHING_ELSE_S


def is_counting(text: str) -> bool:
    """On or back by ones, or in steps from the step itself."""
    said = [term.text for term in spoken_terms(text)]
    numbers = numbers_among(said)
    if len(numbers) < 2 or numbers[-2].end < numbers[-1].start:
        return False
    if len(said) - numbers[-1].end > (2 if len(numbers) > 2 else 0):  # the latest may have been misheard
        return False
    step = numbers[-1].value - numbers[-2].value
    return abs(step) == 1 or (step > 0 and numbers[-1].value % step == 0)
