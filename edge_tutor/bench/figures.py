"""What a run of the benchmark found. Saved runs hold these fields, so none is renamed."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from edge_tutor.problem import Problem
from edge_tutor.reports.timing import TurnKind, TurnStage

MAX_BYTES = 16 << 20

Unit = Literal["", "share", "times"]  # any other is in the name of its check

_LONG_ENOUGH_TO_WARM_MINUTES = 10


class _Figures(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_inf_nan="constants")


class Spread(_Figures):
    turns: int
    p50_ms: float
    p95_ms: float


class TurnFigures(Spread):
    missed: int
    stock: int
    not_heard: int
    help_p50_ms: float | None = None  # to the first line that is more than an echo, a grade or a stock phrase
    stages: dict[TurnStage, Spread]


class Sample(_Figures):
    kind: TurnKind
    at_s: float  # into the run
    latency_ms: float  # negative if the child was cut off
    marks_ms: dict[str, int]
    gap_ms: int = 0


class Loop(_Figures):
    answers: TurnFigures
    talk: TurnFigures
    taps: TurnFigures
    working: TurnFigures | None = None  # the part of the talk that is about the work
    gap_p95_ms: float
    branch_hit_rate: float
    cut_off_rate: float

    def of(self, kind: TurnKind) -> TurnFigures:
        return {"answers": self.answers, "talk": self.talk, "taps": self.taps}[kind]


class Third(_Figures):
    answers_p50_ms: float
    talk_p50_ms: float
    recognition_p50_ms: float
    yardstick_p50_ms: float | None = None


class BudgetCheck(_Figures):
    name: str
    found: float
    budget: float
    is_a_floor: bool = False
    unit: Unit = ""

    @property
    def is_met(self) -> bool:
        return self.found >= self.budget if self.is_a_floor else self.found <= self.budget


class Run(Loop):
    version: Literal[1] = 1
    minutes: float
    lessons_ended: int = 0  # in those minutes; a remark may be taken for "stop"
    plain_loop: Loop | None
    without: dict[str, Loop]
    after_a_year: Loop | None = None
    first_turns: Loop | None = None  # of the lesson: those that the three above take again
    bare_ms: dict[TurnKind, dict[TurnStage, float]]
    thirds: list[Third]
    yield_ms: dict[str, int]
    plans: int
    used_per_turn: dict[str, float]
    model_line_share: float
    model_word_share: float | None = None
    peak_rss_mb: int
    ready_s: float
    paused_core_share: float
    stolen_share: float = 0
    device: dict[str, dict[str, str]]
    samples: list[Sample]
    checks: list[BudgetCheck] = Field(default_factory=list)
    met: bool = True

    @property
    def is_long(self) -> bool:
        return self.minutes >= _LONG_ENOUGH_TO_WARM_MINUTES

    def as_json(self) -> str:
        return self.model_dump_json().replace(":Infinity", ":1e999")  # JSON's only way to write it

    @classmethod
    def read(cls, path: Path) -> "Run":
        try:
            if path.stat().st_size > MAX_BYTES:
                raise Problem(f"{path} is over {MAX_BYTES >> 20} MB, which no run is. Name another file.")
            return cls.model_validate(json.loads(path.read_bytes()))
        except OSError as error:
            raise Problem(f"{path}: {error.strerror}. Check the path and its permissions.") from None
        except (ValueError, RecursionError):
            raise Problem(
                f"{path} is not a run that this Edge Tutor can read. Save one with `edge-tutor bench --json`."
            ) from None
