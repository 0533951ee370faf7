"""A run as one HTML file, which needs nothing else to open."""

import math
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from edge_tutor.bench.figures import Run
from edge_tutor.bench.tables import MISSED, Table
from edge_tutor.bench.verdict import TITLES, in_words
from edge_tutor.reports.timing import KINDS, TurnKind, named

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2933; max-width: 52rem; margin: 2rem auto }
html { padding: 0 1rem }
table { border-collapse: collapse; width: 100% } td, th { padding: .15rem .6rem; text-align: right }
td:first-child, th:first-child { text-align: left } tr:nth-child(even) { background: #f2f4f7 }
td { overflow-wrap: anywhere } tr.missed { color: #b3261e; font-weight: bold }
svg { width: 100%; font-size: 13px } line { stroke: #d5dae1 } line.budget { stroke: #b3261e; stroke-width: 2 }
line.aim { stroke: #52606d; stroke-dasharray: 6 4 } h2 { font-size: 1.2rem; margin-top: 2rem }
"""
_COLOURS: dict[TurnKind, str] = {"answers": "#0072b2", "talk": "#d55e00", "taps": "#009e73"}
_WIDTH, _LEFT, _RIGHT, _HEIGHT, _ROW = 800, 190, 20, 240, 22
_AXIS = 70  # room for the latency plot's labels
_AIM_MS = 1000
_KEY = "&#9675; No reply (top), or child cut off (foot). Dashes: one second"


def page(runs: Mapping[str, Run], tables: Sequence[Table]) -> str:
    """`runs` are by heading."""
    parts = [
        f"<h2>{escape(name)}</h2><p>{escape(in_words(run))}</p>"
        f"<h3>Every turn</h3>{_turns(run)}<h3>Stages</h3>{_stages(run)}"
        for name, run in runs.items()
    ]
    parts += map(_table, tables)
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Edge Tutor benchmark</title>'
        f"<style>{_STYLE}</style><h1>Edge Tutor benchmark</h1>{''.join(parts)}</html>"
    )


def _table(table: Table) -> str:
    def cells(tag: str, row: list[str]) -> str:
        return "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)

    rows = (f"<tr{' class=missed' * (MISSED in row)}>{cells('td', row)}</tr>" for row in table.rows)
    return f"<h2>{escape(table.title)}</h2><table><tr>{cells('th', table.header)}</tr>{''.join(rows)}</table>"


def _turns(run: Run) -> str:
    """Latency against time. A turn that has none is a ring: at the top if missed, at the foot if cut off."""
    top_ms = _round_up(max([_AIM_MS, *(s.latency_ms for s in run.samples if math.isfinite(s.latency_ms))]))
    minutes = math.ceil(max([1, *(sample.at_s for sample in run.samples)]) / 60)

    def x(at_s: float) -> int:
        return round(_AXIS + 6 + (_WIDTH - _AXIS - 2 * _RIGHT) * at_s / 60 / minutes)

    def y(ms: float) -> int:
        return round(30 + _HEIGHT * (1 - min(max(ms, 0), top_ms) / top_ms))

    def shapes() -> Iterator[str]:
        for ms in range(0, top_ms + 1, top_ms // 5):
            yield f'<line x1="{_AXIS}" x2="{_WIDTH}" y1="{y(ms)}" y2="{y(ms)}"/>'
            yield f'<text x="{_AXIS - 4}" y="{y(ms) + 4}" text-anchor="end">{ms} ms</text>'
        yield f'<line class="aim" x1="{_AXIS}" x2="{_WIDTH}" y1="{y(_AIM_MS)}" y2="{y(_AIM_MS)}"/>'
        for minute in range(0, minutes + 1, math.ceil(minutes / 10)):
            yield f'<text x="{x(60 * minute)}" y="{_HEIGHT + 52}" text-anchor="middle">{minute} min</text>'
        for at, kind in enumerate(KINDS):
            yield f'<text x="{_AXIS + 100 * at}" y="14" fill="{_COLOURS[kind]}">&#9679; {TITLES[kind]}</text>'
        yield f'<text x="{_WIDTH}" y="14" text-anchor="end">{_KEY}</text>'
        for each in run.samples:
            colour = _COLOURS[each.kind]
            paint = f'stroke="{colour}" fill="{colour if 0 <= each.latency_ms < math.inf else "none"}"'
            yield f'<circle cx="{x(each.at_s)}" cy="{y(each.latency_ms)}" r="3.5" {paint}/>'

    return _svg("The latency of every turn, in order", _HEIGHT + 58, shapes())


def _stages(run: Run) -> str:
    budgets = {check.name: check.budget for check in run.checks}
    bars = [
        (kind, named(stage), spread, budgets.get(f"{kind} {named(stage)} ms"))
        for kind in KINDS
        for stage, spread in run.of(kind).stages.items()
    ]
    longest_ms = _round_up(max([1, *(max(spread.p95_ms, budget or 0) for _, _, spread, budget in bars)]))
    scale = (_WIDTH - _LEFT - _RIGHT) / longest_ms

    def shapes() -> Iterator[str]:
        yield f'<text x="{_LEFT}" y="14">Median, p95 (pale) and budget (red), up to {longest_ms} ms</text>'
        for at, (kind, stage, spread, budget) in enumerate(bars, 1):
            y, bar = at * _ROW, f'<rect x="{_LEFT}" y="{at * _ROW + 3}" height="16" fill="{_COLOURS[kind]}"'
            yield f'<text x="{_LEFT - 8}" y="{y + 16}" text-anchor="end">{TITLES[kind]}: {stage}</text>'
            yield f'{bar} width="{spread.p95_ms * scale:.0f}" opacity=".3"/>'
            yield f'{bar} width="{spread.p50_ms * scale:.0f}"/>'
            if budget:
                x = round(_LEFT + budget * scale)
                yield f'<line class="budget" x1="{x}" x2="{x}" y1="{y + 1}" y2="{y + _ROW - 1}"/>'

    return _svg("Each stage against its budget", (len(bars) + 1) * _ROW + 4, shapes())


def _round_up(ms: float) -> int:
    return 500 * math.ceil(ms / 500)


def _svg(label: str, height: int, shapes: Iterator[str]) -> str:
    return f'<svg role="img" aria-label="{label}" viewBox="0 0 {_WIDTH} {height}">{"".join(shapes)}</svg>'
