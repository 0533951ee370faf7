"""Puts what was heard together with the classifier's verdict on it."""

import re
from dataclasses import dataclass

from edge_tutor.english.text import words
from edge_tutor.log.events import Intent, Tone
from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answers import guess_in
from edge_tutor.understanding.hearing import Hearing

_NO_REQUEST = (None, "story_about_self", "curious_question")
_MOST_WORDS_IN_AN_ANSWER = 4
_SURE_OF_A_GUESS = 0.7  # below this, a wrong word is too often a right one misheard


@dataclass(frozen=True)
class TooClose:
    between: tuple[str, str]


@dataclass(frozen=True)
class Remark:
    intent: Intent | None
    repeatable: str | None  # the words, if they are safe and were clearly heard
    tone: Tone | None = None

    @property
    def is_request(self) -> bool:
        return self.intent not in _NO_REQUEST


Meaning = Attempt | TooClose | Remark | None  # None: it could not be made out


def meaning_of(hearing: Hearing, verdict: Verdict, question: Question) -> Meaning:
    may_be_repeated = verdict.level == "safe" and hearing.is_clear
    remark = Remark(verdict.intent, hearing.text if may_be_repeated else None, verdict.safe_tone)
    attempt = hearing.attempt if verdict.answering >= hearing.doubt else None
    if attempt and hearing.rival and not remark.is_request:
        first, second = sorted((attempt.value, hearing.rival), key=lambda value: (len(value), value))
        return TooClose((first, second))
    is_set_aside = attempt and remark.is_request and _is_accidental(attempt, hearing, question)
    if attempt and not hearing.rival and not is_set_aside:
        # A misread word is the child's own, and so is logged only if it is safe.
        return attempt._replace(value="") if attempt.misread and verdict.level != "safe" else attempt
    if not (hearing.is_clear_enough_to_obey if remark.is_request else hearing.is_clear):
        return None
    if may_be_repeated and not verdict.intent and (guess := guess_in(hearing.text, question)):
        is_sure = hearing.confidence >= _SURE_OF_A_GUESS
        return guess._replace(confidence=hearing.confidence) if is_sure else None
    return None if remark.tone == "garbled" and not remark.is_request else remark


def is_a_remark(hearing: Hearing, question: Question) -> bool:
    """Anything but a noise or a bare answer. Only remarks are read together."""
    is_long = question.kind != "read" and len(words(hearing.text)) > _MOST_WORDS_IN_AN_ANSWER
    return not hearing.is_noise and (not hearing.attempt or hearing.doubt > 0 or is_long)


def gives_an_age(text: str) -> bool:
    """After a disclosure, "I was seven" is no answer."""
    return bool(re.search(r"\b(i was|i am|i'm)\b", " ".join(words(text))))


def _is_accidental(attempt: Attempt, hearing: Hearing, question: Question) -> bool:
    """Within a request: "help" is no try at reading "hen", and "say it again" does not read "it"."""
    if question.kind != "read":
        return hearing.doubt > 0
    to_read = len(question.misread or question.answer.split())
    return 2 * len(attempt.misread) > to_read or (to_read == 1 and len(words(hearing.text)) > 2)
