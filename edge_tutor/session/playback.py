"""Takes one reply to the speaker and the screen, and logs as much of it as was heard."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import NamedTuple

from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english.text import words
from edge_tutor.log.events import QuestionOpened, TutorSpoke
from edge_tutor.log.trajectory import Fork
from edge_tutor.scheduler import now
from edge_tutor.session.display import Display
from edge_tutor.session.speaker import Speaker
from edge_tutor.session.turn_timer import TurnTimer
from edge_tutor.tts.interface import SpokenLine

_BETWEEN_LINES_S = 0.3  # a breath
_ENOUGH_OF_A_QUESTION = 0.5  # for what is said over the rest to be its answer
# Silences inside a reply. Each leaves time to voice the line that comes instead.
_SILENCE_FOR_A_REMOTE_S = 0.15  # then the local model's line is used
_LONGEST_SILENCE_S = 0.7  # then an authored one


class ReadySegment(NamedTuple):
    segment: ReplySegment
    clip: SpokenLine | None  # without a speaker, as in a typed chat, a line takes no time


class Playback:
    def __init__(self, display: Display, speaker: Speaker | None, log: Fork, timer: TurnTimer) -> None:
        self._display, self._speaker, self._log, self._timer = display, speaker, log, timer
        self._queue: asyncio.Queue[tuple[ReplySegment, asyncio.Future[SpokenLine] | None] | None] = (
            asyncio.Queue()
        )
        self._clips: list[asyncio.Future[SpokenLine]] = []
        self._may_speak = asyncio.Event()
        self._playing: asyncio.Task[None] | None = None
        self.silent_since: float | None = None  # while the speaker waits for more of the reply
        self._next_line_at = 0.0
        self.has_barely_asked = False  # it was cut short early in a new question

    def allow(self) -> None:
        self._may_speak.set()

    def stop(self) -> None:
        self._may_speak.clear()
        if self._playing:
            self._playing.cancel()

    async def until_it_may_speak(self) -> None:
        while not self._may_speak.is_set():  # it can be stopped again before this wakes
            await self._may_speak.wait()

    def close(self) -> None:
        for clip in self._clips:
            clip.cancel()

    @property
    def is_live(self) -> bool:
        return self._speaker is not None

    def is_due(self) -> bool:
        return self.silent_since is not None and now() - self.silent_since > _SILENCE_FOR_A_REMOTE_S

    def is_overdue(self) -> bool:
        return self.silent_since is not None and now() - self.silent_since > _LONGEST_SILENCE_S

    async def voice(self, reply: AsyncGenerator[ReplySegment]) -> list[ReplySegment]:
        """Starts the synthesis of each segment as it comes. Returns them all once they are written."""
        written = []
        async with aclosing(reply):
            async for segment in reply:
                written.append(segment)
                self._queue.put_nowait((segment, self._synthesise(segment)))
        self._timer.mark("written")
        self._queue.put_nowait(None)
        return written

    async def next_line(self) -> ReadySegment | None:
        queued = await self._queue.get()
        return await self._ready(*queued) if queued else None

    async def voiced(self, segment: ReplySegment) -> ReadySegment:
        return await self._ready(segment, self._synthesise(segment))

    async def play(self, line: ReadySegment) -> None:
        segment, clip = line
        if clip and self._next_line_at:
            self._timer.longest_gap_s = max(self._timer.longest_gap_s, now() - self._next_line_at)
            await asyncio.sleep(self._next_line_at - now())
        await self.until_it_may_speak()
        self._log.append(*segment.events)
        self._show(segment, clip)
        while clip and not await self._sound(segment, clip):
            await self.until_it_may_speak()
            self._display.show(face="speaking", word_ms=_word_ms(clip))
        if segment.text and not clip:
            self._log.append(_spoken(segment))
        if segment.wait_s and self._speaker:
            await asyncio.sleep(segment.wait_s)
            self._next_line_at = max(self._next_line_at, now())

    def _synthesise(self, segment: ReplySegment) -> asyncio.Future[SpokenLine] | None:
        self._timer.mark("first_beat")
        if not (self._speaker and segment.text):
            return None
        self._clips.append(clip := self._speaker.speech.clip(segment.text))
        return clip

    async def _ready(self, segment: ReplySegment, coming: asyncio.Future[SpokenLine] | None) -> ReadySegment:
        if not self._speaker:
            return ReadySegment(segment, None)
        clip = await self._speaker.speech.heard_as(segment.text, coming) if coming else None
        await self._speaker.free()
        return ReadySegment(segment, clip)

    def _show(self, segment: ReplySegment, clip: SpokenLine | None) -> None:
        display = self._display
        if segment.is_private:
            display.private_captions.add(segment.text)
        display.show(
            face="speaking",
            caption=segment.text or display.view.caption,
            word_ms=_word_ms(clip) if clip else (),
            board=segment.draw(display.board) if segment.draw else None,
            cheers=display.view.cheers + segment.cheer,
        )

    async def _sound(self, segment: ReplySegment, clip: SpokenLine) -> bool:
        """Whether it played to its end."""
        assert self._speaker
        self._timer.mark("first_sound")
        self.silent_since, started = None, now()
        playing = self._playing = asyncio.create_task(self._speaker.play(segment.text, clip))
        try:
            await asyncio.wait([playing])
        finally:
            was_cut_short = playing.cancel() or playing.cancelled()
            share = (now() - started) / max(clip.seconds, 0.01) if was_cut_short else 1
            self._log.append(_spoken(segment, clip, share))
        is_a_new_question = any(isinstance(event, QuestionOpened) for event in segment.events)
        self.has_barely_asked = is_a_new_question and share < _ENOUGH_OF_A_QUESTION
        if was_cut_short:
            return False
        playing.result()
        self.silent_since = now()
        self._next_line_at = now() + _BETWEEN_LINES_S
        return True


def _word_ms(clip: SpokenLine) -> tuple[int, ...]:
    return (0, *(round(1000 * end) for end in clip.word_ends_s))


def _spoken(segment: ReplySegment, clip: SpokenLine | None = None, share: float = 1) -> TutorSpoke:
    """Only the words that were whole by then."""
    said = [] if segment.is_private else segment.text.split()
    if clip and share < 1:
        said = said[: sum(end <= share * clip.seconds for end in clip.word_ends_s)]
    chosen = sum(len(words(word)) for place, word in enumerate(said) if place in segment.model_words)
    return TutorSpoke(text=" ".join(said), by=segment.by, interrupted=share < 1, model_words=chosen)
