"""Sums up Pipecat's turns, and sets them against the tutor's."""

import math
from collections.abc import Sequence
from typing import Any

from trial import KINDS, Kind, Outcome

TARGETS: dict[Kind, float] = {"answers": 2.5, "talk": 1.6}  # Pipecat's median over the tutor's


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, as for the tutor. With no values it is infinite."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else math.inf


def peer_figures(outcomes: dict[str, list[Outcome]], best: dict[Kind, str]) -> dict[str, Any]:
    set_ups = {name: {kind: _summary(turns, kind) for kind in KINDS} for name, turns in outcomes.items()}
    return {
        **{kind: {"set_up": name, **set_ups[name][kind]} for kind, name in best.items()},
        "set_ups": set_ups,
        "transcripts": {name: [turn.model_dump() for turn in turns] for name, turns in outcomes.items()},
    }


def ratios(peer: dict[str, Any], tutor: dict[str, Any]) -> dict[Kind, dict[str, Any]]:
    return {kind: _ratio(peer[kind]["p50_ms"], tutor[kind]["p50_ms"], TARGETS[kind]) for kind in KINDS}


def _ratio(peer_ms: float, tutor_ms: float, target: float) -> dict[str, Any]:
    if math.inf in (peer_ms, tutor_ms):  # a side that does not reply proves nothing
        return {"ratio": None, "target": target, "holds": False}
    ratio = peer_ms / max(tutor_ms, 1)
    # Rounded down, so that a near miss never reads as the target.
    return {"ratio": 100 * peer_ms // max(tutor_ms, 1) / 100, "target": target, "holds": ratio >= target}


def _summary(outcomes: Sequence[Outcome], kind: Kind) -> dict[str, float]:
    latencies = [turn.latency_ms for turn in outcomes if turn.kind == kind]
    replied = [latency for latency in latencies if latency is not None]
    waits = [latency for latency in replied if latency >= 0]
    return {
        "turns": len(latencies),
        "missed": len(latencies) - len(replied),
        "cut_off": len(replied) - len(waits),
        "p50_ms": percentile(waits, 50),
        "p95_ms": percentile(waits, 95),
    }
