"""`edge-tutor bench` and `edge-tutor tune`."""

import asyncio
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import rich.table
import typer
from rich.console import Console
from rich.text import Text

from edge_tutor import linux
from edge_tutor.bench.ablation import Part
from edge_tutor.bench.figures import Run
from edge_tutor.bench.page import page
from edge_tutor.bench.tables import MISSED, Table, compared, tables
from edge_tutor.bench.verdict import in_words, judged
from edge_tutor.cli.process import Warner, write
from edge_tutor.config.settings import TUNED, Settings, home
from edge_tutor.problem import Problem
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.timing import TurnStage
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.files import write_private

_BUDGETS_MISSED = 3  # an exit status; 1 and 2 are for faults

Html = Annotated[Path | None, typer.Option(help="Also write a report with plots to this file.")]
Clips = Annotated[
    Path | None, typer.Option(help="A folder of children's recordings, in place of a synthesised child.")
]
BudgetsFile = Annotated[Path | None, typer.Option("--budgets", help="In place of the bundled budgets.")]

app = typer.Typer()


@app.callback(invoke_without_command=True)
def bench(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    html: Html = None,
    clips: Clips = None,
    turns: Annotated[int, typer.Option(min=1, max=1000, help="Turns of each kind.")] = 20,
    minutes: Annotated[int, typer.Option(min=0, max=600, help="Keep one lesson going this long.")] = 0,
    without: Annotated[
        list[Part] | None, typer.Option(case_sensitive=False, help="Also run with this part off. Repeatable.")
    ] = None,
    history: Annotated[
        bool, typer.Option("--history", help="Also run with a year of lessons stored.")
    ] = False,
    plain_loop: Annotated[
        bool, typer.Option(help="Also run a baseline that does each stage in turn.")
    ] = True,
    budgets_file: BudgetsFile = None,
) -> None:
    """Measure how long a child waits for a reply on this device."""
    if command := context.invoked_subcommand:
        if html or budgets_file or as_json:
            remedy = f"`edge-tutor bench {command} --help` lists them."
            raise Problem(f"Put the options after `{command}`. {remedy}")
        return
    from edge_tutor.bench.running import Bench, BenchPlan
    from edge_tutor.bench.speech import recorded, synthesised, with_working

    imports_s, settings, budgets = time.process_time(), Settings.load(), Budgets.read(budgets_file)
    if html:  # a faulty path is found before the run, not after it
        write(html, "", keeping=True)
    policy = Policy.named_in(settings)
    plan = BenchPlan(turns, minutes, plain_loop, [*dict.fromkeys(without or ())], history)
    speech = with_working(recorded(clips) if clips else synthesised(settings), settings)
    run = judged(asyncio.run(Bench(settings, policy, speech, Warner()).run(plan, imports_s)), budgets)
    if as_json:
        print(run.as_json())
    _report({"This device": run}, tables(run), html, is_quiet=as_json)
    # A program that asks for JSON reads `met`, unless it has brought budgets of its own.
    if not run.met and (budgets_file or not as_json):
        raise typer.Exit(_BUDGETS_MISSED)


@app.command()
def show(
    file: Annotated[Path, typer.Argument(help="A run, as --json printed it.")],
    html: Html = None,
    budgets_file: BudgetsFile = None,
) -> None:
    """Report a saved run against the budgets."""
    run = judged(Run.read(file), Budgets.read(budgets_file))
    _report({file.name: run}, tables(run), html)
    if not run.met:
        raise typer.Exit(_BUDGETS_MISSED)


@app.command()
def compare(first: Path, second: Path, html: Html = None) -> None:
    """Set two saved runs side by side."""
    before, after = Run.read(first), Run.read(second)
    _report({f"First: {first.name}": before, f"Second: {second.name}": after}, compared(before, after), html)


def _report(
    runs: Mapping[str, Run], found: Sequence[Table], html: Path | None, *, is_quiet: bool = False
) -> None:
    if not is_quiet:
        console = Console(markup=False, highlight=False)
        for table in found:
            shown = rich.table.Table(*table.header, title=table.title, title_justify="left", box=None)
            for row in table.rows:
                shown.add_row(*map(Text, row), style="bold red" if MISSED in row else None)
            console.print(shown, "")
        for name, run in runs.items():
            console.print(f"{name}. {in_words(run)}" if len(runs) > 1 else in_words(run))
    if html:
        write(html, page(runs, found))


def tune(
    save: Annotated[bool, typer.Option(help="Use the choices from the next start.")] = True,
    budgets_file: BudgetsFile = None,
) -> None:
    """Measure this device, and pick the models and threads that suit it."""
    from edge_tutor.bench.tuning import choose_settings, measure_profile

    def measure(profile: str, threads: int) -> Mapping[TurnStage, float]:
        print(f"Measuring the {profile} profile with threads: {threads}.", file=sys.stderr)
        return measure_profile(profile, threads)

    budgets, settings = Budgets.read(budgets_file), Settings.load()  # a faulty file is named before the wait
    keeps_small = settings.profile == "small" and settings.was_chosen("profile")
    cores, memory_mb = linux.usable_cores(), linux.memory_mb()
    chosen = list(choose_settings(measure, cores, memory_mb, budgets, keeps_small=keeps_small))
    text = "".join(f"# {reason}\n{setting}: {value}\n" for setting, value, reason in chosen)
    print(text, end="")
    if not save:
        return
    heading = "# Written by `edge-tutor tune`. settings.yaml outranks it.\nversion: 1\n"
    try:
        write_private(home() / TUNED, (heading + text).encode())
    except OSError as error:
        raise Problem(f"Could not write {home() / TUNED}: {error.strerror}. Make room there.") from None
    print(f"Saved in {home() / TUNED}. `edge-tutor bench` shows the result.", file=sys.stderr)
    settings = Settings.load()
    for setting, value, _ in chosen:
        if (own := getattr(settings, setting)) != value:
            print(settings.problem(setting, f"{setting} stays {own} until you remove this."), file=sys.stderr)
