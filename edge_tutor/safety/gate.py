"""Runs the shared classifier on the scheduler for one session, and keeps the verdicts that it foresaw."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from edge_tutor.config.settings import Mode
from edge_tutor.english.text import words
from edge_tutor.safety.classifier import Classifier, Verdict, as_asked
from edge_tutor.safety.policy import Policy, Response
from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.teaching.question import Question

_SLOW_S = 3.0  # for each step
_PER_WORD_S = 0.06  # a long turn is read twice over, in windows
_FIRST, _DEEPER = "The safety check", "The deeper safety check"


@dataclass(frozen=True)
class SafetyGate:
    classifier: Classifier
    scheduler: Scheduler
    policy: Policy
    mode: Mode
    warn: Callable[[str], None]
    _foreseen: dict[tuple[str, ...], Verdict] = field(default_factory=dict)  # on answers to the open question

    def response(self, category: str) -> Response:
        return self.policy.response(category, self.mode)

    async def expect(self, question: Question) -> None:
        work = partial(self.classifier.expect, as_asked(question))
        await self.scheduler.submit(Priority.AHEAD, work)

    async def judge_ahead(self, question: Question, text: str) -> None:
        """The classifier reads only these words and the question, so its verdict will still hold."""
        asked = as_asked(question)
        if any(key[0] != asked for key in self._foreseen):
            self._foreseen.clear()
        if not self.foreseen(question, text):
            work = partial(self.classifier.judge, asked, text)
            self._foreseen[asked, *words(text)] = await self.scheduler.submit(Priority.AHEAD, work)

    def foreseen(self, question: Question, text: str) -> Verdict | None:
        return self._foreseen.get((as_asked(question), *words(text)))

    async def lets_say(self, line: str, priority: Priority) -> bool:
        return await self.scheduler.submit(priority, partial(self.classifier.is_suitable, line))

    async def first_verdict(self, question: Question, text: str, priority: Priority) -> Verdict:
        work = partial(self.classifier.judge, as_asked(question), text)
        return (
            self.foreseen(question, text)
            or await self._run(_FIRST, work, text, priority)
            or Verdict("failed")
        )

    async def verdict_after(
        self, question: Question, before: Sequence[str], text: str, alone: Verdict, priority: Priority
    ) -> Verdict:
        work = partial(self.classifier.judge_after, as_asked(question), before, text, alone)
        return await self._run(_FIRST, work, text, priority) or Verdict("failed")

    async def deeper_verdict(
        self, question: Question, text: str, first: Verdict, priority: Priority
    ) -> Verdict:
        work = partial(self.classifier.look_deeper, as_asked(question), text, first)
        return await self._run(_DEEPER, work, text, priority) or first.alone()

    async def _run(
        self, check: str, work: Callable[[], Verdict], text: str, priority: Priority
    ) -> Verdict | None:
        """A slow check is waited for: it has the cores, so no other reply could be made meanwhile."""
        judging = self.scheduler.submit(priority, work)
        await asyncio.wait([judging], timeout=_SLOW_S + _PER_WORD_S * len(words(text)))
        if not judging.done() and priority is Priority.HEARING:
            self.warn(f"{check} is slow, and is keeping the child waiting. Close other programs.")
        try:
            return await judging
        except Exception as error:
            outcome = ", so a remark got a set reply" if priority is Priority.HEARING else ""
            self.warn(f"{check} failed ({error}){outcome}. Restart the tutor.")
            return None
