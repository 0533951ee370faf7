"""One run of the benchmark, from loading the models to the figures."""

import gc
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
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
                    figures = await self._turns(engines, tutor, new.sign_in, plan, progress)
            bare = await bare_times(
                engines,
                await self.tutor(engines),
                self.speech,
                plan.turns_to_compare,
                self.settings.voice_speed,
            )
        finally:
            await engines.close()
        return Run(**figures, bare_ms=bare, peak_rss_mb=peak_rss_mb(), ready_s=ready_s, device=device)

    async def tutor(self, engines: Engines, cache: Cache | None = None) -> Tutor:
        """With no branch in its cache."""
        tutor = Tutor(engines, self.policy, self.settings.as_guest, Records(home()), self.warn, cache)
        await tutor.warm_up()
        return tutor

    async def _turns(
        self, engines: Engines, tutor: Tutor, sign_in: SignIn, plan: BenchPlan, progress: "tqdm[NoReturn]"
    ) -> dict[str, Any]:
        # Just before the turns that it is held to, so that the device is in the same state for both.
        after_a_year = await self._after_a_year(engines, plan, progress) if plan.history else None
        stolen, used = stolen_s(), time.process_time()
        spoken = await self._lesson(engines, tutor, sign_in, plan, progress)
        stolen_share = (stolen_s() - stolen) / (time.process_time() - used)
        tapped, paused_share = await self._taps(engines, plan, progress)
        yields_ms = [round(1000 * each) for each in engines.scheduler.yielded_in_s]
        return {
            **dict(summary.loop_of([*spoken, *tapped])),
            **summary.workload(spoken),
            "minutes": round((spoken[-1].at_s - spoken[0].at_s) / 60, 1),
            "plain_loop": await self._instead(None, engines, plan, progress) if plan.plain_loop else None,
            "without": {str(p): await self._instead(p, engines, plan, progress) for p in plan.without},
            "after_a_year": after_a_year,
            "first_turns": summary.loop_of(spoken[: len(SPOKEN) * plan.turns_to_compare]),
            "thirds": summary.thirds(spoken),
            "yield_ms": {"times": len(yields_ms), "most": max(yields_ms, default=0)},
            "paused_core_share": round(paused_share, 3),
            "stolen_share": round(stolen_share, 3),
            "samples": summary.samples([*spoken, *tapped]),
        }

    async def _lesson(
        self, engines: Engines, tutor: Tutor, sign_in: SignIn, plan: BenchPlan, progress: "tqdm[NoReturn]"
    ) -> list[Measured]:
        questions = max(plan.turns * _MOST_QUESTIONS_A_TURN, round(plan.minutes * _MOST_QUESTIONS_A_MINUTE))
        lesson = lessons.sums(questions)
        measured: list[Measured] = []
        async with SimulatedChild(tutor, lesson, self.speech, sign_in).in_the_room() as child:
            while (beyond := len(measured) - len(SPOKEN) * plan.turns) < 0 or (
                measured[-1].at_s - measured[0].at_s < 60 * plan.minutes
            ):
                progress.total = plan.least_turns + max(beyond + len(SPOKEN), 0)
                measured += await _taken(child, SPOKEN, progress)
                if plan.minutes:
                    measured[-1] = replace(measured[-1], yardstick_ms=await yardstick_ms(engines))
        return measured

    async def _after_a_year(self, engines: Engines, plan: BenchPlan, progress: "tqdm[NoReturn]") -> Loop:
        with bench_storage(self.settings, self.warn) as old:
            progress.set_description("Storing a year of lessons")
            old.teach(all_lessons(self.warn).values())
            old.fill_the_cache()
            progress.set_description(_TAKING_TURNS)
            tutor, turns = await self.tutor(engines, old.cache), plan.turns_to_compare
            async with SimulatedChild(
                tutor, lessons.sums(turns), self.speech, old.sign_in
            ).in_the_room() as child:
                return summary.loop_of(await _taken(child, SPOKEN * turns, progress))

    async def _taps(
        self, engines: Engines, plan: BenchPlan, progress: "tqdm[NoReturn]"
    ) -> tuple[list[Measured], float]:
        lesson, kinds = lessons.with_choices(lessons.sums(plan.taps)), list[TurnKind](["taps"]) * plan.taps
        with bench_storage(self.settings, self.warn) as new:
            tutor = await self.tutor(engines, new.cache)
            async with SimulatedChild(tutor, lesson, self.speech, new.sign_in).in_the_room() as child:
                return await _taken(child, kinds, progress), await child.core_share_while_paused()

    async def _instead(
        self, left_out: Part | None, engines: Engines, plan: BenchPlan, progress: "tqdm[NoReturn]"
    ) -> Loop:
        """With nothing named, the plain loop."""
        tutor, turns = await self.tutor(engines), plan.turns_to_compare
        harness = without(left_out, tutor.harness()) if left_out else plain_loop(tutor.harness())
        async with SimulatedChild(
            tutor, lessons.sums(turns), self.speech, harness=harness
        ).in_the_room() as child:
            return summary.loop_of(await _taken(child, SPOKEN * turns, progress))


async def _taken(
    child: SimulatedChild, kinds: Sequence[TurnKind], progress: "tqdm[NoReturn]"
) -> list[Measured]:
    measured = []
    for kind in kinds:
        measured.append(await child.take_a_turn(kind))
        progress.update()
    return measured
