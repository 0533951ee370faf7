"""Tasks by name, of which only the latest of each name runs."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class NamedTasks:
    def __init__(self) -> None:
        self._latest: dict[str, asyncio.Task[None]] = {}
        self._running: set[asyncio.Task[None]] = set()

    def run(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        self.cancel(name)
        task = self._latest[name] = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def cancel(self, *names: str) -> None:
        """With no names, all of them."""
        for name, task in self._latest.items():
            if name in names or not names:
                task.cancel()

    async def ended(self) -> None:
        await asyncio.gather(*self._running, return_exceptions=True)
