"""Scores the sound against every plausible answer, and against none of them."""

from typing import NamedTuple

from edge_tutor.engines.protocols import Recording, Span
from edge_tutor.english import capitalised
from edge_tutor.quantities import terms
from edge_tutor.speech import phrasing
from edge_tutor.speech.answers import Answer
from edge_tutor.speech.candidates import Candidates, candidates, is_far_fetched
from edge_tutor.teaching.question import Question

# Chances, among all the words that the recogniser could have written. A child's lone "four" is often
# transcribed as "floor", and yet still outscores every other number.
_PLAINLY_SAID = 0.15
_WORTH_A_CLOSER_LISTEN = 0.0015
_SAID = 0.006  # on that closer listen
_SAID_IF_FAR_FETCHED = 0.03
_SAID_IN_A_SHORT_LIST = 0.03  # with few rivals, little else would catch a wrong answer

_AGAINST_A_MEANINGFUL_WORD = 0.3  # of its chance, so that a clear "help" stays one
_TOO_CLOSE = 0.5  # the runner-up's chance, against the best
_COULD_BE_THE_ANSWER = 0.05  # against the transcribed word's chance
_LONGEST_LONE_ANSWER_S = 1.1


class Scored(NamedTuple):
    value: str | None  # None: it may be an answer, but there is no telling
    confidence: float
    rival: str | None = None


def weighed(recording: Recording, answer: Answer, question: Question) -> Scored:
    """Sets the answer that was transcribed against all the others that could have stood in its place."""
    written = recording.transcript.text[slice(*answer.span)]
    # The start of "twenty one" is no vote for twenty.
    plausible = {
        value: frozenset(way for way in ways if not _begins(written, way))
        for value, ways in candidates(question).items()
    }
    plausible[answer.value] = plausible.get(answer.value, frozenset()) | {written}
    ranked = _ranked(recording, plausible, answer.span)
    if len(ranked) > 1 and ranked[1][0] > _TOO_CLOSE * ranked[0][0]:
        ranked = _rescored(recording, ranked, plausible, answer)
    return _verdict(ranked, question)


def misheard(recording: Recording, question: Question, speech_s: float) -> Scored | None:
    """Looks for an answer where the transcript has some other word. None means that there is none."""
    text = recording.transcript.text
    if not (slot := _where_an_answer_would_be(text, speech_s)):
        return None
    plausible, is_first = candidates(question), not terms(text[: slot[0]])
    ranked = _ranked(recording, plausible, slot)
    word = text[slice(*slot)]
    own_chance = sum(recording.chances_of({word.lower(), capitalised(word)}, slot).values())
    if word.lower() in phrasing.MEANS_SOMETHING and ranked[0][0] < _AGAINST_A_MEANINGFUL_WORD * own_chance:
        return None
    if question.kind == "word" and not question.board.choices:
        # With no list to choose from, crediting a near miss would be hearing what one hopes to hear.
        return Scored(None, 0) if ranked[0][0] > _COULD_BE_THE_ANSWER * own_chance else None
    if is_first and _WORTH_A_CLOSER_LISTEN < ranked[0][0] < _PLAINLY_SAID:
        ranked = _ranked(recording.closer(), plausible, None)
    chance, value = ranked[0]
    least = _SAID_IF_FAR_FETCHED if is_far_fetched(value, question) else _SAID
    least = _SAID_IN_A_SHORT_LIST if question.kind == "word" else least
    return _verdict(ranked, question) if chance >= (least if is_first else _PLAINLY_SAID) else None


def _where_an_answer_would_be(text: str, speech_s: float) -> Span | None:
    said = [term for term in terms(text) if term.text != ","]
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
    said, start = ([term.text for term in terms(text)] for text in (written, way))
    return written[:1].isalpha() and len(start) < len(said) and said[: len(start)] == start


def _ranked(recording: Recording, plausible: Candidates, slot: Span | None) -> list[tuple[float, str]]:
    chances = recording.chances_of({way for ways in plausible.values() for way in ways}, slot)
    return sorted(
        ((sum(chances[way] for way in ways), value) for value, ways in plausible.items()), reverse=True
    )


def _rescored(
    recording: Recording, ranked: list[tuple[float, str]], plausible: Candidates, answer: Answer
) -> list[tuple[float, str]]:
    """A closer listen costs less than a question, but can only be compared at the start of the turn."""
    is_first = not terms(recording.transcript.text[: answer.span[0]])
    is_one_word = len(terms(recording.transcript.text[slice(*answer.span)])) == 1
    is_short = answer.value.isdecimal() and int(answer.value) <= 100
    return _ranked(recording.closer(), plausible, None) if is_first and is_one_word and is_short else ranked


def _verdict(ranked: list[tuple[float, str]], question: Question) -> Scored:
    (chance, value), (next_chance, rival) = [*ranked, (0.0, "")][:2]
    confidence = chance / (sum(chance for chance, _ in ranked) or 1)
    if next_chance <= _TOO_CLOSE * chance:
        return Scored(value, confidence)
    # Naming a word that is not on the screen could give it away.
    return (
        Scored(value, confidence, rival)
        if question.kind != "word" or question.board.choices
        else Scored(None, 0)
    )
