"""Runs in Pipecat's environment: reads a trial, speaks its turns, and writes a line of JSON for each."""

import asyncio
import sys
import time

from pipecat.frames import frames
from pipecat.observers.base_observer import BaseObserver, FramePushed
from pipecat.workers.runner import WorkerRunner
from trial import Outcome, Trial, TrialTurn
from virtual_transport import VirtualSpeaker
from voice_bot import VoiceBot

_POLL_S = 0.05
_QUIET_AFTER_A_REPLY_S = 0.5
_QUIET_BEFORE_GIVING_UP_S = 6  # Pipecat itself gives up on a turn after five, and may speak then
_STUCK_AFTER_S = 180


class _Activity(BaseObserver):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.has_started = asyncio.Event()
        self.hears_a_voice = self.is_replying = False
        self.error: str | None = None

    async def on_pipeline_started(self) -> None:
        self.has_started.set()

    async def on_push_frame(self, data: FramePushed) -> None:
        match data.frame:
            case frames.VADUserStartedSpeakingFrame() if data.first_push:
                self.hears_a_voice = True
            case frames.VADUserStoppedSpeakingFrame() if data.first_push:
                self.hears_a_voice = False
            case frames.LLMFullResponseStartFrame() if data.first_push:
                self.is_replying = True
            case frames.LLMFullResponseEndFrame() if isinstance(data.source, VirtualSpeaker):
                self.is_replying = False
            case frames.InterruptionFrame() if data.first_push:
                self.is_replying = False
            case frames.ErrorFrame():
                self.error = data.frame.error


async def _take(turn: TrialTurn, bot: VoiceBot, activity: _Activity) -> Outcome:
    bot.start_afresh()
    started_at = bot.microphone.say(turn.pcm16)
    speech_ends_at = started_at + turn.speech_ends_s
    await _settled(bot, activity, started_at)
    first_sound_at = bot.speaker.first_sound_at
    return Outcome(
        kind=turn.kind,
        latency_ms=None if first_sound_at is None else round(1000 * (first_sound_at - speech_ends_at)),
        heard=bot.said_by("user"),
        replied=bot.said_by("assistant"),
    )


async def _settled(bot: VoiceBot, activity: _Activity, started_at: float) -> None:
    """Returns when no work is left that could slow the next turn, or pass for its reply."""
    busy_at = started_at
    while True:
        await asyncio.sleep(_POLL_S)
        now = time.monotonic()
        if activity.error:  # a fault must not pass for a missed turn
            raise RuntimeError(activity.error)
        if now - started_at > _STUCK_AFTER_S:
            raise TimeoutError(f"Pipecat was still busy with a turn after {_STUCK_AFTER_S} s")
        is_hearing = bot.microphone.is_saying or activity.hears_a_voice or bot.hearing.is_transcribing
        if is_hearing or activity.is_replying:
            busy_at = now
        has_replied = bot.speaker.first_sound_at is not None
        if now - busy_at > (_QUIET_AFTER_A_REPLY_S if has_replied else _QUIET_BEFORE_GIVING_UP_S):
            return


async def _run(trial: Trial) -> None:
    activity = _Activity()
    bot, runner = VoiceBot(trial, activity), WorkerRunner(handle_sigint=False)
    await bot.read_the_prompt()
    await runner.add_workers(bot.worker)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(runner.run())
        await asyncio.wait_for(activity.has_started.wait(), _STUCK_AFTER_S)
        microphone = tasks.create_task(bot.microphone.capture())
        await asyncio.sleep(_QUIET_AFTER_A_REPLY_S)
        await _take(trial.warm_up, bot, activity)
        for turn in trial.turns:
            print((await _take(turn, bot, activity)).model_dump_json(), flush=True)
        microphone.cancel()
        await runner.cancel()


if __name__ == "__main__":
    asyncio.run(_run(Trial.model_validate_json(sys.stdin.buffer.readline())))
