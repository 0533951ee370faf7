"""Decides the move for a turn, once it has its verdict. Nothing can be performed without one."""

import asyncio
import re
from collections.abc import AsyncGenerator
from dataclasses import dataclass, replace
from functools import partial

from edge_tutor.actions import lines, moves, unheard
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Move
from edge_tutor.english import words
from edge_tutor.log.events import ChildSpoke, ChildTapped, Judged, OffTheRecord
from edge_tutor.runtime.flagged import flagged, leaves_no_trace, refused
from edge_tutor.runtime.guard import Guard
from edge_tutor.runtime.ignoring import is_ignored
from edge_tutor.runtime.meaning import Meaning, Remark, TooClose, meaning_of
from edge_tutor.runtime.turn import Turn
from edge_tutor.safety.classifier import Verdict
from edge_tutor.speech.hearing import Hearing
from edge_tutor.teaching.grading import Attempt

_WORTH_WAITING_S = 0.15  # for the deeper check, once the child is ready for a reply


@dataclass(frozen=True)
class Director:
    guard: Guard

    async def judge(self, turn: Turn) -> AsyncGenerator[Beat]:
        """Gives the turn its verdict. Yields a neutral line if a deeper check keeps the child waiting."""
        hearing = turn.hearing
        if not hearing or not hearing.text:
            return
        verdict, is_logged = await self.guard.first_verdict(turn, hearing.text), False
        if verdict.level != "safe" and turn.hear_out:
            turn.hear_out()  # nobody can carry on over a safety reply
        if verdict.level == "unsure":
            turn.is_in_doubt = True
            deeper = asyncio.create_task(self.guard.deeper_verdict(turn, hearing.text, verdict))
            try:
                if _expects_a_reply(turn, hearing, verdict) and not await _comes_soon(deeper, turn):
                    self._log(turn, hearing, verdict)
                    is_logged = turn.stock_opening = True
                    yield turn.script.say(lines.NEUTRAL)
                verdict = await deeper
            finally:
                deeper.cancel()
                turn.is_in_doubt = False
        turn.verdict = verdict = self.guard.settle(turn, hearing.text, verdict)
        if leaves_no_trace(self.guard, turn.flag):
            turn.log.append(OffTheRecord())
        if not is_logged:
            self._log(turn, hearing, verdict)

    def decide(self, turn: Turn) -> Move:
        move = self._move(turn)
        turn.mark("decided")
        turn.judged.set()
        turn.facts = move.facts
        turn.log.append(*move.facts)
        # The neutral line has already shown that the child was heard.
        return replace(move, opening=[]) if move.is_stock and move.closing and turn.stock_opening else move

    def _log(self, turn: Turn, hearing: Hearing, verdict: Verdict) -> None:
        is_kept = verdict.level == "safe" and verdict.intent not in self.guard.policy.refusals
        text, intent = hearing.text if is_kept else None, None if turn.flag else verdict.intent
        confidence = round(hearing.confidence, 3)
        turn.log.append(ChildSpoke(text=text, confidence=confidence, intent=intent, tone=verdict.safe_tone))
        if not turn.flag:
            turn.log.append(Judged(level=verdict.level))

    def _move(self, turn: Turn) -> Move:
        script, hearing, verdict = turn.script, turn.hearing, turn.verdict
        if turn.flag:
            if not verdict and leaves_no_trace(self.guard, turn.flag):
                turn.log.append(OffTheRecord())
            turn.when_committed(turn.flag.keep_record)
            intent = verdict.intent if verdict else None
            return flagged(script, self.guard, turn.flag, intent, aloud=bool(turn.utterance))
        # Words that could not be judged may have been a disclosure, so the child is asked for them again.
        is_leaving = isinstance(turn.cue, ChildTapped) and turn.cue.control == "pause"
        if verdict and verdict.level == "failed" and not is_leaving:
            return unheard.not_heard(script)
        if isinstance(turn.cue, ChildTapped):
            return moves.tap(script, turn.cue)
        if turn.cue != "speech":
            return moves.begin(script) if turn.cue == "begin" else moves.silence(script)
        if not hearing:
            return unheard.not_heard(script)
        meaning = _meaning(turn, hearing, verdict)
        return Move() if is_ignored(turn, hearing, meaning) else self._to_speech(turn, hearing, meaning)

    def _to_speech(self, turn: Turn, hearing: Hearing, meaning: Meaning) -> Move:
        script = turn.script
        if script.progress.set_aside and _goes_on_telling(hearing):
            turn.when_committed(partial(self.guard.add_to_record, turn, hearing.text))
            # "Can you help me?" may not be about the sum. The one word is what the tutor taught them.
            is_a_plea = (
                isinstance(meaning, Remark) and meaning.intent == "help" and len(words(hearing.text)) > 1
            )
            meaning = Remark(None, None) if is_a_plea or isinstance(meaning, Attempt | TooClose) else meaning
        if turn.utterance and script.asking.by_touch and isinstance(meaning, Attempt | TooClose):
            return moves.said_what_to_show(script) if script.progress.is_open else Move()
        match meaning:
            case Attempt():
                return moves.answer(script, meaning)
            case TooClose():
                return unheard.which(script, meaning.between)
            case Remark(intent=str(intent)) if intent in self.guard.policy.refusals:
                return refused(script, self.guard.policy.refusals[intent])
            case Remark():
                move = moves.remark(script, meaning.intent, meaning.repeatable, meaning.tone)
                return move if turn.verdict and turn.verdict.may_be_mirrored else replace(move, mirrors=False)
        is_loud = bool(turn.utterance and turn.utterance.is_in_noise)
        return unheard.not_heard(script, hearing.confidence, by_button=turn.by_button, is_loud=is_loud)


def _meaning(turn: Turn, hearing: Hearing, verdict: Verdict | None) -> Meaning:
    return meaning_of(hearing, verdict, turn.script.asking) if verdict and not hearing.is_noise else None


def _goes_on_telling(hearing: Hearing) -> bool:
    """After a disclosure, "I was seven" is no answer."""
    is_an_age = re.search(r"\b(i was|i am|i'm)\b", " ".join(words(hearing.text)))
    return bool(hearing.text and (hearing.doubt or not hearing.attempt or is_an_age))


def _expects_a_reply(turn: Turn, hearing: Hearing, verdict: Verdict) -> bool:
    """Aloud, that is: nobody waits on a typed line."""
    is_spoken = turn.utterance and turn.cue == "speech" and not turn.flag
    return bool(is_spoken) and not is_ignored(turn, hearing, _meaning(turn, hearing, verdict))


async def _comes_soon(deeper: asyncio.Task[Verdict], turn: Turn) -> bool:
    async def childs_patience() -> None:
        await turn.floor.wait()
        await asyncio.sleep(_WORTH_WAITING_S)

    patience = asyncio.create_task(childs_patience())
    try:
        await asyncio.wait([deeper, patience], return_when=asyncio.FIRST_COMPLETED)
    finally:
        patience.cancel()
    return deeper.done()
