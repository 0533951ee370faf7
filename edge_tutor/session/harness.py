"""Puts one session's models to work: on the reply to a turn, and on thinking ahead between turns."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, NamedTuple

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.foreseen_replies import foreseen_here, things_counted
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.dialogue.policy import OwedFlag
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.llm.converser import Converser, Waiting
from edge_tutor.llm.eager import EagerResponder
from edge_tutor.llm.planner import Planner
from edge_tutor.log.events import Acted, Event, Graded, HelpGiven, Planned
from edge_tutor.log.trajectory import Fork
from edge_tutor.scheduler import Priority
from edge_tutor.session.speculator import Speculator
from edge_tutor.session.turn_timer import TurnTimer
from edge_tutor.understanding.nearest_remark import NearestRemark, nearest_remark
from edge_tutor.understanding.paraphrase import ParaphraseModel
from edge_tutor.understanding.understand import Understanding


class ReplyRequest(NamedTuple):
    move: Move
    context: LessonContext
    understood: Understanding
    flag: OwedFlag | None
    log: Fork  # for the lines that were refused
    child: Waiting
    timer: TurnTimer


@dataclass(frozen=True)
class Harness:
    eager: EagerResponder
    converser: Converser
    speculator: Speculator
    planner: Planner
    paraphrases: ParaphraseModel | None = None

    is_streaming: ClassVar[bool] = True  # the benchmark has harnesses that wait for the whole reply

    async def look_up(self, said: str, context: LessonContext) -> NearestRemark | None:
        if not (said and self.paraphrases):
            return None
        work = partial(
            nearest_remark, said, foreseen_here(context), self.paraphrases, things_counted(context)
        )
        return await self.speculator.gate.scheduler.submit(Priority.HEARING, work)

    async def generate(self, request: ReplyRequest) -> AsyncGenerator[ReplySegment]:
        """Opens at once, and lets each of the converser's actions go as soon as it is written and checked."""
        move, timer = request.move, request.timer
        mirror = await self._mirror(request) if move.mirrors else []
        is_foreseeable = any(isinstance(fact, Graded | HelpGiven) for fact in move.facts)
        if is_foreseeable and self.speculator.is_ready(move):
            timer.mark("branch")
        timer.stock_opening |= move.is_stock and not mirror
        for segment in mirror or move.opening:
            yield segment
        if move.brief:
            async with aclosing(self._conversed(move.brief, request)) as segments:
                async for segment in segments:
                    yield segment
        for segment in move.closing:
            yield segment

    async def think_ahead(self, context: LessonContext, record: Callable[[Event], None]) -> None:
        """It may be cancelled anywhere. Most branches are the same under any plan, so do not wait for it."""

        async def plan() -> Planned | None:
            if planned := await self.planner.plan(context):
                record(planned)
            return planned

        speculator = self.speculator
        await speculator.gate.expect(context.asking)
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

    def take_usage(self) -> dict[str, int]:
        used = dict(+self.speculator.used)
        self.speculator.used.clear()
        return used

    async def _mirror(self, request: ReplyRequest) -> list[ReplySegment]:
        hearing, verdict = request.understood.hearing, request.understood.verdict
        assert hearing and verdict
        found = await self.eager.reflect(hearing.text, verdict.topics, request.context.limits())
        request.timer.mark("eager_line")
        if not found:
            return []
        request.timer.mark("mirrored")
        acted = Acted(line=f"mirror {found.line}", model=found.model)
        return [ReplySegment(found.line, "model" if found.model else "author", events=(acted,))]

    async def _conversed(self, brief: Brief, request: ReplyRequest) -> AsyncGenerator[ReplySegment]:
        plan = request.context.learner.after(*request.move.facts).plan
        # Talk has no opening only once some other line has been said, or when the benchmark takes it away.
        is_the_first_sound = not request.move.opening and brief.situation.happening != "talk"
        at_once = request.child.is_live and is_the_first_sound
        writing = self.converser.actions(brief, request.log.append, request.child, at_once=at_once)
        async with aclosing(writing) as actions:
            async for action, origin in actions:
                request.timer.mark("first_action")
                if action is brief.fallback and self.converser.local.writes(brief) and not at_once:
                    request.timer.mark("fallback")
                first, *rest = action.segments(brief.limits.question) or [ReplySegment()]
                # After a flag, the prompt would show which kind it was.
                acted = () if request.flag else (origin.but(plan=plan.number if plan else None),)
                for segment in (replace(first, events=(*acted, *first.events)), *rest):
                    yield segment
