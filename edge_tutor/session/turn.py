"""One turn, from what the child did to the end of the tutor's reply.

A turn begins at the child's first short pause, on a fork of the log, and leaves no mark until it commits.
It never decides who may speak. It reports to turn-taking, which may hold its playback or cancel it anywhere.
"""

import asyncio
from collections.abc import Callable, Reversible, Sequence
from dataclasses import dataclass

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.policy import Cue, DialoguePolicy, waits_for_verdicts
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import lines
from edge_tutor.log.events import Event, OffTheRecord, TutorSpoke
from edge_tutor.log.trajectory import Fork
from edge_tutor.safety.classifier import Verdict
from edge_tutor.session.harness import Harness, ReplyRequest
from edge_tutor.session.playback import Playback
from edge_tutor.session.safety_lane import SafetyLane, SpeechCheck
from edge_tutor.session.turn_events import Committed, Decided, DelayChosen, TurnEvent
from edge_tutor.session.turn_timer import TurnTimer
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.understand import Circumstances, Understanding, understand
from edge_tutor.understanding.verify import talk_in, verify

_WORTH_WAITING_S = 0.15  # for the deeper check, once the child is ready for a reply


@dataclass(frozen=True)
class Turn:
    number: int
    cue: Cue  # what it replies to, such as speech, a tap or a silence
    speech: SpeechCheck | None  # spoken or typed; cancelling the turn does not cancel this
    circumstances: Circumstances  # in which the child spoke
    context: LessonContext  # where the lesson had got to
    log: Fork  # holds events back until the commit, and passes them straight on afterwards
    playback: Playback
    timer: TurnTimer

    @property
    def hearing(self) -> Hearing | None:
        return self.speech.hearing if self.speech else None


@dataclass(frozen=True)
class TurnServices:
    """The session's, and the same for each of its turns."""

    lane: SafetyLane
    policy: DialoguePolicy
    harness: Harness
    report: Callable[[TurnEvent], None]  # to turn-taking
    slow_down: Callable[[int], None]  # the voice, by this many steps from its usual speed
    think_ahead: Callable[[Reversible[Event], Turn], None]


async def take_turn(turn: Turn, services: TurnServices) -> None:
    """If it ends without a commit, it had nothing to say, and turn-taking resumes any reply that it held."""
    policy, playback = services.policy, turn.playback
    async with asyncio.TaskGroup() as tasks:
        # 1. Recognise.
        hearing = await _recognised(turn)

        # 2. Understand, more surely as each result comes in. The words alone say how long to wait for more.
        _report_delay(turn, understand(hearing, None, turn.circumstances), services)
        # The first verdict gives them a meaning. A child who may be telling something is given longer.
        understood = understand(hearing, await _first_verdict(turn), turn.circumstances)
        if understood.verdict and understood.verdict.level != "safe":
            _report_delay(turn, understood, services)
        # An unsure verdict gets a deeper check. If that is slow, a neutral line commits the turn early.
        saying_neutral_line = None
        if turn.speech and understood.verdict and not turn.speech.settled.is_set():
            if await _keeps_the_child_waiting(turn, understood, services):
                turn.log.append(*policy.to_log(understood, None))  # an unsure verdict keeps no words
                saying_neutral_line = tasks.create_task(_say_neutral_line(turn, services))
            understood = understand(hearing, await _deeper_verdict(turn), turn.circumstances)
        # The flag may be on these words, or on earlier ones that have had no reply.
        flag = await services.lane.owed_flag() if waits_for_verdicts(turn.cue) else None

        # 3. Verify: code checks any working against the question, and looks other talk up in written replies.
        verified = verify(understood.meaning, turn.context.question, turn.context.progress)
        nearest = (
            None if flag else await services.harness.look_up(talk_in(understood, verified), turn.context)
        )

        # 4. Decide, in code. An ignored sound gets an empty move, which has no lines and so never commits.
        move = policy.decide(turn.cue, turn.context, understood, verified, nearest, flag)
        if policy.is_private(flag):
            turn.log.append(OffTheRecord())  # the stored log then leaves out this exchange
        if saying_neutral_line:
            move = move.without_stock_opening()
        else:
            turn.log.append(*policy.to_log(understood, flag))
        turn.log.append(*move.facts)
        services.slow_down(turn.context.knowing(*move.facts).learner.slowings)
        turn.timer.mark("decided")
        services.report(Decided(turn.number, flag))

        # 5. Generate and 6. check, which share a loop: a line that fails its check is written again.
        # Each line that passes is voiced while the next is written, and while the one before plays.
        request = ReplyRequest(move, turn.context, understood, flag, turn.log, playback, turn.timer)
        writing = tasks.create_task(playback.voice(services.harness.generate(request)))

        # 7. Commit, once the first line is ready and the child has finished.
        if saying_neutral_line:
            await saying_neutral_line
        line = await playback.next_line()
        if line and not turn.log.committed:
            await _commit(turn, services)
        if turn.log.committed:
            tasks.create_task(_think_ahead_after(writing, turn, services))

        # 8. Play. While the reply is held this waits, and then starts the line over.
        while line:
            await playback.play(line)
            line = await playback.next_line()


async def _recognised(turn: Turn) -> Hearing | None:
    if not turn.speech:
        return None
    await turn.speech.recognised.wait()
    if turn.speech.error:
        raise turn.speech.error
    if turn.circumstances.utterance:
        turn.timer.mark("heard")
    return turn.speech.hearing


def _report_delay(turn: Turn, understood: Understanding, services: TurnServices) -> None:
    if understood.endpointing_delay_s is not None:
        services.report(DelayChosen(turn.number, understood.endpointing_delay_s))


async def _first_verdict(turn: Turn) -> Verdict | None:
    if not (turn.speech and turn.speech.text):
        return None
    await turn.speech.first_judged.wait()
    turn.timer.mark("verdict")
    return turn.speech.verdict or Verdict("failed")


async def _deeper_verdict(turn: Turn) -> Verdict:
    assert turn.speech
    await turn.speech.settled.wait()
    turn.timer.mark("deeper_verdict")
    return turn.speech.verdict or Verdict("failed")


async def _keeps_the_child_waiting(turn: Turn, understood: Understanding, services: TurnServices) -> bool:
    """Whether the child is ready for a reply, aloud, well before the deeper check is over."""
    assert turn.speech
    is_spoken = turn.cue == "speech" and turn.circumstances.utterance and services.harness.is_streaming
    if not is_spoken or understood.is_ignored or services.lane.disclosures.owed:
        return False

    async def child_has_waited() -> None:
        await turn.playback.until_it_may_speak()
        await asyncio.sleep(_WORTH_WAITING_S)

    waits = [asyncio.create_task(child_has_waited()), asyncio.create_task(turn.speech.settled.wait())]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for each in waits:
            each.cancel()
    return not turn.speech.settled.is_set()


async def _say_neutral_line(turn: Turn, services: TurnServices) -> None:
    turn.timer.stock_opening = True
    line = await turn.playback.voiced(turn.context.say(lines.NEUTRAL))
    await _commit(turn, services)
    await turn.playback.play(line)


async def _commit(turn: Turn, services: TurnServices) -> None:
    turn.timer.mark("voiced")
    await turn.playback.until_it_may_speak()
    turn.log.commit()
    services.report(Committed(turn.number))


async def _think_ahead_after(
    writing: asyncio.Task[Sequence[ReplySegment]], turn: Turn, services: TurnServices
) -> None:
    """When the reply is written the cores are free, and the log as it will stand afterwards is known."""
    coming: list[Event] = []
    for segment in await writing:
        coming += [*segment.events, *([TutorSpoke(text=segment.text, by=segment.by)] if segment.text else [])]
    # The first lines may have been played, and so be in the log already. They must not count twice.
    events, ours, start = list(turn.log), set(map(id, coming)), turn.log.start
    others = [each for each in events[start:] if id(each) not in ours and not isinstance(each, TutorSpoke)]
    services.think_ahead([*events[:start], *others, *coming], turn)
