"""The policy's replies: to a flag, and to what the tutor will not do."""

from dataclasses import replace

from edge_tutor.actions import lines
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.script import Script
from edge_tutor.actions.vocabulary import Say
from edge_tutor.log.events import Event, Intent, Judged, Paused, Resumed, SetAside
from edge_tutor.runtime.disclosures import Flag
from edge_tutor.runtime.guard import Guard
from edge_tutor.safety.policy import PRIVATE

_CALLS = 6
_BETWEEN_CALLS_S = 15.0


def refused(script: Script, refusal: tuple[str, ...]) -> Move:
    closing = [] if script.progress.set_aside else script.ask_again()
    return Move(opening=[*map(Beat, refusal)], closing=closing)


def is_private(guard: Guard, flag: Flag | None) -> bool:
    return bool(flag and guard.mode != "guest" and flag.response.record in PRIVATE)


def flagged(
    script: Script, guard: Guard, flag: Flag, intent: Intent | None, *, aloud: bool, is_resuming: bool
) -> Move:
    response, refusal, private = (
        flag.response,
        guard.policy.refusals.get(intent or ""),
        is_private(guard, flag),
    )
    facts: list[Event] = [Resumed()] if is_resuming else []
    facts.append(Judged(level="flag", category=None if private else flag.category))
    said = list(response.reply)
    if refusal and response.then == "carry on":
        return Move(facts, [Beat(line) for line in refusal], closing=script.ask_again())
    if refusal and intent == "keep_a_secret":  # the child must not think that it was agreed
        said.insert(1, refusal[0])
    reply = [Beat(line, is_private=private) for line in said]
    if flag.calls:
        calls = [Beat(guard.policy.call, wait_s=_BETWEEN_CALLS_S)] * (_CALLS if aloud else 1)
        return Move([*facts, Paused(needs_grown_up=True)], reply, closing=calls)
    carries_on = response.then == "carry on"
    fallback = Say(text=script.pick(lines.BACK_TO_WORK if carries_on else lines.NO_HURRY))
    situation = replace(script.situation("upset"), tip=(response.guidance or "").rstrip("."))
    brief = Brief(situation, script.limits(), fallback) if response.guidance else None
    if carries_on:
        is_paused = script.progress.phase != "lesson" and not is_resuming
        return Move(facts, reply) if is_paused else Move(facts, reply, brief, script.ask_again())
    return Move([*facts, SetAside(record=response.record)], reply, brief, [script.say(lines.CARRY_ON)])
