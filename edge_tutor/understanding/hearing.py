"""What the child said: the transcript, and the answer or reading that the sound bears out."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import partial

from edge_tutor.audio.samples import Samples
from edge_tutor.english.asides import starts_an_aside, words_after
from edge_tutor.english.phrasing import MEANS_SOMETHING
from edge_tutor.english.symbols import answer_terms, answer_words
from edge_tutor.english.text import words
from edge_tutor.stt.interface import Scorer, SpeechToText, Transcript
from edge_tutor.stt.reading import reading_in
from edge_tutor.stt.reading_result import Reading
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.grading import Attempt, is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_among_talk import is_buried, offer_among_talk
from edge_tutor.understanding.answers import (
    DOUBT_IF_OF_THE_STORY,
    Answer,
    PutForward,
    word_denied_in,
)
from edge_tutor.understanding.own_words import meant_by
from edge_tutor.understanding.paraphrase import ParaphraseModel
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
    is_another_child: bool = False
    denied: str | None = None  # the answer that "not a log" rules out, where none is put forward
    is_an_unsure_try: bool = False  # it looks like an answer, but there is no telling which
    afterwards: str = ""  # the words that follow a right reading or answer, and are no part of it
    is_buried: bool = False  # the attempt lies deep in talk that does not put it forward
    is_finished: float | None = None  # the chance of that, by the sound and the words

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


def typed(text: str, question: Question, paraphrases: ParaphraseModel | None = None) -> Hearing:
    hearing = Hearing(unicodedata.normalize("NFC", text.strip()) if answer_words(text) else "", 1.0)
    if question.is_open_ended:
        return hearing
    if question.kind == "read":
        return _with_reading(hearing, reading_in(hearing.text, question), question)
    offer = offer_among_talk(hearing.text, question)
    if offer.answer:
        return _with_answer(hearing, offer.answer, question)
    return _without_the_lessons_words(hearing, offer, question, paraphrases)


def hear(
    stt: SpeechToText,
    samples: Samples,
    question: Question,
    speech_s: float,
    paraphrases: ParaphraseModel | None = None,
) -> Hearing:
    """`speech_s` runs from the child's first sound to their last."""
    transcript = stt.transcribe(samples)
    text, score, hearing = transcript.text, partial(stt.score, transcript), _as_transcribed(transcript)
    if question.is_open_ended:
        return _as_noise(transcript) or hearing
    if question.kind == "read":
        hearing = _with_reading(hearing, reading_in(text, question, score), question, speech_s)
    elif (offer := offer_among_talk(text, question)).answer:
        hearing = _as_scored(hearing, offer.answer, question, speech_s, score)
    elif transcript.speech == "clear" and (offer.denied or offer.is_hedged):
        hearing = _without_the_lessons_words(hearing, offer, question, paraphrases)
    else:
        hearing = _as_misheard(hearing, text, question, speech_s, score)
        if not hearing.attempt and question.kind == "word" and transcript.speech == "clear":
            meant = _without_the_lessons_words(
                replace(hearing, may_hide_an_answer=False), offer, question, paraphrases
            )
            hearing = meant if meant.attempt or not hearing.may_hide_an_answer else hearing
    return hearing if hearing.attempt else _as_noise(transcript) or hearing


def overhear(stt: SpeechToText, samples: Samples) -> Hearing:
    """Speech that answers no question."""
    transcript = stt.transcribe(samples)
    return _as_noise(transcript) or _as_transcribed(transcript)


def _as_transcribed(transcript: Transcript) -> Hearing:
    text = transcript.text if re.search("[a-zA-Z0-9]", transcript.text) else ""
    return Hearing(text, transcript.confidence, is_finished=transcript.is_finished)


def _as_noise(transcript: Transcript) -> Hearing | None:
    if transcript.speech == "clear":
        return None
    text = transcript.text if transcript.speech == "faint" else ""  # the safety check still judges it
    return Hearing(text, transcript.confidence, is_noise=True)


def _as_scored(
    hearing: Hearing, answer: Answer, question: Question, speech_s: float, score: Scorer
) -> Hearing:
    if answer.may_be_english:
        misheard = _as_misheard(hearing, hearing.text, question, speech_s, score)
        if misheard.attempt:
            return misheard
    hearing = _with_answer(hearing, answer, question)
    return (
        hearing if answer.rival else _with_score(hearing, score_answer(hearing.text, answer, question, score))
    )


def _as_misheard(hearing: Hearing, text: str, question: Question, speech_s: float, score: Scorer) -> Hearing:
    if scored := misheard_answer(text, question, speech_s, score):
        if scored.value:  # the word that was transcribed was not said, so nothing else should react to it
            return _with_score(Hearing(aloud(scored.value), scored.confidence), scored)
        hearing = _with_score(hearing, scored)
    if question.kind == "word":
        confidence = max(hearing.confidence, chance_of_lone_word(text, speech_s, score))
        hearing = replace(hearing, confidence=confidence)
    return hearing


def _without_the_lessons_words(
    hearing: Hearing, offer: PutForward, question: Question, paraphrases: ParaphraseModel | None
) -> Hearing:
    """No sound bears out a child's own words, so they count only if they were clearly heard."""
    if offer.is_hedged or not hearing.is_clear:
        return replace(hearing, is_an_unsure_try=offer.is_hedged)
    rest = [term.text for term in answer_terms(hearing.text[offer.rest :])]
    starts_afresh = not offer.rest or rest[:1] in ([","], ["it"], ["but"], ["he"], ["she"], ["they"], ["a"])
    meant = meant_by(rest, question, paraphrases) if starts_afresh else None
    if meant and meant.value and meant.value != offer.denied:
        attempt = Attempt(meant.value, confidence=hearing.confidence, in_own_words=True)
        return replace(hearing, attempt=attempt, doubt=0 if meant.is_plain else DOUBT_IF_OF_THE_STORY)
    denied = offer.denied or word_denied_in(hearing.text, question)
    return replace(hearing, denied=denied, is_an_unsure_try=bool(meant) and not denied)


def _with_answer(hearing: Hearing, answer: Answer, question: Question) -> Hearing:
    is_good = question.is_a_choice or is_right(question, answer.value)
    stands = is_good and not answer.rival and answer.doubt <= DOUBT_IF_OF_THE_STORY
    rest = words_after(hearing.text, answer.span[1]) if stands else ""
    said = answer_words(rest)
    afterwards = rest if any(starts_an_aside(said, at) for at in range(len(said))) else ""  # not "six apples"
    hearing = replace(hearing, attempt=answer.attempt, rival=answer.rival, doubt=answer.doubt)
    return replace(hearing, afterwards=afterwards, is_buried=is_buried(hearing.text, answer))


def _with_score(hearing: Hearing, scored: Scored) -> Hearing:
    if scored.value is None or (hearing.doubt and not hearing.is_clear):
        return Hearing(hearing.text, hearing.confidence, may_hide_an_answer=True)
    written = hearing.attempt
    attempt = written if written and written.value == scored.value else Attempt(scored.value)
    afterwards = hearing.afterwards if attempt is written and not scored.rival else ""
    attempt = attempt._replace(confidence=scored.confidence)
    return replace(hearing, attempt=attempt, rival=scored.rival, afterwards=afterwards)


def _with_reading(
    hearing: Hearing, reading: Reading | None, question: Question, speech_s: float = 0
) -> Hearing:
    if not reading:
        return hearing
    if reading.is_unclear:
        return replace(hearing, reading=reading, may_hide_an_answer=True)
    shown = question.answer.split()
    afterwards = "" if reading.end is None else words_after(hearing.text, reading.end)
    is_timed = speech_s and not question.misread and len(shown) >= _FEWEST_WORDS_FOR_A_RATE
    attempt = Attempt(
        reading.said_instead or " ".join(words(" ".join(shown[at] for at in reading.read))),
        reading.misread,
        confidence=hearing.confidence,
        words_correct_per_minute=round(60 * len(reading.read) / speech_s) if is_timed else None,
        slip=reading.slip,
    )
    return replace(hearing, attempt=attempt, reading=reading, afterwards=afterwards)
