"""Performs each beat of a reply while later ones are still being written."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from edge_tutor.audio.interface import Audio
from edge_tutor.audio.turn_detector import TurnDetector
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english.lines import HOLD_ON
from edge_tutor.log.events import QuestionOpened, TutorSpoke
from edge_tutor.scheduler import now
from edge_tutor.session.display import Display
from edge_tutor.session.turn import Turn
from edge_tutor.tts.cached_speech import CachedSpeech
from edge_tutor.tts.spoken_line import SpokenLine

_BETWEEN_LINES_S = 0.3  # a breath
_LINES_REMEMBERED = 32
_ENOUGH_OF_A_QUESTION = 0.5  # for what is said over the rest to be its answer


@dataclass(frozen=True)
class Speaker:
    cached_speech: CachedSpeech
    audio: Audio
    detector: TurnDetector  # which must know when it may be hearing the tutor


_Cued = tuple[ReplySegment, asyncio.Future[SpokenLine] | None]


class Playback:
    """Without a speaker, as in a typed chat, a beat takes no time."""

    def __init__(self, stage: Display, speaker: Speaker | None) -> None:
        self._stage = stage
        self._speaker = speaker
        self._next_line_at = 0.0
        self._holding_on = asyncio.Lock()
        self._played: deque[tuple[float, str]] = deque(maxlen=_LINES_REMEMBERED)  # when each would end

    def played_in_the_last(self, seconds: float) -> list[str]:
        return [text for ends_at, text in self._played if ends_at >= now() - seconds]

    async def hold_on(self) -> None:
        """Says something to a child who has been left waiting."""
        speaker = self._speaker
        if (
            speaker
            and not speaker.detector.tutor_is_sounding
            and (clip := speaker.cached_speech.at_hand(HOLD_ON))
        ):
            async with self._holding_on:
                self._stage.show(caption=HOLD_ON)
                self._played.append((now() + clip.seconds, HOLD_ON))
                speaker.detector.tutor_is_sounding = True
                try:
                    await speaker.audio.play(clip)
                finally:
                    speaker.detector.tutor_is_sounding = False

    async def perform(self, reply: AsyncGenerator[ReplySegment], turn: Turn) -> None:
        cued: asyncio.Queue[_Cued | None] = asyncio.Queue()
        clips: list[asyncio.Future[SpokenLine]] = []

        async def rehearse() -> None:
            async with aclosing(reply):
                async for segment in reply:
                    clip = (
                        self._speaker.cached_speech.clip(segment.text)
                        if self._speaker and segment.text
                        else None
                    )
                    turn.mark("first_beat")
                    clips.extend([clip] if clip else [])
                    cued.put_nowait((segment, clip))
            turn.mark("written")
            cued.put_nowait(None)

        self._next_line_at = 0
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(rehearse())
                while next_up := await cued.get():
                    await self._perform(*next_up, turn)
            if turn.log.committed:  # a hushed reply is not over
                await turn.floor.wait()
        finally:
            for clip in clips:
                clip.cancel()

    async def _perform(
        self, segment: ReplySegment, coming: asyncio.Future[SpokenLine] | None, turn: Turn
    ) -> None:
        clip = (
            await self._speaker.cached_speech.heard_as(segment.text, coming)
            if self._speaker and coming
            else None
        )
        async with self._holding_on:  # a line that has begun is finished
            pass
        if not turn.log.committed:
            turn.mark("voiced")
            await turn.floor.wait()
            turn.commit()
        if clip and self._next_line_at:
            turn.longest_gap_s = max(turn.longest_gap_s, now() - self._next_line_at)
            await asyncio.sleep(self._next_line_at - now())
        await turn.floor.wait()
        turn.log.append(*segment.events)
        self._show(segment, clip)
        while clip and not await self._play(segment, clip, turn):
            await turn.floor.wait()
            self._stage.show(face="speaking", word_ms=_word_ms(clip))
        if segment.text and not clip:
            turn.log.append(_spoken(segment))
        if segment.wait_s and self._speaker:
            await asyncio.sleep(segment.wait_s)
            self._next_line_at = max(self._next_line_at, now())

    def _show(self, segment: ReplySegment, clip: SpokenLine | None) -> None:
        view = self._stage.view
        if segment.is_private:
            self._stage.private_captions.add(segment.text)
        self._stage.show(
            face="speaking",
            caption=segment.text or view.caption,
            word_ms=_word_ms(clip) if clip else (),
            board=segment.draw(self._stage.board) if segment.draw else None,
            cheers=view.cheers + segment.cheer,
        )

    async def _play(self, segment: ReplySegment, clip: SpokenLine, turn: Turn) -> bool:
        """Whether it played to its end."""
        assert self._speaker
        turn.mark("first_sound")
        turn.silent_since, started = None, now()
        self._played.append((started + clip.seconds, segment.text))
        playing = turn.playing = asyncio.create_task(self._speaker.audio.play(clip))
        self._speaker.detector.tutor_is_sounding = True
        try:
            await asyncio.wait([playing])
        finally:
            self._speaker.detector.tutor_is_sounding = False
            was_cut_short = playing.cancel() or playing.cancelled()
            share = (now() - started) / max(clip.seconds, 0.01) if was_cut_short else 1
            turn.log.append(_spoken(segment, clip, share))
        is_a_new_question = any(isinstance(event, QuestionOpened) for event in segment.events)
        turn.has_barely_asked = is_a_new_question and share < _ENOUGH_OF_A_QUESTION
        if was_cut_short:
            return False
        playing.result()
        turn.silent_since = now()
        self._next_line_at = now() + _BETWEEN_LINES_S
        return True


def _word_ms(clip: SpokenLine) -> tuple[int, ...]:
    return (0, *(round(1000 * end) for end in clip.word_ends_s))


def _spoken(segment: ReplySegment, clip: SpokenLine | None = None, share: float = 1) -> TutorSpoke:
    """Only the words that were whole by then."""
    words = [] if segment.is_private else segment.text.split()
    if clip and share < 1:
        words = words[: sum(end <= share * clip.seconds for end in clip.word_ends_s)]
    return TutorSpoke(text=" ".join(words), by=segment.by, interrupted=share < 1)
