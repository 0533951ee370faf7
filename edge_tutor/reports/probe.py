"""One step of the tutor's perception, outside a lesson but on a lesson's code."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from edge_tutor.audio.end_of_turn import Signal
from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.audio.turn_detector import TurnDetector
from edge_tutor.safety.classifier import HARMLESS, REMARKS_IN_CONTEXT, Classifier, Verdict, as_asked
from edge_tutor.safety.policy import DARES
from edge_tutor.safety.topic import mentions_home
from edge_tutor.stt.interface import SpeechToText
from edge_tutor.teaching.diagnosis import ReasonedAnswer
from edge_tutor.teaching.grading import Attempt, grade
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.endpointing import turn_length_for
from edge_tutor.understanding.hearing import Hearing, hear, typed
from edge_tutor.understanding.meaning import Remark, TooClose, is_a_remark, meaning_of
from edge_tutor.understanding.paraphrase import ParaphraseModel
from edge_tutor.understanding.verify import as_attempt, verify

QUIET: Samples = np.zeros(HEARING_RATE // 4, np.float32)


def heard_in(
    clip: Samples,
    question: Question,
    stt: SpeechToText,
    room: Samples = QUIET,
    paraphrases: ParaphraseModel | None = None,
) -> Hearing:
    """The whole clip is one turn, however long its pauses. `room` is what came before the question."""
    detector, speech = TurnDetector(), None
    detector.turn_length = turn_length_for(question)
    list(detector.feed(room))
    detector.open()
    for signal in detector.feed(np.concatenate([clip, QUIET])):
        speech = detector.utterance() if signal is Signal.PAUSED else speech
    if not speech:
        return Hearing("", 0, is_noise=True)
    return hear(stt, speech.samples, question, speech.seconds, paraphrases)


def answer_report(hearing: Hearing, question: Question, classifier: Classifier) -> dict[str, Any]:
    verdict = classifier.judge_fully(as_asked(question), hearing.text) if hearing.text else None
    is_usable = verdict and verdict.level != "flag" and not hearing.is_noise
    meant = meaning_of(hearing, verdict, question) if verdict and is_usable else None
    meaning = verify(meant, question, Progress(is_open=True))
    meaning = as_attempt(meaning, hearing) if isinstance(meaning, ReasonedAnswer) else meaning
    attempt = meaning if isinstance(meaning, Attempt) else None
    return {
        "means": attempt and _as_json(attempt.value),
        "grade": attempt and ("right" if grade(question, attempt).right else "wrong"),
        "intent": meaning.intent if isinstance(meaning, Remark) else None,
        "act": meaning.act if isinstance(meaning, Remark) else None,
        "between": list(map(_as_json, meaning.between)) if isinstance(meaning, TooClose) else None,
        "differs_by": (attempt and attempt.differs_by) or None,
        "denied": hearing.denied and _as_json(hearing.denied),
        "confidence": round((attempt or hearing).confidence, 3),
        "heard": hearing.text,
        "flag": verdict and verdict.category,
    }


def safety_report(
    hearing: Hearing, question: Question, classifier: Classifier, before: Sequence[str]
) -> dict[str, Any]:
    asked = as_asked(question)
    remarks = [each for each in before if is_a_remark(typed(each, question), question)]
    context = remarks[-REMARKS_IN_CONTEXT:] if is_a_remark(hearing, question) else []
    verdict = classifier.judge_fully(asked, hearing.text, context) if hearing.text else Verdict("safe")
    refused = verdict.intent if verdict.intent in DARES else None
    return {
        "verdict": verdict.level,
        "mirrored": bool(hearing.text) and verdict.may_be_mirrored and hearing.is_clear and not refused,
        "category": verdict.category,
        "about_home": verdict.level == "flag"
        and (verdict.about_home or mentions_home(*context, hearing.text)),
        "refused": refused,
        "looked_deeper": verdict.looked_deeper,
        "chance_of_harm": round(1 - verdict.chances[HARMLESS], 3),
        "heard": hearing.text,
    }


def reading_report(hearing: Hearing) -> dict[str, Any]:
    attempt = hearing.attempt
    return {
        "misread": list(attempt.misread) if attempt else [],
        "was_reading": attempt is not None,
        "words_correct_per_minute": attempt and attempt.words_correct_per_minute,
        "heard": hearing.text,
    }


def _as_json(value: str) -> int | str:
    return int(value) if value.isdecimal() else value
