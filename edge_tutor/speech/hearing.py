"""What the child meant. What the question leads one to expect is scored; only the rest is transcribed."""

import re
from dataclasses import dataclass, replace

from edge_tutor.engines.protocols import Recording
from edge_tutor.english import capitalised, number_name, numbers_among, words
from edge_tutor.speech.answers import FILLERS, attempt_in
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.question import Question

_SCORED_NUMBERS = range(21)  # each is one token, and the right answer gets no head start among them
_NUMBERS_SHARE = 0.015  # of all first words; below this it was no number
_AGAINST_THE_TRANSCRIPT = 0.05  # of the transcribed word's chance, so that a clear "help" stays one
_BEST_NUMBER_SHARE = 0.5  # of that share; below this it is unclear which
_WORD_READ = 0.0003  # a word less likely than this was misread
_LONE_WORD_READ = 0.002  # stricter: it is the whole exercise, and no other word's slip can drag it down
_WORDS_THAT_MAKE_A_READING = 0.5
_CLEAR = 0.3  # confidence needed to repeat a transcript
_CLEAR_IF_SHORT = 0.55  # a word or two that is no answer is most often a misheard one
_NOT_SPEECH = 0.5

# How long a pause ends the turn.
_AFTER_THE_ANSWER_S = 0.3
_AFTER_ANYTHING_ELSE_S = 0.6
_IN_MID_THOUGHT_S = 1.6
_UNFINISHED = FILLERS | frozenset(words("and but because the a my is it's plus i then think"))


@dataclass(frozen=True)
class Hearing:
    text: str  # empty if no words could be made out
    confidence: float
    attempt: Attempt | None = None
    is_noise: bool = False

    @property
    def is_clear(self) -> bool:
        return self.confidence >= (_CLEAR if len(words(self.text)) > 2 else _CLEAR_IF_SHORT)


def typed(text: str, question: Question) -> Hearing:
    text = text.strip() if words(text) else ""
    return Hearing(text, 1.0, attempt_in(text, question))


def hear(recording: Recording, question: Question) -> Hearing:
    text, confidence, no_speech = recording.transcript
    text = text if re.search("[a-zA-Z0-9]", text) else ""
    hearing = Hearing(text, confidence, attempt_in(text, question))
    if question.kind == "number":
        hearing = _score_number(recording, hearing)
    elif question.kind == "read":
        hearing = _score_reading(recording, hearing, question.answer.split())
    if not hearing.attempt and no_speech > _NOT_SPEECH and confidence < _CLEAR:
        # Whisper makes up a word or two for a cough. More may be a quiet child, so they are still judged.
        return Hearing(text if len(words(text)) > 2 else "", confidence, is_noise=True)
    return hearing


def patience_s(hearing: Hearing, question: Question) -> float:
    said, attempt = words(hearing.text), hearing.attempt
    if attempt and question.kind == "read":
        has_words_to_go = len(question.answer.split()) - 1 in attempt.misread
        return _IN_MID_THOUGHT_S if has_words_to_go else _AFTER_THE_ANSWER_S
    if attempt and attempt.value == question.answer:
        return _AFTER_THE_ANSWER_S
    is_counting = attempt and len(said) > 1 and question.kind == "number" and _counts_up(said)
    return _IN_MID_THOUGHT_S if is_counting or (said and said[-1] in _UNFINISHED) else _AFTER_ANYTHING_ELSE_S


def _counts_up(said: list[str]) -> bool:
    values = [number.value for number in numbers_among(said)]
    return len(values) > 1 and values[-1] == values[-2] + 1


def _score_number(recording: Recording, hearing: Hearing) -> Hearing:
    """A child's lone number is often transcribed as another word, yet still outscores the other numbers."""
    is_beyond_scoring = hearing.attempt and int(hearing.attempt.value) not in _SCORED_NUMBERS
    if len(set(words(hearing.text))) != 1 or is_beyond_scoring:
        return hearing
    chances = {
        number: recording.chance_of_starting([str(number), number_name(number), number_name(number).title()])
        for number in _SCORED_NUMBERS
    }
    best, share = max(chances, key=chances.__getitem__), sum(chances.values())
    word = words(hearing.text)[0]
    if share < max(
        _NUMBERS_SHARE, _AGAINST_THE_TRANSCRIPT * recording.chance_of_starting([word, word.title()])
    ):
        return hearing
    if chances[best] < _BEST_NUMBER_SHARE * share:
        return Hearing("", 0)
    return Hearing(number_name(best), chances[best] / share, Attempt(str(best)))


def _score_reading(recording: Recording, hearing: Hearing, shown: list[str]) -> Hearing:
    """A transcript marks many well-read words wrong, so a word is misread only if its score agrees."""
    if hearing.attempt and not hearing.attempt.misread:
        return hearing
    bare = [word.strip(".,!?;:\"'") for word in shown]
    chances = recording.word_chances([capitalised(bare[0]), *bare[1:]])
    doubted = hearing.attempt.misread if hearing.attempt else range(len(shown))
    least = _WORD_READ if len(shown) > 1 else _LONE_WORD_READ
    misread = tuple(index for index in doubted if chances[index] < least)
    if not hearing.attempt and len(misread) > len(shown) * (1 - _WORDS_THAT_MAKE_A_READING):
        return hearing
    read = " ".join(words(" ".join(word for index, word in enumerate(shown) if index not in misread)))
    # A lone word that scores as read is that word, whatever rude thing it was transcribed as.
    text = read if read and len(shown) == len(words(hearing.text)) == 1 else hearing.text
    return replace(hearing, text=text, attempt=Attempt(read, misread))
