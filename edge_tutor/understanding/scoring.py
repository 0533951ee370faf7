"""Scores the sound against every plausible answer, and against none of them."""

import math
from typing import NamedTuple

from edge_tutor.english import phrasing
from edge_tutor.english.quantities import spoken_terms
from edge_tutor.english.text import capitalised
from edge_tutor.stt.interface import Recording, Span
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answers import Answer
from edge_tutor.understanding.candidates import Candidates, candidates, is_far_fetched, whole_range

# Chances, among all the words that the recogniser could have written. A child's lone "four" is often
# transcribed as "floor", and yet still outscores every other number.
_PLAINLY_SAID = 0.15
_WORTH_A_SECOND_LOOK = 0.0012
_SAID_WHEN_PRIMED = 0.085
_PLAIN_WHEN_PRIMED = 0.5  # by itself, for the answer that already led
_WORTH_HEARING_AGAIN = 0.033
_SAID = 0.04  # on that closer listen
_FAR_FETCHED = 0.2  # such an answer's chance counts for this much

_AGAINST_A_MEANINGFUL_WORD = 0.3  # of its chance, so that a clear "help" stays one
_TOO_CLOSE = 0.5  # the runner-up's chance, against the best
_COULD_BE_THE_ANSWER = 0.05  # against the transcribed word's chance
_LONGEST_LONE_ANSWER_S = 1.1
_MOST_WORDS_FOR_ONE = 3  # any more on a closer listen are a sentence that only begins like an answer


class Scored(NamedTuple):
    value: str | None  # None: it may be an answer, but there is no telling
    confidence: float = 0
    rival: str | None = None


_Chances = dict[str, float]  # by answer


def weighed(recording: Recording, answer: Answer, question: Question) -> Scored:
    """Sets the answer that was transcribed against all the others that could have stood in its place."""
    text = recording.transcript.text
    written = text[slice(*answer.span)]
    # The start of "twenty one" is no vote for twenty, nor that of "569" for five.
    plausible = {
        value: frozenset(way for way in ways if not _begins(written, way))
        for value, ways in candidates(question).items()
    }
    plausible[answer.value] = plausible.get(answer.value, frozenset()) | {written}
    chances = _chances(recording, plausible, answer.span)
    if question.kind != "word" and answer.value not in candidates(question):
        chances[answer.value] *= _FAR_FETCHED
    is_alone = [term.text for term in spoken_terms(text)] == [written.lower()]
    if is_alone and whole_range(question) and answer.value in candidates(question):
        return _settled(recording, chances, plausible, question) or Scored(None)
    return _verdict(chances, question)


def misheard(recording: Recording, question: Question, speech_s: float) -> Scored | None:
    """Looks for an answer where the transcript has some other word. None means that there is none."""
    text = recording.transcript.text
    if not (slot := _where_an_answer_would_be(text, speech_s)):
        return None
    plausible, word = candidates(question), text[slice(*slot)]
    if " " in word and question.kind == "letter":  # any two words begin like some letter
        return None
    chances = _chances(recording, plausible, slot)
    best = max(chances.values())
    own_chance = chance_of_lone_word(recording, speech_s)
    if word.lower() in phrasing.MEANS_SOMETHING and best < _AGAINST_A_MEANINGFUL_WORD * own_chance:
        return None
    if question.kind == "word" and not question.board.choices:
        # With no list to choose from, crediting a near miss would be hearing what one hopes to hear.
        return Scored(None) if best > max(_COULD_BE_THE_ANSWER * own_chance, _WORTH_A_SECOND_LOOK) else None
    if best < _WORTH_A_SECOND_LOOK:
        return None
    if spoken_terms(text[: slot[0]]):  # a closer listen can only be compared at the start of a turn
        return _verdict(chances, question) if best >= _SAID else Scored(None)
    return _settled(recording, chances, plausible, question)


def chance_of_lone_word(recording: Recording, speech_s: float) -> float:
    """A transcript's own confidence is low for one word, since its case and full stop are guesses."""
    if not (slot := _where_an_answer_would_be(recording.transcript.text, speech_s)):
        return 0
    word = recording.transcript.text[slice(*slot)]
    return 0 if " " in word else sum(recording.chances_of({word.lower(), capitalised(word)}, slot).values())


def _settled(
    recording: Recording, chances: _Chances, plausible: Candidates, question: Question
) -> Scored | None:
    """A lone answer that is faint or close to another is weighed again, and may turn out to be none.

    Priming costs a few decoder steps. A closer listen runs the encoder again, so it comes last.
    """

    def strength(chances: _Chances) -> float:
        best = max(chances, key=chances.__getitem__)
        return chances[best] * (_FAR_FETCHED if is_far_fetched(best, question) else 1)

    def if_sure(chances: _Chances, least: float) -> Scored | None:
        return (
            verdict
            if strength(chances) >= least and not (verdict := _verdict(chances, question)).rival
            else None
        )

    def agreed(unprimed: _Chances) -> _Chances:
        """Primed, it hears past an accent, but also hears numbers in a cough. So the two must agree."""
        return {value: math.sqrt(chance * primed.get(value, chance)) for value, chance in unprimed.items()}

    if scored := if_sure(chances, _PLAINLY_SAID):
        return scored
    everything = whole_range(question)
    primed = _chances(recording.primed_with(everything), plausible, None) if everything else {}
    if primed and (scored := if_sure(agreed(chances), _SAID_WHEN_PRIMED)):
        return scored
    if (
        primed
        and (scored := if_sure(primed, _PLAIN_WHEN_PRIMED))
        and scored.value == _verdict(chances, question).value
    ):
        return _verdict(agreed(chances), question)
    if primed and strength(agreed(chances)) < _WORTH_HEARING_AGAIN:
        return None
    closer = recording.closer()
    if len({term.text for term in spoken_terms(closer.transcript.text)}) > _MOST_WORDS_FOR_ONE:
        return None
    chances = agreed(_chances(closer, plausible, None))
    return _verdict(chances, question) if strength(chances) >= _SAID else None


def _where_an_answer_would_be(text: str, speech_s: float) -> Span | None:
    said = spoken_terms(text)
    if not said:
        return 0, 1
    if len({term.text for term in said}) == 1:
        return said[0].start, said[0].end
    lead = " ".join(term.text for term in said[:-1] if term.text not in phrasing.HEDGES)
    if lead in phrasing.LEAD_INS and speech_s > _LONGEST_LONE_ANSWER_S / 2:
        return said[-1].start, said[-1].end
    # One long, drawled word is often written as two.
    return (said[0].start, said[-1].end) if len(said) == 2 and speech_s <= _LONGEST_LONE_ANSWER_S else None


def _begins(written: str, way: str) -> bool:
    return written.lower().startswith(way.lower()) and len(way) < len(written)


def _chances(recording: Recording, plausible: Candidates, slot: Span | None) -> _Chances:
    chances = recording.chances_of({way for ways in plausible.values() for way in ways}, slot)
    return {value: sum(chances[way] for way in ways) for value, ways in plausible.items()}


def _verdict(chances: _Chances, question: Question) -> Scored:
    value, *others = sorted(chances, key=chances.__getitem__, reverse=True)
    if not chances[value]:
        return Scored(None)
    confidence = chances[value] / sum(chances.values())
    if not others or chances[others[0]] <= _TOO_CLOSE * chances[value]:
        return Scored(value, confidence)
    # Naming a word that is not on the screen could give it away.
    may_be_named = question.kind != "word" or question.board.choices
    return Scored(value, confidence, others[0]) if may_be_named else Scored(None)
