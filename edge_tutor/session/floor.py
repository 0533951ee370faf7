"""The child's side of the floor: when the ear is open, and how long the tutor waits."""

import asyncio
from dataclasses import replace
from typing import Protocol

from edge_tutor.audio.dead_microphone import DeadMicrophone
from edge_tutor.audio.end_of_turn import Signal
from edge_tutor.audio.samples import Samples
from edge_tutor.audio.stray_speech import Stray, StraySpeech
from edge_tutor.audio.turn_detector import TurnDetector, Utterance
from edge_tutor.scheduler import now
from edge_tutor.web.named_tasks import NamedTasks

_NUDGE_AFTER_S = 8.0
_AFTER_NOISE_S = 1.0  # a noise puts the nudge off no further than this
_MICROPHONE_STALL_S = 1.0
_STILL_THE_SAME_TURN_S = 0.8  # into the reply: too soon for the child to be answering it
_MOST_REOPENINGS = 2  # of one turn, so that no room can keep a reply from being heard


class Child(Protocol):
    """What the floor reports."""

    def child_began(self, *, carries_on: bool) -> None: ...

    def child_paused(self, utterance: Utterance, for_s: float) -> None: ...

    def child_yielded(self) -> None: ...

    def child_was_silent(self) -> None: ...

    def child_was_cut_off(self, utterance: Utterance) -> None: ...

    def child_was_overheard(self, speech: Stray) -> None: ...

    def microphone_stopped(self) -> None: ...

    def microphone_is_silent(self) -> None: ...


class Floor:
    def __init__(self, detector: TurnDetector, child: Child) -> None:
        self._detector, self._child = detector, child
        self._jobs = NamedTasks()
        self._nudge_at = self._last_sound_at = 0.0
        self._reopenings = 0
        self._is_answered = False  # the turn in the ear has had its reply begun
        self._is_handed_over = True  # all that the child has said in it has been reported
        self._stray, self._microphone = StraySpeech(child.child_was_overheard), DeadMicrophone()

    @property
    def is_the_childs(self) -> bool:
        return self._detector.in_turn and not self._is_answered

    def set_listening(self, is_listening: bool) -> None:
        """Whether speech that can be no turn is reported too."""
        if not is_listening:
            self._stray.flush()
        self._detector.stray = self._stray if is_listening else None

    def hear(self, samples: Samples) -> None:
        self._last_sound_at = now()
        if self._detector.stray and self._microphone.has_just_died(samples):
            self._child.microphone_is_silent()
        for signal in self._detector.feed(samples):
            if signal is Signal.PAUSED:
                self._is_handed_over = True
                self._child.child_paused(self._utterance(), self._detector.quiet_s)
            elif signal is Signal.YIELDED:
                self._child.child_yielded()
            else:
                carries_on = signal is Signal.RESUMED
                self._reopenings = self._reopenings + self._is_answered if carries_on else 0
                self._is_answered = self._is_handed_over = False
                self._jobs.cancel()
                self._jobs.run("mind the microphone", self._mind_microphone())
                self._child.child_began(carries_on=carries_on)

    def close(self) -> None:
        self._jobs.cancel()
        self._hand_over_the_rest()
        self._detector.close()

    def share(self) -> None:
        """The tutor has begun to speak. The child can cut in only where that is reliable."""
        detector = self._detector
        if not detector.hears_over_the_tutor:
            self.close()
            return
        self._jobs.cancel()
        self._is_answered = True
        if detector.in_turn and not detector.by_button and self._reopenings < _MOST_REOPENINGS:
            self._jobs.run("end the turn", self._end_turn_soon())
        else:
            self._hand_over_the_rest()
            detector.open()

    def dismiss(self, *, was_a_false_alarm: bool) -> None:
        """What was heard gets no reply."""
        self._jobs.cancel()
        self._hand_over_the_rest()
        self._detector.dismiss(was_a_false_alarm=was_a_false_alarm)
        self._nudge_at = max(self._nudge_at, now() + _AFTER_NOISE_S)

    def give(self, *, afresh: bool = True) -> None:
        """It is the child's turn. Unless `afresh`, the time that they have already had still counts."""
        if afresh:
            self._nudge_at = now() + _NUDGE_AFTER_S * self._detector.waits
        if not self._detector.is_open:
            self._detector.open()
        self._jobs.run("wait", self._wait_for_child())

    async def wait_closed(self) -> None:
        await self._jobs.ended()

    def _hand_over_the_rest(self) -> None:
        """Before the ear drops a turn that has not come to a pause."""
        if self._detector.in_turn and not self._is_handed_over:
            self._is_handed_over = True
            self._child.child_was_cut_off(self._utterance())

    def _utterance(self) -> Utterance:
        heard = self._detector.utterance()
        # The line on the screen is now the reply, which repeats the child.
        return replace(heard, was_reopened=True, may_be_echo=False) if self._reopenings else heard

    async def _end_turn_soon(self) -> None:
        await asyncio.sleep(_STILL_THE_SAME_TURN_S)
        self._detector.open()

    async def _wait_for_child(self) -> None:
        await asyncio.sleep(self._nudge_at - now())
        self._child.child_was_silent()

    async def _mind_microphone(self) -> None:
        """Turns are timed in samples, so one would never end if the samples stopped."""
        heard_at = None
        while heard_at != self._last_sound_at:
            heard_at = self._last_sound_at
            await asyncio.sleep(_MICROPHONE_STALL_S)
        self._child.microphone_stopped()
