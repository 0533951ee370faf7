"""The words around each value that a child mentions, and what they do to it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from edge_tutor.english import phrasing
from edge_tutor.understanding.answer_mention import AnswerMention

# "Not a rock, it's the log" denies only the rock, with or without its comma.
_GIVES_AN_AGE = re.compile(r"\bmy (\w+ )?(?!answer|guess|number|total|sum|count|pick|choice)\w+ is$")
_PUT_RIGHT = re.compile(r".*(?<!do )(?<!did )\bnot (the|an?) \w+ (?=(i said|i mean|its|it is|it was)\b)")


@dataclass(frozen=True)
class MentionContext:
    """A mention, and the words around it as far as the next mention or the edge of its clause."""

    mention: AnswerMention
    before: list[str]
    after: list[str]
    clause: list[str]  # without any mention
    lead_up: list[str]  # every term since the mention before it, or since the start
    is_first: bool
    until_next: list[str]
    is_last: bool
    is_a_reason: bool
    follows_a_maybe: bool

    @property
    def since_last(self) -> list[str] | None:
        return None if self.is_first else self.lead_up

    @property
    def lead(self) -> str:
        before = list(self.before)
        while before and before[-1] in phrasing.HEDGES:
            before.pop()
        return " ".join(before)


def contexts_of(said: Sequence[str], mentions: Sequence[AnswerMention]) -> Iterator[MentionContext]:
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
        yield MentionContext(
            mention,
            before=[term for term in said[max(opens, last) : mention.start] if term != ","],
            after=list(said[mention.end : min(closes, following)]),
            clause=[said[at] for at in range(opens, closes) if at not in inside and said[at] != ","],
            lead_up=list(said[last : mention.start]),
            is_first=not index,
            until_next=list(said[mention.end : following]),
            is_last=index + 1 == len(mentions),
            follows_a_maybe=first_maybe < last,
            is_a_reason=is_a_reason,
        )


def is_denied(context: MentionContext, *, is_a_word: bool) -> bool:
    """As in "it's not six", "six is too big" and "he did not sit on the log"."""
    before, after = " ".join(context.before), " ".join(context.after)
    if phrasing.ASKS_FOR_AGREEMENT.match(before):
        return False
    before = _PUT_RIGHT.sub("", before)
    last = [term for term in context.lead_up if term != ","][-4:]
    is_excepted = "but" in last and phrasing.DENIES.search(" ".join(last))  # "but" starts a clause
    starts_with_no = context.is_first and context.lead_up == ["no"]  # "no log", but not "no, log"
    is_negated = starts_with_no or phrasing.NEGATES.search(before) or phrasing.DID_NOT.match(after)
    is_ruled_out = phrasing.DENIES.search(before) or phrasing.IS_RULED_OUT.match(after)
    return bool(is_excepted or is_ruled_out or (is_a_word and is_negated))


def is_working(context: MentionContext, said: Sequence[str]) -> bool:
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
        or (context.mention.value.isdecimal() and _GIVES_AN_AGE.search(before))
        or phrasing.WORKS_ON.search(before)
        or (leads_on and not is_complete and (context.after == context.until_next or after != "and"))
    )


def is_taken_back(context: MentionContext) -> bool:
    following = [term for term in context.until_next if term != "," and term not in phrasing.FILLERS]
    if not following or following[0] not in phrasing.TAKES_BACK - {"actually", "sorry"}:
        return False
    return set(following) <= phrasing.TAKES_BACK if context.is_last else "not" not in following


def is_an_alternative(context: MentionContext) -> bool:
    since = [term for term in context.since_last or () if term != ","]
    is_hedged_twice = since == ["maybe"] and context.follows_a_maybe
    return is_hedged_twice or (since[:1] == ["or"] and not set(since) & phrasing.TAKES_BACK)
