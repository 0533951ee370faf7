"""Lights each word of a sentence as the child reads it, without waiting for a pause."""

import asyncio
import logging
from collections.abc import Callable, Collection
from functools import partial

from edge_tutor.audio.turn_detector import TurnDetector
from edge_tutor.scheduler import Priority, Scheduler, now
from edge_tutor.stt.following import Follower
from edge_tutor.stt.interface import HearsPhonemes, SpeechToText
from edge_tutor.teaching.question import Question

MarkRead = Callable[[str, Collection[int]], None]  # the sentence, and which of its words

_EVERY_S = 0.3
_MOST_OF_THE_TIME = 0.35  # so that a slow device is free when the child stops

_logger = logging.getLogger(__name__)


class WordLighting:
    def __init__(self, stt: SpeechToText, scheduler: Scheduler, detector: TurnDetector) -> None:
        self._stt, self._scheduler, self._detector = stt, scheduler, detector
        self._task: asyncio.Task[None] | None = None

    def start(self, question: Question, mark_read: MarkRead) -> None:
        """As a turn begins."""
        self.stop()
        shown = question.answer.split()
        is_a_first_reading = question.kind == "read" and len(shown) > 1 and not question.misread
        if is_a_first_reading and isinstance(self._stt, HearsPhonemes):
            self._task = asyncio.create_task(self._follow(Follower(shown, self._stt), question, mark_read))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _follow(self, follower: Follower, question: Question, mark_read: MarkRead) -> None:
        took_s = 0.0
        try:
            while True:
                await asyncio.sleep(max(_EVERY_S, took_s / _MOST_OF_THE_TIME) - took_s)
                if not self._detector.in_turn:
                    return
                began = now()
                if self._detector.is_in_speech:
                    work = partial(follower.read_so_far, self._detector.samples())
                    mark_read(question.answer, await self._scheduler.submit(Priority.WRITING, work))
                took_s = now() - began
        except Exception:  # the turn that needs this engine reports its fault
            _logger.debug("Following a reader failed", exc_info=True)
