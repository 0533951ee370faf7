"""What code has worked out about a turn, for the converser to read."""

from dataclasses import dataclass
from typing import Literal

from edge_tutor.dialogue.exchanges import Exchange

Happening = Literal[
    "right", "right after help", "wrong", "stuck", "unsure", "too hard", "talk", "upset",
    "true step", "false step", "strategy", "explain", "open reply", "feeling",
]  # fmt: skip
RUNGS = ("nudge", "hint", "step", "solve")  # by name, since a numeral might be the answer

_LABELLED = ("mistake", "facts", "tip", "child")  # the child's words come last, as they are known last


@dataclass(frozen=True)
class Situation:
    """It never holds an answer that is still secret, unless the child said it in an earlier turn."""

    skill: str
    screen: str  # the things that can be pointed at
    happening: Happening
    rung: int = 0
    mistake: str = ""  # its likely cause
    facts: str = ""  # what code has verified
    tip: str = ""
    child: str = ""
    before: str = ""  # the rung of help that this question has had so far
    step: str = ""  # the smaller question that the child was asked, if one is open
    exchanges: tuple[Exchange, ...] = ()
    notes: str = ""  # the planner's, on this child

    @property
    def purpose(self) -> str:
        """Of the reply: the rung of help, whatever led to it, or else the happening."""
        return RUNGS[self.rung - 1] if self.rung else self.happening

    @property
    def setting(self) -> str:
        return f"{self.skill} | {self.screen or 'nothing'}"

    @property
    def turn(self) -> str:
        rung = [RUNGS[self.rung - 1]] if self.rung else []
        labelled = [f"{name}: {getattr(self, name)}" for name in _LABELLED if getattr(self, name)]
        return " | ".join([self.happening, *rung, *labelled])

    @property
    def is_personal(self) -> bool:
        """Whether a model that is told all of it could write something meant for this child alone."""
        return bool(self.notes) or any(each.has_own_words for each in self.exchanges)
