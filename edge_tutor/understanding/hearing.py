"""What the child meant. What the question leads one to expect is scored; only the rest is transcribed."""

import re
from dataclasses import dataclass, replace

from edge_tutor.english.phrasing import MEANS_SOMETHING
from edge_tutor.english.text import words
from edge_tutor.stt.interface import Recording
from edge_tutor.stt.reading import Reading, reading_in
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answers import Answer, answer_in
from edge_tutor.understanding.scoring import Scored, chance_of_lone_word, misheard, weighed

_CLEAR = 0.3  # confidence needed to repeat a transcript
_CLEAR_IF_SHORT = 0.55  # a word or two that is no answer is most often a misheard one
_MADE_UP = 0.15
_NOT_SPEECH = 0.25  # by how much the chance of no speech must pass the transcript's confidence
_FEWEST_WORDS_FOR_A_RATE = 3
_LOOP = re.compile(r"\b((?:\S+ ){2,6})\1{2}")  # a phrase three times over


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


def hear(recording: Recording, question: Question, speech_s: float) -> Hearing:
    """`speech_s` runs from the child's first sound to their last."""
    text, confidence, _ = recording.transcript
    hearing = _as_transcribed(recording)
    if question.kind == "read":
        hearing = _with_reading(hearing, reading_in(text, question, recording), question, speech_s)
    elif answer := answer_in(text, question):
        hearing = _with_answer(hearing, answer)
        if not answer.rival:
            hearing = _with_score(hearing, weighed(recording, answer, question))
    elif scored := misheard(recording, question, speech_s):
        if scored.value:  # the word that was transcribed was not said, so nothing else should react to it
            hearing = Hearing(aloud(scored.value), scored.confidence)
        hearing = _with_score(hearing, scored)
    elif question.kind == "word":
        hearing = replace(hearing, confidence=max(confidence, chance_of_lone_word(recording, speech_s)))
    return hearing if hearing.attempt else _as_noise(recording) or hearing


def overhear(recording: Recording) -> Hearing:
    """Speech that answers no question."""
    return _as_noise(recording) or _as_transcribed(recording)


def _as_transcribed(recording: Recording) -> Hearing:
    text, confidence, _ = recording.transcript
    return Hearing(text if re.search("[a-zA-Z0-9]", text) else "", confidence)


def _as_noise(recording: Recording) -> Hearing | None:
    """Whisper makes up words for a cough. A likelier sentence may be a quiet child, so it is judged."""
    text, confidence, no_speech = recording.transcript
    is_a_loop = no_speech > confidence and _LOOP.search(" ".join(words(text)))
    if not is_a_loop and confidence >= min(_CLEAR, no_speech - _NOT_SPEECH):
        return None
    return Hearing(text if len(words(text)) > 2 and confidence > _MADE_UP else "", confidence, is_noise=True)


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
