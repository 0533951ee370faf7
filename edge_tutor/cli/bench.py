"""`edge-tutor bench`."""

import asyncio
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from tqdm import tqdm

from edge_tutor import bundled
from edge_tutor.actions.proofreading import checked_lesson
from edge_tutor.cli.process import Warner
from edge_tutor.safety.policy import Policy
from edge_tutor.safety.records import Records
from edge_tutor.settings import Settings, home

if TYPE_CHECKING:
    from edge_tutor.bench.speech import Speech

_MOST_PLAIN_LOOP_TURNS = 10  # enough for a median, and each is slow


def bench(
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    clips: Annotated[
        Path | None, typer.Option(help="A folder of recordings, in place of a second voice.")
    ] = None,
    turns: Annotated[int, typer.Option(min=1, max=1000, help="Turns of each kind.")] = 20,
) -> None:
    """Measure how long a child waits for a reply on this device."""
    from edge_tutor.bench.speech import recorded, synthesised

    settings = Settings.load()
    policy = Policy.named_in(settings)
    figures = asyncio.run(_run(settings, policy, recorded(clips) if clips else synthesised(settings), turns))
    if as_json:
        print(json.dumps(figures).replace("Infinity", "1e999"))  # JSON's only way to write it
    else:
        _show(figures)


async def _run(settings: Settings, policy: Policy, speech: "Speech", turns: int) -> dict[str, Any]:
    from edge_tutor.bench.child import Child, Measured
    from edge_tutor.bench.report import report
    from edge_tutor.runtime.loading import load_engines
    from edge_tutor.runtime.tutor import Tutor

    lesson = checked_lesson(bundled.BENCH / "lesson.yaml")
    engines = await load_engines(settings)
    tutor = Tutor(engines, policy, settings.as_guest, Records(home()), Warner())  # with an empty cache
    await tutor.warm_up()
    runs = (tutor.harness, turns), (tutor.plain_loop, min(turns, _MOST_PLAIN_LOOP_TURNS))
    measured: list[list[Measured]] = []
    with tqdm(total=2 * sum(each for _, each in runs), desc="Taking turns", unit="turn") as progress:
        for harness, each in runs:
            measured.append([])
            async for turn in Child(tutor, harness, lesson, speech).take_turns(each):
                measured[-1].append(turn)
                progress.update()
    await engines.close()
    return report(measured[0], measured[1], engines.scheduler.yielded_in_s)


def _show(figures: dict[str, Any]) -> None:
    table = Table("", "turns", "missed", "stock", "p50 ms", "p95 ms", "plain loop p50 ms", box=None)
    stages = []
    for kind in ("answers", "talk"):
        row, plain = figures[kind], figures["plain_loop"][kind]
        numbers = (*(row[key] for key in ("turns", "missed", "stock", "p50_ms", "p95_ms")), plain["p50_ms"])
        table.add_row(kind, *(f"{number:.0f}" for number in numbers))
        in_order = sorted(row["stages_p50_ms"].items(), key=lambda stage: stage[1])
        stages.append(f"{kind}, median ms to: " + ", ".join(f"{name} {ms}" for name, ms in in_order))
    Console().print(table)
    print("", *stages, sep="\n")
    print(f"Longest silence inside a reply, p95: {figures['gap_p95_ms']} ms")
    print(f"Answers served by a branch: {figures['branch_hit_rate']:.0%}")
    if (yielded := figures["yield_ms"])["times"]:
        print(f"Thinking ahead was stopped {yielded['times']} times, within {yielded['most']} ms")
    print("Used in a turn:", ", ".join(f"{n} {name}" for name, n in figures["used_per_turn"].items()))
    print(f"Turns cut off: {figures['cut_off_rate']:.0%}")
    print(f"Lines written by a model: {figures['model_line_share']:.0%}")
    print(f"Peak memory: {figures['peak_rss_mb']} MB")
