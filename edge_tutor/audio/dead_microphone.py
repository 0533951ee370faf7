"""Notices a microphone that is muted. Even a quiet room is never digital silence."""

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE, Samples

DEAD_AFTER_S = 10.0
_SILENCE = 1e-5  # under the least step of 16-bit sound


class DeadMicrophone:
    def __init__(self) -> None:
        self._silent_samples = 0

    def has_just_died(self, samples: Samples) -> bool:
        """True once for each time that it falls silent."""
        before = self._silent_samples
        self._silent_samples = 0 if np.any(np.abs(samples) > _SILENCE) else before + len(samples)
        return before < DEAD_AFTER_S * HEARING_RATE <= self._silent_samples
