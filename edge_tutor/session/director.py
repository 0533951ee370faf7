"""Decides the move for a turn, once it has its verdict. Nothing can be performed without one."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass, replace

from edge_tutor.dialogue import moves, unheard
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import lines
from edge_tutor.english.text import words
from edge_tutor.log.events import ChildSpoke, ChildTapped, Judged, OffTheRecord
from edge_tutor.safeguarding.disclosures import gives_an_age
from edge_tutor.safety.classifier import Verdict
from edge_tutor.safety.gate import SafetyGate
from edge_tutor.session.flagged import flagged, is_private, refused
from edge_tutor.session.ignoring import is_ignored
from edge_tutor.session.safety_lane import Check
from edge_tutor.session.turn import Turn
from edge_tutor.teaching.grading import Attempt
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.meaning import Meaning, Remark, TooClose, meaning_of

_WORTH_WAITING_S = 0.15  # for the deeper check, once the child is ready for a reply


@dataclass(frozen=True)
class Director:
    gate: SafetyGate

    async def judge(self, turn: Turn) -> AsyncGenerator[ReplySegment]:
        """Waits for the turn's verdict. Yields a neutral line if a deeper check keeps the child waiting."""
        check, hearing, is_logged = turn.check, turn.hearing, False
        if check and hearing and check.text:
            await check.first_judged.wait()
            turn.mark("verdict")
            first = check.verdict or Verdict("failed")
            if first.level != "safe" and turn.hear_out:
                turn.hear_out()  # nobody can carry on over a safety reply
            turn.is_in_doubt = not check.settled.is_set()
            if (
                turn.is_in_doubt
                and _expects_a_reply(turn, hearing, first)
                and not await _comes_soon(check, turn)
            ):
                self._log(turn, hearing, first)
                is_logged = turn.stock_opening = True
                yield turn.context.say(lines.NEUTRAL)
            await check.settled.wait()
            if turn.is_in_doubt:
                turn.mark("deeper_verdict")
            turn.verdict, turn.is_in_doubt = check.verdict, False
        if turn.waits_for_verdicts:
            await turn.lane.turns_settled()
            turn.flag = turn.lane.disclosures.owed
        if is_private(self.gate, turn.flag):
            turn.log.append(OffTheRecord())
        if hearing and turn.verdict and not is_logged:
            self._log(turn, hearing, turn.verdict)
        elif turn.flag and not is_logged:
            turn.log.append(ChildSpoke(text=None, confidence=0))

    def decide(self, turn: Turn) -> Move:
        move = self._move(turn)
        turn.mark("decided")
        turn.facts, turn.is_decided = move.facts, True
        turn.log.append(*move.facts)
        # The neutral line has already shown that the child was heard.
        return replace(move, opening=[]) if move.is_stock and move.closing and turn.stock_opening else move

    def _log(self, turn: Turn, hearing: Hearing, verdict: Verdict) -> None:
        is_kept = (
            verdict.level == "safe" and not turn.flag and verdict.intent not in self.gate.policy.refusals
        )
        text, intent = hearing.text if is_kept else None, None if turn.flag else verdict.intent
        confidence = round(hearing.confidence, 3)
        turn.log.append(ChildSpoke(text=text, confidence=confidence, intent=intent, tone=verdict.safe_tone))
        if not turn.flag and verdict.level != "flag":
            turn.log.append(Judged(level=verdict.level))

    def _move(self, turn: Turn) -> Move:
        context, hearing, verdict = turn.context, turn.hearing, turn.verdict
        if turn.flag:
            turn.when_committed(turn.lane.disclosures.answered)
            intent = verdict.intent if verdict else None
            is_resuming = turn.cue == ChildTapped(control="resume")
            return flagged(
                context, self.gate, turn.flag, intent, aloud=turn.is_aloud, is_resuming=is_resuming
            )
        if turn.cue == "flag" or (verdict and verdict.level == "flag"):  # another turn has answered it
            return Move()
        # Words that could not be judged may have been a disclosure, so the child is asked for them again.
        if verdict and verdict.level == "failed":
            return unheard.not_heard(context)
        if isinstance(turn.cue, ChildTapped):
            return moves.tap(context, turn.cue)
        if turn.cue != "speech":
            return moves.begin(context) if turn.cue == "begin" else moves.silence(context)
        if not hearing:
            return unheard.not_heard(context)
        meaning = _meaning(turn, hearing, verdict)
        return Move() if is_ignored(turn, hearing, meaning) else self._to_speech(turn, hearing, meaning)

    def _to_speech(self, turn: Turn, hearing: Hearing, meaning: Meaning) -> Move:
        context = turn.context
        if context.progress.set_aside and _goes_on_telling(hearing):
            # "Can you help me?" may not be about the sum. The one word is what the tutor taught them.
            is_a_plea = (
                isinstance(meaning, Remark) and meaning.intent == "help" and len(words(hearing.text)) > 1
            )
            meaning = Remark(None, None) if is_a_plea or isinstance(meaning, Attempt | TooClose) else meaning
        if turn.utterance and context.asking.by_touch and isinstance(meaning, Attempt | TooClose):
            return moves.said_what_to_show(context) if context.progress.is_open else Move()
        match meaning:
            case Attempt():
                return moves.answer(context, meaning)
            case TooClose():
                return unheard.which(context, meaning.between)
            case Remark(intent=str(intent)) if intent in self.gate.policy.refusals:
                return refused(context, self.gate.policy.refusals[intent])
            case Remark():
                move = moves.remark(context, meaning.intent, meaning.repeatable, meaning.tone)
                return move if turn.verdict and turn.verdict.may_be_mirrored else replace(move, mirrors=False)
        is_loud = bool(turn.utterance and turn.utterance.is_in_noise)
        return unheard.not_heard(context, hearing.confidence, by_button=turn.by_button, is_loud=is_loud)


def _meaning(turn: Turn, hearing: Hearing, verdict: Verdict | None) -> Meaning:
    return meaning_of(hearing, verdict, turn.context.asking) if verdict and not hearing.is_noise else None


def _goes_on_telling(hearing: Hearing) -> bool:
    return bool(hearing.text and (hearing.doubt or not hearing.attempt or gives_an_age(hearing.text)))


def _expects_a_reply(turn: Turn, hearing: Hearing, verdict: Verdict) -> bool:
    """Aloud, that is: nobody waits on a typed line."""
    is_spoken = turn.utterance and turn.cue == "speech" and not turn.lane.disclosures.owed
    return bool(is_spoken) and not is_ignored(turn, hearing, _meaning(turn, hearing, verdict))


async def _comes_soon(check: Check, turn: Turn) -> bool:
    async def childs_patience() -> None:
        await turn.floor.wait()
        await asyncio.sleep(_WORTH_WAITING_S)

    waits = [asyncio.create_task(childs_patience()), asyncio.create_task(check.settled.wait())]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for each in waits:
            each.cancel()
    return check.settled.is_set()
