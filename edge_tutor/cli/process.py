"""What every command shares: warnings for the adult, and the allocator's settings."""

import ctypes
import platform
import sys
import time
from collections.abc import Callable

_REPEAT_AFTER_S = 300
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from malloc.h


class Warner:
    """Tells the adult of a fault once, however many turns it spoils."""

    def __init__(self, also: Callable[[str], None] | None = None) -> None:
        self._also = also
        self._last_told: dict[str, float] = {}

    def __call__(self, text: str) -> None:
        if text in self._last_told and time.monotonic() - self._last_told[text] < _REPEAT_AFTER_S:
            return
        self._last_told[text] = time.monotonic()
        print(text, file=sys.stderr)
        if self._also:
            self._also(text)


def keep_freed_memory() -> None:
    """Otherwise glibc hands Whisper's and Piper's buffers back after each call, to be faulted in again."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)  # the most that it accepts
        mallopt(_M_TRIM_THRESHOLD, 256 << 20)
        mallopt(_M_ARENA_MAX, 1)
