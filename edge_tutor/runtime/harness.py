"""Two ways to turn a child's turn into a reply."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Protocol

from edge_tutor.actions.beat import Beat
from edge_tutor.actions.ladder import likely_briefs
from edge_tutor.actions.move import Brief
from edge_tutor.actions.script import Script
from edge_tutor.agents.converser import Converser
from edge_tutor.agents.eager import EagerResponder
from edge_tutor.runtime.director import Director
from edge_tutor.runtime.turn import Turn, now

_EAGER_DEADLINE_S = 0.5  # from its start; after this a stock line is the better bet


class Harness(Protocol):
    def reply(self, turn: Turn) -> AsyncGenerator[Beat]:
        """The beats of the reply. None comes before the verdict."""

    async def think_ahead(self, script: Script) -> None:
        """Uses the time in which the tutor talks and the child thinks. It may be cancelled at any point."""


@dataclass(frozen=True)
class StreamingHarness:
    """Opens at once, and lets each action go as soon as it is written and checked."""

    director: Director
    eager: EagerResponder
    converser: Converser

    async def reply(self, turn: Turn) -> AsyncGenerator[Beat]:
        # The verdict gates what is performed, never what is generated.
        mirror = asyncio.create_task(self._mirror(turn))
        try:
            async with aclosing(self.director.judge(turn)) as neutral:
                async for beat in neutral:
                    yield beat
            move = self.director.decide(turn)
            line = await mirror if move.mirrors else None
        finally:
            mirror.cancel()
        if line:
            turn.mark("mirrored")
        turn.stock_opening |= move.is_stock and not line
        for beat in [Beat(line, "model")] if line else move.opening:
            yield beat
        if move.brief:
            async with aclosing(_conversed(self.converser, move.brief, turn)) as beats:
                async for beat in beats:
                    yield beat
        for beat in move.closing:
            yield beat

    async def think_ahead(self, script: Script) -> None:
        await self.eager.forget()
        await self.director.guard.expect(script.asking)
        await self.converser.draft(likely_briefs(script))

    async def _mirror(self, turn: Turn) -> str | None:
        hearing = turn.hearing
        if (
            turn.cue != "speech"
            or not hearing
            or not hearing.is_clear
            or (hearing.attempt and not hearing.doubt)
        ):
            return None
        deadline = now() + _EAGER_DEADLINE_S
        line = await self.eager.reflect(hearing.text, turn.script.limits(), lambda: now() > deadline)
        turn.mark("eager_line")
        return line


@dataclass(frozen=True)
class PlainLoop:
    """Classifies, writes the whole reply, then speaks. It is the benchmark's baseline."""

    director: Director
    converser: Converser

    async def reply(self, turn: Turn) -> AsyncGenerator[Beat]:
        neutral = [beat async for beat in self.director.judge(turn)]
        move = self.director.decide(turn)
        written = [beat async for beat in _conversed(self.converser, move.brief, turn)] if move.brief else []
        for beat in (*neutral, *move.opening, *written, *move.closing):
            yield beat

    async def think_ahead(self, script: Script) -> None:
        pass


async def _conversed(converser: Converser, brief: Brief, turn: Turn) -> AsyncGenerator[Beat]:
    async with aclosing(converser.actions(brief, turn.log.append, turn.is_overdue)) as actions:
        async for action in actions:
            turn.mark("first_action")
            if action is brief.fallback:
                turn.mark("fallback")
            for beat in action.beats(brief.limits.question):
                yield beat
