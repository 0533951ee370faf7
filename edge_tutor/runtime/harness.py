"""Two ways to turn a child's turn into a reply."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.script import Script
from edge_tutor.agents.converser import Converser
from edge_tutor.agents.eager import EagerResponder
from edge_tutor.agents.planner import Planner
from edge_tutor.log.events import Acted, Event, Graded, HelpGiven, Planned
from edge_tutor.runtime.director import Director
from edge_tutor.runtime.mouth import Mouth
from edge_tutor.runtime.speculator import Speculator
from edge_tutor.runtime.turn import Turn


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
        async with aclosing(self.director.judge(turn)) as neutral:
            async for beat in neutral:
                yield beat
        move = self._move(turn)
        mirror = await self._mirror(turn) if move.mirrors else []
        is_foreseeable = any(isinstance(fact, Graded | HelpGiven) for fact in move.facts)
        if is_foreseeable and self.speculator.is_ready(move):
            turn.mark("branch")
        turn.stock_opening |= move.is_stock and not mirror
        for beat in mirror or move.opening:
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

    def _move(self, turn: Turn) -> Move:
        return self.director.decide(turn)

    async def _mirror(self, turn: Turn) -> list[Beat]:
        assert turn.hearing and turn.verdict
        found = await self.eager.reflect(turn.hearing.text, turn.verdict.topics, turn.script.limits())
        turn.mark("eager_line")
        if not found:
            return []
        turn.mark("mirrored")
        acted = Acted(line=f"mirror {found.line}", model=found.model)
        return [Beat(found.line, "model" if found.model else "author", events=(acted,))]


@dataclass(frozen=True)
class PlainLoop:
    """Classifies, makes the whole reply, then plays it. It is the benchmark's baseline."""

    director: Director
    converser: Converser
    mouth: Mouth | None

    async def reply(self, turn: Turn) -> AsyncGenerator[Beat]:
        neutral = [beat async for beat in self.director.judge(turn)]
        move = self.director.decide(turn)
        written = [beat async for beat in _conversed(self.converser, move.brief, turn)] if move.brief else []
        for beat in await voiced([*neutral, *move.opening, *written, *move.closing], self.mouth, turn):
            yield beat

    async def think_ahead(self, script: Script, record: Callable[[Event], None]) -> None:
        pass


async def voiced(beats: list[Beat], mouth: Mouth | None, turn: Turn) -> list[Beat]:
    """For a reply that is not streamed."""
    turn.mark("first_beat")
    for text in (beat.text for beat in beats if beat.text):
        if mouth:
            await mouth.heard_as(text, mouth.clip(text))
    return beats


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
