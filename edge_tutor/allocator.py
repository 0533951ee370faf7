"""Keeps the management of memory out of a turn's way."""

import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from malloc.h


def keep_freed_memory() -> None:
    """Otherwise glibc hands Whisper's and Piper's buffers back after each call, to be faulted in again."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)  # the most that it accepts
        mallopt(_M_TRIM_THRESHOLD, 256 << 20)
        mallopt(_M_ARENA_MAX, 1)


def collect_nothing_while_loading() -> None:
    """Until `never_collect_what_is_loaded`. A full collection then is long enough to starve the speaker."""
    gc.disable()


def never_collect_what_is_loaded() -> None:
    """A full collection would stop every thread to walk the lessons and libraries, which are never freed."""
    gc.freeze()
    gc.enable()
