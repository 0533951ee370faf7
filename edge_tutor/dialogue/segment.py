"""The unit of playback: a line and whatever goes with it."""

from collections.abc import Callable
from dataclasses import dataclass

from edge_tutor.log.events import Author, Event
from edge_tutor.screen.view import Board
from edge_tutor.teaching.question import Line


@dataclass(frozen=True)
class ReplySegment:
    """All but `wait_s` takes effect as the line begins to sound."""

    text: str = ""
    by: Author = "author"
    draw: Callable[[Board], Board] | None = None
    cheer: bool = False
    events: tuple[Event, ...] = ()
    wait_s: float = 0
    is_private: bool = False  # its words stay out of the log
    model_words: frozenset[int] = (
        frozenset()
    )  # the places in `text.split()` of those that a model chose itself

    @classmethod
    def of(cls, line: Line, *events: Event) -> "ReplySegment":
        board = line.board
        return cls(line.text, draw=None if board is None else lambda _: board, events=events)
