"""All that is particular to Linux. Standard library only, since the bundle's installer carries it."""

import ctypes
import fcntl
import os
import platform
import re
import resource
from contextlib import suppress
from pathlib import Path

_AVX_512 = {"avx512f", "avx512cd", "avx512vl", "avx512dq", "avx512bw"}
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from malloc.h


def usable_cores() -> int:
    return len(os.sched_getaffinity(0))


def processor_name() -> str:
    return _field("cpuinfo", "model name|Model") or platform.machine()


def processor_flags() -> set[str]:
    return set(_field("cpuinfo", "flags|Features").split())


def enable_avx_512() -> None:
    """CTranslate2 uses it only if told to before its first model loads, and fails where it cannot run."""
    if processor_flags() >= _AVX_512:
        os.environ.setdefault("CT2_FORCE_CPU_ISA", "AVX512")


def stolen_s() -> float:
    """The time that a virtual machine's host has kept its cores waiting. Real hardware has none."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def memory_mb(field: str = "MemTotal") -> int:
    return int(_field("meminfo", field).split()[0]) * 1024 // 10**6


def peak_rss_mb() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def keep_freed_memory() -> None:
    """Otherwise glibc hands Whisper's and Piper's buffers back after each call, to be faulted in again."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)  # the most that it accepts
        mallopt(_M_TRIM_THRESHOLD, 256 << 20)
        mallopt(_M_ARENA_MAX, 1)


def loaded_library(name: str) -> str | None:
    """The path from which this process loaded it."""
    found = re.search(rf" (/.*/{re.escape(name)}[.\d]*)$", Path("/proc/self/maps").read_text(), re.M)
    return found[1] if found else None


def running_programs() -> set[bytes]:
    running = set()
    for command_line in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):  # the process has ended
            running.add(command_line.read_bytes().partition(b"\0")[0])
    return running


def lock(descriptor: int, *, wait: bool = False) -> None:
    """Unlike `filelock`, it needs no file of its own. Raises `BlockingIOError` if it is held."""
    fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


def _field(file: str, names: str) -> str:
    found = re.search(rf"^(?:{names})\s*: ?(.*)", Path("/proc", file).read_text(), re.M)
    return found[1] if found else ""
