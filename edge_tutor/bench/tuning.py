"""Measures this device, and picks the settings that suit it."""

import asyncio
import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from typing import NamedTuple

from edge_tutor.bench.speech import synthesised
from edge_tutor.bench.stage_times import bare_times
from edge_tutor.config.settings import STANDARD_NEEDS_MB, Settings
from edge_tutor.linux import keep_freed_memory
from edge_tutor.problem import Problem
from edge_tutor.reports.budgets import Budgets
from edge_tutor.reports.timing import TurnStage
from edge_tutor.session.guest import guest_tutor

_THREADS = (1, 2, 3, 4, 6, 8)
_WORTH_MORE_THREADS = 0.9  # of the time with fewer
# The deeper check catches more harm, so it is kept until it comes near the safety gate's deadline.
_SLOWEST_DEEPER_CHECK_MS = 2000
_TURNS = 5
_WITHOUT_A_DEEPER_CHECK = "This profile has no deeper safety check, and so misses more."

Times = Mapping[TurnStage, float]  # ms


class TuningChoice(NamedTuple):
    setting: str
    value: str | int
    reason: str


def choose_settings(
    measure: Callable[[str, int], Times],
    cores: int,
    memory_mb: int,
    budgets: Budgets,
    *,
    keeps_small: bool = False,
) -> Iterator[TuningChoice]:
    """`measure` takes a profile and a number of threads."""
    tried = {threads: measure("small", threads) for threads in _THREADS if threads <= cores}
    totals = {threads: sum(times.values()) for threads, times in tried.items()}
    threads = min(each for each, ms in totals.items() if ms * _WORTH_MORE_THREADS <= min(totals.values()))
    found = ", ".join(f"{ms:.0f} ms on {each}" for each, ms in totals.items())
    slow = [stage for stage, ms in tried[threads].items() if ms > budgets.stages_ms.get(stage, ms)]
    over = f" Still over budget: {', '.join(slow)}." if slow else ""
    yield TuningChoice("threads", threads, f"A turn's stages take {found}.{over}")

    def small(why: str) -> TuningChoice:
        return TuningChoice("profile", "small", f"{why} {_WITHOUT_A_DEEPER_CHECK}")

    if keeps_small:  # measuring the larger model could mean downloading it
        yield small("The settings ask for it.")
    elif memory_mb < STANDARD_NEEDS_MB:
        yield small(f"There are only {memory_mb} MB of memory.")
    elif (deeper_ms := measure("standard", threads).get("deeper_check", 0)) > _SLOWEST_DEEPER_CHECK_MS:
        yield small(f"The larger model needs {deeper_ms:.0f} ms.")
    else:
        takes = f"takes {deeper_ms:.0f} ms" if deeper_ms else "is off in the settings"
        yield TuningChoice("profile", "standard", f"The deeper safety check {takes}.")


def measure_profile(profile: str, threads: int) -> Times:
    """In a process of its own, so that its models are gone before the next are loaded."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        try:
            return process.submit(_measure, profile, threads).result()
        except BrokenProcessPool:
            raise Problem(
                f"The {profile} profile crashed, or ran out of memory. Close other programs, or put "
                "`profile: small` in the settings. `edge-tutor doctor` checks the models."
            ) from None


def _measure(profile: str, threads: int) -> Times:
    async def times() -> Times:
        tutor = await guest_tutor(settings, print)
        found = await bare_times(tutor, synthesised(settings), _TURNS, settings.voice_speed)
        await tutor.engines.close()
        return found["talk"]

    keep_freed_memory()
    os.environ |= {"EDGE_TUTOR_PROFILE": profile, "EDGE_TUTOR_THREADS": str(threads)}
    settings = Settings.load()
    return asyncio.run(times())
