"""The budgets that a device is held to."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from edge_tutor.config import bundled
from edge_tutor.formats.yaml_file import Document, Form
from edge_tutor.problem import Problem
from edge_tutor.reports.timing import StageSpan, TurnKind, TurnStage

_Limit = Annotated[float | None, Field(ge=0)]
_Share = Annotated[float | None, Field(ge=0, le=1)]


class TurnBudget(Form):
    p50_ms: _Limit = None
    p95_ms: _Limit = None
    stock_share: _Share = None
    not_heard_share: _Share = None
    times_the_plain_loop: _Limit = None


class Budgets(Form):
    """Whatever a file leaves out is not checked."""

    version: Literal["1"] = "1"
    answers: TurnBudget = TurnBudget()
    talk: TurnBudget = TurnBudget()
    taps: TurnBudget = TurnBudget()
    stages_ms: dict[TurnStage, Annotated[float, Field(ge=0)]] = Field(default_factory=dict)
    gap_p95_ms: _Limit = None
    branch_hit_rate: _Share = None
    cut_off_rate: _Share = None
    yield_ms: _Limit = None
    peak_rss_mb: _Limit = None
    ready_s: _Limit = None
    paused_core_share: _Limit = None
    slowdown: _Limit = None

    @classmethod
    def read(cls, path: Path | None = None) -> "Budgets":
        budgets = Document.read(path or bundled.BENCH / "budgets.yaml").as_form(cls)
        if budgets == cls():  # or every run would pass
            raise Problem(f"{path} sets no budget. Add one, such as 'ready_s: 10'.")
        return budgets

    def of(self, kind: TurnKind) -> TurnBudget:
        return {"answers": self.answers, "talk": self.talk, "taps": self.taps}[kind]

    def is_over(self, span: StageSpan) -> bool:
        return span.ms > self.stages_ms.get(span.stage, span.ms)
