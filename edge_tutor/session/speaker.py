"""One child's loudspeaker, and what it has lately said."""

import asyncio
from collections import deque

from edge_tutor.audio.interface import Audio
from edge_tutor.audio.samples import Clip
from edge_tutor.audio.turn_detector import TurnDetector
from edge_tutor.english.lines import HOLD_ON
from edge_tutor.scheduler import now
from edge_tutor.session.display import Display
from edge_tutor.tts.cached_speech import CachedSpeech

_LINES_REMEMBERED = 32


class Speaker:
    def __init__(self, speech: CachedSpeech, audio: Audio, detector: TurnDetector) -> None:
        """The detector must know when it may be hearing the tutor."""
        self.speech, self._audio, self._detector = speech, audio, detector
        self._played: deque[tuple[float, str]] = deque(maxlen=_LINES_REMEMBERED)  # when each would end
        self._holding_on = asyncio.Lock()

    def played_in_the_last(self, seconds: float) -> list[str]:
        return [text for ends_at, text in self._played if ends_at >= now() - seconds]

    async def play(self, text: str, clip: Clip) -> None:
        self._played.append((now() + clip.seconds, text))
        self._detector.tutor_is_sounding = True
        try:
            await self._audio.play(clip)
        finally:
            self._detector.tutor_is_sounding = False

    async def hold_on(self, display: Display) -> None:
        """Says something to a child who has been left waiting."""
        if not self._detector.tutor_is_sounding and (clip := self.speech.at_hand(HOLD_ON)):
            async with self._holding_on:
                display.show(caption=HOLD_ON)
                await self.play(HOLD_ON, clip)

    async def free(self) -> None:
        async with self._holding_on:
            pass
