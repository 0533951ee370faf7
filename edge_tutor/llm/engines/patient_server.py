"""Lets a server load its model. Ollama unloads one after five idle minutes, and gives up loading it
when the client hangs up, so under a lesson's deadlines alone it would never answer.
"""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from edge_tutor.llm.engines.interface import ChatServer, Message, RemoteFault

_STAYS_LOADED_S = 240
_LONGEST_LOAD_S = 300


class PatientServer:
    """The first request after a quiet spell outlives its caller, and no other is sent until it is over."""

    def __init__(self, server: ChatServer) -> None:
        self._server, self.identity = server, server.identity
        self._loaded_until = float("-inf")
        self._first: asyncio.Task[tuple[list[str], RemoteFault | None]] | None = None

    async def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        while self._first and not self._first.done():
            await asyncio.wait([self._first])
        if asyncio.get_running_loop().time() < self._loaded_until:
            async with aclosing(self._stream(messages, max_tokens)) as stream:
                async for piece in stream:
                    yield piece
            return
        self._first = first = asyncio.create_task(self._patiently(messages, max_tokens))
        await asyncio.wait([first])  # which, unlike `await first`, does not pass a cancellation on
        pieces, fault = ([], RemoteFault("was hung up on")) if first.cancelled() else first.result()
        for piece in pieces:
            yield piece
        if fault:
            raise fault

    def hang_up(self) -> None:
        if self._first:
            self._first.cancel()

    async def close(self) -> None:
        if self._first:
            self.hang_up()
            await asyncio.wait([self._first])
        await self._server.close()

    async def _stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        async with aclosing(self._server.stream(messages, max_tokens)) as pieces:
            async for piece in pieces:
                self._loaded_until = asyncio.get_running_loop().time() + _STAYS_LOADED_S
                yield piece

    async def _patiently(
        self, messages: Sequence[Message], max_tokens: int
    ) -> tuple[list[str], RemoteFault | None]:
        """A fault is returned, since there may be nobody left to catch it."""
        pieces: list[str] = []
        try:
            async with (
                asyncio.timeout(_LONGEST_LOAD_S),
                aclosing(self._stream(messages, max_tokens)) as stream,
            ):
                async for piece in stream:
                    pieces.append(piece)
        except RemoteFault as fault:
            return pieces, fault
        except TimeoutError:
            return pieces, RemoteFault(f"has not replied in {_LONGEST_LOAD_S // 60} minutes. Check its log")
        return pieces, None
