"""A flag as a lesson hands it in, and the note that it becomes."""

from typing import NamedTuple

from edge_tutor.safety.policy import RecordKind
from edge_tutor.storage.notes.note import HELD, Note, ReviewMark

THEN = " ... then: "  # between a flagged remark and each thing that the child added
NEXT = " ... next: "  # after each earlier remark that belongs with a flagged one


class Entry(NamedTuple):
    """The same `uid` comes again each time that the child adds to it."""

    uid: str  # random, since it is not sealed
    unix_time: float
    record: RecordKind
    category: str
    urgent: bool
    heard: str
    asked: str
    child: str  # an id, which is "guest" for a guest, and empty where nobody signs in
    screen: str  # as an adult knows it
    name: str = ""  # the child's, which only a sealed record keeps


def note_of(entry: Entry, mark: ReviewMark | None = None) -> Note:
    heard, asked, screen = (
        text.encode(errors="replace").decode() for text in (entry.heard, entry.asked, entry.screen)
    )
    return Note(
        HELD,
        max(0, entry.unix_time),
        entry.category,
        entry.urgent or entry.record == "urgent note",
        None if entry.record == "count" else heard,
        asked,
        mark,
        entry.child,
        screen,
        entry.uid,
        entry.name if entry.record == "restricted" else "",
    )
