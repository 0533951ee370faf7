"""Picks the answer, if there is one, out of the values that a child mentioned."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from edge_tutor.english import phrasing
from edge_tutor.english.quantities import Term
from edge_tutor.english.spanish import LOOK_ALIKES, in_english
from edge_tutor.english.symbols import answer_terms, answer_words
from edge_tutor.english.text import words
from edge_tutor.english.units import UNIT_NAMES
from edge_tutor.screen.pieces import Builder
from edge_tutor.teaching.grading import Attempt, is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.asked_unit import asked_unit
from edge_tutor.understanding.hedging import (
    has_another_part,
    has_other_guesses,
    last_list,
    lists_every_choice,
)
from edge_tutor.understanding.mention_context import (
    MentionContext,
    contexts_of,
    is_an_alternative,
    is_denied,
)
from edge_tutor.understanding.mention_rank import MentionRank, ranks_of
from edge_tutor.understanding.mentions import mentions_in
from edge_tutor.understanding.story_talk import is_of_the_story, statement_in

# How likely the intent classifier must find an answer, where the words around the value are unknown.
DOUBT_IF_OF_THE_STORY = 1e-6  # it stands unless it is a request
DOUBT_IF_PRESENTED = 0.1
_DOUBT_WITH_A_NOUN = 0.3
_DOUBT_IN_PASSING = 0.5

_MOST_WORDS_IN_A_GUESS = 5  # "um, is it a cat?"
_IS_IT = re.compile(r"\b(?:is it|does it say) (?!(?:right|wrong|hard|easy|long|over|done)$)(\w\w+)$")
_BARE_DENIAL = re.compile(r"(?:(?:its|it is|it was) not|it isnt|it wasnt|not) (?:an?|the) (\w+)")
_OF_SPELLING = frozenset(words("put need needs use goes spells you off out change swap for"))
_SMALL_TALK = frozenset(words("hello hi hey bye thanks thank you wow cool ready look"))


class Answer(NamedTuple):
    attempt: Attempt
    span: tuple[int, int]  # in characters
    doubt: float = 0
    rival: str | None = None  # "six or seven"
    may_be_english: bool = False  # a Spanish number such as "once"

    @property
    def value(self) -> str:
        return self.attempt.value


class PutForward(NamedTuple):
    """What a turn puts forward: an answer, or else a denial or several guesses, or nothing."""

    answer: Answer | None = None
    denied: str | None = None
    is_hedged: bool = False
    rest: int = 0  # the character at which the words after a denial start


def answer_in(text: str, question: Question) -> Answer | None:
    return offer_in(text, question).answer


def offer_in(text: str, question: Question) -> PutForward:
    """The last value that is put forward as one: children count up and correct themselves."""
    spoken, spanish = answer_terms(text), dict[int, str]()
    if question.kind in ("number", "time") or question.answer[:1].isdecimal():
        spoken, spanish = _in_english(spoken, question)
    said, is_a_word = [term.text for term in spoken], question.kind == "word"
    contexts = list(contexts_of(said, mentions_in(said, question)))
    known = _known_words(question) | (set(filter(phrasing.is_a_sound, said)) if is_a_word else set())
    denied = [context for context in contexts if is_denied(context, is_a_word=is_a_word)]
    listed = last_list([each for each in contexts if not is_denied(each, is_a_word=is_a_word)], question)
    if question.kind != "letter" and (
        lists_every_choice(listed, question) or (is_a_word and len(listed) > 2)
    ):
        return PutForward(is_hedged=True)
    ranks = ranks_of(contexts, said, known - {"my"}, is_a_word=is_a_word)
    if not ranks:
        is_hedged = is_a_word and len(listed) > 1
        return PutForward(is_hedged=True) if is_hedged else _denial(denied, spoken)
    at = max(ranks, key=lambda at: (ranks[at], not contexts[at].is_a_reason, at))
    context, doubt = contexts[at], _doubt(contexts[at], ranks[at], known)
    value, start, end, differs_by, is_converted = context.mention
    if doubt and question.kind == "fraction" and value.isdecimal():  # "two coffers" was "two quarters"
        return PutForward()
    pairs = [{n - 1, n} for n in (at, at + 1) if {n - 1, n} <= set(ranks) and is_an_alternative(contexts[n])]
    rivals = [contexts[min(pair - {at})].mention.value for pair in pairs]
    if is_a_word and question.answer not in ("yes", "no"):
        if not differs_by and has_other_guesses(context, known):
            return PutForward(is_hedged=True)
        if differs_by == "missing" and question.board.choices and has_another_part(context, known):
            return PutForward()  # "sun and rain" may be "rain and heat" in their own words
        rivals += listed if value in listed else []
        if doubt and is_of_the_story(statement_in(said), question):
            doubt = DOUBT_IF_OF_THE_STORY
    is_also_right = is_right(question, value)
    rivals = [each for each in rivals if each != value and not (is_also_right and is_right(question, each))]
    in_spanish = [spanish[n] for n in range(start, end) if n in spanish]
    attempt = Attempt(value, in_spanish=bool(in_spanish), in_own_words=is_converted, differs_by=differs_by)
    span, may_be_english = (spoken[start].start, spoken[end - 1].end), not LOOK_ALIKES.isdisjoint(in_spanish)
    return PutForward(Answer(attempt, span, doubt, next(iter(rivals), None), may_be_english))


def guess_in(text: str, question: Question) -> Attempt | None:
    """A lone word that means nothing else is a wrong try at a question whose answer is one word."""
    said = answer_words(text)
    piece = question.board.piece
    if isinstance(piece, Builder) and len(said) > 1 and set(said) <= set(piece.tray):  # tile by tile
        return Attempt("".join(said))
    asked = _IS_IT.search(" ".join(said)) if question.kind == "read" else None
    if asked and len(focus := question.misread[:1] or range(len(question.answer.split()))) == 1:
        is_the_word = answer_words(question.answer.split()[focus[0]]) == [asked[1]]
        return Attempt(asked[1], question.misread[1:] if is_the_word else question.misread or (0,))
    tries = {word for word in said if word not in phrasing.AROUND_AN_ANSWER}
    if len(tries) != 1 or len(min(tries)) < 2 or len(said) > _MOST_WORDS_IN_A_GUESS or tries & _SMALL_TALK:
        return None
    if phrasing.NEGATES.search(" ".join(said)) and question.kind != "read":
        return None
    if question.kind == "word" and question.answer not in ("yes", "no"):
        return Attempt(tries.pop())
    is_one_word = question.kind == "read" and len(question.answer.split()) == 1
    is_another_word = is_one_word and set(answer_words(question.answer)).isdisjoint(said)
    return Attempt(tries.pop(), (0,)) if is_another_word else None


def word_denied_in(text: str, question: Question) -> str | None:
    """ "Not a rock", where the lesson knows of no rock."""
    found = _BARE_DENIAL.fullmatch(" ".join(statement_in(answer_words(text))))
    is_a_thing = found and found[1] not in phrasing.AROUND_AN_ANSWER and question.kind == "word"
    return found[1] if found and is_a_thing else None


def _in_english(spoken: list[Term], question: Question) -> tuple[list[Term], dict[int, str]]:
    """A lone "once" or "dose" may be English or misheard, so it is never marked wrong as Spanish."""
    translated, spanish = in_english(spoken)
    said = [term.text for term in spoken if term.text not in phrasing.LEADS_UP]
    values = [translated[at].text for at in spanish]
    is_doubtful = len(said) == 1 and said[0] in LOOK_ALIKES and values != [question.answer]
    return (spoken, {}) if is_doubtful else (translated, spanish)


def _known_words(question: Question) -> set[str]:
    known = {*phrasing.AROUND_AN_ANSWER, *(term.text for term in answer_terms(question.spoken))}
    known |= {name for group in question.board.groups for name in (group.name, group.name[:-1])}
    if question.board.choices and question.kind != "number":
        known |= {"picture", "tile", "pick", "choose"}
    known |= {"one", "tap", "press", "click"}
    if question.skill == "spelling":
        known |= _OF_SPELLING
    if isinstance(question.board.piece, Builder):
        known |= set(question.board.piece.tray)
    if "mean" in answer_words(question.spoken):
        known.add("means")
    if question.kind == "time":
        known |= {"am", "pm", "oclock", "morning", "afternoon", "evening", "at"}
    return known | UNIT_NAMES if asked_unit(question).units else known | {"ones"}


def _denial(denied: Sequence[MentionContext], spoken: Sequence[Term]) -> PutForward:
    """ "Did you say four?" rules nothing out."""
    if not denied:
        return PutForward()
    last = denied[-1]
    is_plain = phrasing.RULES_OUT.search(" ".join([*last.lead_up[-8:], *last.after]))
    return PutForward(denied=last.mention.value if is_plain else None, rest=spoken[last.mention.end - 1].end)


def _doubt(context: MentionContext, rank: MentionRank, known: set[str]) -> float:
    if rank is MentionRank.IN_PASSING:
        return _DOUBT_IN_PASSING
    if set(context.clause) <= known:
        return 0
    return _DOUBT_WITH_A_NOUN if rank is MentionRank.WITH_A_NOUN else DOUBT_IF_PRESENTED
