"""Runs the tutor in a process of its own, and starts another if that one crashes or hangs.

Native code can do either, and no thread can be stopped from outside.
"""

import mmap
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from edge_tutor.problem import Problem

HUNG_AFTER_S = 30
RESTART = 75  # the exit status by which the tutor asks for a fresh start

_MOST_FAULTS, _WITHIN_S = 3, 300
_MEMORY_BYTES = 4096
_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_CHECK = "Open Check Edge Tutor, or run `edge-tutor doctor`."
_CAUSES = {
    signal.SIGALRM: f"an engine hung for {HUNG_AFTER_S} seconds",
    signal.SIGKILL: "it was killed, as happens when memory runs out",
}


@dataclass(frozen=True)
class SupervisedProcess:
    """Its memory is shared with the supervisor, so that it outlasts a crash without touching the disk."""

    _memory: mmap.mmap
    saved_state: bytes = b""  # from the process before this one
    notice: str = ""  # for the adult, about how that one ended

    def save_state(self, state: bytes) -> None:
        self._memory[1:] = state.ljust(_MEMORY_BYTES - 1)

    def heartbeat(self) -> None:
        """Unless this is called again in time, the kernel ends the process, whoever holds Python's lock."""
        self._memory[0] = True
        signal.alarm(HUNG_AFTER_S)


def supervised() -> SupervisedProcess:
    """Returns in each new process. Call it before any thread has started."""
    process, faults = SupervisedProcess(mmap.mmap(-1, _MEMORY_BYTES)), list[float]()
    memory, (parent_gone, parent_here) = process._memory, os.pipe()
    while child := os.fork():
        status, was_stopped = _ended(child)
        if status == RESTART and not was_stopped:
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:], "--no-open"])
        if status >= 0 or was_stopped:
            sys.exit(status if status >= 0 else 128 - status)
        fault = signal.Signals(-status)
        cause = _CAUSES.get(fault, f"an engine crashed ({fault.name})")
        if not memory[0]:
            raise Problem(f"Edge Tutor could not load its models: {cause}. {_CHECK}")
        faults = [when for when in (*faults, time.monotonic()) if time.monotonic() - when < _WITHIN_S]
        if len(faults) > _MOST_FAULTS:
            raise Problem(f"Edge Tutor keeps stopping: {cause}. {_CHECK}")
        notice = f"The tutor started again, since {cause}. If this repeats, close other programs. {_CHECK}"
        process, memory[0] = SupervisedProcess(memory, memory[1:].strip(b" \0"), notice), False
    os.setsid()  # so that Ctrl-C arrives once, by way of the parent
    os.close(parent_here)
    for stop in _STOPS:
        signal.signal(stop, signal.default_int_handler)
    threading.Thread(target=_end_with_parent, args=[parent_gone], daemon=True).start()
    return process


def _ended(child: int) -> tuple[int, bool]:
    """Its exit status, and whether it was told to stop. A second Ctrl-C kills it."""
    stops: list[int] = []

    def stop(number: int, _: object) -> None:
        with suppress(ProcessLookupError):
            if not stops or number == signal.SIGINT:  # a window that closes can hang up twice
                os.kill(child, signal.SIGKILL if stops else signal.SIGINT)
        stops.append(number)

    for each in _STOPS:
        signal.signal(each, stop)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), bool(stops)


def _end_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)
