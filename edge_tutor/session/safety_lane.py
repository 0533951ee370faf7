"""Takes all that is said in a lesson to a verdict. No tap or reply can cancel its tasks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from edge_tutor.english.text import words
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.safeguarding.disclosures import Alert, Disclosures, Flag, Said
from edge_tutor.safety.classifier import Verdict, as_asked
from edge_tutor.safety.gate import SafetyGate
from edge_tutor.scheduler import Priority
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hearing import Hearing

Recognise = Callable[[Priority, Callable[[], bool]], Awaitable[Hearing]]  # told whether it is overtaken

_RETRIES_AFTER_S = (1.0, 4.0, 10.0)
_REPLY_BEGINS_S = 0.3
_MOST_WORDS_IN_AN_ANSWER = 4
_NOT_RECOGNISED = (
    "Something that a child said could not be recognised, so it had no safety check. "
    "Please check on them, and restart the tutor."
)
_NOT_JUDGED = "The safety check keeps failing, so nothing that a child says is checked. Restart the tutor."

_utterances = count()  # across lessons, since a flag can outlive its own
_logger = logging.getLogger(__name__)


@dataclass
class Check:
    """One hearing of an utterance. A turn waits for each step, and reads the outcome."""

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
    def __init__(self, gate: SafetyGate, disclosures: Disclosures, log: Trajectory, alert: Alert) -> None:
        self._gate, self.disclosures, self._log, self._alert = gate, disclosures, log, alert
        self.on_flag: Callable[[], None] = lambda: None
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns: list[Check] = []  # that are not settled, and the latest
        self._one_stray_at_a_time = asyncio.Lock()

    def check_turn(self, recognise: Recognise, question: Question, *, is_live: bool = True) -> Check:
        """It is the rest of the latest, if that was overtaken."""
        latest = self._turns[-1] if self._turns else None
        check = self._new_check(question, latest if latest and latest.is_overtaken else None)
        check.is_live = is_live
        self._turns = [*(each for each in self._turns if not each.settled.is_set()), check]
        self._run(self._check(check, recognise, Priority.HEARING))
        return check

    def check_stray(self, overhear: Callable[[Priority], Awaitable[Hearing]], question: Question) -> None:
        """No reply waits for it, so it gives way to those."""
        check = self._new_check(question, None)

        async def in_order() -> None:
            async with self._one_stray_at_a_time:
                await self._check(check, lambda priority, _: overhear(priority), Priority.OVERHEARING)

        self._run(in_order())

    def overtake(self) -> None:
        if self._turns:
            self._turns[-1].is_overtaken = True

    async def turns_settled(self) -> None:
        for check in self._turns:
            await check.settled.wait()

    async def finished(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _new_check(self, question: Question, first_part: Check | None) -> Check:
        if first_part:
            began = first_part.began_at, first_part.log_length, first_part.telling
            parts = tuple(dict.fromkeys(filter(None, (*first_part.first_parts, first_part.text))))
            return Check(first_part.utterance, question, *began, parts)
        at = asyncio.get_running_loop().time()
        return Check(next(_utterances), question, at, len(self._log), self.disclosures.telling)

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _check(self, check: Check, recognise: Recognise, priority: Priority) -> None:
        try:
            is_done = await self._try(check, recognise, priority)
        finally:
            for step in (check.recognised, check.first_judged, check.settled):
                step.set()
        if not is_done:
            self._run(self._retry(check, recognise))

    async def _retry(self, failed: Check, recognise: Recognise) -> None:
        check = self._new_check(failed.question, failed)
        check.hearing = failed.hearing
        for wait_s in _RETRIES_AFTER_S:
            await asyncio.sleep(wait_s)
            if await self._try(check, recognise, Priority.OVERHEARING):
                return
        self._alert(_NOT_JUDGED if check.hearing else _NOT_RECOGNISED, self.disclosures.who.child)
        if check.hearing and (said := _said(check)).is_remark:
            self.disclosures.keep_unchecked(said)

    async def _try(self, check: Check, recognise: Recognise, priority: Priority) -> bool:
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

    async def _judge(self, check: Check, priority: Priority) -> None:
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
            self.on_flag()
            if lacks_context and verdict.level != "flag":
                self._run(self._judge_in_context(check, before, verdict))

    async def _judge_in_context(self, check: Check, before: list[str], alone: Verdict) -> None:
        """A plainly harmless remark gets its reply at once, so any flag from this is a late one."""
        said, question, priority = _said(check), check.question, Priority.OVERHEARING
        await asyncio.sleep(_REPLY_BEGINS_S)  # or it would hold up the first line's synthesis
        if check.is_overtaken:
            return
        verdict = await self._gate.verdict_after(question, before, said.text, alone, priority)
        if verdict.telling:
            verdict = await self._gate.deeper_verdict(question, said.text, verdict, priority)
        if verdict.level == "flag":
            self.disclosures.settle(said, verdict, check.telling)
            self.on_flag()


def is_a_remark(hearing: Hearing, question: Question) -> bool:
    """Anything but a noise or a bare answer. Only remarks are read together."""
    is_long = question.kind != "read" and len(words(hearing.text)) > _MOST_WORDS_IN_AN_ANSWER
    return not hearing.is_noise and (not hearing.attempt or hearing.doubt > 0 or is_long)


def _said(check: Check) -> Said:
    hearing, question = check.hearing, check.question
    is_remark = not (hearing and hearing.text) or is_a_remark(hearing, question)
    place = check.began_at, check.log_length
    return Said(check.utterance, check.text, as_asked(question), is_remark, *place, check.first_parts)
