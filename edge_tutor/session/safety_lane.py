"""Takes all that is said in a lesson to a verdict. No tap or reply can cancel its tasks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from edge_tutor.log.trajectory import Trajectory
from edge_tutor.safeguarding.disclosures import Alert, Disclosures, Flag, Said
from edge_tutor.safety.classifier import Verdict, as_asked
from edge_tutor.safety.gate import SafetyGate
from edge_tutor.scheduler import Priority
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hearing import Hearing, typed
from edge_tutor.understanding.meaning import is_a_remark
from edge_tutor.understanding.paraphrase import ParaphraseModel

Recognise = Callable[[Priority, Callable[[], bool]], Awaitable[Hearing]]  # told whether it is overtaken

_RETRIES_AFTER_S = (1.0, 4.0, 10.0)
_REPLY_BEGINS_S = 0.3
_NOT_RECOGNISED = (
    "Something that a child said could not be recognised, so it had no safety check. "
    "Please check on them, and restart the tutor."
)
_NOT_JUDGED = "The safety check keeps failing, so nothing that a child says is checked. Restart the tutor."

_utterances = count()  # across lessons, since a flag can outlive its own
_logger = logging.getLogger(__name__)


@dataclass
class SpeechCheck:
    """One hearing of an utterance. Only the lane changes it; a turn waits for each result."""

    utterance: int
    question: Question
    began_at: float
    log_length: int
    telling: Flag | None
    first_parts: tuple[str, ...] = ()  # as the shorter hearings had it
    is_live: bool = True  # unlike a typed chat
    is_overtaken: bool = False  # the child went on, so a longer hearing will follow
    hearing: Hearing | None = None
    error: Exception | None = None  # the recogniser's
    verdict: Verdict | None = None  # the first, and then the last
    recognised: asyncio.Event = field(default_factory=asyncio.Event)
    first_judged: asyncio.Event = field(default_factory=asyncio.Event)
    settled: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self) -> str:
        """If the whole could not be made out, a first part that could is still judged."""
        own = self.hearing.text if self.hearing else ""
        return own or "".join(self.first_parts[-1:])


class SafetyLane:
    def __init__(
        self,
        gate: SafetyGate,
        disclosures: Disclosures,
        log: Trajectory,
        alert: Alert,
        paraphrases: ParaphraseModel | None = None,
    ) -> None:
        self.paraphrases = paraphrases
        self._gate, self.disclosures, self._log, self._alert = gate, disclosures, log, alert
        self.on_verdict: Callable[[], None] = lambda: None
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns: list[SpeechCheck] = []  # that are not settled, and the latest
        self._one_stray_at_a_time = asyncio.Lock()

    def check_turn(self, recognise: Recognise, question: Question, *, is_live: bool = True) -> None:
        """It is the rest of the latest, if that was overtaken."""
        latest = self._turns[-1] if self._turns else None
        check = self._new_check(question, latest if latest and latest.is_overtaken else None)
        check.is_live = is_live
        self._turns = [*(each for each in self._turns if not each.settled.is_set()), check]
        self._run(self._check(check, recognise, Priority.HEARING))

    def check_text(self, text: str, question: Question) -> None:
        async def as_typed(*_: object) -> Hearing:
            return typed(text, question, self.paraphrases)

        self.check_turn(as_typed, question, is_live=False)

    def check_stray(self, overhear: Callable[[Priority], Awaitable[Hearing]], question: Question) -> None:
        """No reply waits for it, so it gives way to those."""
        check = self._new_check(question, None)

        async def in_order() -> None:
            async with self._one_stray_at_a_time:
                await self._check(check, lambda priority, _: overhear(priority), Priority.OVERHEARING)

        self._run(in_order())

    def alert(self, text: str) -> None:
        self._alert(text, self.disclosures.who.child)

    def overtake(self) -> None:
        if self._turns:
            self._turns[-1].is_overtaken = True

    @property
    def latest(self) -> SpeechCheck:
        return self._turns[-1]

    async def owed_flag(self) -> Flag | None:
        """Once every turn's speech has its verdict."""
        for check in self._turns:
            await check.settled.wait()
        return self.disclosures.owed

    async def finished(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _new_check(self, question: Question, first_part: SpeechCheck | None) -> SpeechCheck:
        if first_part:
            began = first_part.began_at, first_part.log_length, first_part.telling
            parts = tuple(dict.fromkeys(filter(None, (*first_part.first_parts, first_part.text))))
            return SpeechCheck(first_part.utterance, question, *began, parts)
        at = asyncio.get_running_loop().time()
        return SpeechCheck(next(_utterances), question, at, len(self._log), self.disclosures.telling)

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _check(self, check: SpeechCheck, recognise: Recognise, priority: Priority) -> None:
        try:
            is_done = await self._try(check, recognise, priority)
        finally:
            for step in (check.recognised, check.first_judged, check.settled):
                step.set()
        if not is_done:
            self._run(self._retry(check, recognise))

    async def _retry(self, failed: SpeechCheck, recognise: Recognise) -> None:
        check = self._new_check(failed.question, failed)
        check.hearing = failed.hearing
        for wait_s in _RETRIES_AFTER_S:
            await asyncio.sleep(wait_s)
            if await self._try(check, recognise, Priority.OVERHEARING):
                return
        self.alert(_NOT_JUDGED if check.hearing else _NOT_RECOGNISED)
        if check.hearing and (said := _said(check)).is_remark:
            self.disclosures.keep_unchecked(said)

    async def _try(self, check: SpeechCheck, recognise: Recognise, priority: Priority) -> bool:
        """Returns False if an engine failed."""
        try:
            check.hearing = check.hearing or await recognise(priority, lambda: check.is_overtaken)
        except Exception as error:
            _logger.debug("Recognition failed", exc_info=True)
            check.error = error
        check.recognised.set()
        if check.is_overtaken:
            return True
        if check.text:
            await self._judge(check, priority)
        return bool(check.hearing) and not (check.verdict and check.verdict.level == "failed")

    async def _judge(self, check: SpeechCheck, priority: Priority) -> None:
        said, question = _said(check), check.question
        before = [each.text for each in self.disclosures.before(said)] if said.is_remark else []
        verdict = await self._gate.first_verdict(question, said.text, priority)
        lacks_context = bool(before) and verdict.level in ("safe", "unsure")
        is_hurried = check.is_live and priority is Priority.HEARING and not self.disclosures.owed
        if lacks_context and (verdict.needs_context or not is_hurried):
            verdict = await self._gate.verdict_after(question, before, said.text, verdict, priority)
            lacks_context = False
        check.verdict = verdict
        if verdict.level == "unsure" and not check.is_overtaken:
            check.first_judged.set()
            verdict = await self._gate.deeper_verdict(question, said.text, verdict, priority)
        if verdict.level == "flag" or not (check.is_overtaken or verdict.level == "failed"):
            check.verdict = self.disclosures.settle(said, verdict, check.telling)
            self.on_verdict()
            if lacks_context and verdict.level != "flag":
                self._run(self._judge_in_context(check, before, verdict))

    async def _judge_in_context(self, check: SpeechCheck, before: list[str], alone: Verdict) -> None:
        """A plainly harmless remark gets its reply at once, so any flag from this is a late one."""
        said, question, priority = _said(check), check.question, Priority.OVERHEARING
        await asyncio.sleep(_REPLY_BEGINS_S)  # or it would hold up the first line's synthesis
        if check.is_overtaken:
            return
        for wait_s in (*_RETRIES_AFTER_S, 0):
            verdict = await self._gate.verdict_after(question, before, said.text, alone, priority)
            if verdict.level != "failed":
                break
            await asyncio.sleep(wait_s)
        if verdict.telling:
            verdict = await self._gate.deeper_verdict(question, said.text, verdict, priority)
        if verdict.level == "flag":
            self.disclosures.settle(said, verdict, check.telling)
            self.on_verdict()


def _said(check: SpeechCheck) -> Said:
    hearing, question = check.hearing, check.question
    is_remark = not (hearing and hearing.text) or is_a_remark(hearing, question)
    place = check.began_at, check.log_length
    return Said(check.utterance, check.text, as_asked(question), is_remark, *place, check.first_parts)
