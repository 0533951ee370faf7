"""Scores the sound against every plausible answer, and against none of them."""

from typing import NamedTuple

from edge_tutor.english import phrasing
from edge_tutor.english.quantities import spoken_terms
from edge_tutor.english.text import capitalised
from edge_tutor.stt.interface import Alternatives, Chances, Scorer, Span, best_and_rival
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answers import Answer
from edge_tutor.understanding.candidates import candidates

_UNLISTED = 0.2  # the chance of an answer that is not a candidate counts for this much
_AGAINST_A_MEANINGFUL_WORD = 0.3  # of its chance, so that a clear "help" stays one
_COULD_BE_THE_ANSWER = 0.05  # against the transcribed word's chance
_SPANISH_IS = ("es ", "ace ", "a's ")
_LONGEST_LONE_ANSWER_S = 1.1


class Scored(NamedTuple):
    value: str | None  # None: it may be an answer, but there is no telling
    confidence: float = 0
    rival: str | None = None


def score_answer(text: str, answer: Answer, question: Question, score: Scorer) -> Scored:
    """Sets the answer that was transcribed against all the others that could have stood in its place."""
    written, listed = text[slice(*answer.span)], candidates(question)
    # The start of "twenty one" is no vote for twenty, nor that of "569" for five.
    spellings = {value: {way for way in ways if not _begins(written, way)} for value, ways in listed.items()}
    spellings.setdefault(answer.value, set()).add(written)
    scores = score(Alternatives(spellings, answer.span))
    is_alone = [term.text for term in spoken_terms(text)] == [written.lower()]
    if is_alone and scores.evidence != "clear" and not answer.attempt.in_spanish:
        return Scored(None)
    chances = dict(scores.chances)
    if question.kind != "word" and answer.value not in listed:
        chances[answer.value] *= _UNLISTED
    return _likeliest(chances, question)


def misheard_answer(text: str, question: Question, speech_s: float, score: Scorer) -> Scored | None:
    """Looks for an answer where the transcript has some other word. None means that there is none."""
    if not (span := _where_an_answer_would_be(text, speech_s)):
        return None
    word = text[slice(*span)]
    if " " in word and question.kind == "letter":  # any two words begin like some letter
        return None
    if word.lower().startswith(_SPANISH_IS):  # some number that was not made out, and not "eight"
        return Scored(None)
    scores = score(Alternatives(candidates(question), span))
    best, own_chance = max(scores.chances.values()), chance_of_lone_word(text, speech_s, score)
    is_meant = word.lower() in phrasing.MEANS_SOMETHING and best < _AGAINST_A_MEANINGFUL_WORD * own_chance
    if is_meant or scores.evidence == "none":
        return None
    if question.kind == "word" and not question.board.choices:
        # With no list to choose from, crediting a near miss would be hearing what one hopes to hear.
        return Scored(None) if best > _COULD_BE_THE_ANSWER * own_chance else None
    return _likeliest(scores.chances, question) if scores.evidence == "clear" else Scored(None)


def chance_of_lone_word(text: str, speech_s: float, score: Scorer) -> float:
    """A transcript's own confidence is low for one word, since its case and full stop are guesses."""
    if not (span := _where_an_answer_would_be(text, speech_s)) or " " in (word := text[slice(*span)]):
        return 0
    return score(Alternatives({word: {word.lower(), capitalised(word)}}, span)).chances[word]


def _where_an_answer_would_be(text: str, speech_s: float) -> Span | None:
    said = spoken_terms(text)
    if not said:
        return None
    if len({term.text for term in said}) == 1:
        return said[0].start, said[0].end
    lead = " ".join(term.text for term in said[:-1] if term.text not in phrasing.HEDGES)
    if lead in phrasing.LEAD_INS and speech_s > _LONGEST_LONE_ANSWER_S / 2:
        return said[-1].start, said[-1].end
    # One long, drawled word is often written as two.
    return (said[0].start, said[-1].end) if len(said) == 2 and speech_s <= _LONGEST_LONE_ANSWER_S else None


def _begins(written: str, way: str) -> bool:
    return written.lower().startswith(way.lower()) and len(way) < len(written)


def _likeliest(chances: Chances, question: Question) -> Scored:
    value, rival = best_and_rival(chances)
    # Naming a word that is not on the screen could give it away.
    if value is None or (rival and question.kind == "word" and not question.board.choices):
        return Scored(None)
    return Scored(value, chances[value] / sum(chances.values()), rival)
