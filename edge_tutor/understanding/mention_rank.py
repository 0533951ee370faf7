"""How plainly each value that a child mentions is put forward as the answer."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from edge_tutor.english import phrasing
from edge_tutor.understanding.mention_context import MentionContext, is_denied, is_taken_back, is_working


class MentionRank(IntEnum):
    """How plainly a value is put forward as the answer."""

    IN_PASSING = 0  # "I have two cats at home"
    AS_A_REASON = 1  # "because it's one more than six"
    WITH_A_NOUN = 2  # "I got two stickers"
    PRESENTED = 3  # "it's seven"


def ranks_of(
    contexts: Sequence[MentionContext], said: Sequence[str], known: set[str], *, is_a_word: bool
) -> dict[int, MentionRank]:
    """By index, for the mentions that could be the answer."""
    ranks: dict[int, MentionRank] = {}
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
            if rank is MentionRank.WITH_A_NOUN and (is_corrected or at in counted):  # "ten, fifteen cents"
                rank = MentionRank.PRESENTED
            is_explained = not context.is_last and contexts[at + 1].is_a_reason and not context.is_a_reason
            if rank is MentionRank.IN_PASSING and is_explained:  # "she has five more because he has four"
                rank = MentionRank.WITH_A_NOUN
            if rank > MentionRank.IN_PASSING and context.since_last == []:
                rank = ranks.get(at - 1, rank)
            ranks[at] = rank
    return ranks


def _rank(context: MentionContext, known: set[str]) -> MentionRank:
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
        return MentionRank.IN_PASSING
    if context.is_a_reason:
        return MentionRank.AS_A_REASON
    return MentionRank.WITH_A_NOUN if strays else MentionRank.PRESENTED


def _counted_on(contexts: Sequence[MentionContext]) -> set[int]:
    """Those that carry on a count: in "five, six and seven" the "and" is no sum."""
    values = [int(s.mention.value) if s.mention.value.isdecimal() else -1 for s in contexts]
    steps = [b - a for a, b in pairwise(values)]
    in_step = {at + 2 for at, (step, following) in enumerate(pairwise(steps)) if step == following}
    is_adjacent = [context.since_last in ([], [","]) for context in contexts]
    return in_step | {at for at, step in enumerate(steps, 1) if step == 1 and is_adjacent[at]}
