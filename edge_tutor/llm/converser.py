"""Streams the actions of a reply, each one checked before it is passed on."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Protocol

from edge_tutor.dialogue.move import Brief
from edge_tutor.llm.converser_prompt import prompt
from edge_tutor.llm.draft import Draft, Written
from edge_tutor.llm.local_converser import LOOK_AGAIN_S, LocalConverser
from edge_tutor.llm.remote_model import RemoteModel, without_names
from edge_tutor.llm.reply_cache import ReplyCache
from edge_tutor.log.events import Acted, Event
from edge_tutor.scheduler import Priority


class Waiting(Protocol):
    """The child, as a reply is being written."""

    def is_due(self) -> bool:
        """The tutor has run out of things to say."""

    def is_overdue(self) -> bool: ...


@dataclass
class Converser:
    """One session's, since a draft can hold its child's words."""

    local: LocalConverser
    reply_cache: ReplyCache
    remote_model: RemoteModel | None
    warn: Callable[[str], None]
    names: str = ""  # to leave out of what the remote model is sent
    _drafts: dict[str, Draft] = field(default_factory=dict, init=False)  # by situation

    def drafted(self, brief: Brief) -> Draft:
        """As far as it has been written, for this turn or in any earlier lesson."""
        kept = self._drafts.get(brief.told, Draft(brief)).carried_to(brief)
        return kept if kept.is_whole else self.reply_cache.fresh_one(brief) or kept

    def is_ready(self, brief: Brief) -> bool:
        """Whether the local model has nothing left to write for it."""
        return not self.local.writes(brief) or self.drafted(brief).is_whole

    async def draft(self, briefs: Sequence[Brief]) -> None:
        """Writes likely replies while nobody is waiting. Whatever is written before a stop is kept."""
        self._drafts = {brief.told: self.drafted(brief) for brief in briefs}
        wanted = [draft for draft in self._drafts.values() if not draft.is_whole]
        try:
            await self._finish(wanted, Priority.AHEAD)
        finally:
            for draft in wanted:
                self.reply_cache.keep(draft)

    async def improve(self, brief: Brief) -> bool:
        """Whether a remote model's reply has now taken the place of the local one's."""
        remote = self.remote_model
        if not remote or remote.identity in (line.model for line in self.drafted(brief).lines):
            return False
        if theirs := await self._remote(brief, Priority.AHEAD):
            self._drafts[brief.told] = theirs
            self.reply_cache.keep(theirs)
        return bool(theirs)

    async def actions(
        self, brief: Brief, record: Callable[[Event], None], child: Waiting
    ) -> AsyncGenerator[Written]:
        """Always speaks first and ends as the brief asks, with authored actions if the model does not."""
        draft, given = self.drafted(brief), 0
        if brief.told in self._drafts:  # so that what is written now is not begun again
            self._drafts[brief.told] = draft
        last: Written | None = None
        try:
            has_remote = self.remote_model and self.remote_model.is_on
            if has_remote and not draft.written and brief.situation.happening != "upset":
                draft = await self._raced(draft, child)
            async with aclosing(self.local.write([draft], Priority.WRITING)) as steps:
                is_going = True
                while is_going or draft.written[given:]:
                    for last in draft.written[given:]:
                        given += 1
                        yield last
                    is_going = is_going and not child.is_overdue() and await anext(steps, False) is None
        except Exception as error:
            self.warn(f"The converser failed ({error}), so set lines were used. Restart the tutor.")
        finally:
            for refusal in draft.refusals:
                record(refusal)
        if last is None:
            yield Written(brief.fallback, Acted(line=brief.fallback.name()))
        if brief.last and not (last and last.action.is_last):
            yield Written(brief.last, Acted(line=brief.last.name()))

    async def _finish(self, drafts: Sequence[Draft], priority: Priority) -> None:
        async with aclosing(self.local.write(drafts, priority)) as steps:
            async for _ in steps:
                pass

    async def _raced(self, ours: Draft, child: Waiting) -> Draft:
        """The local model writes too, so that the child never waits for the remote one."""
        theirs = asyncio.create_task(self._remote(ours.brief, Priority.WRITING))
        local = asyncio.create_task(self._finish([ours], Priority.WRITING))
        try:
            while not theirs.done() and not child.is_due():
                await asyncio.wait([theirs], timeout=LOOK_AGAIN_S)
            return (theirs.done() and theirs.result()) or ours
        finally:
            theirs.cancel()
            local.cancel()
            await asyncio.gather(theirs, local, return_exceptions=True)

    async def _remote(self, brief: Brief, priority: Priority) -> Draft | None:
        """A whole reply that passes every check, or none."""
        assert self.remote_model
        child = without_names(brief.situation.child, brief.limits.child_said, self.names)
        told = replace(brief, situation=replace(brief.situation, child=child)).told
        draft, messages = Draft(brief), prompt(told, is_tuned=False).messages
        if not (lines := await self.remote_model.lines(messages, self.local.used)):
            return None
        for line in lines:
            origin = Acted(line=line, model=self.remote_model.identity, prompt=told)
            if draft.is_whole or not await draft.take(origin, self.local.lets_say, priority):
                break
        draft.is_whole = bool(draft.written) and not draft.refusals
        self.remote_model.note(was_usable=draft.is_whole)
        return draft if draft.is_whole else None
