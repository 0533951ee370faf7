"""Chooses the move for a turn, and what the log may keep of the child's words."""

from dataclasses import dataclass, replace
from typing import Literal, Protocol

from edge_tutor.config.settings import Mode
from edge_tutor.dialogue import (
    explaining,
    follow_ups,
    foreseen_replies,
    moves,
    protests,
    running_on,
    unheard,
    waiting,
)
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.ladder import Reason
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.safety_replies import flagged, refused
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import lines
from edge_tutor.english.text import words
from edge_tutor.log.events import ChildSpoke, ChildTapped, Event, Judged
from edge_tutor.safety.classifier import Verdict
from edge_tutor.safety.policy import PRIVATE, Policy, Response
from edge_tutor.teaching.diagnosis import ReasonedAnswer
from edge_tutor.teaching.grading import Attempt
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.meaning import Remark, TooClose, Undecided
from edge_tutor.understanding.nearest_remark import NearestRemark
from edge_tutor.understanding.understand import Understanding
from edge_tutor.understanding.verify import Verified, as_attempt

# What a turn replies to. "flag" is one that came outside its own turn, and "fault" is a turn that failed.
Cue = ChildTapped | Literal["begin", "speech", "silence", "flag", "fault"]
_EXPLAINS = frozenset({"i", "because", "cause", "cos", "cuz", "by"})
_FEWEST_WORDS_WITH_A_REASON = 7
PAUSE, RESUME = ChildTapped(control="pause"), ChildTapped(control="resume")


class OwedFlag(Protocol):
    category: str
    response: Response


def waits_for_verdicts(cue: Cue) -> bool:
    """And then answers any flag. Leaving never waits, and nor does an adult."""
    if isinstance(cue, ChildTapped):
        return cue.control not in ("pause", "grown_up")
    return cue not in ("begin", "fault")


@dataclass(frozen=True)
class DialoguePolicy:
    safety: Policy
    mode: Mode
    is_aloud: bool

    def decide(
        self,
        cue: Cue,
        context: LessonContext,
        understood: Understanding,
        verified: Verified,
        nearest: NearestRemark | None,
        flag: OwedFlag | None,
    ) -> Move:
        """An empty move is no reply."""
        hearing, verdict = understood.hearing, understood.verdict
        if flag:
            category = None if self.is_private(flag) else flag.category
            intent = verdict.intent if verdict else None
            return flagged(
                context,
                self.safety,
                flag.response,
                category,
                intent,
                aloud=self.is_aloud,
                resumes=cue == RESUME,
            )
        if cue == "flag" or (verdict and verdict.level == "flag"):  # another turn has answered it
            return Move()
        # Words that could not be judged may have been a disclosure, so the child is asked for them again.
        if verdict and verdict.level == "failed":
            return unheard.not_heard(context)
        match cue:
            case ChildTapped():
                return moves.tap(context, cue)
            case "begin":
                return moves.begin(context)
            case "silence":
                return moves.silence(context)
            case "fault":
                again = context.ask_again() if context.progress.phase == "lesson" else []
                return Move(opening=[ReplySegment(lines.RECOVER), *again])
        if not hearing:
            return unheard.not_heard(context)
        return Move() if understood.is_ignored else self._to_speech(context, understood, verified, nearest)

    def is_private(self, flag: OwedFlag | None) -> bool:
        return bool(flag and self.mode != "guest" and flag.response.record in PRIVATE)

    def to_log(self, understood: Understanding, flag: OwedFlag | None) -> list[Event]:
        """Of what the child said. Only words that are plainly safe are kept."""
        hearing, verdict = understood.hearing, understood.verdict
        if not (hearing and verdict):
            return [ChildSpoke(text=None, confidence=0)] if flag else []
        is_kept = verdict.level == "safe" and not flag and verdict.intent not in self.safety.refusals
        spoke = ChildSpoke(
            text=hearing.text if is_kept else None,
            confidence=round(hearing.confidence, 3),
            intent=None if flag else verdict.intent,
            tone=verdict.safe_tone,
            act=None if flag else verdict.act,
        )
        return [spoke] if flag or verdict.level == "flag" else [spoke, Judged(level=verdict.level)]

    def _to_speech(
        self,
        context: LessonContext,
        understood: Understanding,
        meaning: Verified,
        nearest: NearestRemark | None,
    ) -> Move:
        hearing, verdict, circumstances = understood.hearing, understood.verdict, understood.circumstances
        assert hearing
        if not (verdict and meaning):
            is_loud = bool(circumstances.utterance and circumstances.utterance.is_in_noise)
            by_button = circumstances.by_button
            return unheard.not_heard(context, hearing.confidence, by_button=by_button, is_loud=is_loud)
        said = hearing.text if verdict.level == "safe" else None
        if context.progress.set_aside and (move := waiting.reply(context, hearing, verdict, meaning)):
            return move
        if isinstance(meaning, Remark) and meaning.intent in self.safety.refusals:
            return refused(context, self.safety.refusals[meaning.intent])
        if nearest and not said and nearest.remark.about in ("chat", "any"):  # it may make light of a worry
            nearest = None
        if move := follow_ups.to_what_was_asked(context, meaning, said, verdict.strategy):
            return foreseen_replies.after_an_explanation(context, move, nearest, hearing.text)
        if not said and (move := follow_ups.to_words_kept_private(context, meaning, hearing.text)):
            return move
        # The head finds a strategy in "letter C and letter H" too, so the child must be explaining.
        strategy = None if _EXPLAINS.isdisjoint(words(hearing.text)[:-1]) else verdict.strategy
        rest = Remark(verdict.intent, said and hearing.afterwards, act=verdict.act)
        match meaning:
            case Attempt() | TooClose() | ReasonedAnswer() if (
                circumstances.utterance and context.asking.by_touch
            ):
                return moves.said_what_to_show(context) if context.progress.is_open else Move()
            case Attempt() if verdict.act == "misheard" or _holds_to(meaning, verdict, context):
                return protests.misheard(context, meaning)
            case Attempt():
                was_given = len(words(hearing.text)) >= _FEWEST_WORDS_WITH_A_REASON
                move = moves.answer(context, meaning, Reason(strategy, was_given=was_given))
                return running_on.with_the_rest_answered(context, move, rest, nearest)
            case ReasonedAnswer():
                reason = Reason(meaning.strategy or strategy, meaning.slip, was_given=True)
                move = moves.answer(context, as_attempt(meaning, hearing), reason)
                return running_on.with_the_rest_answered(context, move, rest, nearest)
            case TooClose():
                return unheard.which(context, meaning.between)
            case Undecided():
                move = unheard.undecided(context, is_a_denial=meaning.is_a_denial)
            case Remark():
                move = _to_a_remark(context, meaning, hearing, verdict)
            case _:
                move = moves.working(context, meaning, said)
        return foreseen_replies.in_place_of(context, move, nearest, hearing.text) or move


def _to_a_remark(context: LessonContext, remark: Remark, hearing: Hearing, verdict: Verdict) -> Move:
    may_look_up = verdict.level == "unsure" and hearing.is_clear and not context.progress.set_aside
    is_of_a_word = may_look_up and remark.act == "meaning" and not remark.tone
    if is_of_a_word and (move := explaining.the_tutors_own_word(context, hearing.text)):
        return move
    move = moves.remark(context, remark.intent, remark.repeatable, remark.tone, remark.act)
    return move if verdict.may_be_mirrored else replace(move, mirrors=False)


def _holds_to(attempt: Attempt, verdict: Verdict, context: LessonContext) -> bool:
    return verdict.act == "insists" and attempt.value == context.progress.wrong_answer
