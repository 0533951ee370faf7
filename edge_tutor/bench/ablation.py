"""The tutor with one part switched off, to show what that part buys; and the plain loop, with all off."""

from collections.abc import AsyncGenerator, Callable
from dataclasses import replace
from enum import StrEnum

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.llm.reply_cache import ReplyCache
from edge_tutor.log.events import Event
from edge_tutor.session.harness import Harness, ReplyRequest
from edge_tutor.storage.cache import Cache


class Part(StrEnum):
    BRANCHES = "branches"
    EAGER_LINE = "eager-line"
    STREAMING = "streaming"


class _WithoutTheEagerLine(Harness):
    """Talk opens with the converser's first line, and not with a stock one, which would be filler."""

    def generate(self, request: ReplyRequest) -> AsyncGenerator[ReplySegment]:
        if request.move.mirrors:
            request = request._replace(move=replace(request.move, opening=[], is_stock=False, mirrors=False))
        return super().generate(request)


class _WithoutStreaming(Harness):
    is_streaming = False

    async def generate(self, request: ReplyRequest) -> AsyncGenerator[ReplySegment]:
        written = [segment async for segment in super().generate(request)]
        request.timer.mark("first_beat")
        for segment in written:
            if segment.text and (speech := self.speculator.cached_speech):
                await speech.heard_as(segment.text, speech.clip(segment.text))
        for segment in written:
            yield segment


class _PlainLoop(_WithoutStreaming):
    def generate(self, request: ReplyRequest) -> AsyncGenerator[ReplySegment]:
        return super().generate(request._replace(move=replace(request.move, is_stock=False, mirrors=False)))

    async def think_ahead(self, context: LessonContext, record: Callable[[Event], None]) -> None:
        pass


def plain_loop(harness: Harness) -> Harness:
    """Classifies, writes and voices the whole reply, and then plays it. It is the benchmark's baseline."""
    converser = replace(harness.converser, reply_cache=ReplyCache(Cache(), ""), remote_model=None)
    return _PlainLoop(**vars(replace(harness, converser=converser)))


def without(part: Part, harness: Harness) -> Harness:
    if part is Part.BRANCHES:
        return replace(harness, speculator=replace(harness.speculator, most_branches=0))
    return (_WithoutStreaming if part is Part.STREAMING else _WithoutTheEagerLine)(**vars(harness))
