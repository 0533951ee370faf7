"""Tells a frame of voice from the room."""

from collections import deque
from collections.abc import Collection, Iterable

import webrtcvad

from edge_tutor.audio.samples import HEARING_RATE, Samples, to_pcm16

LIKE_THE_ROOM = 5.0  # a contrast of 14 dB over the noise floor, which other children's chatter reaches

_AGGRESSIVENESS = 2  # of 3; the strictest misses quiet children
_REMEMBERED_FRAMES = 250  # 5 s
_FLOOR_PERCENTILE = 15  # of everything but the tutor: steady noise
_ABOVE_FLOOR = 2.5  # 8 dB
_CHATTER_PERCENTILE = 85  # of what was no turn: other voices, which rise and fall
_ABOVE_CHATTER = 1.6
_ONSET_FRAMES = 15  # a sound is the room's only if no turn grows out of it in this time
_IN_MID_WORD = 0.6  # of those margins, or noise would swallow the weak end of "seven"
_BELOW_PEAK = 0.05  # 26 dB under the voice's recent peak is its echo, or breath
# A lone word often trails off into breath. That is taken for the pause, unless it lasts.
_TRAILING_OFF, _TAIL_FRAMES, _LONE_WORD_FRAMES = 0.11, 10, 45  # 19 dB under the peak
_PEAK_DECAY = 0.98  # per frame: halves in 0.7 s
_PEAK_DECAY_IN_A_TURN = 0.997  # in 4.6 s, or the breath after a sentence would keep its turn open
_QUIETEST_VOICE = 0.002


class VoiceActivity:
    """webrtcvad alone takes steady noise for speech and hangs on after a word, so level must agree."""

    def __init__(self) -> None:
        self._vad = webrtcvad.Vad(_AGGRESSIVENESS)
        self._levels: deque[float] = deque(maxlen=_REMEMBERED_FRAMES)
        self._room: deque[float] = deque([0.0] * _ONSET_FRAMES, maxlen=_REMEMBERED_FRAMES)
        self._perhaps_room: list[float] = []
        self._peak = 0.0
        self._into_the_turn = self._faint_for = 0  # frames

    def __call__(
        self, frame: Samples, *, is_in_a_turn: bool, is_in_a_word: bool, may_be_the_tutor: bool
    ) -> bool:
        level = float(frame.std())
        self._levels.extend([] if may_be_the_tutor else [level])
        self._perhaps_room = [] if is_in_a_turn or may_be_the_tutor else [*self._perhaps_room, level]
        if len(self._perhaps_room) > _ONSET_FRAMES:
            self._room.append(self._perhaps_room.pop(0))
        self._peak = max(level, self._peak * (_PEAK_DECAY_IN_A_TURN if is_in_a_turn else _PEAK_DECAY))
        room = max(
            _percentile(self._levels, _FLOOR_PERCENTILE) * _ABOVE_FLOOR,
            _percentile(self._room, _CHATTER_PERCENTILE) * _ABOVE_CHATTER,
        )
        least = max(room * (_IN_MID_WORD if is_in_a_word else 1), self._peak * _BELOW_PEAK, _QUIETEST_VOICE)
        is_voice = bool(self._vad.is_speech(to_pcm16(frame), HEARING_RATE)) and level > least
        self._into_the_turn = self._into_the_turn + 1 if is_in_a_turn else 0
        self._faint_for = self._faint_for + 1 if level < self._peak * _TRAILING_OFF else 0
        is_a_tail = 0 < self._faint_for <= min(_TAIL_FRAMES, self._into_the_turn)
        return is_voice and not (is_a_tail and self._into_the_turn - self._faint_for <= _LONE_WORD_FRAMES)

    def expect(self, frames: Iterable[Samples]) -> None:
        self._room.extend(float(frame.std()) for frame in frames)

    def contrast(self, frames: Iterable[Samples]) -> float:
        loud = _percentile([float(frame.std()) for frame in frames], _CHATTER_PERCENTILE)
        return loud / max(_percentile(self._levels, _FLOOR_PERCENTILE), _QUIETEST_VOICE / _ABOVE_FLOOR)


def _percentile(levels: Collection[float], percent: int) -> float:
    return sorted(levels)[len(levels) * percent // 100] if levels else 0.0
