"""Reads each stage's start and end from the moments that a turn marked."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from edge_tutor.log.events import ChildTapped, Event, Graded

TurnKind = Literal["answers", "talk", "taps"]
KINDS: tuple[TurnKind, ...] = ("answers", "talk", "taps")
SPOKEN: tuple[TurnKind, ...] = ("answers", "talk")
TurnStage = Literal[
    "end_of_turn", "recognition", "verdict", "deeper_check", "eager_line", "first_action",
    "synthesis", "output",
]  # fmt: skip

# Each stage starts at the latest of the first marks, and ends at the last.
_BETWEEN: dict[TurnStage, tuple[tuple[str, ...], str]] = {
    "end_of_turn": ((), "yielded"),
    "recognition": (("paused",), "heard"),
    "verdict": (("paused", "heard"), "verdict"),
    "deeper_check": (("verdict",), "deeper_verdict"),
    "eager_line": (("heard", "verdict"), "eager_line"),
    "first_action": (("decided", "eager_line"), "first_action"),
    "synthesis": (("first_beat",), "voiced"),
    "output": (("voiced", "yielded"), "first_sound"),
}
TURN_STAGES = tuple(_BETWEEN)


class StageSpan(NamedTuple):
    stage: TurnStage
    start_ms: int  # from the end of the child's speech, or the tap
    end_ms: int

    @property
    def ms(self) -> int:
        return self.end_ms - self.start_ms


def spans(marks: Mapping[str, int]) -> list[StageSpan]:
    """Of the stages that the turn had."""
    return [
        StageSpan(stage, min(max((marks.get(each, 0) for each in after), default=0), marks[end]), marks[end])
        for stage, (after, end) in _BETWEEN.items()
        if end in marks
    ]


def kind_of(turn: Sequence[Event]) -> TurnKind:
    if any(isinstance(event, ChildTapped) and event.control != "thing" for event in turn):
        return "taps"
    return "answers" if any(isinstance(event, Graded) for event in turn) else "talk"


def named(stage: str) -> str:
    return stage.replace("_", " ")
