"""Gets the safety verdict on a turn, in one or two steps, and keeps the record of a flag."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import cast

from edge_tutor.english import words
from edge_tutor.problem import Problem
from edge_tutor.runtime.turn import Flag, Turn
from edge_tutor.safety.classifier import Classifier, Verdict, as_asked
from edge_tutor.safety.policy import CATEGORIES, PRIVATE, Policy, Record, Response
from edge_tutor.safety.records import Records
from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.settings import Mode
from edge_tutor.teaching.question import Question

_DEADLINE_S = 3.0  # for each step
_PER_WORD_S = 0.06  # a long turn is read twice over, in windows
_FIRST, _DEEPER = "The safety check", "The deeper safety check"


@dataclass(frozen=True)
class Guard:
    classifier: Classifier
    scheduler: Scheduler
    policy: Policy
    mode: Mode
    records: Records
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

    async def first_verdict(self, turn: Turn, text: str) -> Verdict:
        work = partial(self.classifier.judge, as_asked(turn.script.asking), text)
        verdict = self.foreseen(turn.script.asking, text) or await self._in_time(_FIRST, work, turn, text)
        turn.mark("verdict")
        return verdict or Verdict("failed")

    async def deeper_verdict(self, turn: Turn, text: str, first: Verdict) -> Verdict:
        work = partial(self.classifier.look_deeper, as_asked(turn.script.asking), text, first)
        verdict = await self._in_time(_DEEPER, work, turn, text, is_settled=first.alone().level == "flag")
        turn.mark("deeper_verdict")
        return verdict or first.alone()

    def settle(self, turn: Turn, text: str, verdict: Verdict) -> Verdict:
        """Raises or clears the turn's flag."""
        is_still_telling = turn.script.progress.set_aside
        if verdict.category and not (is_still_telling and self.response(verdict.category).then == "carry on"):
            turn.flag = self._flag(turn, verdict.category, text)
        elif (is_still_telling and verdict.level != "failed") or (verdict.level == "safe" and turn.flag):
            # "He hit me... in the game" clears its own first part, but is not safe enough to repeat.
            turn.flag = None if verdict.level == "safe" else turn.flag
            return replace(verdict, level="unsure", category=None)
        return verdict

    def add_to_record(self, turn: Turn, text: str) -> None:
        """What a child goes on to say after a flag may matter more than what raised it."""
        with self._saving():
            self.records.add_to_latest(cast(Record, turn.script.progress.set_aside), text)

    async def _in_time(
        self, check: str, work: Callable[[], Verdict], turn: Turn, text: str, *, is_settled: bool = False
    ) -> Verdict | None:
        """A flag that comes too late for the reply is still recorded, unless one `is_settled` without it."""

        def keep_late_flag(judged: asyncio.Future[Verdict]) -> None:
            if not judged.cancelled() and not judged.exception() and (category := judged.result().category):
                (flag := self._flag(turn, category, text)).keep_record()
                if flag.response.then == "call a grown-up":
                    self.warn(
                        "The child may need help now, and the tutor has not said so. Please check on them."
                    )

        judging = self.scheduler.submit(Priority.HEARING, work)
        try:
            await asyncio.wait([judging], timeout=_DEADLINE_S + _PER_WORD_S * len(words(text)))
        except asyncio.CancelledError:
            # Before the reply has begun, the words are judged again with whatever the child adds.
            judging.add_done_callback(keep_late_flag) if turn.log.committed else judging.cancel()
            raise
        if not judging.done():
            self.warn(f"{check} was too slow, so a remark got a set reply. Close other programs.")
            judging.cancel() if is_settled else judging.add_done_callback(keep_late_flag)
        elif error := judging.exception():
            self.warn(f"{check} failed ({error}), so a remark got a set reply. Restart the tutor.")
        else:
            return judging.result()
        return None

    def _flag(self, turn: Turn, category: str, heard: str) -> Flag:
        """As grave as any earlier part of the turn, and as private as any earlier part of the telling."""
        records = [self.response(category).record, turn.script.progress.set_aside]
        if turn.flag:
            category = min(category, turn.flag.category, key=CATEGORIES.index)
            records += [turn.flag.response.record]
        response = self.response(category)
        record = next((each for each in PRIVATE if each in records), response.record)

        def keep_record() -> None:
            with self._saving():
                asked, is_urgent = as_asked(turn.script.asking), response.then == "call a grown-up"
                self.records.keep(record, category, heard, asked, urgent=is_urgent)

        return Flag(category, response.model_copy(update={"record": record}), keep_record)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.warn(f"A safety note could not be saved. Please check on this child. {problem}")
