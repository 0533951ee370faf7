"""Audio as it is passed around: mono float32 samples between -1 and 1."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000  # Hz: what Whisper and the voice detector take
FRAME_S = 0.02  # the step in which speech is found
AUDIBLE = 0.01  # amplitude, 40 dB below full scale


@dataclass(frozen=True)
class Clip:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def trimmed(self) -> "Clip":
        """From the first audible sample to the last."""
        audible = np.flatnonzero(np.abs(self.samples) > AUDIBLE)
        return Clip(self.samples[audible[0] : audible[-1] + 1], self.rate) if len(audible) else self


def to_pcm16(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def from_pcm16(data: bytes) -> Samples:
    return np.frombuffer(data, "<i2", count=len(data) // 2).astype(np.float32) / np.float32(32768)
