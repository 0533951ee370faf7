"""Gets the reply to each likely answer ready: its verdict, its words and its sound."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from edge_tutor.dialogue.branches import Branch, branches
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.llm.converser import Converser
from edge_tutor.safety.gate import SafetyGate
from edge_tutor.tts.cached_speech import CachedSpeech


@dataclass(frozen=True)
class Speculator:
    """A move follows from the log alone, so a real answer finds its branch by leading to the same move.

    Nothing stale can be played: with another plan or another question, the move is another too.
    """

    converser: Converser
    gate: SafetyGate
    cached_speech: CachedSpeech | None
    most_branches: int
    used: Counter[str]

    def likely(self, context: LessonContext) -> list[Branch]:
        return branches(context)[: self.most_branches]

    async def prepare(self, context: LessonContext, likely: Sequence[Branch]) -> None:
        """In the order in which each piece would be missed, since the child may answer at any moment."""
        await self._open(context, likely[:1])
        await self.converser.draft([each.move.brief for each in likely if each.move.brief])
        await self._open(context, likely[1:])
        for branch in likely:
            await self._voice(self.lines_of(branch.move))

    async def improve(self, likely: Sequence[Branch]) -> None:
        """With a remote model, if there is one. The local replies do not wait for it."""

        async def improve(brief: Brief, move: Move) -> None:
            if await self.converser.improve(brief):
                await self._voice(self.lines_of(move))

        briefed = {move.brief.key: (move.brief, move) for _, move in likely if move.brief}
        await asyncio.gather(*(improve(*each) for each in briefed.values()))

    def is_ready(self, move: Move) -> bool:
        """Whether it can begin at once, and go on to its end with no call to the converser."""
        if move.brief and not self.converser.is_ready(move.brief):
            return False
        return not self.cached_speech or all(map(self.cached_speech.at_hand, self.lines_of(move)[:1]))

    def lines_of(self, move: Move) -> list[str]:
        """Those that can be voiced ahead, which puts their sound on the disk."""
        segments = list(move.opening)
        if brief := move.brief:
            draft = self.converser.drafted(brief)
            actions = [] if draft.is_personal else [each.action for each in draft.written]
            actions += self.converser.ending(brief, draft.written)
            segments += [segment for action in actions for segment in action.segments(brief.limits.question)]
        return [segment.text for segment in (*segments, *move.closing) if segment.text]

    async def _open(self, context: LessonContext, likely: Sequence[Branch]) -> None:
        for branch in likely:
            await self._voice(self.lines_of(branch.move)[:1])
            for said in branch.said:
                await self.gate.judge_ahead(context.asking, said)

    async def _voice(self, lines: Sequence[str]) -> None:
        for line in lines if self.cached_speech else ():
            assert self.cached_speech
            await self.cached_speech.prepare(line)
