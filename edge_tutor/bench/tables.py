"""A run as tables of text, for the terminal and the page alike."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from edge_tutor.bench.figures import Loop, Run
from edge_tutor.bench.verdict import TITLES, shown
from edge_tutor.reports.timing import KINDS, named

MISSED = "MISSED"

_THIRDS = ("First third", "Second", "Last")


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def tables(run: Run) -> list[Table]:
    device = Table("Measured on", ["", ""], [[name, fact] for name, fact in _facts(run).items()])
    found = _latency(run), _stages(run), _budgets(run), _alternatives(run), _thirds(run), device
    return [table for table in found if table.rows]


def compared(before: Run, after: Run) -> list[Table]:
    theirs, ours = dict(_comparable(before)), dict(_comparable(after))
    figures = [
        [name, shown(theirs[name]), shown(found), _change(theirs[name], found)]
        for name, found in ours.items()
        if name in theirs
    ]
    was, now = _facts(before), _facts(after)
    differences = [
        [name, was.get(name, ""), now.get(name, "")] for name in was | now if was.get(name) != now.get(name)
    ]
    found = [
        Table("Figures", ["", "first", "second", "change"], figures),
        Table("What differed", ["", "first", "second"], differences),
    ]
    return [table for table in found if table.rows]


def _latency(run: Run) -> Table:
    fields: tuple[str, ...] = ("turns", "missed", "stock", "not_heard", "p50_ms", "p95_ms")
    fields += ("help_p50_ms",) * (run.answers.help_p50_ms is not None)
    kinds = {TITLES[kind]: run.of(kind) for kind in KINDS} | {"Talk about the work": run.working}
    rows = [
        [title, *(shown(getattr(each, name)) for name in fields)] for title, each in kinds.items() if each
    ]
    return Table("From the child's last sound to the tutor's first", ["", *map(named, fields)], rows)


def _stages(run: Run) -> Table:
    checks, rows = {check.name: check for check in run.checks}, []
    for kind in KINDS:
        bare = run.bare_ms.get(kind, {})
        for stage, spread in run.of(kind).stages.items():
            check = checks.get(f"{kind} {named(stage)} ms")
            alone = shown(bare[stage]) if stage in bare else ""
            budget = [shown(check.budget), "" if check.is_met else MISSED] if check else ["", ""]
            times = map(shown, (spread.turns, spread.p50_ms, spread.p95_ms))
            rows.append([f"{TITLES[kind]}: {named(stage)}", *times, alone, *budget])
        if bare:
            usual_ms = sum(ms for stage, ms in bare.items() if stage != "deeper_check")
            rows.append([f"{TITLES[kind]}: all, in a row", "", "", "", shown(usual_ms), "", ""])
    header = ["", "turns", "p50", "p95", "bare", "budget", ""]
    return Table("Stages, in ms. Bare is the work by itself, with no cache", header, rows)


def _budgets(run: Run) -> Table:
    of_stages = {f"{kind} {named(stage)} ms" for kind in KINDS for stage in run.of(kind).stages}
    rows = []
    for check in run.checks:
        if check.name not in of_stages:
            budget = f"{'at least' if check.is_a_floor else 'at most'} {shown(check.budget, check.unit)}"
            rows.append([check.name, shown(check.found, check.unit), budget, "" if check.is_met else MISSED])
    return Table("Budgets", ["", "found", "budget", ""], rows)


def _alternatives(run: Run) -> Table:
    loops: dict[str, Loop | None] = {
        "The tutor": run.first_turns or run,
        **{f"Without {name}": loop for name, loop in run.without.items()},
        "Plain loop": run.plain_loop,
        "With a year on record": run.after_a_year,
    }
    rows = [
        [name, *map(shown, (loop.answers.p50_ms, loop.talk.p50_ms, loop.gap_p95_ms))]
        for name, loop in loops.items()
        if loop
    ]
    header = ["", "answers p50", "talk p50", "silence p95"]
    return Table("The first turns, taken in other ways, in ms", header, rows if len(rows) > 1 else [])


def _thirds(run: Run) -> Table:
    if not run.is_long or len(run.thirds) != len(_THIRDS):
        return Table("", [], [])
    fields = [field for field, _ in run.thirds[0] if all(getattr(third, field) for third in run.thirds)]
    rows = [
        [name, *(shown(getattr(third, field)) for field in fields)]
        for name, third in zip(_THIRDS, run.thirds, strict=True)
    ]
    header = ["", *(field.removesuffix("_p50_ms") for field in fields)]
    lessons = f"{run.lessons_ended + 1} lessons" if run.lessons_ended else "one lesson"
    key = ". The yardstick is the same work each time" if "yardstick" in header else ""
    return Table(f"Medians over {run.minutes:.0f} minutes of {lessons}, in ms{key}", header, rows)


def _facts(run: Run) -> dict[str, str]:
    return {f"{group}: {name}": fact for group, facts in run.device.items() for name, fact in facts.items()}


def _comparable(run: Run) -> Iterator[tuple[str, float]]:
    for kind in KINDS:
        turns = run.of(kind)
        yield from ((f"{kind} p50 ms", turns.p50_ms), (f"{kind} p95 ms", turns.p95_ms))
        yield from ((f"{kind} {named(stage)} ms", each.p50_ms) for stage, each in turns.stages.items())
    yield from ((check.name, check.found) for check in run.checks)


def _change(before: float, after: float) -> str:
    return f"{after / before - 1:+.0%}" if before and math.isfinite(before + after) else ""
