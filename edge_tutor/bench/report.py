"""Sums up a run's turns."""

import math
import resource
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from edge_tutor.bench.child import Kind, Measured
from edge_tutor.log.events import Planned, TurnTimed, TutorSpoke

KINDS: tuple[Kind, ...] = ("answers", "talk")


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so that a missed turn is never averaged away. With no values it is infinite."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else math.inf


def report(
    turns: Sequence[Measured], plain_turns: Sequence[Measured], yields_s: Sequence[float]
) -> dict[str, Any]:
    events = [event for turn in turns for event in turn.events]
    lines = [event for event in events if isinstance(event, TutorSpoke)]
    timings = [event for event in events if isinstance(event, TurnTimed)]
    used = sum((Counter(timing.used) for timing in timings), Counter[str]())
    answers = [turn for turn in turns if turn.kind == "answers"]
    yields_ms = [round(1000 * each) for each in yields_s]
    return {
        **{kind: _figures(turns, kind) for kind in KINDS},
        "plain_loop": {kind: _figures(plain_turns, kind) for kind in KINDS},
        "gap_p95_ms": percentile([timing.longest_gap_ms for timing in timings], 95),
        "branch_hit_rate": round(sum(map(_had_a_branch, answers)) / max(len(answers), 1), 3),
        "yield_ms": {"times": len(yields_ms), "most": max(yields_ms, default=0)},
        "plans": sum(isinstance(event, Planned) for event in events),
        "used_per_turn": {name: round(count / len(turns), 1) for name, count in used.items()},
        "cut_off_rate": round(sum(turn.latency_s < 0 for turn in turns) / len(turns), 3),
        "model_line_share": round(sum(line.by == "model" for line in lines) / max(len(lines), 1), 3),
        "peak_rss_mb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024),
    }


def _had_a_branch(turn: Measured) -> bool:
    return any(isinstance(event, TurnTimed) and "branch" in event.stages_ms for event in turn.events)


def _figures(all_turns: Sequence[Measured], kind: Kind) -> dict[str, Any]:
    turns = [turn for turn in all_turns if turn.kind == kind]
    # A turn that was cut off has no latency, and must not pass for a quick one.
    latencies = [round(1000 * turn.latency_s, 0) for turn in turns if turn.latency_s >= 0]
    timings = [event for turn in turns for event in turn.events if isinstance(event, TurnTimed)]
    stages = defaultdict(list)
    for timing in timings:
        for stage, finished_ms in timing.stages_ms.items():
            stages[stage].append(finished_ms)
    return {
        "turns": len(turns),
        "missed": latencies.count(math.inf),
        "stock": sum(timing.stock_opening for timing in timings),
        "p50_ms": percentile(latencies, 50),
        "p95_ms": percentile(latencies, 95),
        "stages_p50_ms": {stage: percentile(times, 50) for stage, times in stages.items()},
    }
