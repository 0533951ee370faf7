"""Keeps the microphone and the speaker open through unplugging."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from edge_tutor.audio.sound_port import CHECK_EVERY_S, SoundPort

_RESCAN_EVERY_S = 1.5
_RESCAN_AT_LATEST_S = 8.0  # a noisy room is never quiet
_CLOSE_WAIT_S = 3.0  # a stream that has just started can take 2 s to stop


@dataclass
class PortMonitor:
    """Calls PortAudio on a thread of its own, since any call may hang on a device that has gone.

    Its three callbacks run on that thread. `is_busy` says whether a gap in a port's sound would be noticed.
    """

    sounddevice: Any
    ports: list[SoundPort]
    is_wanted: Callable[[SoundPort], bool]
    is_busy: Callable[[SoundPort], bool]
    on_lost: Callable[[SoundPort], None]

    def __post_init__(self) -> None:
        self._failed_at = 0.0
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="sound ports", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_CLOSE_WAIT_S)

    def _run(self) -> None:
        while not self._closing.wait(CHECK_EVERY_S):
            stalled = [port for port in self.ports if port.is_open and port.has_stalled()]
            for port in stalled:  # all are reported first, in case closing one hangs
                self._lose(port)
            for port in self.ports:
                if port in stalled or not self.is_wanted(port):
                    port.close()
                elif not (port.is_open or port.is_lost):
                    self._open(port)
            if self._should_rescan():
                self._rescan()
        for port in self.ports:
            port.close()

    def _should_rescan(self) -> bool:
        if all(port.is_open or not self.is_wanted(port) for port in self.ports):
            return False
        is_busy = any(port.is_open and self.is_busy(port) for port in self.ports)
        return time.monotonic() - self._failed_at >= (_RESCAN_AT_LATEST_S if is_busy else _RESCAN_EVERY_S)

    def _rescan(self) -> None:
        """PortAudio lists devices only as it starts, and restarting it ends the stream that still works."""
        for port in self.ports:
            port.close()
        with suppress(self.sounddevice.PortAudioError):  # it is not running if the last start failed
            self.sounddevice._terminate()
        with suppress(self.sounddevice.PortAudioError):  # opening then fails, and is tried again
            self.sounddevice._initialize()
        for port in sorted(filter(self.is_wanted, self.ports), key=lambda port: port.is_lost):
            self._open(port)

    def _open(self, port: SoundPort) -> None:
        try:
            port.open()
        except (self.sounddevice.PortAudioError, ValueError):
            self._lose(port)

    def _lose(self, port: SoundPort) -> None:
        self._failed_at = time.monotonic()
        if not port.is_lost:
            port.is_lost = True
            self.on_lost(port)
