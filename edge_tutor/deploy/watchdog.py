"""Notices an engine that has hung."""

import asyncio
from collections.abc import Callable
from itertools import count

from edge_tutor.scheduler import Scheduler

_FIRST_WORD_AFTER_S, _BETWEEN_WORDS_S = 3, 7


async def watch(scheduler: Scheduler, heartbeat: Callable[[], None], hold_on: Callable[[], None]) -> None:
    """Calls `heartbeat` each second while the engines move, and `hold_on` now and then while they do not.

    The job is never failed: on a slow device it may be hearing a long turn that matters.
    """
    while True:
        heartbeat()
        job = scheduler.running
        for seconds in count(1):
            await asyncio.sleep(1)
            if job is None or scheduler.running != job:
                break
            if seconds % _BETWEEN_WORDS_S == _FIRST_WORD_AFTER_S:
                hold_on()
