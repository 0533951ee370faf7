"""Reads actions, one per line, out of a reply that is still being written."""

import re
from collections.abc import Sequence

from edge_tutor.actions.validation import Limits
from edge_tutor.actions.vocabulary import Action

_LINE = re.compile(r"(\w*):?\s*(.*)", re.S)


class Refused(Exception):
    """A line is not an action that may be performed. The message is the reason."""


class LineSplitter:
    def __init__(self, begun: str = "") -> None:
        self.unfinished = begun

    def feed(self, piece: str) -> list[str]:
        """The lines that `piece` completes."""
        *lines, self.unfinished = (self.unfinished + piece).split("\n")
        return [line.strip() for line in lines if line.strip()]


def parse_action(line: str, offered: Sequence[type[Action]], limits: Limits) -> Action:
    match = _LINE.fullmatch(line.strip())
    kinds = {kind.name(): kind for kind in offered}
    if not match or match[1].lower() not in kinds:
        raise Refused(f"start each line with {' or '.join(kinds)}")
    action = kinds[match[1].lower()].parse(match[2])
    if reason := action.refusal(limits):
        raise Refused(reason)
    return action
