"""Gets the verdict on a turn and decides the move. Nothing can be performed without one."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from edge_tutor.actions import lines, moves, unheard
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.vocabulary import Say
from edge_tutor.english import words
from edge_tutor.log.events import ChildSpoke, ChildTapped, Judged, Paused, SetAside
from edge_tutor.problem import Problem
from edge_tutor.runtime.ignoring import is_ignored
from edge_tutor.runtime.meaning import Meaning, Remark, TooClose, meaning_of
from edge_tutor.runtime.turn import Flag, Turn
from edge_tutor.safety.classifier import Classifier, Verdict, as_asked
from edge_tutor.safety.policy import Policy
from edge_tutor.safety.records import Records
from edge_tutor.scheduler import Lane, Priority, Scheduler
from edge_tutor.settings import Mode
from edge_tutor.speech.hearing import Hearing
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.question import Question

_VERDICT_DEADLINE_S = 3.0
_PER_WORD_S = 0.06  # a long turn is read twice over, in windows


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
        turn.judged.set()
        turn.log.append(*move.facts)
        return move

    async def _move(self, turn: Turn) -> Move:
        script, hearing = turn.script, turn.hearing
        verdict = await self._judge(turn, hearing) if hearing and hearing.text else None
        if turn.flag:
            return self._flagged(turn, turn.flag)
        if isinstance(turn.cue, ChildTapped):
            return moves.tap(script, turn.cue)
        if turn.cue != "speech":
            return moves.begin(script) if turn.cue == "begin" else moves.silence(script)
        # Words that could not be judged may have been a disclosure, so the child is asked for them again.
        if not hearing or (verdict and verdict.level == "failed"):
            return unheard.not_heard(script)
        meaning = meaning_of(hearing, verdict, script.asking) if verdict and not hearing.is_noise else None
        return Move() if is_ignored(turn, hearing, meaning) else _to_speech(turn, hearing, meaning)

    async def _judge(self, turn: Turn, hearing: Hearing) -> Verdict:
        verdict = await self._verdict(as_asked(turn.script.asking), hearing.text)
        turn.mark("verdict")
        if verdict.category:
            turn.flag = self._flag(verdict.category, hearing.text)
        elif verdict.level == "safe" and (turn.flag or turn.script.progress.set_aside):
            # "He hit me... in the game" clears its own first part, but is not safe enough to repeat.
            turn.flag, verdict = None, replace(verdict, level="unsure")
        text = hearing.text if verdict.level == "safe" else None
        turn.log.append(ChildSpoke(text=text, confidence=round(hearing.confidence, 3), intent=verdict.intent))
        if not turn.flag:
            turn.log.append(Judged(level=verdict.level))
        return verdict

    async def _verdict(self, asked: str, text: str) -> Verdict:
        judging = self.scheduler.submit(
            Lane.SAFETY, Priority.HEARING, partial(self.classifier.judge, asked, text)
        )
        try:
            await asyncio.wait([judging], timeout=_VERDICT_DEADLINE_S + _PER_WORD_S * len(words(text)))
        except asyncio.CancelledError:
            judging.cancel()
            raise
        if not judging.done():
            self.warn("The safety check was too slow, so speech went unanswered. Close other programs.")
            judging.add_done_callback(partial(self._keep_late_flag, text))
        elif error := judging.exception():
            self.warn(f"The safety check failed ({error}), so speech went unanswered. Restart the tutor.")
        else:
            return judging.result()
        return Verdict("failed")

    def _keep_late_flag(self, text: str, judged: asyncio.Future[Verdict]) -> None:
        if not judged.cancelled() and not judged.exception() and (category := judged.result().category):
            self._flag(category, text).keep_record()

    def _flag(self, category: str, heard: str) -> Flag:
        def keep_record() -> None:
            try:
                self.records.keep(self.policy.response(category, self.mode).record, category, heard)
            except Problem as problem:
                self.warn(str(problem))

        return Flag(category, keep_record)

    def _flagged(self, turn: Turn, flag: Flag) -> Move:
        script, response = turn.script, self.policy.response(flag.category, self.mode)
        turn.when_committed(flag.keep_record)
        is_private = self.mode != "guest" and response.record in ("restricted", "nothing")
        judged = Judged(level="flag", category=None if is_private else flag.category)
        reply = [Beat(line, is_private=is_private) for line in response.reply]
        if response.then == "call a grown-up":
            return Move([judged, Paused(needs_grown_up=True)], reply)
        carries_on = response.then == "carry on"
        fallback = Say(text=script.pick(lines.BACK_TO_WORK if carries_on else lines.NO_HURRY))
        brief = Brief(response.guidance, script.limits(), fallback) if response.guidance else None
        if carries_on:
            return Move([judged], reply, brief, script.ask_again())
        return Move([judged, SetAside()], reply, brief, [script.say(lines.CARRY_ON)])


def _to_speech(turn: Turn, hearing: Hearing, meaning: Meaning) -> Move:
    script = turn.script
    match meaning:
        case Attempt():
            return moves.answer(script, meaning)
        case TooClose():
            return unheard.which(script, meaning.between)
        case Remark():
            return moves.remark(script, meaning.intent, meaning.repeatable)
    is_loud = bool(turn.utterance and turn.utterance.is_in_noise)
    return unheard.not_heard(script, hearing.confidence, by_button=turn.by_button, is_loud=is_loud)
