"""Holds a run against its budgets, and says in plain words how it did."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from edge_tutor.bench.figures import BudgetCheck, Run, Unit
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.timing import KINDS, SPOKEN, TurnKind, named

_NOTICEABLY_STOLEN = 0.03
_NOTICEABLY_SLOWER = 0.15
TITLES: dict[TurnKind, str] = {"answers": "Answers", "talk": "Other talk", "taps": "Taps"}


class _Figure(NamedTuple):
    name: str
    found: float
    budget: float | None
    unit: Unit = ""


def judged(run: Run, budgets: Budgets) -> Run:
    checks = [
        BudgetCheck(name=name, found=round(found, 3), budget=budget, is_a_floor=is_a_floor, unit=unit)
        for is_a_floor, figures in ((False, _ceilings(run, budgets)), (True, _floors(run, budgets)))
        for name, found, budget, unit in figures
        if budget is not None
    ]
    return run.model_copy(update={"checks": checks, "met": all(check.is_met for check in checks)})


def in_words(run: Run) -> str:
    typical = (
        f"A child typically waits {_wait(run.answers.p50_ms)} after an answer, and "
        f"{_wait(run.talk.p50_ms)} after other talk."
    )
    if not (missed := [check for check in run.checks if not check.is_met]):
        return f"This device meets all {len(run.checks)} budgets. {typical}"
    misses = (f"{c.name}, {shown(c.found, c.unit)} against {shown(c.budget, c.unit)}" for c in missed)
    is_shared = (stolen := run.stolen_share) >= _NOTICEABLY_STOLEN
    if (slowed_by := _device_slowed_by(run)) >= _NOTICEABLY_SLOWER:
        cause = "" if is_shared else ": it may be too hot"
        typical += f" By the end, the device took {slowed_by:.0%} longer over the same work{cause}."
    if is_shared:
        typical += f" This is a virtual machine, and its host added {stolen:.0%} to the work's time."
    return (
        f"This device misses {len(missed)} of {len(run.checks)} budgets: {'; '.join(misses)}. {typical} "
        "If it is slow, close other programs and run `edge-tutor tune`."
    )


def shown(figure: float, unit: Unit = "") -> str:
    if math.isinf(figure):
        return "no reply"
    number = 100 * figure if unit == "share" else figure
    digits = f"{number:,.0f}" if abs(number) >= 20 else f"{number:.3g}"
    return digits + {"": "", "share": "%", "times": " times"}[unit]


def _wait(ms: float) -> str:
    return "in vain" if math.isinf(ms) else f"{ms / 1000:.2f} s"


def _ceilings(run: Run, budgets: Budgets) -> Iterator[_Figure]:
    for kind in KINDS:
        found, budget = run.of(kind), budgets.of(kind)
        yield _Figure(f"{kind} p50 ms", found.p50_ms, budget.p50_ms)
        yield _Figure(f"{kind} p95 ms", found.p95_ms, budget.p95_ms)
        yield _Figure(f"{kind} stock openings", found.stock / found.turns, budget.stock_share, "share")
        yield _Figure(f"{kind} not heard", found.not_heard / found.turns, budget.not_heard_share, "share")
        for stage, spread in found.stages.items():
            yield _Figure(f"{kind} {named(stage)} ms", spread.p50_ms, budgets.stages_ms.get(stage))
    yield _Figure("silence inside a reply, p95 ms", run.gap_p95_ms, budgets.gap_p95_ms)
    yield _Figure("turns cut off", run.cut_off_rate, budgets.cut_off_rate, "share")
    yield _Figure("ms to stop thinking ahead", run.yield_ms.get("most", 0), budgets.yield_ms)
    yield _Figure("peak memory MB", run.peak_rss_mb, budgets.peak_rss_mb)
    yield _Figure("seconds until ready", run.ready_s, budgets.ready_s)
    yield _Figure("share of a core while paused", run.paused_core_share, budgets.paused_core_share, "share")
    for name, before_ms, after_ms in _before_and_after(run):
        times = after_ms / max(before_ms, 1) if math.isfinite(before_ms) else 0  # its own check fails
        yield _Figure(f"slowdown of {name}", times, budgets.slowdown, "times")


def _before_and_after(run: Run) -> Iterator[tuple[str, float, float]]:
    if run.is_long and run.thirds:
        first, last = run.thirds[0], run.thirds[-1]
        yield "answers", first.answers_p50_ms, last.answers_p50_ms
        yield "talk", first.talk_p50_ms, last.talk_p50_ms
        yield "recognition", first.recognition_p50_ms, last.recognition_p50_ms
    if (new := run.first_turns) and (old := run.after_a_year):
        yield from ((f"{kind} after a year", new.of(kind).p50_ms, old.of(kind).p50_ms) for kind in SPOKEN)


def _device_slowed_by(run: Run) -> float:
    yardsticks = [third.yardstick_p50_ms for third in run.thirds if third.yardstick_p50_ms]
    return yardsticks[-1] / yardsticks[0] - 1 if yardsticks else 0


def _floors(run: Run, budgets: Budgets) -> Iterator[_Figure]:
    yield _Figure("answers served by a branch", run.branch_hit_rate, budgets.branch_hit_rate, "share")
    for kind in KINDS:
        if run.plain_loop and math.isfinite(plain_ms := run.plain_loop.of(kind).p50_ms):
            times, budget = plain_ms / max(run.of(kind).p50_ms, 1), budgets.of(kind).times_the_plain_loop
            yield _Figure(f"{kind} against the plain loop", times, budget, "times")
