"""The device's own microphone and speaker, through PortAudio."""

import asyncio
from collections.abc import Callable
from typing import Any

import numpy as np
import soxr

from edge_tutor.settings import Settings
from edge_tutor.sound import HEARING_RATE, Clip, Samples

_BLOCK_S = 0.02
_STALL_S = 2.0  # a clip this late in ending means that the speaker has gone


class NoSoundDevice(Exception):
    """The message says what is missing."""


class SoundDevice:
    """Streams stay open between clips, since opening one takes longer than synthesis does."""

    def __init__(self, settings: Settings, warn: Callable[[str], None]) -> None:
        try:
            import sounddevice
        except OSError:
            raise NoSoundDevice("PortAudio is not installed (Debian's package is libportaudio2)") from None
        self._warn = warn
        self._device_error = sounddevice.PortAudioError
        self._loop = asyncio.get_running_loop()
        self._hear: Callable[[Samples], None] | None = None
        self._playing: _Playing | None = None
        try:
            self._input = sounddevice.InputStream(
                **_native(sounddevice, settings.microphone, "input"), callback=self._captured
            )
            self._output = sounddevice.OutputStream(
                **_native(sounddevice, settings.speaker, "output"), callback=self._wanted
            )
            self._resampler = soxr.ResampleStream(self._input.samplerate, HEARING_RATE, 1, quality="LQ")
            self._output.start()
        except (sounddevice.PortAudioError, ValueError) as error:
            names = ", ".join(repr(device["name"]) for device in sounddevice.query_devices()) or "none"
            raise NoSoundDevice(f"no microphone and speaker would open ({error}; devices: {names})") from None

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        self._hear = hear
        try:
            self._input.start() if hear else self._input.stop()
        except self._device_error as error:
            self._warn(
                f"The microphone failed ({error}). Plug it in and restart the tutor; tapping still works."
            )

    async def play(self, clip: Clip) -> None:
        ended = asyncio.Event()
        samples = soxr.resample(clip.samples, clip.rate, self._output.samplerate)
        self._playing = _Playing(samples, lambda: self._loop.call_soon_threadsafe(ended.set))
        try:
            await asyncio.wait_for(ended.wait(), clip.seconds + _STALL_S)
            await asyncio.sleep(self._output.latency)
        except TimeoutError:
            self._warn("The speaker has stopped. Check that it is plugged in, then restart the tutor.")
        finally:
            self._playing = None

    def close(self) -> None:
        self._input.close()
        self._output.close()

    # PortAudio calls these two on threads of its own, and swallows whatever they raise.
    def _captured(self, block: Samples, *_: Any) -> None:
        self._loop.call_soon_threadsafe(self._deliver, block.mean(axis=1))

    def _wanted(self, block: Samples, *_: Any) -> None:
        block.fill(0)
        if playing := self._playing:
            playing.fill(block)

    def _deliver(self, samples: Samples) -> None:
        if self._hear:
            self._hear(self._resampler.resample_chunk(samples))


class _Playing:
    def __init__(self, samples: Samples, ended: Callable[[], object]) -> None:
        self._left = samples
        self._ended = ended

    def fill(self, block: Samples) -> None:
        part, self._left = self._left[: len(block)], self._left[len(block) :]
        block[: len(part)] = part[:, np.newaxis]
        if not len(self._left):
            self._ended()


def _native(sounddevice: Any, name: str | None, kind: str) -> dict[str, Any]:
    """Devices refuse other rates than their own, and some refuse mono."""
    device = sounddevice.query_devices(name, kind)
    rate = device["default_samplerate"]
    return {
        "device": device["index"],
        "samplerate": rate,
        "channels": min(2, device[f"max_{kind}_channels"]),
        "blocksize": int(rate * _BLOCK_S),
        "dtype": "float32",
        "latency": 2 * _BLOCK_S,
    }
