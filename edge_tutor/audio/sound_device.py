"""The device's own microphone and speaker, through PortAudio."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import numpy as np
import soxr

from edge_tutor.audio.echo_canceller import EchoCanceller
from edge_tutor.audio.port_monitor import PortMonitor
from edge_tutor.audio.samples import AUDIBLE, HEARING_RATE, Clip, Samples
from edge_tutor.audio.sound_port import STALL_S, OnBlock, SoundPort
from edge_tutor.config.settings import Settings

_QUIET_AFTER_S = 1.0  # a child who has made no sound for this long is not in mid-answer

_MICROPHONE_LOST = (
    "The microphone has stopped: it is unplugged, or another program has it. "
    "Plug it in, and the tutor will listen again by itself. Tapping still works."
)
_SPEAKER_LOST = (
    "The speaker has stopped: it is unplugged, or another program has it. "
    "Plug it in, and the tutor will speak again by itself. The captions still show."
)


class NoSoundDevice(Exception):
    """The message says what is missing."""


class SoundDevice:
    """The speaker stays open between clips, since opening it takes longer than synthesis does.

    The microphone is open only while someone listens, and is heard without the speaker's echo.
    """

    def __init__(self, settings: Settings, warn: Callable[[str], None]) -> None:
        try:
            import sounddevice
        except OSError:
            raise NoSoundDevice("PortAudio is not installed (Debian's package is libportaudio2)") from None
        self._warn = warn
        self._loop = asyncio.get_running_loop()
        self._canceller = EchoCanceller()
        self._hear: Callable[[Samples], None] | None = None
        self._playing: _Playing | None = None
        self._last_sound_at = 0.0
        self._is_closed = False
        self._microphone = SoundPort(sounddevice, "input", settings.microphone, self._connect_microphone)
        self._speaker = SoundPort(sounddevice, "output", settings.speaker, self._connect_speaker)
        try:
            self._microphone.open()  # only to learn now whether it will
            self._microphone.close()
            self._speaker.open()
        except (sounddevice.PortAudioError, ValueError) as error:
            names = ", ".join(repr(device["name"]) for device in sounddevice.query_devices()) or "none"
            raise NoSoundDevice(f"no microphone and speaker would open ({error}; devices: {names})") from None
        self._monitor = PortMonitor(
            sounddevice,
            [self._microphone, self._speaker],
            is_wanted=lambda port: port is self._speaker or self._hear is not None,
            is_busy=self._is_busy,
            on_lost=self._lost,
        )

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        self._hear = hear

    async def play(self, clip: Clip) -> None:
        due = self._loop.time() + clip.seconds
        playing = self._playing = _Playing(clip, self._speaker.rate)
        playing.is_dropped |= self._speaker.is_lost
        try:
            if not playing.is_dropped:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(due + STALL_S):
                        await playing.ended.wait()
            # Captions are timed by this, so a clip that nobody hears takes as long as one that sounds.
            await asyncio.sleep(due - self._loop.time() if playing.is_dropped else self._speaker.latency_s)
        finally:
            if self._playing is playing:
                self._playing = None

    def close(self) -> None:
        self._is_closed = True
        self._hear = self._playing = None
        self._monitor.close()

    def _forget_echo(self) -> None:
        """A new stream has a new delay, and a canceller that trusts the old one leaks for seconds."""
        self._canceller = EchoCanceller()

    def _played(self, samples: Samples) -> None:
        self._canceller.played(samples)

    def _captured(self, samples: Samples) -> None:
        if self._hear and len(cleaned := self._canceller.cleaned(samples)):
            if np.abs(cleaned).max() > AUDIBLE:
                self._last_sound_at = time.monotonic()
            self._hear(cleaned)

    # The rest run on the monitor's thread or on PortAudio's.
    def _connect_microphone(self, rate: int) -> OnBlock:
        resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, quality="LQ")
        is_first = True

        def captured(block: Samples) -> None:
            nonlocal is_first
            if is_first:
                is_first = False
                self._on_loop(self._forget_echo)
            self._on_loop(self._captured, resampler.resample_chunk(block.mean(axis=1)))

        return captured

    def _connect_speaker(self, rate: int) -> OnBlock:
        # Going up from 8 kHz, "LQ" holds sound back for 60 ms, by when its echo may have come.
        resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, quality="LQ" if rate >= HEARING_RATE else "QQ")

        def wanted(block: Samples) -> None:
            if (playing := self._playing) and playing.rate == rate and playing.fill(block):
                self._on_loop(playing.ended.set)
            self._on_loop(self._played, resampler.resample_chunk(block[:, 0].copy()))

        return wanted

    def _is_busy(self, port: SoundPort) -> bool:
        if port is self._speaker:
            return self._playing is not None
        return time.monotonic() - self._last_sound_at < _QUIET_AFTER_S

    def _lost(self, port: SoundPort) -> None:
        if port is self._speaker and (playing := self._playing):
            playing.is_dropped = True
            self._on_loop(playing.ended.set)
        self._on_loop(self._warn, _SPEAKER_LOST if port is self._speaker else _MICROPHONE_LOST)

    def _on_loop(self, call: Callable[..., object], *arguments: object) -> None:
        if not self._is_closed:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(call, *arguments)


class _Playing:
    def __init__(self, clip: Clip, rate: int) -> None:
        self._left: Samples = soxr.resample(clip.samples, clip.rate, rate)
        self.rate = rate
        self.ended = asyncio.Event()
        self.is_dropped = False  # so that it does not sound late, when the speaker is back

    def fill(self, block: Samples) -> bool:
        """Returns whether nothing is left to sound."""
        if self.is_dropped:
            return True
        part, self._left = self._left[: len(block)], self._left[len(block) :]
        block[: len(part)] = part[:, np.newaxis]
        return not len(self._left)
