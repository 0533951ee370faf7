"""Each stage's compute alone: no waiting for silence, no cache, and nothing else running."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from functools import partial

import numpy as np

from edge_tutor.actions import moves
from edge_tutor.actions.script import Script
from edge_tutor.bench.lessons import sums
from edge_tutor.bench.speech import Speech, Utterance
from edge_tutor.log.events import QuestionOpened
from edge_tutor.runtime.probe import heard_in
from edge_tutor.runtime.tutor import Engines, Tutor
from edge_tutor.safety.classifier import as_asked
from edge_tutor.scheduler import Priority
from edge_tutor.sound import HEARING_RATE
from edge_tutor.speech.speakable import speakable
from edge_tutor.teaching.grading import Attempt
from edge_tutor.timing.stages import Kind, Stage


class _NeverWaiting:
    def is_due(self) -> bool:
        return False

    def is_overdue(self) -> bool:
        return False


class _Stopwatch:
    def __init__(self, engines: Engines, tutor: Tutor) -> None:
        self._engines, self._tutor = engines, tutor
        self._script = Script(sums(1), [QuestionOpened(item=0, text="")], seed=0)
        self.times_ms: dict[Stage, list[float]] = defaultdict(list)

    async def time_a_turn(self, said: Utterance) -> None:
        engines, script, question = self._engines, self._script, self._script.asking
        recogniser, voice, submit = engines.recogniser, engines.voice, engines.scheduler.submit
        assert recogniser and voice
        await self._tutor.harness.director.guard.expect(question)
        with self._timing("recognition"):
            heard = await submit(Priority.HEARING, lambda: heard_in(said.samples, question, recogniser))
        with self._timing("verdict"):
            verdict = await submit(
                Priority.HEARING, lambda: engines.classifier.judge(as_asked(question), heard.text)
            )
        mirror = None
        if said.means is None:
            if engines.classifier.encoders.deeper:
                deeper = partial(engines.classifier.look_deeper, as_asked(question), heard.text, verdict)
                with self._timing("deeper_check"):
                    await submit(Priority.HEARING, deeper)
            move = moves.remark(script, None, heard.text)
            with self._timing("eager_line"):
                mirror = await self._tutor.harness.eager.reflect(heard.text, verdict.topics, script.limits())
        else:
            move = moves.answer(script, Attempt(str(said.means)))
        if move.brief:
            actions = self._tutor.plain_loop.converser.actions(move.brief, lambda _: None, _NeverWaiting())
            with self._timing("first_action"):
                async with aclosing(actions):
                    await anext(actions)
        opening = speakable(mirror.line if mirror else move.opening[0].text)
        with self._timing("synthesis"):
            await submit(Priority.SPEAKING, lambda: voice.speak(opening))

    @contextmanager
    def _timing(self, stage: Stage) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.times_ms[stage].append(1000 * (time.perf_counter() - began))


async def yardstick_ms(engines: Engines) -> float:
    """One pass of the recogniser over silence: work that nothing in a lesson can add to."""
    recogniser, silence = engines.recogniser, np.zeros(HEARING_RATE, np.float32)
    assert recogniser

    def timed() -> float:
        began = time.perf_counter()
        recogniser.recognise(silence)
        return round(1000 * (time.perf_counter() - began))

    return await engines.scheduler.submit(Priority.HEARING, timed)


async def bare_times(
    engines: Engines, tutor: Tutor, speech: Speech, turns: int
) -> dict[Kind, dict[Stage, float]]:
    """Medians, in ms."""
    clips: dict[Kind, list[Utterance]] = {"answers": speech.answers, "talk": speech.talk}
    medians: dict[Kind, dict[Stage, float]] = {}
    for kind, every in clips.items():
        stopwatch = _Stopwatch(engines, tutor)
        for said in random.Random(0).sample(every, min(turns, len(every))):
            await stopwatch.time_a_turn(said)
        medians[kind] = {stage: round(statistics.median(ms)) for stage, ms in stopwatch.times_ms.items()}
    return medians
