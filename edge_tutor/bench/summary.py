"""Sums up a run's turns."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from edge_tutor.bench.child import Measured
from edge_tutor.bench.figures import Loop, Sample, Spread, Third, TurnFigures
from edge_tutor.log.events import LessonEnded, NotHeard, Planned, TurnTimed, TutorSpoke
from edge_tutor.reports.timing import KINDS, TURN_STAGES, TurnKind, TurnStage, spans


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so that a missed turn is never averaged away. With no values it is infinite."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else math.inf


def loop_of(turns: Sequence[Measured]) -> Loop:
    answers, spoken = _of_kind(turns, "answers"), [turn for turn in turns if turn.kind != "taps"]
    return Loop(
        **{kind: _figures(_of_kind(turns, kind)) for kind in KINDS},
        working=_figures(working) if (working := [turn for turn in turns if turn.is_of_the_work]) else None,
        gap_p95_ms=percentile([timing.longest_gap_ms for timing in _timings(turns)], 95),
        branch_hit_rate=_share(["branch" in turn.marks for turn in answers]),
        cut_off_rate=_share([turn.latency_s < 0 for turn in spoken]),
    )


def workload(turns: Sequence[Measured]) -> dict[str, Any]:
    events = [event for turn in turns for event in turn.events]
    used = sum((Counter(timing.used) for timing in _timings(turns)), Counter[str]())
    spoken = [event for event in events if isinstance(event, TutorSpoke)]
    words = sum(len(line.text.split()) for line in spoken)
    return {
        "lessons_ended": sum(isinstance(event, LessonEnded) for event in events),
        "plans": sum(isinstance(event, Planned) for event in events),
        "used_per_turn": {name: round(count / len(turns), 1) for name, count in used.items()},
        "model_line_share": _share([each.by == "model" for each in spoken]),
        "model_word_share": round(sum(line.model_words or 0 for line in spoken) / max(words, 1), 3),
    }


def samples(turns: Sequence[Measured]) -> list[Sample]:
    return [
        Sample(
            kind=each.kind,
            at_s=round(each.at_s - turns[0].at_s),
            latency_ms=_ms(each),
            marks_ms=each.marks,
            gap_ms=max((timing.longest_gap_ms for timing in _timings([each])), default=0),
        )
        for each in turns
    ]


def thirds(turns: Sequence[Measured]) -> Iterator[Third]:
    for at in range(3):
        part = turns[len(turns) * at // 3 : len(turns) * (at + 1) // 3]
        loop, yardsticks = loop_of(part), [turn.yardstick_ms for turn in part if turn.yardstick_ms]
        if recognition := loop.talk.stages.get("recognition"):
            yield Third(
                answers_p50_ms=loop.answers.p50_ms,
                talk_p50_ms=loop.talk.p50_ms,
                recognition_p50_ms=recognition.p50_ms,
                yardstick_p50_ms=percentile(yardsticks, 50) if yardsticks else None,
            )


def _figures(turns: Sequence[Measured]) -> TurnFigures:
    # A turn that was cut off has no latency, and must not pass for a quick one.
    latencies = [_ms(turn) for turn in turns if turn.latency_s >= 0]
    stages: dict[TurnStage, list[float]] = defaultdict(list)
    for turn in turns:
        for span in spans(turn.marks):
            stages[span.stage].append(span.ms)
    return TurnFigures(
        **_spread(latencies).model_dump() | {"turns": len(turns)},
        missed=latencies.count(math.inf),
        stock=sum(any(timing.stock_opening for timing in _timings([turn])) for turn in turns),
        not_heard=sum(any(isinstance(event, NotHeard) for event in turn.events) for turn in turns),
        help_p50_ms=percentile([round(1000 * turn.help_s, 0) for turn in turns if turn.latency_s >= 0], 50),
        stages={stage: _spread(stages[stage]) for stage in TURN_STAGES if stage in stages},
    )


def _spread(times_ms: Sequence[float]) -> Spread:
    return Spread(turns=len(times_ms), p50_ms=percentile(times_ms, 50), p95_ms=percentile(times_ms, 95))


def _ms(turn: Measured) -> float:
    return round(1000 * turn.latency_s, 0)


def _of_kind(turns: Sequence[Measured], kind: TurnKind) -> list[Measured]:
    return [turn for turn in turns if turn.kind == kind]


def _timings(turns: Sequence[Measured]) -> list[TurnTimed]:
    return [event for turn in turns for event in turn.events if isinstance(event, TurnTimed)]


def _share(outcomes: Sequence[bool]) -> float:
    return round(sum(outcomes) / max(len(outcomes), 1), 3)
