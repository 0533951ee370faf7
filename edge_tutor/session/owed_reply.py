"""Who gives the reply to a flag, so that a late one acts as a timely one does."""

from enum import Enum, auto

from edge_tutor.safeguarding.disclosures import Flag
from edge_tutor.screen.view import Phase
from edge_tutor.session.turn import Turn


class Reply(Enum):
    GIVEN = auto()  # by a graver one that is under way
    COMING = auto()  # a turn will take it up
    NOW = auto()  # in a turn of its own


def reply_to(
    flag: Flag, turn: Turn | None, held: Turn | None, phase: Phase, *, is_child_speaking: bool, is_away: bool
) -> Reply:
    """`is_away` is for a closed page, where only a call is worth making."""
    answering = turn.flag if turn and turn.log.committed else None
    if (answering and flag.rank >= answering.rank) or (phase == "grown_up" and not flag.calls):
        return Reply.GIVEN
    if any(each and each.waits_for_verdicts and not each.is_decided for each in (turn, held)):
        return Reply.COMING
    if turn.flag is flag if turn else is_child_speaking:
        return Reply.COMING
    can_wait = is_away or (turn is not None and not turn.is_decided)
    return Reply.COMING if can_wait and not flag.calls else Reply.NOW
