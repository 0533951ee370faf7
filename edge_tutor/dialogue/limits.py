"""What a model's line must respect in one turn."""

from dataclasses import dataclass
from typing import Literal

from edge_tutor.dialogue.situation import Happening
from edge_tutor.teaching.question import Question

Outcome = Literal["right", "wrong"] | None


@dataclass(frozen=True)
class Limits:
    question: Question
    outcome: Outcome = None  # of the answer being replied to
    said_lately: frozenset[str] = frozenset()
    tip: str = ""  # what a hint must get across
    child_said: str = ""  # its words are no change of subject
    happening: Happening | None = None
    facts: str = ""  # that code has verified
    authored: str = ""  # the line that a model's would replace

    @property
    def given(self) -> str:
        """What code itself stands behind in this turn."""
        return ". ".join(filter(None, (self.tip, self.facts, self.authored)))
