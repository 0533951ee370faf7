"""Turns Whisper's raw probabilities into evidence. Every threshold here was set on whisper-base."""

import math
import re
from collections.abc import Collection, Sequence
from typing import Protocol

from edge_tutor.english.pronunciation import ways_to_say
from edge_tutor.english.text import capitalised, words
from edge_tutor.stt.accents import phonemes_of, plain_phonemes, ways_of, ways_of_sounds
from edge_tutor.stt.alignment import as_read, found_in
from edge_tutor.stt.ctc import Posteriors
from edge_tutor.stt.interface import (
    Alternatives,
    Chances,
    Evidence,
    Expected,
    Scores,
    ShownText,
    ShownWord,
    Span,
    Transcript,
)
from edge_tutor.stt.lone_sounds import lone_sound_chances
from edge_tutor.stt.misreading import agreed_slip, views_of, ways_of_any
from edge_tutor.stt.word_sounds import fits_of

# An untrained listener's confidence in its transcript.
_MADE_UP = 0.15
_SURELY_SPEECH = 0.3
_NOT_SPEECH = 0.25  # by how much the chance of no speech must pass it
_LOOP = re.compile(r"\b((?:\S+ ){2,6})\1{2}")  # a phrase three times over

# An answer's chance, for it to be faintly heard and to be clearly heard.
_TRAINED = 0.03, 0.22
_UNTRAINED = 0.005, 0.09  # a lone "four" is often transcribed as "floor", yet outscores every other number
_WORTH_A_SECOND_VIEW = 0.1
_FOR_THE_ANSWER = 4.0  # the log of the head's odds for it, against the word that was transcribed

# A shown word's chance, by the decoder alone. A transcript marks many well-read words wrong.
_MISREAD = 0.003
_SURE_OF_ITSELF = 0.6  # a transcript this likely is no misheard reading
_FITS = 0.002  # the geometric mean over a text that was being read
_LONE_WORD_READ, _LONE_WORD_MISREAD = 0.03, 0.003  # against the word that was transcribed

# The phoneme head's view of a lone word that was transcribed as another, as logs of odds.
_NO_DOUBT, _GREAT_DOUBT = 1.5, 9.0
_FOR_THE_OTHER = 5.0
_SURE_OF_THE_OTHER = 0.465  # the transcript's confidence
_MAY_BE_IT = 4.0  # the doubt of a word in a text


class Heard(Protocol):
    """An utterance that has been through the encoder."""

    @property
    def is_trained(self) -> bool: ...

    @property
    def transcript(self) -> Transcript: ...

    @property
    def sounds(self) -> Posteriors | None: ...

    def chances_of(self, spellings: Collection[str], span: Span) -> dict[str, float]: ...

    def word_chances(self, words: Sequence[str]) -> list[float]: ...


def evidence_of_speech(text: str, confidence: float, no_speech: float) -> Evidence:
    """An untrained Whisper makes up words for a cough."""
    is_a_loop = no_speech > confidence and _LOOP.search(" ".join(words(text)))
    if not is_a_loop and confidence >= min(_SURELY_SPEECH, no_speech - _NOT_SPEECH):
        return "clear"
    return "faint" if len(words(text)) > 2 and confidence > _MADE_UP else "none"


def scores_of(heard: Heard, expected: Expected) -> Scores:
    match expected:
        case Alternatives(spellings, span):
            by_way = heard.chances_of({way for ways in spellings.values() for way in ways}, span)
            scores = _rated(heard, {key: sum(by_way[way] for way in ways) for key, ways in spellings.items()})
            is_borne_out = scores.evidence == "faint" and _sounds_like_the_best(heard, scores.chances)
            return scores._replace(evidence="clear") if is_borne_out else scores
        case ShownText(shown):
            return _scored_text(heard, shown)
        case ShownWord():
            return _scored_word(heard, expected)
    return Scores("none") if heard.sounds is None else _rated(heard, dict(lone_sound_chances(heard.sounds)))


def _rated(heard: Heard, chances: dict[str, float]) -> Scores:
    best, (faint, clear) = max(chances.values()), _TRAINED if heard.is_trained else _UNTRAINED
    return Scores("clear" if best >= clear else "faint" if best >= faint else "none", chances)


def _sounds_like_the_best(heard: Heard, chances: Chances) -> bool:
    """The decoder writes "nice" for a "nine" that trails off into breath, and the phoneme head does not."""
    best, said = max(chances, key=chances.__getitem__), as_read(heard.transcript.text)
    if chances[best] < _WORTH_A_SECOND_VIEW or len(said) != 1 or heard.sounds is None:
        return False
    (fit,) = fits_of(heard.sounds, [ways_of(best)], {0: ways_of_any([said[0].text])}, is_finished=True)
    return fit is not None and fit.for_a_rival < -_FOR_THE_ANSWER


def _scored_text(heard: Heard, shown: Sequence[str]) -> Scores:
    text, chances = heard.transcript.text, heard.word_chances(as_written(shown))
    found = found_in(shown, as_read(text))
    views = [None] * len(shown) if heard.sounds is None else views_of(shown, text, chances, heard.sounds)
    is_judged = [not heard.is_trained or bool(ways_of(word)) for word in shown]  # not an unknown name
    misread = [
        at
        for at, view in enumerate(views)
        if (view.is_misread if view else at not in found and chances[at] < _MISREAD and is_judged[at])
    ]
    _, *rest = sorted(chances)  # one slip is allowed
    is_unsure = rest and heard.transcript.confidence < _SURE_OF_ITSELF
    is_being_read = is_unsure and sum(math.log(each + 1e-12) for each in rest) >= math.log(_FITS) * len(rest)
    sound_right = sum(
        at in found or bool(view and view.signs.doubt < _MAY_BE_IT) for at, view in enumerate(views)
    )
    is_being_read = is_being_read or (heard.is_trained and 2 * sound_right >= len(shown))
    slips = {at: view.slip for at in misread if (view := views[at]) and view.slip}
    return Scores("clear" if is_being_read else "none", misread=misread, slips=slips)


def _scored_word(heard: Heard, expected: ShownWord) -> Scores:
    """Its evidence is faint where the word can be neither passed nor corrected."""
    text, spellings = heard.transcript.text, ways_to_say(as_read(expected.word)[0].text)
    written = "".join(term.text for term in as_read(text[slice(*expected.span)]))
    if written in spellings:  # with no sentence around it, the decoder has no sense to mend it by
        return Scores("clear")
    ways = ways_of_sounds(expected.says) if expected.says else ways_of(expected.word)
    # Among other words, its sounds might be found in an earlier try, or in the sounding out.
    sounds = heard.sounds if len(as_read(text)) == 1 else None
    fit = (
        None if sounds is None else fits_of(sounds, [ways], {0: ways_of_any([written])}, is_finished=True)[0]
    )
    if fit and (fit.doubt < _NO_DOUBT or fit.for_a_rival < -_NO_DOUBT):
        return Scores("clear" if fit.doubt < _GREAT_DOUBT else "faint")
    if fit:
        slip = agreed_slip(phonemes_of(expected.says) or plain_phonemes(expected.word), [written], fit)
        if fit.for_a_rival < _FOR_THE_OTHER or heard.transcript.confidence < _SURE_OF_THE_OTHER:
            return Scores("faint")
        return Scores("clear", misread=[0], slips={0: slip} if slip else {})
    odds = _chance_of(heard, spellings, expected.span) / (_chance_of(heard, {written}, expected.span) or 1)
    if odds < _LONE_WORD_MISREAD and not expected.says:  # a decoder never expects a made-up word
        return Scores("clear", misread=[0])
    return Scores("clear" if odds >= _LONE_WORD_READ else "faint")


def _chance_of(heard: Heard, spellings: set[str], span: Span) -> float:
    """With or without a capital."""
    return sum(heard.chances_of({*spellings, *map(capitalised, spellings)}, span).values())


def as_written(shown: Sequence[str]) -> list[str]:
    bare = [word.strip(".,!?;:\"'") or word for word in shown]
    return [
        capitalised(word) if at == 0 or word.split("'")[0] == "i" else word for at, word in enumerate(bare)
    ]
