"""The safety policy's replies: to a flag, and to what the tutor will not do."""

from dataclasses import replace

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.vocabulary import Say
from edge_tutor.english import lines
from edge_tutor.log.events import Event, Intent, Judged, Paused, Resumed, SetAside
from edge_tutor.safety.policy import Policy, Response

_CALLS = 6
_BETWEEN_CALLS_S = 15.0


def refused(context: LessonContext, refusal: tuple[str, ...]) -> Move:
    closing = [] if context.progress.set_aside else context.ask_again()
    return Move(opening=[*map(ReplySegment, refusal)], closing=closing)


def flagged(
    context: LessonContext,
    policy: Policy,
    response: Response,
    category: str | None,
    intent: Intent | None,
    *,
    aloud: bool,
    resumes: bool,
) -> Move:
    """A private flag has no `category`, and its reply's words stay out of the log too."""
    facts: list[Event] = [Resumed()] if resumes else []
    facts.append(Judged(level="flag", category=category))
    said, refusal = list(response.reply), policy.refusals.get(intent or "")
    carries_on = response.then == "carry on"
    if refusal and carries_on:
        return Move(facts, [ReplySegment(line) for line in refusal], closing=context.ask_again())
    if refusal and intent == "keep_a_secret":  # the child must not think that it was agreed
        said.insert(1, refusal[0])
    reply = [ReplySegment(line, is_private=not category) for line in said]
    if response.calls:
        calls = [ReplySegment(policy.call, wait_s=_BETWEEN_CALLS_S)] * (_CALLS if aloud else 1)
        return Move([*facts, Paused(needs_grown_up=True)], reply, closing=calls)
    fallback = Say(text=context.pick(lines.BACK_TO_WORK if carries_on else lines.NO_HURRY))
    situation = replace(context.situation("upset"), tip=(response.guidance or "").rstrip("."))
    brief = Brief(situation, context.limits(), fallback) if response.guidance else None
    if carries_on:
        is_paused = context.progress.phase != "lesson" and not resumes
        return Move(facts, reply) if is_paused else Move(facts, reply, brief, context.ask_again())
    return Move([*facts, SetAside(record=response.record)], reply, brief, [context.say(lines.CARRY_ON)])
