"""Where the time went in a stored lesson's turns."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from edge_tutor.log.events import Event, TurnTimed
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.replay import turns_in
from edge_tutor.reports.thinking import NOTED
from edge_tutor.reports.timing import TURN_STAGES, StageSpan, TurnKind, kind_of, named, spans

_COLUMNS = 48
_NOTICED_WITHIN_MS = 100
_LEAST_MS = 1000  # so that quick turns share one scale


class Traced(NamedTuple):
    number: int  # as `replay` counts them
    kind: TurnKind
    began_ms: int  # into the lesson
    latency_ms: int
    spans: list[StageSpan]
    had_a_branch: bool
    noted: tuple[str, ...] = ()  # such as "word explained"


def traced(events: Sequence[Event]) -> list[Traced]:
    """The turns that were answered aloud."""
    found = []
    for number, places in enumerate(turns_in(events)):
        turn = events[places.start : places.stop]
        timings = [each for each in turn if isinstance(each, TurnTimed) and "first_sound" in each.stages_ms]
        if timings:
            began_ms, marks, kind = timings[-1].began_ms, timings[-1].stages_ms, kind_of(turn)
            latency_ms, noted = (
                marks["first_sound"],
                tuple(named(each.type) for each in turn if each.type in NOTED),
            )
            found.append(Traced(number, kind, began_ms, latency_ms, spans(marks), "branch" in marks, noted))
    return found


def headline(turn: Traced, budgets: Budgets) -> str:
    noted = f" ({', '.join(turn.noted)})" * bool(turn.noted)
    told = (
        f"Turn {turn.number}, {turn.kind}{noted}: {turn.latency_ms} ms{', by a branch' * turn.had_a_branch}."
    )
    if (most_ms := budgets.of(turn.kind).p95_ms) is None or turn.latency_ms <= most_ms:
        return told
    waited_for = [span for span in turn.spans if span.end_ms <= turn.latency_ms]
    over = [
        f"{named(span.stage)} took {span.ms} ms against {budgets.stages_ms[span.stage]:.0f}"
        + (", in case the child had more to say" if _was_endpointing_delay(span, turn) else "")
        for span in waited_for
        if budgets.is_over(span)
    ]
    return f"{told} Slow: {'; '.join(over) or 'no stage was over its budget, but too many came in a row'}."


def _was_endpointing_delay(span: StageSpan, turn: Traced) -> bool:
    """A turn cannot end before it is recognised, so a slow recogniser draws it out too."""
    heard_ms = max((each.end_ms for each in turn.spans if each.stage == "recognition"), default=0)
    return span.stage == "end_of_turn" and span.end_ms > heard_ms + _NOTICED_WITHIN_MS


def waterfall(turn: Traced, budgets: Budgets) -> Iterator[str]:
    longest_ms = max(_LEAST_MS, *(span.end_ms for span in turn.spans))

    def column(ms: int) -> int:
        return min(_COLUMNS - 1, _COLUMNS * ms // longest_ms)

    for span in turn.spans:
        cells = [" "] * _COLUMNS
        cells[column(turn.latency_ms)] = "\N{BOX DRAWINGS LIGHT VERTICAL}"
        for at in range(column(span.start_ms), column(span.end_ms) + 1):
            cells[at] = "\N{FULL BLOCK}"
        yield f"  {named(span.stage):13}{''.join(cells)}{span.ms:6} ms{' over' * budgets.is_over(span)}"
    yield f"  {'':{13 + column(turn.latency_ms)}}^ first sound"


def chrome_trace(turns: Sequence[Traced], budgets: Budgets) -> dict[str, Any]:
    """Stages overlap without nesting, so each has a track of its own. Times are in microseconds."""

    def timed(name: str, track: int, start_ms: int, ms: int, **details: object) -> dict[str, Any]:
        when = {"ts": 1000 * start_ms, "dur": 1000 * ms}
        return {"ph": "X", "name": name, "pid": 1, "tid": track, **when, "args": details}

    tracks = ("turn", *TURN_STAGES)
    events = [
        {"ph": "M", "name": "thread_name", "pid": 1, "tid": track, "args": {"name": named(name)}}
        for track, name in enumerate(tracks, 1)
    ]
    for turn in turns:
        events.append(
            timed(f"turn {turn.number}", 1, turn.began_ms, turn.latency_ms, kind=turn.kind, noted=turn.noted)
        )
        for span in turn.spans:
            track, start_ms = tracks.index(span.stage) + 1, turn.began_ms + span.start_ms
            is_over = budgets.is_over(span)
            events.append(timed(named(span.stage), track, start_ms, span.ms, over_budget=is_over))
    return {"traceEvents": events, "displayTimeUnit": "ms"}
