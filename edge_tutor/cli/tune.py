"""`edge-tutor tune`."""

import sys
from collections.abc import Mapping
from typing import Annotated

import typer

from edge_tutor import linux
from edge_tutor.cli.bench import BudgetsFile
from edge_tutor.config.settings import TUNED, Settings, home
from edge_tutor.problem import Problem
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.timing import TurnStage
from edge_tutor.storage.files import write_private


def tune(
    save: Annotated[bool, typer.Option(help="Use the choices from the next start.")] = True,
    budgets_file: BudgetsFile = None,
) -> None:
    """Measure this device, and pick the models, threads and window that suit it."""
    from edge_tutor.bench.tuning import choose_settings, measure_profile

    def measure(profile: str, threads: int) -> Mapping[TurnStage, float]:
        print(f"Measuring the {profile} profile with threads: {threads}.", file=sys.stderr)
        return measure_profile(profile, threads)

    budgets, settings = Budgets.read(budgets_file), Settings.load()  # a faulty file is named before the wait
    keeps_small = settings.profile == "small" and settings.was_chosen("profile")
    chosen = list(
        choose_settings(measure, linux.usable_cores(), linux.memory_mb(), budgets, keeps_small=keeps_small)
    )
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
