"""Picks the answer, if there is one, out of the values that a child mentioned."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from edge_tutor.english import phrasing
from edge_tutor.english.quantities import Term
from edge_tutor.english.spanish import LOOK_ALIKES, in_english
from edge_tutor.english.symbols import answer_terms, answer_words
from edge_tutor.english.text import words
from edge_tutor.english.units import UNIT_NAMES
from edge_tutor.teaching.grading import Attempt, is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hedging import has_other_guesses, last_list, lists_every_choice
from edge_tutor.understanding.measures import asks_for_a_measure
from edge_tutor.understanding.mention_context import (
    MentionContext,
    contexts_of,
    is_an_alternative,
    is_denied,
    is_taken_back,
    is_working,
)
from edge_tutor.understanding.mentions import mentions_in
from edge_tutor.understanding.story_talk import is_of_the_story, statement_in

# How likely the intent classifier must find an answer, where the words around the value are unknown.
DOUBT_IF_OF_THE_STORY = 1e-6  # it stands unless it is a request
_DOUBT_IF_PRESENTED = 0.1
_DOUBT_WITH_A_NOUN = 0.3
_DOUBT_IN_PASSING = 0.5

_MOST_WORDS_IN_A_GUESS = 5  # "um, is it a cat?"
_BARE_DENIAL = re.compile(r"(?:(?:its|it is|it was) not|it isnt|it wasnt|not) (?:an?|the) (\w+)")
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


class _Rank(IntEnum):
    """How plainly a value is put forward as the answer."""

    IN_PASSING = 0  # "I have two cats at home"
    AS_A_REASON = 1  # "because it's one more than six"
    WITH_A_NOUN = 2  # "I got two stickers"
    PRESENTED = 3  # "it's seven"


def answer_in(text: str, question: Question) -> Answer | None:
    return offer_in(text, question).answer


def offer_in(text: str, question: Question) -> PutForward:
    """The last value that is put forward as one: children count up and correct themselves."""
    spoken, spanish = answer_terms(text), dict[int, str]()
    if question.kind in ("number", "time") or question.answer[:1].isdecimal():
        spoken, spanish = _in_english(spoken, question)
    said, is_a_word = [term.text for term in spoken], question.kind == "word"
    contexts = list(contexts_of(said, mentions_in(said, question)))
    known = _known_words(question)
    denied = [context for context in contexts if is_denied(context, is_a_word=is_a_word)]
    listed = last_list([context for context in contexts if context not in denied], question)
    if question.kind != "letter" and (
        lists_every_choice(listed, question) or (is_a_word and len(listed) > 2)
    ):
        return PutForward(is_hedged=True)
    ranks = _ranks(contexts, said, known - {"my"}, is_a_word=is_a_word)
    if not ranks:
        is_hedged = is_a_word and len(listed) > 1
        return PutForward(is_hedged=True) if is_hedged else _denial(denied, spoken)
    at = max(ranks, key=lambda at: (ranks[at], at))
    context, doubt = contexts[at], _doubt(contexts[at], ranks[at], known)
    value, start, end, differs_by = context.mention
    if doubt and question.kind == "fraction" and value.isdecimal():  # "two coffers" was "two quarters"
        return PutForward()
    pairs = [{n - 1, n} for n in (at, at + 1) if {n - 1, n} <= set(ranks) and is_an_alternative(contexts[n])]
    rivals = [contexts[min(pair - {at})].mention.value for pair in pairs]
    if is_a_word and question.answer not in ("yes", "no"):
        if not differs_by and has_other_guesses(context, known):
            return PutForward(is_hedged=True)
        rivals += listed if value in listed else []
        if doubt and is_of_the_story(statement_in(said), question):
            doubt = DOUBT_IF_OF_THE_STORY
    is_also_right = is_right(question, value)
    rivals = [each for each in rivals if each != value and not (is_also_right and is_right(question, each))]
    in_spanish = [spanish[n] for n in range(start, end) if n in spanish]
    attempt = Attempt(value, in_spanish=bool(in_spanish), differs_by=differs_by)
    span, may_be_english = (spoken[start].start, spoken[end - 1].end), not LOOK_ALIKES.isdisjoint(in_spanish)
    return PutForward(Answer(attempt, span, doubt, next(iter(rivals), None), may_be_english))


def guess_in(text: str, question: Question) -> Attempt | None:
    """A lone word that means nothing else is a wrong try at a question whose answer is one word."""
    said = answer_words(text)
    tries = {word for word in said if word not in phrasing.AROUND_AN_ANSWER}
    if len(tries) != 1 or len(min(tries)) < 2 or len(said) > _MOST_WORDS_IN_A_GUESS or tries & _SMALL_TALK:
        return None
    if phrasing.NEGATES.search(" ".join(said)) and question.kind != "read":
        return None
    if question.kind == "word" and question.answer not in ("yes", "no"):
        return Attempt(tries.pop())
    is_one_word = question.kind == "read" and len(question.answer.split()) == 1
    return Attempt(tries.pop(), (0,)) if is_one_word else None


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
    known |= (
        {"am", "pm", "oclock", "morning", "afternoon", "evening", "at"} if question.kind == "time" else set()
    )
    return known | UNIT_NAMES if asks_for_a_measure(question) else known


def _denial(denied: Sequence[MentionContext], spoken: Sequence[Term]) -> PutForward:
    """ "Did you say four?" rules nothing out."""
    if not denied:
        return PutForward()
    last = denied[-1]
    is_plain = phrasing.RULES_OUT.search(" ".join([*last.lead_up[-8:], *last.after]))
    return PutForward(denied=last.mention.value if is_plain else None, rest=spoken[last.mention.end - 1].end)


def _doubt(context: MentionContext, rank: _Rank, known: set[str]) -> float:
    if rank is _Rank.IN_PASSING:
        return _DOUBT_IN_PASSING
    if set(context.clause) <= known:
        return 0
    return _DOUBT_WITH_A_NOUN if rank is _Rank.WITH_A_NOUN else _DOUBT_IF_PRESENTED


def _ranks(
    contexts: Sequence[MentionContext], said: Sequence[str], known: set[str], *, is_a_word: bool
) -> dict[int, _Rank]:
    """By index, for the mentions that could be the answer."""
    ranks: dict[int, _Rank] = {}
    counted = _counted_on(contexts)
    for at, context in enumerate(contexts):
        value = context.mention.value
        if is_denied(context, is_a_word=is_a_word):
            ranks = {n: rank for n, rank in ranks.items() if contexts[n].mention.value != value}
        elif (at in counted and context.is_last and context.since_last == ["and"]) or not (
            is_working(context, said) or is_taken_back(context)
        ):
            rank = _rank(context, known)
            is_corrected = not phrasing.TAKES_BACK.isdisjoint(context.since_last or ())
            if rank is _Rank.WITH_A_NOUN and (is_corrected or at in counted):  # "ten, fifteen cents"
                rank = _Rank.PRESENTED
            if rank > _Rank.IN_PASSING and context.since_last == []:
                rank = ranks.get(at - 1, rank)
            ranks[at] = rank
    return ranks


def _rank(context: MentionContext, known: set[str]) -> _Rank:
    strays = [word for word in context.after if word not in known or word in ("more", "away")]
    since_last = set(context.since_last or ())
    ends_working = context.since_last is not None and context.lead.split()[-1:] in (["is"], ["are"])
    is_a_correction = since_last & phrasing.TAKES_BACK and not strays
    is_presented = (
        phrasing.PRESENTS.search(context.lead)
        or (ends_working and context.before == context.since_last and "my" not in since_last)
        or is_a_correction
    )
    restates = set(context.clause) <= known
    is_corrected = not context.is_last and bool(set(context.until_next) & phrasing.TAKES_BACK)
    runs_on = context.after[-1:] == ["of"]  # "one of my shoes"
    if runs_on or not (is_presented or restates) or (len(strays) > 1 and not is_corrected):
        return _Rank.IN_PASSING
    if context.is_a_reason:
        return _Rank.AS_A_REASON
    return _Rank.WITH_A_NOUN if strays else _Rank.PRESENTED


def _counted_on(contexts: Sequence[MentionContext]) -> set[int]:
    """Those that carry on a count: in "five, six and seven" the "and" is no sum."""
    values = [int(s.mention.value) if s.mention.value.isdecimal() else -1 for s in contexts]
    steps = [b - a for a, b in pairwise(values)]
    in_step = {at + 2 for at, (step, following) in enumerate(pairwise(steps)) if step == following}
    is_adjacent = [context.since_last in ([], [","]) for context in contexts]
    return in_step | {at for at, step in enumerate(steps, 1) if step == 1 and is_adjacent[at]}
