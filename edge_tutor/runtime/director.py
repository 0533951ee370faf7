"""Gets the verdict on a turn and decides the move. Nothing can be performed without one."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from edge_tutor.actions import lines, moves
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.vocabulary import Say
from edge_tutor.log.events import ChildSpoke, ChildTapped, Judged, Paused
from edge_tutor.problem import Problem
from edge_tutor.runtime.turn import Turn
from edge_tutor.safety.classifier import Classifier, Verdict, as_asked
from edge_tutor.safety.policy import Policy, Record
from edge_tutor.safety.records import Records
from edge_tutor.scheduler import Lane, Priority, Scheduler
from edge_tutor.settings import Mode
from edge_tutor.speech.answers import guess_in
from edge_tutor.speech.hearing import Hearing
from edge_tutor.teaching.question import Question

_VERDICT_DEADLINE_S = 3.0


@dataclass(frozen=True)
class Director:
    classifier: Classifier
    scheduler: Scheduler
    policy: Policy
    mode: Mode
    records: Records
    warn: Callable[[str], None]

    async def expect(self, question: Question) -> None:
        work = partial(self.classifier.expect, as_asked(question))
        await self.scheduler.submit(Lane.SAFETY, Priority.AHEAD, work)

    async def decide(self, turn: Turn) -> Move:
        move = await self._move(turn)
        turn.log.append(*move.facts)
        return move

    async def _move(self, turn: Turn) -> Move:
        script, hearing = turn.script, turn.hearing
        verdict = await self._judge(turn, hearing) if hearing and hearing.text else None
        if hearing and verdict and verdict.category:
            return self._flagged(turn, verdict.category, hearing)
        if isinstance(turn.cue, ChildTapped):
            return moves.tap(script, turn.cue)
        if turn.cue != "speech":
            return moves.begin(script) if turn.cue == "begin" else moves.silence(script)
        # Words that could not be judged may have been a disclosure, so the child is asked for them again.
        if not hearing or not verdict or verdict.level == "failed":
            return moves.not_heard(script)
        if hearing.attempt:
            return moves.answer(script, hearing.attempt)
        if not hearing.is_clear and verdict.intent in (None, "story_about_self", "curious_question"):
            return moves.not_heard(script)
        may_be_repeated = verdict.level == "safe" and hearing.is_clear
        if may_be_repeated and not verdict.intent and (guess := guess_in(hearing.text, script.asking)):
            return moves.answer(script, guess)
        return moves.remark(script, verdict.intent, hearing.text if may_be_repeated else None)

    async def _judge(self, turn: Turn, hearing: Hearing) -> Verdict:
        work = partial(self.classifier.judge, as_asked(turn.script.asking), hearing.text)
        try:
            async with asyncio.timeout(_VERDICT_DEADLINE_S):
                verdict = await self.scheduler.submit(Lane.SAFETY, Priority.HEARING, work)
        except Exception as error:
            cause = "was too slow" if isinstance(error, TimeoutError) else f"failed ({error})"
            self.warn(
                f"The safety check {cause}, so speech went unanswered. Close other programs, or restart."
            )
            verdict = Verdict("failed")
        turn.mark("verdict")
        text = hearing.text if verdict.level == "safe" else None
        is_private = verdict.category and self._is_private(verdict.category)
        turn.log.append(
            ChildSpoke(text=text, confidence=round(hearing.confidence, 3), intent=verdict.intent),
            Judged(level=verdict.level, category=None if is_private else verdict.category),
        )
        return verdict

    def _is_private(self, category: str) -> bool:
        return self.mode != "guest" and self.policy.response(category, self.mode).record in (
            "restricted",
            "nothing",
        )

    def _flagged(self, turn: Turn, category: str, hearing: Hearing) -> Move:
        script, response = turn.script, self.policy.response(category, self.mode)
        turn.protected = True
        turn.when_committed(partial(self._keep, response.record, category, hearing.text))
        reply = [Beat(line) for line in response.reply]
        if response.then == "call a grown-up":
            return Move([Paused(needs_grown_up=True)], reply)
        carries_on = response.then == "carry on"
        fallback = Say(text=script.pick(lines.BACK_TO_WORK if carries_on else lines.NO_HURRY))
        brief = Brief(response.guidance, script.limits(), fallback) if response.guidance else None
        return Move([], reply, brief, script.ask_again() if carries_on else [script.say(lines.CARRY_ON)])

    def _keep(self, record: Record, category: str, heard: str) -> None:
        try:
            self.records.keep(record, category, heard)
        except Problem as problem:
            self.warn(str(problem))
