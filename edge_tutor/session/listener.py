"""Listens to one child's microphone, and gives all that is said to the safety lane, turn or not."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from edge_tutor.audio.dead_microphone import DeadMicrophone
from edge_tutor.audio.end_of_turn import Signal
from edge_tutor.audio.interface import Audio
from edge_tutor.audio.own_voice import OwnVoice, measured
from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.audio.stray_speech import Stray, StraySpeech
from edge_tutor.audio.turn_detector import TurnDetector, Utterance
from edge_tutor.english.text import words
from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.session.safety_lane import SafetyLane
from edge_tutor.session.speaker import Speaker
from edge_tutor.session.turn_events import TurnEvent
from edge_tutor.session.word_lighting import MarkRead, WordLighting
from edge_tutor.stt.interface import SpeechToText
from edge_tutor.stt.long_speech import CarryingOn
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.echoed_words import is_echo, without_echo
from edge_tutor.understanding.endpointing import is_counting, turn_length_for
from edge_tutor.understanding.hearing import Hearing, hear, overhear

_ECHO_LASTS_S = 1.0
_MICROPHONE_STALL_S = 1.0
_SILENT = (
    "The microphone gives only silence, so the tutor cannot hear this child, and nor can its safety check. "
    "Unmute it, or choose another in the system's sound settings. Tapping still works."
)


@dataclass
class Listener:
    audio: Audio
    detector: TurnDetector
    speaker: Speaker
    stt: SpeechToText
    scheduler: Scheduler
    lane: SafetyLane
    asking: Callable[[], Question]
    _microphone: DeadMicrophone = field(default_factory=DeadMicrophone)
    _voice: OwnVoice = field(default_factory=OwnVoice)
    _blocks_heard: int = 0
    _has_counted_aloud: bool = False

    def __post_init__(self) -> None:
        self._stray = StraySpeech(self._overhear)
        self._lighting = WordLighting(self.stt, self.scheduler, self.detector)
        self._for_this_turn = CarryingOn(self.stt)

    @property
    def is_cutting_in_costly(self) -> bool:
        """Where a child cannot carry on over the tutor, cutting in on a count could not be undone."""
        return self._has_counted_aloud or not self.detector.hears_over_the_tutor

    def start(self, report: Callable[[TurnEvent], None], mark_read: MarkRead) -> None:
        def feed(samples: Samples) -> None:
            self._blocks_heard += 1
            if self.detector.stray and self._microphone.has_just_died(samples):
                self.lane.alert(_SILENT)
            for signal in self.detector.feed(samples):
                if signal is Signal.BEGAN:
                    self._begin_turn(mark_read)
                report(signal)

        self.audio.listen(feed)

    def stop(self) -> None:
        self.audio.listen(None)
        self.set_overhearing(False)
        self._lighting.stop()

    def set_overhearing(self, is_on: bool) -> None:
        """Whether speech that can be no turn is checked too."""
        if not is_on:
            self._stray.flush()
        self.detector.stray = self._stray if is_on else None

    async def stalled(self) -> None:
        """Turns are timed in samples, so one would never end if the samples stopped."""
        heard = None
        while heard != self._blocks_heard:
            heard = self._blocks_heard
            await asyncio.sleep(_MICROPHONE_STALL_S)

    def check_turn(self, caption: str, mark_read: MarkRead, *, was_reopened: bool) -> Utterance:
        """Of what the detector holds. `caption` is the tutor's latest line, in case this is its echo."""
        utterance, question, loop = self.detector.utterance(), self.asking(), asyncio.get_running_loop()
        stt = self._for_this_turn
        if was_reopened:  # the line on the screen is now the reply, which repeats the child
            utterance = replace(utterance, was_reopened=True, may_be_echo=False)

        def transcribe(is_overtaken: Callable[[], bool]) -> Hearing:
            if is_overtaken():  # while it was queued, so the longer hearing will do
                return Hearing("", 0, is_noise=True)
            hearing = hear(stt, utterance.samples, question, utterance.seconds, self.lane.paraphrases)
            if hearing.reading:  # the words so far stand, even if the child has read on and this is dropped
                loop.call_soon_threadsafe(mark_read, question.answer, hearing.reading.read)
            return hearing

        async def recognise(priority: Priority, is_overtaken: Callable[[], bool]) -> Hearing:
            hearing = await self.scheduler.submit(priority, lambda: transcribe(is_overtaken))
            takes_up_the_offer = words(hearing.text) == ["help"] and self.detector.hears_over_the_tutor
            if utterance.may_be_echo and is_echo(hearing.text, caption) and not takes_up_the_offer:
                return Hearing(without_echo(hearing.text, [caption]), hearing.confidence, is_noise=True)
            self._has_counted_aloud |= is_counting(hearing.text) and not is_overtaken()
            return hearing if is_overtaken() else self._unless_far_off(hearing, utterance, turn)

        self.lane.check_turn(recognise, question)
        turn = self.lane.latest.utterance
        return utterance

    def _begin_turn(self, mark_read: MarkRead) -> None:
        question, self._for_this_turn = self.asking(), CarryingOn(self.stt)
        self.detector.turn_length = turn_length_for(question)
        self._lighting.start(question, mark_read)

    def _unless_far_off(self, hearing: Hearing, utterance: Utterance, turn: int) -> Hearing:
        """Another child's words are no answer, and still get a safety verdict."""
        if hearing.is_noise or self.detector.by_button or not (hearing.attempt or hearing.is_clear):
            return hearing
        # The echo canceller turns a voice down, and a reader often begins softly.
        if utterance.may_be_echo or (hearing.reading and not hearing.reading.is_finished):
            return hearing
        whose = self._voice.whose(measured(utterance.samples), turn)
        return (
            hearing if whose == "theirs" else Hearing(hearing.text, 0, is_another_child=whose == "another's")
        )

    def _overhear(self, speech: Stray) -> None:
        played = self.speaker.played_in_the_last(len(speech.samples) / HEARING_RATE + _ECHO_LASTS_S)

        async def recognise(priority: Priority) -> Hearing:
            hearing = await self.scheduler.submit(priority, lambda: overhear(self.stt, speech.samples))
            return (
                replace(hearing, text=without_echo(hearing.text, played)) if speech.may_be_echo else hearing
            )

        self.lane.check_stray(recognise, self.asking())
