"""Writes drafts with the local model: several at once ahead of time, or one for a child who is waiting."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.vocabulary import Speech
from edge_tutor.llm.converser_prompt import for_the_log, messages_for
from edge_tutor.llm.draft import Draft, LineCheck
from edge_tutor.llm.engines.interface import LanguageModel, Prompt
from edge_tutor.llm.tuned_prompt import tuned_prompt
from edge_tutor.log.events import Acted
from edge_tutor.scheduler import Priority, Scheduler

LOOK_AGAIN_S = 0.05  # at whether the child has waited too long
_MOST_TOKENS = 40

# The purposes for which the bundled adapter writes. The rest get their template: see docs/tuning.md.
TUNED_FOR = frozenset(("hint", "false step"))


@dataclass(frozen=True)
class LocalConverser:
    model: LanguageModel
    scheduler: Scheduler
    lets_say: LineCheck
    used: Counter[str]

    def writes(self, brief: Brief) -> bool:
        situation = brief.situation
        # It garbles a plea into the hint, and misstates what a question on words asks for.
        is_beyond_it = situation.purpose == "hint" and (
            situation.child or brief.limits.question.kind != "number"
        )
        return not self.model.is_tuned or (situation.purpose in TUNED_FOR and not is_beyond_it)

    async def write(self, drafts: Sequence[Draft], priority: Priority) -> AsyncGenerator[None]:
        """Yields after every step. However it is stopped, the drafts keep all that was written."""
        idle = [each for each in drafts if not self.writes(each.brief)]  # it has nothing to say for these
        while wanting := [each for each in drafts if each.wants_more and each not in idle]:
            tried = {
                draft: len(draft.written) + len(draft.refusals) for draft in wanting[: self.model.at_once]
            }
            async with aclosing(self._pass(list(tried), priority)) as steps:
                async for _ in steps:
                    yield
            idle += [draft for draft in tried if len(draft.written) + len(draft.refusals) == tried[draft]]

    async def _pass(self, drafts: Sequence[Draft], priority: Priority) -> AsyncGenerator[None]:
        """Until each draft is whole or needs a new start."""
        while priority is Priority.WRITING and self.scheduler.is_streaming(priority, self.model):
            await asyncio.sleep(LOOK_AGAIN_S)
            yield  # so that a child who has waited too long for another's reply gets the authored line
        steps = self.model.write_together([self._prompt(draft) for draft in drafts], _MOST_TOKENS)
        going = list(drafts)
        async with aclosing(self.scheduler.stream(priority, self.model, steps)) as stream:
            async for pieces in stream:
                self.used["local_tokens"] += sum(map(bool, pieces))
                fed = [(draft, piece) for draft, piece in zip(drafts, pieces, strict=True) if draft in going]
                for draft, piece in fed:
                    draft.unfinished += piece
                going = [draft for draft, _ in fed if await self._goes_on(draft, priority)]
                yield
                if not going:
                    return
        for draft in going:
            draft.unfinished = f"{draft.unfinished}\n" if draft.unfinished != _opening(draft) else ""
            if await self._goes_on(draft, priority):
                draft.is_whole = bool(draft.written)
        yield

    async def _goes_on(self, draft: Draft, priority: Priority) -> bool:
        """Takes the lines that are finished. Each is passed on only once it is judged, in case of a stop."""
        while "\n" in draft.unfinished:
            line, _, rest = draft.unfinished.partition("\n")
            if not line.strip():
                draft.unfinished = rest
                continue
            given = tuned_prompt(draft.brief).strip() if self.model.is_tuned else for_the_log(draft.brief)
            origin = Acted(line=line.strip(), model=self.model.identity, prompt=given)
            has_passed = await draft.take(origin, self.lets_say, priority)
            draft.is_whole |= has_passed and self.model.is_tuned  # it writes one line, and code does the rest
            goes_on = has_passed and not draft.is_whole and not isinstance(draft.brief.last, Speech)
            draft.unfinished = rest if goes_on else ""
            if not goes_on:
                return False
        return True

    def _prompt(self, draft: Draft) -> Prompt:
        draft.unfinished = draft.unfinished or _opening(draft)
        if self.model.is_tuned:
            return Prompt([], tuned_prompt(draft.brief) + draft.unfinished)
        draft.is_personal |= draft.brief.situation.is_personal
        messages = messages_for(draft.brief, draft.refusals[-1].reason if draft.refusals else "")
        return Prompt(messages, "".join(f"{each.line}\n" for each in draft.lines) + draft.unfinished)


def _opening(draft: Draft) -> str:
    """The name of the action that the next line must be, if it must be speech."""
    speech = draft.brief.last if draft.written else draft.brief.fallback
    return speech.name() if isinstance(speech, Speech) else ""
