"""When each stage of a turn ended. No reply depends on it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from edge_tutor.log.events import TurnTimed
from edge_tutor.log.trajectory import Fork
from edge_tutor.scheduler import now


@dataclass
class TurnTimer:
    began_at: float  # the end of the child's speech, or the tap
    lesson_began_at: float
    on_mark: Callable[[], None]
    marks: dict[str, int] = field(default_factory=dict)  # ms after it began
    longest_gap_s: float = 0
    stock_opening: bool = False
    used: dict[str, int] = field(default_factory=dict)  # tokens and branches, since the last turn
    _is_logged: bool = False

    def mark(self, stage: str) -> None:
        if stage not in self.marks:
            self.marks[stage] = round(1000 * (now() - self.began_at))
            self.on_mark()

    def write_to(self, log: Fork) -> None:
        """Once, and only of a reply that has begun."""
        if log.committed and not self._is_logged:
            self._is_logged = True
            log.append(
                TurnTimed(
                    stages_ms=self.marks,
                    began_ms=round(1000 * (self.began_at - self.lesson_began_at)),
                    longest_gap_ms=round(1000 * self.longest_gap_s),
                    stock_opening=self.stock_opening,
                    used=self.used,
                )
            )
