"""Takes the tutor's own voice out of the microphone, with WebRTC's AEC3."""

import numpy as np
import pywebrtc_audio

from edge_tutor.audio.samples import HEARING_RATE, Samples

_FRAME_SAMPLES = HEARING_RATE // 100  # the library pads a part of a frame with silence, and learns from that
_MOST_REFERENCE_SAMPLES = HEARING_RATE  # bounds the reference while no microphone uses it up
_MOST_HELD_SAMPLES = 8 * _FRAME_SAMPLES  # a speaker that is later than this has stopped
_LEAD_WINDOW_SAMPLES = HEARING_RATE // 2  # longer than any device's bursts
_HARMLESS_LEAD_SAMPLES = _FRAME_SAMPLES  # less than any device's round trip


class EchoCanceller:
    """Finds the echo's delay by itself. Call it from one thread, in the order in which sound comes and goes.

    The two sides are paired sample for sample. Echo leaks for a moment whenever that pairing shifts, so the
    microphone waits for a speaker that is a little late.

    While the speaker is silent, the microphone is only delayed and loses its rumble.
    """

    def __init__(self) -> None:
        self._aec = pywebrtc_audio.EchoCanceller(HEARING_RATE)
        self._is_speaker_running = False
        self._reference: Samples = np.zeros(0, np.float32)
        self._captured: Samples = np.zeros(0, np.float32)
        self._leads: list[int] = []
        self._window_left = _LEAD_WINDOW_SAMPLES

    def played(self, samples: Samples) -> None:
        """Takes all that goes to the speaker, silence included."""
        waiting = self._reference[-_MOST_REFERENCE_SAMPLES:]
        self._reference = np.concatenate([waiting, samples], dtype=np.float32)
        self._is_speaker_running = True

    def cleaned(self, samples: Samples) -> Samples:
        """Returns whole frames of 10 ms, which may be none, and keeps the rest for the next call."""
        self._captured = np.concatenate([self._captured, samples], dtype=np.float32)
        if self._lead < -_MOST_HELD_SAMPLES:
            self._is_speaker_running = False
        if self._lead < 0 and not self._is_speaker_running:
            self._shift(self._lead)
        self._keep_in_step(len(samples))
        length = min(len(self._captured), len(self._reference)) // _FRAME_SAMPLES * _FRAME_SAMPLES
        captured, self._captured = self._captured[:length], self._captured[length:]
        reference, self._reference = self._reference[:length], self._reference[length:]
        cleaned = self._aec.process(captured, reference) if length else captured
        return cleaned if captured.any() else captured  # its comfort noise would hide a muted microphone

    @property
    def _lead(self) -> int:
        """The samples by which the speaker is ahead of the microphone."""
        return len(self._reference) - len(self._captured)

    def _keep_in_step(self, elapsed_samples: int) -> None:
        """A lead that lasts a whole window is not jitter: one side lost sound, or its clock is slow.

        Left alone, it would pair an echo with sound from before its cause, or keep the child's voice waiting.
        """
        self._leads.append(self._lead)
        self._window_left -= elapsed_samples
        if self._window_left > 0:
            return
        least, most = min(self._leads), max(self._leads)
        if least > _HARMLESS_LEAD_SAMPLES:
            self._shift(least)
        elif most < -_HARMLESS_LEAD_SAMPLES:
            self._shift(most)
        self._leads, self._window_left = [], _LEAD_WINDOW_SAMPLES

    def _shift(self, lead: int) -> None:
        self._reference = self._reference[lead:] if lead > 0 else np.pad(self._reference, (0, -lead))
