"""One direction of a sound device: finds it by name, opens it in a format that it takes, and watches it."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from edge_tutor.audio.samples import Samples

CHECK_EVERY_S = 0.1
STALL_S = 0.7  # a stream that moves no sound for this long has lost its device
_STARTING_STALL_S = 3.0  # a sound server may fill its buffer and then sleep for 2 s
_STARTING_BLOCKS = 10  # more than fill a buffer
_BLOCK_S = 0.02
_COMMON_RATES = (48_000, 44_100, 16_000, 8_000)  # Hz
_USED_CHANNELS = 2  # an array's later channels may be dead, or a copy of the speaker
_CARD_NUMBER = re.compile(r"(?<= \(hw:)\d+")

OnBlock = Callable[[Samples], None]  # reads or fills frames by channels, on PortAudio's thread


@dataclass(eq=False)
class SoundPort:
    """Its methods may block, and belong to one thread at a time. Any thread may read its attributes."""

    sounddevice: Any
    kind: Literal["input", "output"]
    name: str | None
    connect: Callable[[int], OnBlock]  # is given each new stream's rate

    def __post_init__(self) -> None:
        self._stream: Any = None
        self._blocks = self._blocks_checked = self._idle_checks = 0
        self.rate = 0
        self.latency_s = 0.0
        self.is_lost = False  # from a failure until sound moves again

    @property
    def is_open(self) -> bool:
        return self._stream is not None

    def open(self) -> None:
        """Raises `PortAudioError` or `ValueError`."""
        device = self._find()
        most = device[f"max_{self.kind}_channels"]
        rates = dict.fromkeys([round(device["default_samplerate"]), *_COMMON_RATES])
        channel_counts = dict.fromkeys([min(_USED_CHANNELS, most), most, 1])
        refusals = []
        for rate, channels in itertools.product(rates, channel_counts):
            try:
                return self._start(device["index"], rate, channels)
            except self.sounddevice.PortAudioError as refusal:
                self.close()
                refusals.append(refusal)
        raise refusals[0]

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is None:
            return
        # Closing a running stream cancels its thread, wherever that is. Stopping a dead one waits for it.
        if self._blocks and not self.is_lost:
            stream.stop(ignore_errors=True)
        stream.close(ignore_errors=True)

    def has_stalled(self) -> bool:
        """Call it every `CHECK_EVERY_S`. Checks are counted, as a clock would blame the device for a nap."""
        blocks = self._blocks
        is_starting = blocks < _STARTING_BLOCKS
        if blocks != self._blocks_checked:
            self._blocks_checked, self._idle_checks = blocks, 0
            self.is_lost &= is_starting
            return False
        self._idle_checks += 1
        return self._idle_checks * CHECK_EVERY_S >= (_STARTING_STALL_S if is_starting else STALL_S)

    def _find(self) -> Any:
        try:
            return self.sounddevice.query_devices(self.name, self.kind)
        except ValueError:
            if not (self.name and _CARD_NUMBER.search(self.name)):
                raise
        # ALSA's names hold a number that changes on replugging. A space in a query matches anything.
        return self.sounddevice.query_devices(_CARD_NUMBER.sub(" ", self.name), self.kind)

    def _start(self, index: int, rate: int, channels: int) -> None:
        def moved(block: Samples, *_: Any) -> None:
            if self.kind == "output":
                block.fill(0)
            on_block(block[:, :_USED_CHANNELS])
            self._blocks += 1

        self._blocks = self._blocks_checked = self._idle_checks = 0
        opener = self.sounddevice.InputStream if self.kind == "input" else self.sounddevice.OutputStream
        self._stream = opener(
            device=index,
            samplerate=rate,
            channels=channels,
            blocksize=round(rate * _BLOCK_S),
            dtype="float32",
            latency=2 * _BLOCK_S,
            callback=moved,
        )
        self.rate, self.latency_s = round(self._stream.samplerate), self._stream.latency
        on_block = self.connect(self.rate)
        self._stream.start()
