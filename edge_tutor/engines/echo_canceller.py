"""Takes the tutor's own voice out of the microphone, with WebRTC's AEC3."""

import numpy as np
import pywebrtc_audio

from edge_tutor.sound import HEARING_RATE, Samples

_FRAME_SAMPLES = HEARING_RATE // 100  # the library pads a part of a frame with silence, and learns from that
_MOST_WAITING_SAMPLES = HEARING_RATE  # bounds the reference while no microphone uses it up
_LAG_WINDOW_SAMPLES = HEARING_RATE // 2  # longer than any device's bursts
_HARMLESS_LAG_SAMPLES = 2 * _FRAME_SAMPLES  # less than any device's round trip


class EchoCanceller:
    """Finds the echo's delay by itself. Call it from one thread, in the order in which sound comes and goes.

    While the speaker is silent, the microphone is only delayed by 8 ms and loses its rumble.
    """

    def __init__(self) -> None:
        self._aec = pywebrtc_audio.EchoCanceller(HEARING_RATE)
        self._captured: Samples = np.zeros(0, np.float32)
        self.realign()

    def played(self, samples: Samples) -> None:
        """Takes all that goes to the speaker, silence included."""
        waiting = self._reference[-_MOST_WAITING_SAMPLES:]
        self._reference: Samples = np.concatenate([waiting, samples], dtype=np.float32)

    def cleaned(self, samples: Samples) -> Samples:
        """Returns whole frames of 10 ms, which may be none, and keeps the rest for the next call."""
        captured = np.concatenate([self._captured, samples], dtype=np.float32)
        length = len(captured) - len(captured) % _FRAME_SAMPLES
        captured, self._captured = captured[:length], captured[length:]
        if not length:
            return captured
        reference, self._reference = self._reference[:length], self._reference[length:]
        self._catch_up(length)
        return self._aec.process(captured, np.pad(reference, (0, length - len(reference))))

    def realign(self) -> None:
        """Forgets what was played while the microphone was off, and keeps what it knows of the room."""
        self._reference = np.zeros(0, np.float32)
        self._start_window()

    def _catch_up(self, length: int) -> None:
        """Only a reference that comes before its echo can be cancelled.

        One that waits through a whole window is not jitter: the microphone lost sound, or its clock is slow.
        """
        self._least_lag = min(self._least_lag, len(self._reference))
        self._window_left -= length
        if self._window_left <= 0:
            if self._least_lag > _HARMLESS_LAG_SAMPLES:
                self._reference = self._reference[self._least_lag :]
            self._start_window()

    def _start_window(self) -> None:
        self._least_lag: int = _MOST_WAITING_SAMPLES
        self._window_left: int = _LAG_WINDOW_SAMPLES
