"""The tutor's hearing: finds turns on the event loop, and recognises them on the scheduler."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from edge_tutor.audio.stray_speech import Stray
from edge_tutor.audio.turn_detector import TurnDetector, Utterance
from edge_tutor.english.text import words
from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.session.turn import Turn
from edge_tutor.stt.interface import SpeechToText
from edge_tutor.stt.reading import Reading
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.echoed_words import is_echo, without_echo
from edge_tutor.understanding.endpointing import endpointing_delay_s, is_counting
from edge_tutor.understanding.hearing import Hearing, hear, overhear


@dataclass
class Listener:
    detector: TurnDetector
    stt: SpeechToText
    scheduler: Scheduler
    _has_counted_aloud: bool = False

    async def recognise(
        self,
        speech: Utterance,
        question: Question,
        last_line: str,
        judged: Callable[[Reading], None],
        priority: Priority,
        is_overtaken: Callable[[], bool],
    ) -> Hearing:
        """A hearing that is still queued when the child goes on is skipped, for the longer one."""
        loop = asyncio.get_running_loop()

        def work() -> Hearing:
            if is_overtaken():
                return Hearing("", 0, is_noise=True)
            hearing = hear(self.stt, speech.samples, question, speech.seconds)
            if hearing.reading:  # the words so far stand, even if the child has read on and this is dropped
                loop.call_soon_threadsafe(judged, hearing.reading)
            return hearing

        hearing = await self.scheduler.submit(priority, work)
        takes_up_the_offer = words(hearing.text) == ["help"] and self.detector.hears_over_the_tutor
        if speech.may_be_echo and is_echo(hearing.text, last_line) and not takes_up_the_offer:
            return Hearing(without_echo(hearing.text, [last_line]), hearing.confidence, is_noise=True)
        return hearing

    async def overhear(self, speech: Stray, played: Sequence[str], priority: Priority) -> Hearing:
        hearing = await self.scheduler.submit(priority, lambda: overhear(self.stt, speech.samples))
        return replace(hearing, text=without_echo(hearing.text, played)) if speech.may_be_echo else hearing

    def set_wait(self, speech: Utterance, hearing: Hearing, question: Question) -> None:
        """Tells the ear how long to wait, now that it is known what was said."""
        self._has_counted_aloud |= is_counting(hearing.text)
        # Where a child cannot carry on over the tutor, cutting in on a count could not be undone.
        carefully = self._has_counted_aloud or not self.detector.hears_over_the_tutor
        self._set_wait(speech, hearing, question, carefully=carefully)

    def hear_out(self, turn: Turn, question: Question) -> None:
        """Takes the floor back for the careful wait, unless something other than a pause ended the turn."""
        if self.detector.in_turn and turn.utterance and turn.hearing:
            turn.floor.clear()
            turn.marks.pop("yielded", None)
            self._set_wait(turn.utterance, turn.hearing, question, carefully=True)

    def _set_wait(self, speech: Utterance, hearing: Hearing, question: Question, *, carefully: bool) -> None:
        usual_s = endpointing_delay_s(hearing, question, speech.longest_pause_s, carefully=carefully)
        self.detector.wait_for(self.detector.waits * usual_s)
