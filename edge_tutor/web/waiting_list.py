"""The screens that are waiting for the tutor, in the order that they came."""

import asyncio
from collections.abc import Awaitable, Callable

from edge_tutor.web.screen_session import ScreenSession

_LOOK_EVERY_S = 0.5


class WaitingList:
    def __init__(self, screen_session: ScreenSession) -> None:
        self._screen_session = screen_session
        self._tickets: list[object] = []
        self._moving = asyncio.Lock()

    async def wait_for_turn(self, place: str, must_wait: Callable[[], Awaitable[None]]) -> bool:
        """Returns whether it had to wait."""
        self._tickets.append(ticket := object())
        try:
            if await self._take(place, ticket):
                return False
            await must_wait()
            while not await self._take(place, ticket):  # noqa: ASYNC110  (time alone can free it)
                await asyncio.sleep(_LOOK_EVERY_S)
            return True
        finally:
            self._tickets.remove(ticket)

    async def _take(self, place: str, ticket: object) -> bool:
        async with self._moving:
            if may := self._screen_session.is_free_for(place, is_next=ticket is self._tickets[0]):
                await asyncio.shield(self._screen_session.move_to(place))  # never half end a lesson
        return may
