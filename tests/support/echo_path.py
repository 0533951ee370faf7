"""The way from a speaker to a microphone in the same room."""

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE

_REFLECTED = 0.5  # the reflections' amplitude against the direct sound's, as on a desk


class EchoPath:
    """Call it with each block that the speaker plays, silence included, for that block of echo.

    `gain` is the echo's amplitude against the speaker's, and `reverberation_s` the time that the room
    takes to die away by 60 dB. The path is linear: unlike a small speaker, it does not distort.
    """

    def __init__(self, delay_s=0.08, gain=1.0, reverberation_s=0.3, rate=HEARING_RATE, seed=0):
        length = int(reverberation_s * rate)
        reflections = np.random.default_rng(seed).standard_normal(length) * np.logspace(0, -3, length)
        response = np.concatenate([[1.0], _REFLECTED * reflections / np.linalg.norm(reflections)])
        self._response = np.pad(gain * response / np.linalg.norm(response), (round(delay_s * rate), 0))
        self._ringing = np.zeros(len(self._response) - 1)

    def __call__(self, played):
        length = len(played) + len(self._ringing)
        size = 1 << length.bit_length()
        echo = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(self._response, size))[:length]
        echo[: len(self._ringing)] += self._ringing
        self._ringing = echo[len(played) :]
        return echo[: len(played)].astype(np.float32)


def babble(seconds, seed=0, rate=HEARING_RATE):
    """Syllables of a gliding buzz with some breath, which is speech enough for an echo canceller."""
    random = np.random.default_rng(seed)
    time = np.arange(int(seconds * rate)) / rate
    knots = np.arange(0, seconds + 0.2, 0.1)
    phase = 2 * np.pi * np.cumsum(np.interp(time, knots, random.uniform(150, 300, len(knots)))) / rate
    buzz = sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 13))
    syllables = np.sin(np.pi * random.uniform(3, 4) * time) ** 2
    return (0.15 * syllables * (buzz + random.normal(0, 0.3, len(time)))).astype(np.float32)


def decibels(samples):
    """The mean power, against full scale."""
    return 10 * np.log10(np.mean(np.square(samples, dtype=float)) + 1e-12)
