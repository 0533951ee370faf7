"""What is kept of a flag."""

import hashlib
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

ReviewMark = Literal["real", "mishearing", "false alarm", "missed", "missed, read"]

HELD = "held"  # the id of a note that is waiting for room on the disk


class Note(NamedTuple):
    id: str  # "7", or "R7" if it is restricted, or `HELD`
    unix_time: Annotated[float, Field(ge=0, lt=1e11)]
    category: str
    urgent: bool
    heard: str | None  # a machine transcript, unless an adult reported it as missed
    asked: str  # the question that was open
    mark: ReviewMark | None
    child: str  # the id of whoever was signed in
    screen: str
    uid: str
    name: str = ""  # only on a restricted record

    @property
    def is_unread(self) -> bool:
        return bool(self.heard) and self.mark in (None, "missed")

    @property
    def is_reported(self) -> bool:
        """By an adult, as one that the check missed."""
        return self.mark in ("missed", "missed, read")

    def expires_by(self, unix_time: float) -> bool:
        return self.unix_time < unix_time and not self.is_unread

    @property
    def revision(self) -> str:
        """Changes when the child adds to it."""
        return hashlib.sha256(repr((self.uid, self.heard)).encode()).hexdigest()[:16]


NOTE = TypeAdapter(Note)


def is_restricted(note_id: str) -> bool:
    return note_id.strip().upper().startswith("R")
