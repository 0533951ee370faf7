"""Cuts the microphone's stream into turns."""

from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from edge_tutor.sound import HEARING_RATE, Samples
from edge_tutor.speech.turns import FRAME_S, Signal, Turn, advance

_FRAME = int(FRAME_S * HEARING_RATE)
_LEAD_IN_FRAMES = 18  # the detector is late, and deaf to a leading "s" or "f"


class Ear:
    def __init__(self, is_voice: Callable[[Samples], bool]) -> None:
        self._is_voice = is_voice
        self._spare: Samples = np.zeros(0, np.float32)
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN_FRAMES)
        self._frames: list[Samples] = []
        self._turn = Turn()
        self.is_open = False

    @property
    def in_turn(self) -> bool:
        return self._turn.length > 0

    @property
    def quiet_s(self) -> float:
        return self._turn.quiet * FRAME_S

    def open(self) -> None:
        """Starts afresh. While it is closed it learns the room and finds no turns."""
        self._turn, self._frames, self.is_open = Turn(), [], True

    def close(self) -> None:
        self._turn, self._frames, self.is_open = Turn(), [], False
        self._lead_in.clear()

    def wait_for(self, seconds: float) -> None:
        """Sets how long the present pause must last to end the turn."""
        self._turn = self._turn.waiting_for(seconds)

    def speech(self) -> Samples:
        return np.concatenate(self._frames)

    def feed(self, samples: Samples) -> Iterator[Signal]:
        self._spare = np.concatenate([self._spare, samples])
        while len(self._spare) >= _FRAME:
            frame, self._spare = self._spare[:_FRAME], self._spare[_FRAME:]
            is_voice = self._is_voice(frame)
            if not self.is_open:
                continue
            (self._frames if self.in_turn else self._lead_in).append(frame)
            self._turn, signal = advance(self._turn, is_voice)
            if signal is Signal.BEGAN:
                self._frames = list(self._lead_in)
                self._lead_in.clear()
            if signal:
                yield signal
