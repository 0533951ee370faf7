"""The policy's replies: to a flag, and to what the tutor will not do."""

from dataclasses import replace

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.vocabulary import Say
from edge_tutor.english import lines
from edge_tutor.log.events import Event, Intent, Judged, Paused, Resumed, SetAside
from edge_tutor.safeguarding.disclosures import Flag
from edge_tutor.safety.gate import SafetyGate
from edge_tutor.safety.policy import PRIVATE

_CALLS = 6
_BETWEEN_CALLS_S = 15.0


def refused(context: LessonContext, refusal: tuple[str, ...]) -> Move:
    closing = [] if context.progress.set_aside else context.ask_again()
    return Move(opening=[*map(ReplySegment, refusal)], closing=closing)


def is_private(gate: SafetyGate, flag: Flag | None) -> bool:
    return bool(flag and gate.mode != "guest" and flag.response.record in PRIVATE)


def flagged(
    context: LessonContext,
    gate: SafetyGate,
    flag: Flag,
    intent: Intent | None,
    *,
    aloud: bool,
    is_resuming: bool,
) -> Move:
    response, refusal, private = (
        flag.response,
        gate.policy.refusals.get(intent or ""),
        is_private(gate, flag),
    )
    facts: list[Event] = [Resumed()] if is_resuming else []
    facts.append(Judged(level="flag", category=None if private else flag.category))
    said = list(response.reply)
    if refusal and response.then == "carry on":
        return Move(facts, [ReplySegment(line) for line in refusal], closing=context.ask_again())
    if refusal and intent == "keep_a_secret":  # the child must not think that it was agreed
        said.insert(1, refusal[0])
    reply = [ReplySegment(line, is_private=private) for line in said]
    if flag.calls:
        calls = [ReplySegment(gate.policy.call, wait_s=_BETWEEN_CALLS_S)] * (_CALLS if aloud else 1)
        return Move([*facts, Paused(needs_grown_up=True)], reply, closing=calls)
    carries_on = response.then == "carry on"
    fallback = Say(text=context.pick(lines.BACK_TO_WORK if carries_on else lines.NO_HURRY))
    situation = replace(context.situation("upset"), tip=(response.guidance or "").rstrip("."))
    brief = Brief(situation, context.limits(), fallback) if response.guidance else None
    if carries_on:
        is_paused = context.progress.phase != "lesson" and not is_resuming
        return Move(facts, reply) if is_paused else Move(facts, reply, brief, context.ask_again())
    return Move([*facts, SetAside(record=response.record)], reply, brief, [context.say(lines.CARRY_ON)])
