"""Gets the reply to each likely answer ready: its verdict, its words and its sound."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from edge_tutor.actions.branches import Branch, branches
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.script import Script
from edge_tutor.agents.converser import Converser
from edge_tutor.runtime.guard import Guard
from edge_tutor.runtime.mouth import Mouth


@dataclass(frozen=True)
class Speculator:
    """A move follows from the log alone, so a real answer finds its branch by leading to the same move.

    Nothing stale can be played: with another plan or another question, the move is another too.
    """

    converser: Converser
    guard: Guard
    mouth: Mouth | None
    most_branches: int
    used: Counter[str]

    def likely(self, script: Script) -> list[Branch]:
        return branches(script)[: self.most_branches]

    async def prepare(self, script: Script, likely: Sequence[Branch]) -> None:
        """In the order in which each piece would be missed, since the child may answer at any moment."""
        await self._open(script, likely[:1])
        await self.converser.draft([each.move.brief for each in likely if each.move.brief])
        await self._open(script, likely[1:])
        for branch in likely:
            await self._voice(self.lines_of(branch.move))

    async def improve(self, likely: Sequence[Branch]) -> None:
        """With a remote model, if there is one. The local replies do not wait for it."""

        async def improve(brief: Brief, move: Move) -> None:
            if await self.converser.improve(brief):
                await self._voice(self.lines_of(move))

        briefed = {move.brief.told: (move.brief, move) for _, move in likely if move.brief}
        await asyncio.gather(*(improve(*each) for each in briefed.values()))

    def is_ready(self, move: Move) -> bool:
        """Whether it can begin at once, and go on to its end with no call to the converser."""
        if move.brief and not self.converser.drafted(move.brief).is_whole:
            return False
        return not self.mouth or all(map(self.mouth.at_hand, self.lines_of(move)[:1]))

    def lines_of(self, move: Move) -> list[str]:
        beats = list(move.opening)
        if brief := move.brief:
            actions = [each.action for each in self.converser.drafted(brief).written] or [brief.fallback]
            actions += [brief.last] if brief.last and not actions[-1].is_last else []
            beats += [beat for action in actions for beat in action.beats(brief.limits.question)]
        return [beat.text for beat in (*beats, *move.closing) if beat.text]

    async def _open(self, script: Script, likely: Sequence[Branch]) -> None:
        for branch in likely:
            await self._voice(self.lines_of(branch.move)[:1])
            for said in branch.said:
                await self.guard.judge_ahead(script.asking, said)

    async def _voice(self, lines: Sequence[str]) -> None:
        for line in lines if self.mouth else ():
            assert self.mouth
            await self.mouth.prepare(line)
