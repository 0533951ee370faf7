"""Two ways to turn a child's turn into a reply."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.llm.converser import Converser
from edge_tutor.llm.eager import EagerResponder
from edge_tutor.llm.planner import Planner
from edge_tutor.log.events import Acted, Event, Graded, HelpGiven, Planned
from edge_tutor.session.director import Director
from edge_tutor.session.speculator import Speculator
from edge_tutor.session.turn import Turn
from edge_tutor.tts.cached_speech import CachedSpeech


class Harness(Protocol):
    def reply(self, turn: Turn) -> AsyncGenerator[ReplySegment]:
        """The beats of the reply. None comes before the verdict."""

    async def think_ahead(self, context: LessonContext, record: Callable[[Event], None]) -> None:
        """Uses the time in which the tutor talks and the child thinks. It may be cancelled at any point."""


@dataclass(frozen=True)
class StreamingHarness:
    """Opens at once, and lets each action go as soon as it is written and checked."""

    director: Director
    eager: EagerResponder
    converser: Converser
    speculator: Speculator
    planner: Planner

    async def reply(self, turn: Turn) -> AsyncGenerator[ReplySegment]:
        async with aclosing(self.director.judge(turn)) as neutral:
            async for segment in neutral:
                yield segment
        move = self._move(turn)
        mirror = await self._mirror(turn) if move.mirrors else []
        is_foreseeable = any(isinstance(fact, Graded | HelpGiven) for fact in move.facts)
        if is_foreseeable and self.speculator.is_ready(move):
            turn.mark("branch")
        turn.stock_opening |= move.is_stock and not mirror
        for segment in mirror or move.opening:
            yield segment
        if move.brief:
            async with aclosing(_conversed(self.converser, move.brief, turn)) as segments:
                async for segment in segments:
                    yield segment
        for segment in move.closing:
            yield segment
        turn.when_committed(partial(self._charge, turn))

    async def think_ahead(self, context: LessonContext, record: Callable[[Event], None]) -> None:
        """Most branches are the same under any plan, so they do not wait for it."""

        async def plan() -> Planned | None:
            if planned := await self.planner.plan(context):
                record(planned)
            return planned

        await self.director.gate.expect(context.asking)
        speculator = self.speculator
        likely = speculator.likely(context)
        speculator.used["branches"] += len(likely)
        planning, improving = asyncio.create_task(plan()), asyncio.create_task(speculator.improve(likely))
        try:
            await speculator.prepare(context, likely)
            if planned := await planning:
                context = context.knowing(planned)
                await speculator.prepare(context, speculator.likely(context))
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

    async def _mirror(self, turn: Turn) -> list[ReplySegment]:
        assert turn.hearing and turn.verdict
        found = await self.eager.reflect(turn.hearing.text, turn.verdict.topics, turn.context.limits())
        turn.mark("eager_line")
        if not found:
            return []
        turn.mark("mirrored")
        acted = Acted(line=f"mirror {found.line}", model=found.model)
        return [ReplySegment(found.line, "model" if found.model else "author", events=(acted,))]


@dataclass(frozen=True)
class PlainLoop:
    """Classifies, makes the whole reply, then plays it. It is the benchmark's baseline."""

    director: Director
    converser: Converser
    cached_speech: CachedSpeech | None

    async def reply(self, turn: Turn) -> AsyncGenerator[ReplySegment]:
        neutral = [segment async for segment in self.director.judge(turn)]
        move = self.director.decide(turn)
        written = (
            [segment async for segment in _conversed(self.converser, move.brief, turn)] if move.brief else []
        )
        for segment in await voiced(
            [*neutral, *move.opening, *written, *move.closing], self.cached_speech, turn
        ):
            yield segment

    async def think_ahead(self, context: LessonContext, record: Callable[[Event], None]) -> None:
        pass


async def voiced(
    segments: list[ReplySegment], cached_speech: CachedSpeech | None, turn: Turn
) -> list[ReplySegment]:
    """For a reply that is not streamed."""
    turn.mark("first_beat")
    for text in (segment.text for segment in segments if segment.text):
        if cached_speech:
            await cached_speech.heard_as(text, cached_speech.clip(text))
    return segments


async def _conversed(converser: Converser, brief: Brief, turn: Turn) -> AsyncGenerator[ReplySegment]:
    plan = turn.context.learner.after(*turn.facts).plan
    async with aclosing(converser.actions(brief, turn.log.append, turn)) as actions:
        async for action, origin in actions:
            turn.mark("first_action")
            if action is brief.fallback:
                turn.mark("fallback")
            first, *rest = action.segments(brief.limits.question) or [ReplySegment()]
            # After a flag, the prompt would show which kind it was.
            acted = () if turn.flag else (origin.but(plan=plan.number if plan else None),)
            for segment in (replace(first, events=(*acted, *first.events)), *rest):
                yield segment
