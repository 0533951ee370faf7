"""Measures a short stretch of speech, and tidies one that was cut from a longer."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edge_tutor.audio.samples import Clip

_Floats = NDArray[np.float64]

_FRAME_S, _HOP_S = 0.04, 0.005
_BANDS, _LOWEST_HZ, _HIGHEST_HZ = 28, 150, 7600
_CEPSTRA = 10  # coefficients: enough to show formants, too few to show pitch
_DEPTH = 1e-5  # the noise floor, as a share of a frame's strongest band
_SOUNDING = 0.01  # of the loudest frame's power
_PITCH_HZ = (65, 400)
_VOICE_BELOW_HZ = 450
_FADE_IN_S, _FADE_OUT_S = 0.004, 0.04
_PEAK = 0.8


@dataclass(frozen=True)
class Measure:
    seconds: float
    loudness: float  # root mean square
    voiced: float  # share of the time
    drift_db: float  # how far its spectrum and loudness stray from their medians
    shape: _Floats  # of the spectrum in each third of the time, whatever its loudness

    def distance_db(self, other: "Measure") -> float:
        return float(np.sqrt(np.mean(np.sum((self.shape - other.shape) ** 2, axis=1))))


def measure(clip: Clip) -> Measure:
    size = int(_FRAME_S * clip.rate)
    padded = np.pad(clip.samples.astype(np.float64), (size // 2, size - size // 2))
    frames = np.lib.stride_tricks.sliding_window_view(padded, size)[:: int(_HOP_S * clip.rate)]
    power = np.abs(np.fft.rfft(frames * np.hanning(size), 2 * size)) ** 2 + 1e-12
    hertz = np.fft.rfftfreq(2 * size, 1 / clip.rate)
    shapes, totals = _shapes(power, hertz), power.sum(axis=1)
    course = np.column_stack([shapes, 10 * np.log10(totals)])
    drift = float(np.percentile(np.linalg.norm(course - np.median(course, axis=0), axis=1), 80))
    sounding = totals >= _SOUNDING * totals.max()
    thirds = np.array_split(np.repeat(shapes[sounding], 3, axis=0), 3)
    shape = np.array([third.mean(axis=0) for third in thirds])
    return Measure(clip.seconds, loudness(clip), _voiced(power[sounding], hertz, clip.rate), drift, shape)


def loudness(clip: Clip) -> float:
    return float(np.linalg.norm(clip.samples) / np.sqrt(max(len(clip.samples), 1)))


def levelled(clip: Clip, wanted: float) -> Clip:
    """At that loudness if its peaks allow, and faded at each end so that it does not click."""
    gain = min(wanted / loudness(clip), _PEAK / np.abs(clip.samples).max())
    time = np.arange(len(clip.samples)) / clip.rate
    fade = np.minimum(time / _FADE_IN_S, time[::-1] / min(_FADE_OUT_S, clip.seconds / 3)).clip(0, 1)
    return Clip((clip.samples * gain * fade).astype(np.float32), clip.rate)


def evened(clip: Clip) -> Clip:
    """Without the dip that a voice leaves in the middle of a hum."""
    window = np.hanning(int(_FRAME_S * clip.rate))
    envelope = np.sqrt(np.convolve(clip.samples**2, window / window.sum(), "same")) + 1e-6
    return Clip((clip.samples * (loudness(clip) / envelope).clip(0, 4)).astype(np.float32), clip.rate)


def as_noise(clip: Clip) -> Clip:
    """The same spectrum without the buzz that a voice gives to a hiss when it holds one quite still."""
    power = np.abs(np.fft.rfft(clip.samples * np.hanning(len(clip.samples)))) ** 2
    smoothing = np.hanning(int(300 * clip.seconds) + 3)  # 300 Hz wide
    strength = np.sqrt(np.convolve(power, smoothing / smoothing.sum(), "same"))
    strength[: int(_VOICE_BELOW_HZ * clip.seconds)] = 0
    phase = np.exp(2j * np.pi * np.random.default_rng(0).random(len(power)))
    return Clip(np.fft.irfft(strength * phase).astype(np.float32), clip.rate)


def _shapes(power: _Floats, hertz: NDArray[np.floating]) -> _Floats:
    """Each frame's mel cepstrum, scaled so that a distance is the mean difference of a band in decibels."""
    centres, step = np.linspace(np.log(700 + _LOWEST_HZ), np.log(700 + _HIGHEST_HZ), _BANDS, retstep=True)
    bands = power @ (1 - np.abs(np.log(700 + hertz)[:, None] - centres) / step).clip(0)
    levels = 10 * np.log10(bands + _DEPTH * bands.max(axis=1, keepdims=True))
    cosines = np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, np.arange(1, _CEPSTRA + 1)))
    shapes: _Floats = levels @ cosines * np.sqrt(2) / _BANDS
    return shapes


def _voiced(power: _Floats, hertz: NDArray[np.floating], rate: int) -> float:
    """The share of frames whose low frequencies are strong, and repeat at a voice's pitch."""
    low = power * (hertz < _VOICE_BELOW_HZ)
    correlation = np.fft.irfft(low)
    lags = np.arange(rate // _PITCH_HZ[1], rate // _PITCH_HZ[0])
    at_most = np.exp(-7 * (lags / rate / _FRAME_S) ** 2)  # the window's own autocorrelation
    repeats = (correlation[:, lags] / at_most).max(axis=1) > 0.6 * correlation[:, 0]
    return float(np.mean(repeats & (low.sum(axis=1) > 0.02 * power.sum(axis=1))))
