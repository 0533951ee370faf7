"""Owns the cores. Engines run on its threads, the most urgent work first.

Long work is cut into short steps that queue one at a time, so urgent work waits for one step at most.
Thinking ahead does not even get to finish its step: when it is cancelled, the engines' brakes stop it.
"""

import asyncio
import heapq
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import partial
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")
Brake = Callable[[bool], None]  # while it is on, its engine's calls fail at once, from another thread

_YIELDS_KEPT = 1000


class Priority(IntEnum):
    HEARING = auto()  # recognition and the verdict: all else waits on them
    SPEAKING = auto()
    WRITING = auto()
    AHEAD = auto()  # nobody is waiting


class Lane(Enum):
    """An engine. None is thread-safe, so each runs one job at a time."""

    LISTENER = auto()
    SAFETY = auto()
    DEEPER = auto()
    EAGER = auto()
    CONVERSER = auto()
    PLANNER = auto()
    VOICE = auto()

    def threads(self, cores: int) -> int:
        """The verdict and the eager line are worked out side by side; the others take every core."""
        return max(1, cores // 2) if self in (Lane.SAFETY, Lane.EAGER) else cores


@dataclass(order=True)
class _Job:
    priority: Priority
    arrival: int
    lane: Lane = field(compare=False)
    work: Callable[[], Any] = field(compare=False)
    result: asyncio.Future[Any] = field(compare=False)


class Scheduler:
    """Is called only from the event loop, so it needs no locks."""

    def __init__(self, cores: int, brakes: Sequence[Brake] = ()) -> None:
        self._cores, self._brakes = cores, brakes
        self._ahead: _Job | None = None  # on the main thread now
        self._braked_at: float | None = None
        self.yielded_in_s: deque[float] = deque(maxlen=_YIELDS_KEPT)
        # OpenMP keeps a team for each calling thread, and slows down once they outnumber the cores.
        # So all work is called from one thread, but for the one lane that runs beside another.
        self._main = ThreadPoolExecutor(1, "engines")
        self._beside = ThreadPoolExecutor(1, "eager")
        self._waiting: list[_Job] = []
        self._busy: set[Lane] = set()
        self._arrivals = count()

    def submit(self, lane: Lane, priority: Priority, work: Callable[[], T]) -> asyncio.Future[T]:
        """Cancelling the future drops the work if it has not begun, and its result if it has."""
        loop = asyncio.get_running_loop()
        job = _Job(priority, next(self._arrivals), lane, work, loop.create_future())
        heapq.heappush(self._waiting, job)
        loop.call_soon(self._dispatch)
        return job.result

    async def stream(self, lane: Lane, priority: Priority, steps: Iterator[T]) -> AsyncGenerator[T]:
        while (piece := await self.submit(lane, priority, lambda: next(steps, None))) is not None:
            yield piece

    def close(self) -> None:
        for job in self._waiting:
            job.result.cancel()
        self._main.shutdown()
        self._beside.shutdown()

    def _dispatch(self) -> None:
        # Strictly in order: small jobs slipping past a large one could starve it.
        while self._waiting:
            job = self._waiting[0]
            if not job.result.cancelled():
                in_use = sum(lane.threads(self._cores) for lane in self._busy)
                if job.lane in self._busy or in_use + job.lane.threads(self._cores) > self._cores:
                    return
                self._busy.add(job.lane)
                thread = self._beside if job.lane is Lane.EAGER else self._main
                if job.priority is Priority.AHEAD and thread is self._main:
                    self._ahead = job
                    job.result.add_done_callback(self._brake)
                running = asyncio.get_running_loop().run_in_executor(thread, job.work)
                running.add_done_callback(partial(self._finish, job))
            heapq.heappop(self._waiting)

    def _brake(self, result: asyncio.Future[Any]) -> None:
        if self._ahead and self._ahead.result is result:
            self._braked_at = result.get_loop().time()
            for brake in self._brakes:
                brake(True)

    def _finish(self, job: _Job, running: asyncio.Future[Any]) -> None:
        self._busy.remove(job.lane)
        if job is self._ahead:
            if self._braked_at is not None:
                self.yielded_in_s.append(running.get_loop().time() - self._braked_at)
                for brake in self._brakes:
                    brake(False)
            self._ahead = self._braked_at = None
        error = running.exception()
        if not job.result.cancelled():
            job.result.set_exception(error) if error else job.result.set_result(running.result())
        # Queued behind the waiter's wake-up, so that its next step competes for the cores just freed.
        asyncio.get_running_loop().call_soon(self._dispatch)
