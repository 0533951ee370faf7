"""Picks the answer, if there is one, out of the values that a child mentioned."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from edge_tutor.english import phrasing
from edge_tutor.english.quantities import Mention, spoken_terms, terms
from edge_tutor.english.text import words
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.mentions import mentions_in

# How likely the intent classifier must find an answer, where the words around the value are unknown.
_DOUBT_IF_PRESENTED = 0.1
_DOUBT_WITH_A_NOUN = 0.3
_DOUBT_IN_PASSING = 0.5

_MOST_WORDS_IN_A_GUESS = 5  # "um, is it a cat?"
_SMALL_TALK = frozenset(words("hello hi hey bye thanks thank you wow cool ready look"))


class Answer(NamedTuple):
    value: str
    span: tuple[int, int]  # in characters
    doubt: float = 0
    rival: str | None = None  # "six or seven"


class _Rank(IntEnum):
    """How plainly a value is put forward as the answer."""

    IN_PASSING = 0  # "I have two cats at home"
    AS_A_REASON = 1  # "because it's one more than six"
    WITH_A_NOUN = 2  # "I got two stickers"
    PRESENTED = 3  # "it's seven"


@dataclass(frozen=True)
class _MentionContext:
    """A mention, and the words around it as far as the next mention or the edge of its clause."""

    mention: Mention
    before: list[str]
    after: list[str]
    clause: list[str]  # without any mention
    since_last: list[str] | None  # every term since the mention before it
    until_next: list[str]
    is_last: bool
    is_a_reason: bool
    follows_a_maybe: bool

    @property
    def lead(self) -> str:
        before = list(self.before)
        while before and before[-1] in phrasing.HEDGES:
            before.pop()
        return " ".join(before)


def answer_in(text: str, question: Question) -> Answer | None:
    """The last value that is put forward as one: children count up and correct themselves."""
    spoken = terms(text)
    said = [term.text for term in spoken]
    contexts = list(_contexts(said, mentions_in(said, question)))
    known = {*phrasing.AROUND_AN_ANSWER, *(term.text for term in terms(question.spoken))}
    known |= {name for group in question.board.groups for name in (group.name, group.name[:-1])}
    ranks = _ranks(contexts, said, known - {"my"})
    if not ranks:
        return None
    at = max(ranks, key=lambda at: (ranks[at], at))
    context, doubt = contexts[at], 0.0
    if ranks[at] is _Rank.IN_PASSING:
        doubt = _DOUBT_IN_PASSING
    elif not set(context.clause) <= known:
        doubt = _DOUBT_WITH_A_NOUN if ranks[at] is _Rank.WITH_A_NOUN else _DOUBT_IF_PRESENTED
    value, start, end = context.mention
    if doubt and question.kind == "fraction" and value.isdecimal():  # "two coffers" was "two quarters"
        return None
    pairs = [{n - 1, n} for n in (at, at + 1) if {n - 1, n} <= set(ranks) and _is_an_alternative(contexts[n])]
    rival = contexts[min(pairs[0] - {at})].mention.value if pairs else value
    return Answer(value, (spoken[start].start, spoken[end - 1].end), doubt, None if rival == value else rival)


def guess_in(text: str, question: Question) -> Attempt | None:
    """A lone word that means nothing else is a wrong try at a question whose answer is one word."""
    said = [term.text for term in spoken_terms(text)]
    tries = {word for word in said if word not in phrasing.AROUND_AN_ANSWER}
    if len(tries) != 1 or len(min(tries)) < 2 or len(said) > _MOST_WORDS_IN_A_GUESS or tries & _SMALL_TALK:
        return None
    if question.kind == "word" and question.answer not in ("yes", "no"):
        return Attempt(tries.pop())
    is_one_word = question.kind == "read" and len(question.answer.split()) == 1
    return Attempt(tries.pop(), (0,)) if is_one_word else None


def _contexts(said: Sequence[str], mentions: Sequence[Mention]) -> Iterator[_MentionContext]:
    inside = {at for mention in mentions for at in range(mention.start, mention.end)}
    edges = [at for at in range(len(said)) if phrasing.NEW_CLAUSE.match(" ".join(said[at : at + 3]))]
    edges = [0, *(at for at in edges if at not in inside), len(said)]
    is_a_reason, first_maybe = False, [*said, "maybe"].index("maybe")
    for index, mention in enumerate(mentions):
        opens, closes = edges[bisect_right(edges, mention.start) - 1], edges[bisect_left(edges, mention.end)]
        last = mentions[index - 1].end if index else 0
        following = mentions[index + 1].start if index + 1 < len(mentions) else len(said)
        for term in said[last : mention.start]:
            is_a_reason = term in phrasing.GIVES_A_REASON or (is_a_reason and term not in ("so", "no"))
        yield _MentionContext(
            mention,
            before=[term for term in said[max(opens, last) : mention.start] if term != ","],
            after=list(said[mention.end : min(closes, following)]),
            clause=[said[at] for at in range(opens, closes) if at not in inside and said[at] != ","],
            since_last=list(said[last : mention.start]) if index else None,
            until_next=list(said[mention.end : following]),
            is_last=index + 1 == len(mentions),
            follows_a_maybe=first_maybe < last,
            is_a_reason=is_a_reason,
        )


def _ranks(contexts: Sequence[_MentionContext], said: Sequence[str], known: set[str]) -> dict[int, _Rank]:
    """By index, for the mentions that could be the answer."""
    ranks: dict[int, _Rank] = {}
    counted = _counted_on(contexts)
    for at, context in enumerate(contexts):
        value = context.mention.value
        if _is_denied(context):
            ranks = {n: rank for n, rank in ranks.items() if contexts[n].mention.value != value}
        elif (at in counted and context.is_last and context.since_last == ["and"]) or not (
            _is_working(context, said) or _is_taken_back(context)
        ):
            rank = _rank(context, known)
            is_corrected = not phrasing.TAKES_BACK.isdisjoint(context.since_last or ())
            if rank is _Rank.WITH_A_NOUN and (is_corrected or at in counted):  # "ten, fifteen cents"
                rank = _Rank.PRESENTED
            if rank > _Rank.IN_PASSING and context.since_last == []:
                rank = ranks.get(at - 1, rank)
            ranks[at] = rank
    return ranks


def _rank(context: _MentionContext, known: set[str]) -> _Rank:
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


def _is_denied(context: _MentionContext) -> bool:
    """As in "it's not six" and "six is too big"."""
    before, after = " ".join(context.before), " ".join(context.after)
    return bool(phrasing.DENIES.search(before) or phrasing.IS_RULED_OUT.match(after))


def _is_working(context: _MentionContext, said: Sequence[str]) -> bool:
    """Part of a sum, an age, or the "one" in "this one"."""
    before, after = " ".join(context.before), " ".join(context.after)
    is_pronoun = said[context.mention.start : context.mention.end] == ["one"]
    follows_and = context.since_last in (["and"], ["and", "a"])
    leads_on = phrasing.IS_WORKED_ON.match(after)
    is_complete = context.is_last and after == "times"
    return bool(
        (is_pronoun and phrasing.POINTS_AT_A_THING.search(before))
        or follows_and
        or context.lead.split()[-1:] in (["im"], ["am"])
        or phrasing.WORKS_ON.search(before)
        or (leads_on and not is_complete and (context.after == context.until_next or after != "and"))
    )


def _is_taken_back(context: _MentionContext) -> bool:
    following = [term for term in context.until_next if term != "," and term not in phrasing.FILLERS]
    if not following or following[0] not in phrasing.TAKES_BACK - {"actually", "sorry"}:
        return False
    return set(following) <= phrasing.TAKES_BACK if context.is_last else "not" not in following


def _is_an_alternative(context: _MentionContext) -> bool:
    since = [term for term in context.since_last or () if term != ","]
    is_hedged_twice = since == ["maybe"] and context.follows_a_maybe
    return is_hedged_twice or (since[:1] == ["or"] and not set(since) & phrasing.TAKES_BACK)


def _counted_on(contexts: Sequence[_MentionContext]) -> set[int]:
    """Those that carry on a count: in "five, six and seven" the "and" is no sum."""
    values = [int(s.mention.value) if s.mention.value.isdecimal() else -1 for s in contexts]
    steps = [b - a for a, b in pairwise(values)]
    in_step = {at + 2 for at, (step, following) in enumerate(pairwise(steps)) if step == following}
    is_adjacent = [context.since_last in ([], [","]) for context in contexts]
    return in_step | {at for at, step in enumerate(steps, 1) if step == 1 and is_adjacent[at]}
