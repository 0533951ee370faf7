"""Each stage's compute alone: no waiting for silence, no cache, and nothing else running."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import aclosing, contextmanager

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.bench.ablation import plain_loop
from edge_tutor.bench.lessons import sums
from edge_tutor.bench.speech import ChildSpeech, SpokenClip
from edge_tutor.dialogue import moves
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.log.events import QuestionOpened
from edge_tutor.models.engines import Engines
from edge_tutor.reports.probe import heard_in
from edge_tutor.reports.rerun import NoDeadline
from edge_tutor.reports.timing import TurnKind, TurnStage
from edge_tutor.safety.classifier import as_asked
from edge_tutor.scheduler import Priority
from edge_tutor.session.tutor import Tutor
from edge_tutor.teaching.grading import Attempt
from edge_tutor.tts.speakable import speakable


class _Stopwatch:
    def __init__(self, tutor: Tutor, speed: float) -> None:
        self._engines, self._harness, self._speed = tutor.engines, plain_loop(tutor.harness()), speed
        self._context = LessonContext(sums(1), [QuestionOpened(item=0, text="")], seed=0)
        self.times_ms: dict[TurnStage, list[float]] = defaultdict(list)

    async def time_a_turn(self, said: SpokenClip) -> None:
        engines, context, question = self._engines, self._context, self._context.asking
        stt, voice, submit = engines.stt, engines.voice, engines.scheduler.submit
        assert stt and voice
        await self._harness.speculator.gate.expect(question)
        with self._timing("recognition"):
            heard = await submit(Priority.HEARING, lambda: heard_in(said.samples, question, stt))
        classifier, asked = engines.classifier, as_asked(question)
        with self._timing("verdict"):
            verdict = await submit(Priority.HEARING, lambda: classifier.judge(asked, heard.text))
        mirror = None
        if said.means is None:
            if classifier.encoders.deeper:
                with self._timing("deeper_check"):
                    await submit(Priority.HEARING, lambda: classifier.look_deeper(asked, heard.text, verdict))
            move = moves.remark(context, None, heard.text)
            with self._timing("eager_line"):
                mirror = await self._harness.eager.reflect(heard.text, verdict.topics, context.limits())
        else:
            move = moves.answer(context, Attempt(str(said.means)))
        if move.brief:
            actions = self._harness.converser.actions(move.brief, lambda _: None, NoDeadline())
            with self._timing("first_action"):
                async with aclosing(actions):
                    await anext(actions)
        opening = speakable(mirror.line if mirror else move.opening[0].text)
        with self._timing("synthesis"):
            await submit(Priority.SPEAKING, lambda: voice.speak(opening, self._speed))

    @contextmanager
    def _timing(self, stage: TurnStage) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.times_ms[stage].append(1000 * (time.perf_counter() - began))


async def yardstick_ms(engines: Engines) -> float:
    """One pass of the recogniser over silence: work that nothing in a lesson can add to."""
    stt, silence = engines.stt, np.zeros(HEARING_RATE, np.float32)
    assert stt

    def timed() -> float:
        began = time.perf_counter()
        stt.transcribe(silence)
        return round(1000 * (time.perf_counter() - began))

    return await engines.scheduler.submit(Priority.HEARING, timed)


async def bare_times(
    tutor: Tutor, speech: ChildSpeech, turns: int, speed: float
) -> dict[TurnKind, dict[TurnStage, float]]:
    """Medians, in ms."""
    clips: dict[TurnKind, list[SpokenClip]] = {"answers": speech.answers, "talk": speech.talk}
    medians: dict[TurnKind, dict[TurnStage, float]] = {}
    for kind, every in clips.items():
        stopwatch = _Stopwatch(tutor, speed)
        for said in random.Random(0).sample(every, min(turns, len(every))):
            await stopwatch.time_a_turn(said)
        medians[kind] = {stage: round(statistics.median(ms)) for stage, ms in stopwatch.times_ms.items()}
    return medians
