"""Tells a frame of voice from the room."""

from collections import deque

import webrtcvad

from edge_tutor.sound import HEARING_RATE, Samples, to_pcm16

_AGGRESSIVENESS = 2  # of 3; the strictest misses quiet children
_ROOM_FRAMES = 250  # the room's level is the quiet end of the last five seconds
_ROOM_PERCENTILE = 15
_ABOVE_ROOM = 2.5  # 8 dB
_BELOW_PEAK = 0.05  # 26 dB under the voice's recent peak is its echo, or breath
_PEAK_DECAY = 0.98  # per frame: halves in 0.7 s
_QUIETEST_VOICE = 0.002


class VoiceActivity:
    """webrtcvad alone takes steady noise for speech and hangs on after a word, so level must agree."""

    def __init__(self) -> None:
        self._vad = webrtcvad.Vad(_AGGRESSIVENESS)
        self._levels: deque[float] = deque(maxlen=_ROOM_FRAMES)
        self._peak = 0.0

    def __call__(self, frame: Samples) -> bool:
        level = float(frame.std())
        self._levels.append(level)
        self._peak = max(level, self._peak * _PEAK_DECAY)
        room = sorted(self._levels)[len(self._levels) * _ROOM_PERCENTILE // 100]
        loud_enough = level > max(room * _ABOVE_ROOM, self._peak * _BELOW_PEAK, _QUIETEST_VOICE)
        return bool(self._vad.is_speech(to_pcm16(frame), HEARING_RATE)) and loud_enough
