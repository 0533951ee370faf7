"""What the child said: the transcript, and the answer or reading that the sound bears out."""

import re
from dataclasses import dataclass, replace
from functools import partial

from edge_tutor.audio.samples import Samples
from edge_tutor.english.phrasing import MEANS_SOMETHING
from edge_tutor.english.text import words
from edge_tutor.stt.interface import SpeechToText, Transcript
from edge_tutor.stt.reading import Reading, reading_in
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answers import Answer, answer_in
from edge_tutor.understanding.scoring import Scored, chance_of_lone_word, misheard_answer, score_answer

_CLEAR = 0.3  # confidence needed to repeat a transcript
_CLEAR_IF_SHORT = 0.55  # a word or two that is no answer is most often a misheard one
_FEWEST_WORDS_FOR_A_RATE = 3


@dataclass(frozen=True)
class Hearing:
    text: str  # empty if no words could be made out
    confidence: float
    attempt: Attempt | None = None
    rival: str | None = None  # an answer too close to the attempt to tell them apart
    doubt: float = 0  # the attempt stands only if the classifier finds an answer this likely
    reading: Reading | None = None
    may_hide_an_answer: bool = False
    is_noise: bool = False
    denied: str | None = None  # the answer that "not a log" rules out, where none is put forward
    is_an_unsure_try: bool = (
        False  # it looks like an answer, but there is no telling which, so it gets no mark
    )

    @property
    def is_clear(self) -> bool:
        least = _CLEAR if len(words(self.text)) > 2 else _CLEAR_IF_SHORT
        return self.confidence >= least and not self.may_hide_an_answer

    @property
    def is_clear_enough_to_obey(self) -> bool:
        """A mumbled "five" is often written "bye", which must not end the lesson."""
        said = words(self.text)
        is_a_plea = len(said) > 2 or not MEANS_SOMETHING.isdisjoint(said) or said[:1] == ["i"]
        return self.confidence >= (_CLEAR if is_a_plea else _CLEAR_IF_SHORT)


def typed(text: str, question: Question) -> Hearing:
    hearing = Hearing(text.strip() if words(text) else "", 1.0)
    if question.kind == "read":
        return _with_reading(hearing, reading_in(hearing.text, question), question)
    answer = answer_in(hearing.text, question)
    return _with_answer(hearing, answer) if answer else hearing


def hear(stt: SpeechToText, samples: Samples, question: Question, speech_s: float) -> Hearing:
    """`speech_s` runs from the child's first sound to their last."""
    transcript = stt.transcribe(samples)
    text, score, hearing = transcript.text, partial(stt.score, transcript), _as_transcribed(transcript)
    if question.kind == "read":
        hearing = _with_reading(hearing, reading_in(text, question, score), question, speech_s)
    elif answer := answer_in(text, question):
        hearing = _with_answer(hearing, answer)
        if not answer.rival:
            hearing = _with_score(hearing, score_answer(text, answer, question, score))
    elif scored := misheard_answer(text, question, speech_s, score):
        if scored.value:  # the word that was transcribed was not said, so nothing else should react to it
            hearing = Hearing(aloud(scored.value), scored.confidence)
        hearing = _with_score(hearing, scored)
    elif question.kind == "word":
        confidence = max(hearing.confidence, chance_of_lone_word(text, speech_s, score))
        hearing = replace(hearing, confidence=confidence)
    return hearing if hearing.attempt else _as_noise(transcript) or hearing


def overhear(stt: SpeechToText, samples: Samples) -> Hearing:
    """Speech that answers no question."""
    transcript = stt.transcribe(samples)
    return _as_noise(transcript) or _as_transcribed(transcript)


def _as_transcribed(transcript: Transcript) -> Hearing:
    text, confidence, *_ = transcript
    return Hearing(text if re.search("[a-zA-Z0-9]", text) else "", confidence)


def _as_noise(transcript: Transcript) -> Hearing | None:
    if transcript.speech == "clear":
        return None
    text = transcript.text if transcript.speech == "faint" else ""  # the safety check still judges it
    return Hearing(text, transcript.confidence, is_noise=True)


def _with_answer(hearing: Hearing, answer: Answer) -> Hearing:
    return replace(hearing, attempt=Attempt(answer.value), rival=answer.rival, doubt=answer.doubt)


def _with_score(hearing: Hearing, scored: Scored) -> Hearing:
    if scored.value is None or (hearing.doubt and not hearing.is_clear):
        return Hearing(hearing.text, hearing.confidence, may_hide_an_answer=True)
    return replace(hearing, attempt=Attempt(scored.value, confidence=scored.confidence), rival=scored.rival)


def _with_reading(
    hearing: Hearing, reading: Reading | None, question: Question, speech_s: float = 0
) -> Hearing:
    if not reading:
        return hearing
    if reading.is_unclear:
        return replace(hearing, reading=reading, may_hide_an_answer=True)
    shown = question.answer.split()
    is_timed = speech_s and not question.misread and len(shown) >= _FEWEST_WORDS_FOR_A_RATE
    attempt = Attempt(
        reading.said_instead or " ".join(words(" ".join(shown[at] for at in reading.read))),
        reading.misread,
        confidence=hearing.confidence,
        words_correct_per_minute=round(60 * len(reading.read) / speech_s) if is_timed else None,
    )
    return replace(hearing, attempt=attempt, reading=reading)
