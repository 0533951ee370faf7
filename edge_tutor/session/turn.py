"""One exchange: what the child did, and the state of the tutor's reply."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from edge_tutor.audio.turn_detector import Utterance
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.log.events import ChildTapped, Event, TurnTimed, TutorSpoke
from edge_tutor.log.trajectory import Fork
from edge_tutor.safeguarding.disclosures import Flag
from edge_tutor.safety.classifier import Verdict
from edge_tutor.scheduler import now
from edge_tutor.screen.view import Board
from edge_tutor.session.safety_lane import Check, SafetyLane
from edge_tutor.understanding.hearing import Hearing

# Silences inside a reply. Each leaves time to voice the line that comes instead.
_SILENCE_FOR_A_REMOTE_S = 0.15  # then the local model's line is used
_LONGEST_SILENCE_S = 0.7  # then an authored one

Cue = ChildTapped | Literal["begin", "silence", "speech", "flag"]  # a flag that came outside its own turn


@dataclass
class Turn:
    """The reply is prepared on a fork of the log, and leaves no mark if the child goes on talking."""

    cue: Cue
    log: Fork
    context: LessonContext
    began_at: float  # the end of the child's speech, or the tap
    log_length: int  # these two as they were before it, in case it is reopened
    board: Board
    lane: SafetyLane
    check: Check | None = None  # a tap may come with speech too, which still needs its verdict
    floor: asyncio.Event = field(default_factory=asyncio.Event)  # set while the tutor may speak
    is_decided: bool = False
    playing: asyncio.Task[None] | None = None
    interrupts: "Turn | None" = None
    has_barely_asked: bool = False  # it was cut short early in a new question
    times_hushed: int = 0
    by_button: bool = False
    is_aloud: bool = False
    utterance: Utterance | None = None
    hearing: Hearing | None = None
    verdict: Verdict | None = None
    is_in_doubt: bool = False  # while the deeper check runs
    flag: Flag | None = None  # that it answers, whenever that was raised
    facts: Sequence[Event] = ()  # of its move
    stock_opening: bool = False
    silent_since: float | None = None  # while the speaker waits for more of the reply
    longest_gap_s: float = 0
    used: dict[str, int] = field(default_factory=dict)
    marks: dict[str, int] = field(default_factory=dict)  # ms after it began
    on_mark: "Callable[[Turn], None] | None" = None
    hear_out: Callable[[], None] | None = None  # gives a child who has paused longer to go on
    _is_timed: bool = False
    _on_commit: list[Callable[[], None]] = field(default_factory=list)

    @property
    def waits_for_verdicts(self) -> bool:
        """And then answers any flag. Leaving never waits, and nor does an adult."""
        is_at_once = isinstance(self.cue, ChildTapped) and self.cue.control in ("pause", "grown_up")
        return not is_at_once and self.cue != "begin"

    def mark(self, stage: str) -> None:
        if stage not in self.marks:
            self.marks[stage] = round(1000 * (now() - self.began_at))
            if self.on_mark:
                self.on_mark(self)

    def when_committed(self, callback: Callable[[], None]) -> None:
        callback() if self.log.committed else self._on_commit.append(callback)

    def commit(self) -> None:
        self.log.commit()
        self.interrupts = None
        for callback in self._on_commit:
            callback()

    def as_if_performed(self, segments: Sequence[ReplySegment]) -> list[Event]:
        """The log as it will stand after the reply, whose first beats may be in it already."""
        coming: list[Event] = []
        for segment in segments:
            coming += [
                *segment.events,
                *([TutorSpoke(text=segment.text, by=segment.by)] if segment.text else []),
            ]
        events, ours = list(self.log), set(map(id, coming))
        others = [e for e in events[self.log_length :] if id(e) not in ours and not isinstance(e, TutorSpoke)]
        return [*events[: self.log_length], *others, *coming]

    def hush(self) -> None:
        """Until the floor is set again, when the line that was cut short starts over."""
        self.times_hushed += 1
        self.floor.clear()
        if self.playing:
            self.playing.cancel()

    def is_due(self) -> bool:
        return self.silent_since is not None and now() - self.silent_since > _SILENCE_FOR_A_REMOTE_S

    def is_overdue(self) -> bool:
        return self.silent_since is not None and now() - self.silent_since > _LONGEST_SILENCE_S

    def log_timing(self, lesson_began_at: float) -> None:
        """Once, and only of a reply that has begun."""
        if self.log.committed and not self._is_timed:
            self._is_timed = True
            self.log.append(
                TurnTimed(
                    stages_ms=self.marks,
                    began_ms=round(1000 * (self.began_at - lesson_began_at)),
                    longest_gap_ms=round(1000 * self.longest_gap_s),
                    stock_opening=self.stock_opening,
                    used=self.used,
                )
            )
