"""Turns Whisper's raw probabilities into evidence. Every threshold here was set on whisper-base."""

import math
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from edge_tutor.english.numbers import number_name
from edge_tutor.english.quantities import spoken_terms
from edge_tutor.english.text import capitalised, words
from edge_tutor.stt.alignment import as_read, found_in
from edge_tutor.stt.interface import Alternatives, Chances, Evidence, Expected, Scores, Span, best_and_rival

if TYPE_CHECKING:
    from edge_tutor.stt.whisper import Recording

# The transcript's confidence.
_MADE_UP = 0.15
_SURELY_SPEECH = 0.3
_SURE_OF_ITSELF = 0.6
_NOT_SPEECH = 0.25  # by how much the chance of no speech must pass it
_LOOP = re.compile(r"\b((?:\S+ ){2,6})\1{2}")  # a phrase three times over

# An answer's chance. A lone "four" is often transcribed as "floor", yet outscores every other number.
_FAINT = 0.0012
_SAID = 0.04
_PLAINLY_SAID = 0.15
_SAID_WHEN_PRIMED = 0.085
_PLAIN_WHEN_PRIMED = 0.5  # by itself, for the answer that already led
_WORTH_A_SECOND_LISTEN = 0.033
_FAR_FETCHED = 0.2  # such an answer's chance counts for this much
_MOST_WORDS_FOR_ONE = 3  # any more on a second listen are a sentence that only begins like an answer

# A shown word's chance. A transcript alone marks a third of well-read words wrong.
_MISREAD = 0.003
_MISREAD_ON_SECOND_LISTEN = 0.0015
_MISREAD_PLAINLY = 0.004  # where the transcript is sure of itself
_SKIPPED = 0.005  # where the transcript has nothing at all in its place
_ELSEWHERE_COUNTS = 0.1  # its chance among the transcript's own words, which survives a neighbour's slip
_FITS = 0.002  # the geometric mean over a text that was being read

# For priming, in an order that hints at no answer.
_LETTERS = list("KBSEWMQAHTZFOCYLDVIRXGNUJP")
_NUMBERS = (3, 18, 8, 11, 1, 16, 6, 10, 20, 0, 13, 9, 14, 4, 19, 7, 12, 2, 17, 15, 5)
_SHUFFLED = (_LETTERS, *([number_name(n) for n in _NUMBERS if n <= largest] for largest in (10, 20)))


def evidence_of_speech(text: str, confidence: float, no_speech: float) -> Evidence:
    """Whisper makes up words for a cough."""
    is_a_loop = no_speech > confidence and _LOOP.search(" ".join(words(text)))
    if not is_a_loop and confidence >= min(_SURELY_SPEECH, no_speech - _NOT_SPEECH):
        return "clear"
    return "faint" if len(words(text)) > 2 and confidence > _MADE_UP else "none"


def scores_of(recording: "Recording", expected: Expected, thorough: bool) -> Scores:
    first = recording.first_scores.get(expected)
    if isinstance(expected, Alternatives):
        first = recording.first_scores[expected] = first or _scored_answers(recording, expected)
        return _confirmed(recording, expected, first.chances) if thorough else first
    first = recording.first_scores[expected] = first or _scored_words(recording, expected.words, _MISREAD)
    if not (thorough and first.misread):
        return first
    found = found_in(expected.words, as_read(recording.transcript.text))
    again = _scored_words(recording.second_listen(), expected.words, _MISREAD_ON_SECOND_LISTEN)
    return first._replace(misread=[at for at in again.misread if at not in found])


def _scored_answers(recording: "Recording", expected: Alternatives) -> Scores:
    chances = _chances(recording, expected, expected.span)
    best = max(chances.values())
    return Scores("clear" if best >= _SAID else "faint" if best >= _FAINT else "none", chances)


def _chances(recording: "Recording", expected: Alternatives, span: Span | None = None) -> Chances:
    chances = recording.chances_of({way for ways in expected.spellings.values() for way in ways}, span)
    return {answer: sum(chances[way] for way in ways) for answer, ways in expected.spellings.items()}


def _confirmed(recording: "Recording", expected: Alternatives, first: Chances) -> Scores:
    """Priming costs a few decoder steps. A second listen runs the encoder again, so it comes last."""

    def strength(chances: Chances) -> float:
        best = max(chances, key=chances.__getitem__)
        return chances[best] * (_FAR_FETCHED if best in expected.far_fetched else 1)

    def is_sure(chances: Chances, least: float) -> bool:
        return strength(chances) >= least and not best_and_rival(chances)[1]

    def agreed(unprimed: Chances) -> Chances:
        """Primed, it hears past an accent, but also hears numbers in a cough. So the two must agree."""
        return {value: math.sqrt(chance * primed.get(value, chance)) for value, chance in unprimed.items()}

    if is_sure(first, _PLAINLY_SAID):
        return Scores("clear", first)
    primed: Chances = {}
    if shortlist := sorted(expected.shortlist):
        prompt = next((each for each in _SHUFFLED if sorted(each) == shortlist), shortlist)
        primed = _chances(recording.primed_with(" ".join(prompt)), expected)
        same_leader = best_and_rival(primed)[0] == best_and_rival(first)[0]
        if is_sure(agreed(first), _SAID_WHEN_PRIMED) or (same_leader and is_sure(primed, _PLAIN_WHEN_PRIMED)):
            return Scores("clear", agreed(first))
        if strength(agreed(first)) < _WORTH_A_SECOND_LISTEN:
            return Scores("none", first)
    second = recording.second_listen()
    if len({term.text for term in spoken_terms(second.transcript.text)}) > _MOST_WORDS_FOR_ONE:
        return Scores("none", first)
    chances = agreed(_chances(second, expected))
    return Scores("clear" if strength(chances) >= _SAID else "none", chances)


def _scored_words(recording: "Recording", shown: Sequence[str], least: float) -> Scores:
    written, said = _as_written(shown), as_read(recording.transcript.text)
    found, in_order = found_in(shown, said), recording.word_chances(written)
    absent, chances, skipped = [at for at in range(len(shown)) if at not in found], {}, []
    for at in absent:
        first = max((place + 1 for index, place in found.items() if index < at), default=0)
        last = min((place for index, place in found.items() if index > at), default=len(said))
        spellings = {written[at].lower(), capitalised(written[at])}
        elsewhere = [recording.chances_of(spellings, (t.start, t.end), detours=0) for t in said[first:last]]
        chances[at] = max([in_order[at], *(_ELSEWHERE_COUNTS * max(each.values()) for each in elsewhere)])
        if first >= last and (in_order[at] < _SKIPPED or at - 1 in absent or at + 1 in absent):
            skipped.append(at)
    is_sure = recording.transcript.confidence >= _SURE_OF_ITSELF
    # One slip drags its neighbours down, so in a garbled reading only the worst word is sure.
    suspects = [at for at in absent if is_sure or chances[at] == min(chances.values())]
    misread = {*skipped, *(at for at in suspects if chances[at] < (_MISREAD_PLAINLY if is_sure else least))}
    _, *rest = sorted(in_order)  # one slip is allowed
    fits = not is_sure and rest and math.prod(rest) >= _FITS ** len(rest)
    return Scores("clear" if fits else "none", misread=sorted(misread))


def _as_written(shown: Sequence[str]) -> list[str]:
    bare = [word.strip(".,!?;:\"'") or word for word in shown]
    return [
        capitalised(word) if at == 0 or word.split("'")[0] == "i" else word for at, word in enumerate(bare)
    ]
