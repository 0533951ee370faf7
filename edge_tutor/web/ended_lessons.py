"""Lessons that are over while what was said in them is still being judged."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from edge_tutor.safeguarding.disclosures import Flag
from edge_tutor.session.lesson_session import LessonSession


class EndedLessons:
    def __init__(self) -> None:
        self._judging: set[asyncio.Task[None]] = set()
        self._answering: tuple[Flag, asyncio.Task[None]] | None = None

    @property
    def is_answering(self) -> bool:
        return self._answering is not None and not self._answering[1].done()

    def add(self, session: LessonSession) -> None:
        self._judging.add(judging := asyncio.create_task(session.judged()))
        judging.add_done_callback(self._judging.discard)

    def answer(self, reply: Callable[[Flag], Coroutine[Any, Any, None]], flag: Flag) -> None:
        """Only a graver flag takes the place of one that is being answered."""
        if self._answering and self.is_answering:
            if flag.rank >= self._answering[0].rank:
                return
            self._answering[1].cancel()
        self._answering = flag, asyncio.create_task(reply(flag))

    async def judged(self) -> None:
        if self._judging:
            await asyncio.wait(self._judging)

    async def close(self) -> None:
        await self.judged()
        if self._answering:
            self._answering[1].cancel()
            await asyncio.wait([self._answering[1]])
