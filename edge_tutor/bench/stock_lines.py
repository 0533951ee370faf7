"""Tells a line that helps from one that only echoes, grades or fills the time."""

import re
from collections.abc import Sequence
from itertools import chain

from edge_tutor.english import aside_lines, lines
from edge_tutor.english import conversation_lines as talk
from edge_tutor.log.events import Acted, Event, TutorSpoke

_STOCK = (
    *(lines.RIGHT + lines.RIGHT_YES_OR_NO + lines.WRONG + lines.WRONG_NUMBER + lines.I_HEARD),
    *(lines.WILL_HELP + lines.DONT_KNOW + lines.TOO_HARD + lines.NEUTRAL),
    *(lines.NOT_HEARD + lines.BACK_TO_WORK + lines.AGAIN + (lines.HOLD_ON,)),
    *(talk.TRUE_STEP + talk.HEARD_THE_WORKING + talk.CHECK_A_STEP + talk.GOOD_QUESTION + talk.GOOD_PLAN),
    *chain(*aside_lines.OPENS_CHAT.values(), aside_lines.TO_CHAT[None], aside_lines.LOOK_AND_SEE),
)
_IS_STOCK = re.compile("|".join(re.escape(line).replace(r"\{answer\}", r"[\w' ]+") for line in _STOCK), re.I)


def first_that_helps(events: Sequence[Event]) -> int | None:
    """Its place among the lines that were spoken."""
    place, is_an_echo = 0, False
    for event in events:
        if isinstance(event, Acted) and event.line.startswith("mirror "):
            is_an_echo = True
        elif isinstance(event, TutorSpoke):
            if not (is_an_echo or event.interrupted or _IS_STOCK.fullmatch(event.text)):
                return place
            place, is_an_echo = place + 1, False
    return None
