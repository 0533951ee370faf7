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


class _Standing(IntEnum):
    IN_PASSING = 0  # "I have two cats at home"
    AS_A_REASON = 1  # "because it's one more than six"
    WITH_A_NOUN = 2  # "I got two stickers"
    PRESENTED = 3  # "it's seven"


@dataclass(frozen=True)
class _Setting:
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
    settings = list(_settings(said, mentions_in(said, question)))
    known = {*phrasing.AROUND_AN_ANSWER, *(term.text for term in terms(question.spoken))}
    known |= {name for group in question.board.groups for name in (group.name, group.name[:-1])}
    standings = _standings(settings, said, known - {"my"})
    if not standings:
        return None
    at = max(standings, key=lambda at: (standings[at], at))
    setting, doubt = settings[at], 0.0
    if standings[at] is _Standing.IN_PASSING:
        doubt = _DOUBT_IN_PASSING
    elif not set(setting.clause) <= known:
        doubt = _DOUBT_WITH_A_NOUN if standings[at] is _Standing.WITH_A_NOUN else _DOUBT_IF_PRESENTED
    value, start, end = setting.mention
    if doubt and question.kind == "fraction" and value.isdecimal():  # "two coffers" was "two quarters"
        return None
    pairs = [
        {n - 1, n} for n in (at, at + 1) if {n - 1, n} <= set(standings) and _is_an_alternative(settings[n])
    ]
    rival = settings[min(pairs[0] - {at})].mention.value if pairs else value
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


def _settings(said: Sequence[str], mentions: Sequence[Mention]) -> Iterator[_Setting]:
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
        yield _Setting(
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


def _standings(settings: Sequence[_Setting], said: Sequence[str], known: set[str]) -> dict[int, _Standing]:
    """By index, for the mentions that could be the answer."""
    standings: dict[int, _Standing] = {}
    counted = _carrying_on(settings)
    for at, setting in enumerate(settings):
        value = setting.mention.value
        if _is_denied(setting):
            standings = {
                n: standing for n, standing in standings.items() if settings[n].mention.value != value
            }
        elif (at in counted and setting.is_last and setting.since_last == ["and"]) or not (
            _is_working(setting, said) or _is_taken_back(setting)
        ):
            standing = _standing(setting, known)
            is_corrected = not phrasing.TAKES_BACK.isdisjoint(setting.since_last or ())
            if standing is _Standing.WITH_A_NOUN and (is_corrected or at in counted):  # "ten, fifteen cents"
                standing = _Standing.PRESENTED
            if standing > _Standing.IN_PASSING and setting.since_last == []:
                standing = standings.get(at - 1, standing)
            standings[at] = standing
    return standings


def _standing(setting: _Setting, known: set[str]) -> _Standing:
    strays = [word for word in setting.after if word not in known or word in ("more", "away")]
    since_last = set(setting.since_last or ())
    ends_working = setting.since_last is not None and setting.lead.split()[-1:] in (["is"], ["are"])
    is_a_correction = since_last & phrasing.TAKES_BACK and not strays
    is_presented = (
        phrasing.PRESENTS.search(setting.lead)
        or (ends_working and setting.before == setting.since_last and "my" not in since_last)
        or is_a_correction
    )
    restates = set(setting.clause) <= known
    is_corrected = not setting.is_last and bool(set(setting.until_next) & phrasing.TAKES_BACK)
    runs_on = setting.after[-1:] == ["of"]  # "one of my shoes"
    if runs_on or not (is_presented or restates) or (len(strays) > 1 and not is_corrected):
        return _Standing.IN_PASSING
    if setting.is_a_reason:
        return _Standing.AS_A_REASON
    return _Standing.WITH_A_NOUN if strays else _Standing.PRESENTED


def _is_denied(setting: _Setting) -> bool:
    """As in "it's not six" and "six is too big"."""
    before, after = " ".join(setting.before), " ".join(setting.after)
    return bool(phrasing.DENIES.search(before) or phrasing.IS_RULED_OUT.match(after))


def _is_working(setting: _Setting, said: Sequence[str]) -> bool:
    """Part of a sum, an age, or the "one" in "this one"."""
    before, after = " ".join(setting.before), " ".join(setting.after)
    is_pronoun = said[setting.mention.start : setting.mention.end] == ["one"]
    follows_and = setting.since_last in (["and"], ["and", "a"])
    leads_on = phrasing.IS_WORKED_ON.match(after)
    is_complete = setting.is_last and after == "times"
    return bool(
        (is_pronoun and phrasing.POINTS_AT_A_THING.search(before))
        or follows_and
        or setting.lead.split()[-1:] in (["im"], ["am"])
        or phrasing.WORKS_ON.search(before)
        or (leads_on and not is_complete and (setting.after == setting.until_next or after != "and"))
    )


def _is_taken_back(setting: _Setting) -> bool:
    following = [term for term in setting.until_next if term != "," and term not in phrasing.FILLERS]
    if not following or following[0] not in phrasing.TAKES_BACK - {"actually", "sorry"}:
        return False
    return set(following) <= phrasing.TAKES_BACK if setting.is_last else "not" not in following


def _is_an_alternative(setting: _Setting) -> bool:
    since = [term for term in setting.since_last or () if term != ","]
    is_hedged_twice = since == ["maybe"] and setting.follows_a_maybe
    return is_hedged_twice or (since[:1] == ["or"] and not set(since) & phrasing.TAKES_BACK)


def _carrying_on(settings: Sequence[_Setting]) -> set[int]:
    """Those that carry on a count: in "five, six and seven" the "and" is no sum."""
    values = [int(s.mention.value) if s.mention.value.isdecimal() else -1 for s in settings]
    steps = [b - a for a, b in pairwise(values)]
    in_step = {at + 2 for at, (step, following) in enumerate(pairwise(steps)) if step == following}
    by_one = {
        at + 1 for at, step in enumerate(steps) if step == 1 and settings[at + 1].since_last in ([], [","])
    }
    return in_step | by_one
