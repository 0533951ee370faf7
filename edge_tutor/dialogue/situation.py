"""What code has worked out about a turn, as one line for the converser to read."""

from dataclasses import dataclass
from typing import Literal, Self, cast, get_args

Happening = Literal[
    "right", "right after help", "wrong", "stuck", "unsure", "too hard", "talk", "question", "upset",
    "true step", "false step", "strategy", "explain", "open reply", "feeling",
]  # fmt: skip
RUNGS = ("nudge", "hint", "step", "solve")  # by name, since a numeral might be the answer

_BETWEEN = " | "
_LABELLED = (
    "mistake",
    "facts",
    "tip",
    "use",
    "child",
)  # the child's words come last, as they cannot be read ahead


@dataclass(frozen=True)
class Situation:
    """It holds neither the question nor its answer: given both numbers, a model works the sum aloud."""

    skill: str
    screen: str  # the things that can be pointed at
    happening: Happening
    rung: int = 0
    mistake: str = ""  # its likely cause
    facts: str = ""  # what code has verified
    tip: str = ""
    use: str = ""  # the actions that may follow the first
    child: str = ""

    def __str__(self) -> str:
        rung = [RUNGS[self.rung - 1]] if self.rung else []
        labelled = [f"{name}: {getattr(self, name)}" for name in _LABELLED if getattr(self, name)]
        return _BETWEEN.join([self.skill, self.screen or "nothing", self.happening, *rung, *labelled])

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = [part.strip() for part in text.split("|")]
        if len(parts) < 3 or parts[2] not in get_args(Happening):
            raise ValueError(f"begin with 'skill | screen | ' and one of: {', '.join(get_args(Happening))}")
        skill, screen, happening, *rest = parts
        rung = RUNGS.index(rest.pop(0)) + 1 if rest and rest[0] in RUNGS else 0
        labelled = {name: value.strip() for name, _, value in (part.partition(":") for part in rest)}
        if unknown := labelled.keys() - set(_LABELLED):
            raise ValueError(f"'{min(unknown)}' is not one of: {', '.join(_LABELLED)}")
        return cls(skill, "" if screen == "nothing" else screen, cast(Happening, happening), rung, **labelled)
