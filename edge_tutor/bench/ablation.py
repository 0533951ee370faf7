"""The tutor with one part switched off, to show what that part buys."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from enum import StrEnum

from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.session.harness import StreamingHarness, voiced
from edge_tutor.session.turn import Turn


class Part(StrEnum):
    BRANCHES = "branches"
    EAGER_LINE = "eager-line"
    STREAMING = "streaming"


class _WithoutTheEagerLine(StreamingHarness):
    """Talk opens with the converser's first line, and not with a stock one, which would be filler."""

    def _move(self, turn: Turn) -> Move:
        move = super()._move(turn)
        return replace(move, opening=[], is_stock=False, mirrors=False) if move.mirrors else move


class _WithoutStreaming(StreamingHarness):
    async def reply(self, turn: Turn) -> AsyncGenerator[ReplySegment]:
        written = [segment async for segment in super().reply(turn)]
        for segment in await voiced(written, self.speculator.cached_speech, turn):
            yield segment


def without(part: Part, harness: StreamingHarness) -> StreamingHarness:
    if part is Part.BRANCHES:
        return replace(harness, speculator=replace(harness.speculator, most_branches=0))
    return (_WithoutStreaming if part is Part.STREAMING else _WithoutTheEagerLine)(**vars(harness))
