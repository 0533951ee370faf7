"""What one check found."""

import re
from dataclasses import dataclass, field
from typing import Literal

from edge_tutor.problem import Problem

Status = Literal["ok", "warning", "fault"]  # a lesson can go on through a warning


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    detail: str
    remedy: str = ""
    measured: dict[str, float] = field(default_factory=dict)

    @classmethod
    def of(cls, check: str, problem: Problem | str, status: Status = "fault") -> "Finding":
        """A problem's first sentence is its cause, and the rest its remedy."""
        cause, *remedy = re.split(r"(?<=\.) (?=[A-Z'`])", str(problem), maxsplit=1)
        return cls(check, status, cause, remedy[0] if remedy else "Correct that, and check again.")
