"""Two ways to turn a child's turn into a reply."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief
from edge_tutor.actions.script import Script
from edge_tutor.agents.converser import Converser
from edge_tutor.agents.eager import EagerResponder
from edge_tutor.agents.planner import Planner
from edge_tutor.log.events import Acted, Event, Graded, HelpGiven, Planned
from edge_tutor.runtime.director import Director
from edge_tutor.runtime.speculator import Speculator
from edge_tutor.runtime.turn import Turn, now

_EAGER_DEADLINE_S = 0.5  # from its start; after this a stock line is the better bet


class Harness(Protocol):
    def reply(self, turn: Turn) -> AsyncGenerator[Beat]:
        """The beats of the reply. None comes before the verdict."""

    async def think_ahead(self, script: Script, record: Callable[[Event], None]) -> None:
        """Uses the time in which the tutor talks and the child thinks. It may be cancelled at any point."""


@dataclass(frozen=True)
class StreamingHarness:
    """Opens at once, and lets each action go as soon as it is written and checked."""

    director: Director
    eager: EagerResponder
    converser: Converser
    speculator: Speculator
    planner: Planner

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
        elif any(isinstance(fact, Graded | HelpGiven) for fact in move.facts) and self.speculator.is_ready(
            move
        ):
            turn.mark("branch")
        turn.stock_opening |= move.is_stock and not line
        mirrored = (Acted(line=f"mirror {line}", model=self.eager.writer.identity),)
        for beat in [Beat(line, "model", events=mirrored)] if line else move.opening:
            yield beat
        if move.brief:
            async with aclosing(_conversed(self.converser, move.brief, turn)) as beats:
                async for beat in beats:
                    yield beat
        for beat in move.closing:
            yield beat
        turn.when_committed(partial(self._charge, turn))

    async def think_ahead(self, script: Script, record: Callable[[Event], None]) -> None:
        """Most branches are the same under any plan, so they do not wait for it."""

        async def plan() -> Planned | None:
            if planned := await self.planner.plan(script):
                record(planned)
            return planned

        await self.eager.forget()
        await self.director.guard.expect(script.asking)
        speculator = self.speculator
        likely = speculator.likely(script)
        speculator.used["branches"] += len(likely)
        planning, improving = asyncio.create_task(plan()), asyncio.create_task(speculator.improve(likely))
        try:
            await speculator.prepare(script, likely)
            if planned := await planning:
                script = script.knowing(planned)
                await speculator.prepare(script, speculator.likely(script))
            await improving
        finally:
            planning.cancel()
            improving.cancel()
            await asyncio.gather(planning, improving, return_exceptions=True)

    def _charge(self, turn: Turn) -> None:
        turn.used = dict(+self.speculator.used)
        self.speculator.used.clear()

    async def _mirror(self, turn: Turn) -> str | None:
        hearing = turn.hearing
        if (
            turn.cue != "speech"
            or not hearing
            or not hearing.is_clear
            or (hearing.attempt and not hearing.doubt)
            or self.director.guard.foreseen(turn.script.asking, hearing.text)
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

    async def think_ahead(self, script: Script, record: Callable[[Event], None]) -> None:
        pass


async def _conversed(converser: Converser, brief: Brief, turn: Turn) -> AsyncGenerator[Beat]:
    plan = turn.script.learner.after(*turn.facts).plan
    async with aclosing(converser.actions(brief, turn.log.append, turn)) as actions:
        async for action, origin in actions:
            turn.mark("first_action")
            if action is brief.fallback:
                turn.mark("fallback")
            first, *rest = action.beats(brief.limits.question) or [Beat()]
            # After a flag, the prompt would show which kind it was.
            acted = () if turn.flag else (origin.but(plan=plan.number if plan else None),)
            for beat in (replace(first, events=(*acted, *first.events)), *rest):
                yield beat
