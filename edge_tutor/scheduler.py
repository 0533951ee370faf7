"""Owns the cores. Engines take turns on all of them, the most urgent work first.

Long work is cut into short steps that queue one at a time, so urgent work waits for one step at most.
Thinking ahead does not even get to finish its step: when it is cancelled, the engines abort it.
"""

import asyncio
import heapq
from collections import defaultdict, deque
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")
SetAbort = Callable[[bool], None]  # while it is set, from another thread, its engine's calls fail at once

_YIELDS_KEPT = 1000


def now() -> float:
    """The one clock. Tests run the event loop, and so the tutor, in virtual time."""
    return asyncio.get_running_loop().time()


class Priority(IntEnum):
    HEARING = auto()  # recognition and the verdict: all else waits on them
    SPEAKING = auto()
    WRITING = auto()
    OVERHEARING = auto()  # a verdict that no reply is waiting for
    AHEAD = auto()  # nobody is waiting


@dataclass(order=True)
class _Job:
    priority: Priority
    arrival: int
    work: Callable[[], Any] = field(compare=False)
    result: asyncio.Future[Any] = field(compare=False)


class Scheduler:
    """Is called only from the event loop, so its state needs no protection from threads."""

    def __init__(self, abort_setters: Sequence[SetAbort] = ()) -> None:
        self._abort_setters = abort_setters
        self._running: _Job | None = None
        self._aborted_at: float | None = None
        self.yielded_in_s: deque[float] = deque(maxlen=_YIELDS_KEPT)
        # OpenMP keeps a team for each calling thread, and slows down once they outnumber the cores.
        self._thread = ThreadPoolExecutor(1, "engines")
        self._waiting: list[_Job] = []
        self._arrivals = count()
        self._streams: dict[tuple[Priority, int], asyncio.Lock] = defaultdict(asyncio.Lock)

    def submit(self, priority: Priority, work: Callable[[], T]) -> asyncio.Future[T]:
        """Cancelling the future drops the work if it has not begun, and its result if it has."""
        loop = asyncio.get_running_loop()
        job = _Job(priority, next(self._arrivals), work, loop.create_future())
        heapq.heappush(self._waiting, job)
        loop.call_soon(self._dispatch)
        return job.result

    async def stream(self, priority: Priority, engine: object, steps: Iterator[T]) -> AsyncGenerator[T]:
        """An engine finishes one stream of a priority first, since a switch means reading a prompt again."""
        async with self._streams[priority, id(engine)]:
            while (piece := await self.submit(priority, lambda: next(steps, None))) is not None:
                yield piece

    def is_streaming(self, priority: Priority, engine: object) -> bool:
        return self._streams[priority, id(engine)].locked()

    @property
    def running(self) -> int | None:
        """Stays the same for as long as one job has the cores."""
        return self._running.arrival if self._running else None

    def close(self) -> None:
        for job in self._waiting:
            job.result.cancel()
        self._thread.shutdown()

    def _dispatch(self) -> None:
        while self._waiting and not self._running:
            if (job := heapq.heappop(self._waiting)).result.cancelled():
                continue
            self._running = job
            if job.priority is Priority.AHEAD:
                job.result.add_done_callback(self._abort)
            running = asyncio.get_running_loop().run_in_executor(self._thread, job.work)
            running.add_done_callback(partial(self._finish, job))

    def _abort(self, result: asyncio.Future[Any]) -> None:
        if self._running and self._running.result is result:
            self._aborted_at = result.get_loop().time()
            for set_abort in self._abort_setters:
                set_abort(True)

    def _finish(self, job: _Job, running: asyncio.Future[Any]) -> None:
        if self._aborted_at is not None:
            self.yielded_in_s.append(running.get_loop().time() - self._aborted_at)
            for set_abort in self._abort_setters:
                set_abort(False)
        self._running = self._aborted_at = None
        error = running.exception()
        if not job.result.cancelled():
            job.result.set_exception(error) if error else job.result.set_result(running.result())
        # Queued behind the waiter's wake-up, so that its next step competes for the cores just freed.
        asyncio.get_running_loop().call_soon(self._dispatch)
