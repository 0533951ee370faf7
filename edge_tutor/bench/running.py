"""One run of the benchmark, from loading the models to the figures."""

import gc
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NoReturn

from tqdm import tqdm

from edge_tutor.bench import lessons, summary
from edge_tutor.bench.ablation import Part, plain_loop, without
from edge_tutor.bench.child import Measured, SimulatedChild
from edge_tutor.bench.device import described
from edge_tutor.bench.figures import Loop, Run
from edge_tutor.bench.speech import ChildSpeech
from edge_tutor.bench.stage_times import bare_times, yardstick_ms
from edge_tutor.bench.storage import bench_storage
from edge_tutor.classroom.library import all_lessons
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings, home
from edge_tutor.linux import peak_rss_mb, stolen_s
from edge_tutor.models.engines import Engines
from edge_tutor.models.loading import load_engines
from edge_tutor.reports.timing import SPOKEN, TurnKind
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.session.harness import Harness
from edge_tutor.session.tutor import Tutor
from edge_tutor.storage.cache import Cache

_TAKING_TURNS = "Taking turns"
_MOST_TAPS = 20
_MOST_TURNS_TO_COMPARE = 10  # of each kind: enough for a median, and each is slow
_MOST_QUESTIONS_A_TURN = 2  # a remark may be taken for an answer, too
_MOST_QUESTIONS_A_MINUTE = 6


@dataclass(frozen=True)
class BenchPlan:
    turns: int  # of each kind, at least
    minutes: float = 0  # of spoken turns, at least
    plain_loop: bool = True
    without: Sequence[Part] = ()
    history: bool = False

    @property
    def taps(self) -> int:
        return min(self.turns, _MOST_TAPS)

    @property
    def turns_to_compare(self) -> int:
        return min(self.turns, _MOST_TURNS_TO_COMPARE)

    @property
    def least_turns(self) -> int:
        others = (self.plain_loop + self.history + len(self.without)) * self.turns_to_compare
        return len(SPOKEN) * (self.turns + others) + self.taps


@dataclass(frozen=True)
class Bench:
    settings: Settings
    policy: Policy
    speech: ChildSpeech
    warn: Callable[[str], None]

    async def run(self, plan: BenchPlan, imports_s: float) -> Run:
        """`imports_s` is the part of a start that came before this."""
        device = described(self.settings)  # which prepares the models, so that the start is a warm one
        began = time.perf_counter()
        engines = await load_engines(self.settings)
        try:
            with bench_storage(self.settings, self.warn) as new:
                loaded_s = time.perf_counter() - began
                await self.tutor(engines, new.cache)  # a warm start finds its set lines voiced
                began = time.perf_counter()
                tutor = await self.tutor(engines, new.cache)
                all_lessons(self.warn)
                gc.freeze()  # as the tutor does
                ready_s = round(imports_s + loaded_s + time.perf_counter() - began, 1)
                with tqdm(total=plan.least_turns, desc=_TAKING_TURNS, unit="turn") as progress:
                    figures = await _Turns(self, engines, plan, progress).figures(tutor, new.sign_in)
            tutor = await self.tutor(engines)
            bare = await bare_times(tutor, self.speech, plan.turns_to_compare, self.settings.voice_speed)
        finally:
            await engines.close()
        return Run(**figures, bare_ms=bare, peak_rss_mb=peak_rss_mb(), ready_s=ready_s, device=device)

    async def tutor(self, engines: Engines, cache: Cache | None = None) -> Tutor:
        """With no branch in its cache."""
        tutor = Tutor(engines, self.policy, self.settings.as_guest, Records(home()), self.warn, cache)
        await tutor.warm_up()
        return tutor


@dataclass(frozen=True)
class _Turns:
    """Every turn that one run takes."""

    bench: Bench
    engines: Engines
    plan: BenchPlan
    progress: "tqdm[NoReturn]"

    async def figures(self, tutor: Tutor, sign_in: SignIn) -> dict[str, Any]:
        # Just before the turns that it is held to, so that the device is in the same state for both.
        after_a_year = await self._after_a_year() if self.plan.history else None
        stolen, used = stolen_s(), time.process_time()
        spoken = await self._lesson(tutor, sign_in)
        stolen_share = (stolen_s() - stolen) / (time.process_time() - used)
        tapped, paused_share = await self._taps()
        yields_ms = [round(1000 * each) for each in self.engines.scheduler.yielded_in_s]
        return {
            **dict(summary.loop_of([*spoken, *tapped])),
            **summary.workload(spoken),
            "minutes": round((spoken[-1].at_s - spoken[0].at_s) / 60, 1),
            "plain_loop": await self._changed(plain_loop) if self.plan.plain_loop else None,
            "without": {str(part): await self._changed(partial(without, part)) for part in self.plan.without},
            "after_a_year": after_a_year,
            "first_turns": summary.loop_of(spoken[: len(SPOKEN) * self.plan.turns_to_compare]),
            "thirds": list(summary.thirds(spoken)),
            "yield_ms": {"times": len(yields_ms), "most": max(yields_ms, default=0)},
            "paused_core_share": round(paused_share, 3),
            "stolen_share": round(stolen_share, 3),
            "samples": summary.samples([*spoken, *tapped]),
        }

    async def _lesson(self, tutor: Tutor, sign_in: SignIn) -> list[Measured]:
        plan, measured = self.plan, list[Measured]()
        questions = max(plan.turns * _MOST_QUESTIONS_A_TURN, round(plan.minutes * _MOST_QUESTIONS_A_MINUTE))
        async with SimulatedChild(tutor, lessons.sums(questions), self.bench.speech, sign_in) as child:
            while (beyond := len(measured) - len(SPOKEN) * plan.turns) < 0 or (
                measured[-1].at_s - measured[0].at_s < 60 * plan.minutes
            ):
                self.progress.total = plan.least_turns + max(beyond + len(SPOKEN), 0)
                measured += [await self._take(child, kind) for kind in SPOKEN]
                if plan.minutes:
                    measured[-1] = replace(measured[-1], yardstick_ms=await yardstick_ms(self.engines))
        return measured

    async def _after_a_year(self) -> Loop:
        with bench_storage(self.bench.settings, self.bench.warn) as old:
            self.progress.set_description("Storing a year of lessons")
            old.teach(all_lessons(self.bench.warn).values())
            old.fill_the_cache()
            self.progress.set_description(_TAKING_TURNS)
            return await self._first_turns(await self.bench.tutor(self.engines, old.cache), old.sign_in, None)

    async def _taps(self) -> tuple[list[Measured], float]:
        lesson = lessons.with_choices(lessons.sums(self.plan.taps))
        with bench_storage(self.bench.settings, self.bench.warn) as new:
            tutor = await self.bench.tutor(self.engines, new.cache)
            async with SimulatedChild(tutor, lesson, self.bench.speech, new.sign_in) as child:
                tapped = [await self._take(child, "taps") for _ in range(self.plan.taps)]
                return tapped, await child.core_share_while_paused()

    async def _changed(self, change: Callable[[Harness], Harness]) -> Loop:
        tutor = await self.bench.tutor(self.engines)
        return await self._first_turns(tutor, None, change(tutor.harness()))

    async def _first_turns(self, tutor: Tutor, sign_in: SignIn | None, harness: Harness | None) -> Loop:
        turns, speech = self.plan.turns_to_compare, self.bench.speech
        async with SimulatedChild(tutor, lessons.sums(turns), speech, sign_in, harness=harness) as child:
            return summary.loop_of([await self._take(child, kind) for kind in SPOKEN * turns])

    async def _take(self, child: SimulatedChild, kind: TurnKind) -> Measured:
        measured = await child.take_a_turn(kind)
        self.progress.update()
        return measured
