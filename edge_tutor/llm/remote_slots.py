"""How many requests the remote models are sent at once, and which go first."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

T = TypeVar("T")


class Deadlines:
    """Timeouts that can all be brought forward to now."""

    def __init__(self) -> None:
        self._open: set[asyncio.Timeout] = set()

    @asynccontextmanager
    async def within(self, seconds: float | None) -> AsyncIterator[None]:
        async with asyncio.timeout(seconds) as deadline:
            self._open.add(deadline)
            try:
                yield
            finally:
                self._open.remove(deadline)

    def expire(self) -> None:
        for deadline in self._open:
            if not deadline.expired():
                deadline.reschedule(asyncio.get_running_loop().time())


class RemoteSlots:
    """A server with one slot answers in order, so a child's turn would wait for every branch before it."""

    def __init__(self, count: int) -> None:
        self._free = asyncio.Semaphore(count)
        self._ahead = Deadlines()
        self._turns = 0  # waiting or under way
        self._turns_are_over = asyncio.Event()

    async def for_a_turn(self, request: Callable[[], Awaitable[T]]) -> T:
        """Hangs up on all thinking ahead, which makes a server drop it."""
        self._turns += 1
        self._turns_are_over.clear()
        self._ahead.expire()
        try:
            async with self._free:
                return await request()
        finally:
            self._turns -= 1
            if not self._turns:
                self._turns_are_over.set()

    async def ahead(self, request: Callable[[], Awaitable[T]]) -> T:
        """Begun again after any turn that cuts it off."""
        while True:
            while self._turns:
                await self._turns_are_over.wait()
            with suppress(TimeoutError):
                async with self._ahead.within(None), self._free:
                    return await request()
