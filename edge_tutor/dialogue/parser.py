"""Reads one line of a reply as an action."""

import re
from collections.abc import Sequence

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.limits import Limits

_LINE = re.compile(r"(\w*):?\s*(.*)", re.S)


class Refused(Exception):
    """A line is not an action that may be performed. The message is the reason."""


def parse_action(line: str, offered: Sequence[type[Action]], limits: Limits) -> Action:
    match = _LINE.fullmatch(line.strip())
    kinds = {kind.name(): kind for kind in offered}
    if not match or match[1].lower() not in kinds:
        raise Refused(f"start each line with {' or '.join(kinds)}")
    action = kinds[match[1].lower()].parse(match[2])
    if reason := action.refusal(limits):
        raise Refused(reason)
    return action
