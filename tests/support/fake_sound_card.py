"""Stands in for the `sounddevice` module, with devices that are fussy and can be pulled out.

Like PortAudio, it lists devices only as it is initialised, and a stream whose device has gone just stops.
"""

import asyncio
import functools
import re
import threading
import time
from dataclasses import dataclass, field

import numpy as np

from edge_tutor.audio.samples import Clip


class PortAudioError(Exception):
    pass


@dataclass(eq=False)
class Device:
    """Takes only this rate and these channel counts. Its microphone hears a tone on its first channels."""

    name: str
    rate: int = 48_000
    inputs: int = 0
    outputs: int = 0
    claimed_rate: int | None = None
    tone_hz: float = 0
    blocks: list = field(default_factory=list)

    def sounded(self):
        """The first channel of all that its speaker was handed."""
        return np.concatenate([np.zeros(0), *(block[:, 0] for block in list(self.blocks))])


class FakeSoundCard:
    PortAudioError = PortAudioError

    def __init__(self, *devices):
        self.plugged = list(devices)
        self.streams = []
        self.scans = 0
        self.fails_to_initialise = False
        self.may_close = threading.Event()  # cleared, closing a stream hangs
        self.may_close.set()
        self._listed = list(devices)

    def plug(self, device):
        self.plugged.insert(0, device)  # which moves every other device's index

    def unplug(self, device):
        self.plugged.remove(device)
        for stream in list(self.streams):
            stream.is_dead |= stream.device is device

    def _terminate(self):
        assert not self.streams, "PortAudio would free these behind their owner's back"
        if self._listed is None:
            raise PortAudioError("PortAudio not initialized")
        self._listed = None

    def _initialize(self):
        self.scans += 1
        if self.fails_to_initialise:
            raise PortAudioError("Error initializing PortAudio")
        self._listed = list(self.plugged)

    def query_devices(self, name=None, kind=None):
        if self._listed is None:
            raise PortAudioError("PortAudio not initialized")
        rows = [
            {
                "name": device.name,
                "index": index,
                "max_input_channels": device.inputs,
                "max_output_channels": device.outputs,
                "default_samplerate": float(device.claimed_rate or device.rate),
            }
            for index, device in enumerate(self._listed)
        ]
        if kind is None:
            return rows
        words = ".*".join(map(re.escape, (name or "").split()))
        for row in rows:
            if row[f"max_{kind}_channels"] and re.search(words, row["name"], re.IGNORECASE):
                return row
        if name is None:
            raise PortAudioError("Error querying device -1")
        raise ValueError(f"No {kind} device matching {name!r}")

    def InputStream(self, device, **options):  # noqa: N802
        return _Stream(self, self._listed[device], is_input=True, **options)

    def OutputStream(self, device, **options):  # noqa: N802
        return _Stream(self, self._listed[device], is_input=False, **options)


class _Stream:
    def __init__(self, card, device, is_input, samplerate, channels, blocksize, dtype, latency, callback):
        if device not in card.plugged:
            raise PortAudioError("Device unavailable")
        if channels != (device.inputs if is_input else device.outputs):
            raise PortAudioError("Invalid number of channels")
        if samplerate != device.rate:
            raise PortAudioError("Invalid sample rate")
        self.device, self.is_input, self.is_dead = device, is_input, False
        self.samplerate, self.latency = float(samplerate), latency
        self._card, self._callback = card, callback
        self._block = np.empty((blocksize, channels), dtype)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        card.streams.append(self)

    def start(self):
        self._thread.start()

    def stop(self, ignore_errors):
        self._stopping.set()
        self._thread.join()

    def close(self, ignore_errors):
        self._card.may_close.wait()
        self.stop(ignore_errors)
        self._card.streams.remove(self)

    def _run(self):
        block, started, frames = self._block, time.monotonic(), 0
        while not self._stopping.wait(started + frames / self.samplerate - time.monotonic()):
            if self.is_dead:
                return
            block.fill(0.5)  # what an unwritten buffer, or an array's spare channel, might hold
            if self.is_input:
                seconds = (frames + np.arange(len(block))) / self.samplerate
                block[:, :2] = 0.3 * np.sin(2 * np.pi * self.device.tone_hz * seconds)[:, np.newaxis]
            self._callback(block, len(block), None, None)
            if not self.is_input:
                self.device.blocks.append(block.copy())
            frames += len(block)


def tone(hertz, seconds, rate=22_050):
    return Clip((0.3 * np.sin(2 * np.pi * hertz * np.arange(seconds * rate) / rate)).astype(np.float32), rate)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


async def until(condition):
    """The limit is there only to end a test that has failed."""
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def in_real_time(test):
    """Runs an async test. Sound devices have threads, which a virtual clock would leave behind."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 180))

    return run
