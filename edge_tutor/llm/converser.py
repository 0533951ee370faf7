"""Streams the actions of a reply, each one checked before it is passed on."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.vocabulary import Speech
from edge_tutor.llm.converser_prompt import for_the_log, messages_for
from edge_tutor.llm.draft import Draft, Written
from edge_tutor.llm.local_converser import LOOK_AGAIN_S, LocalConverser
from edge_tutor.llm.names import TurnsHeard, without_names
from edge_tutor.llm.remote_model import RemoteModel
from edge_tutor.llm.reply_cache import ReplyCache
from edge_tutor.log.events import Acted, Event
from edge_tutor.scheduler import Priority

_PATIENT_TRIES = 2
_TURNS_SEARCHED = 12  # for names; any longer, and a story's people would go from its later pages


class Waiting(Protocol):
    """The child, as a reply is being written."""

    @property
    def is_live(self) -> bool:
        """Someone who types is in no hurry."""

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
    _drafts: dict[str, Draft] = field(default_factory=dict, init=False)  # by their briefs' keys
    _heard: TurnsHeard = field(default_factory=lambda: TurnsHeard(_TURNS_SEARCHED), init=False)

    def drafted(self, brief: Brief) -> Draft:
        """As far as it has been written, for this turn or in any earlier lesson."""
        kept = self._drafts.get(brief.key, Draft(brief)).carried_to(brief)
        return kept if kept.is_whole else self.reply_cache.fresh_one(brief) or kept

    def is_ready(self, brief: Brief) -> bool:
        """Whether the local model has nothing left to write for it."""
        return not self.local.writes(brief) or self.drafted(brief).is_whole

    async def draft(self, briefs: Sequence[Brief]) -> None:
        """Writes likely replies while nobody is waiting. Whatever is written before a stop is kept."""
        self._drafts = {brief.key: self.drafted(brief) for brief in briefs}
        wanted = [draft for draft in self._drafts.values() if not draft.is_whole]
        try:
            await self._finish(wanted, Priority.AHEAD)
        finally:
            for draft in wanted:
                self.reply_cache.keep(draft)

    async def improve(self, brief: Brief) -> bool:
        """Whether a remote model's reply has now taken the place of the local one's."""
        if not self._wants_remote(self.drafted(brief)):
            return False
        theirs = await self._remote(brief, Priority.AHEAD)
        if theirs.is_whole:
            self._drafts[brief.key] = theirs
            self.reply_cache.keep(theirs)
        return theirs.is_whole

    def ending(self, brief: Brief, written: Sequence[Written]) -> list[Action]:
        """What code adds: the authored line if there is no other, and what no model was asked to choose."""
        model, actions = self.local.model, [each.action for each in written]
        added: list[Action] = [] if actions else [brief.fallback]
        if model.is_tuned and all(each.origin.model == model.identity for each in written):
            added += brief.aids
        has_ended = any(action.is_last for action in (*actions, *added))
        return [*added, brief.last] if brief.last and not has_ended else added

    async def actions(
        self, brief: Brief, record: Callable[[Event], None], child: Waiting, *, at_once: bool = False
    ) -> AsyncGenerator[Written]:
        """Always speaks first and ends as the brief asks, with authored actions if the model does not.

        A reply that is wanted `at_once` waits for no model, and so is a model's only if it was written ahead.
        """
        draft, given = self.drafted(brief), 0
        if brief.key in self._drafts:  # so that what is written now is not begun again
            self._drafts[brief.key] = draft
        try:
            if self._wants_remote(draft) and not child.is_live:
                draft = await self._awaited(draft, record)
            elif self._wants_remote(draft) and not (draft.written or at_once):
                draft = await self._raced(draft, child)
            async with aclosing(self.local.write([] if at_once else [draft], Priority.WRITING)) as steps:
                is_going = True
                while is_going or draft.written[given:]:
                    for written in draft.written[given:]:
                        given += 1
                        yield written
                    is_going = is_going and not child.is_overdue() and await anext(steps, False) is None
        except Exception as error:
            self.warn(f"The converser failed ({error}), so set lines were used. Restart the tutor.")
        finally:
            for refusal in draft.refusals:
                record(refusal)
        for action in self.ending(brief, draft.written[:given]):
            yield Written(action, Acted(line=action.name()))

    def _wants_remote(self, draft: Draft) -> bool:
        """It is told nothing after a flag."""
        remote = self.remote_model
        if not remote or not remote.is_on or draft.brief.situation.happening == "upset":
            return False
        return all(line.model != remote.identity for line in draft.lines)

    async def _finish(self, drafts: Sequence[Draft], priority: Priority) -> None:
        async with aclosing(self.local.write(drafts, priority)) as steps:
            async for _ in steps:
                pass

    async def _awaited(self, ours: Draft, record: Callable[[Event], None]) -> Draft:
        """For as long as the remote model's own deadline allows. A refused reply is asked for again."""
        reason = ""
        for _ in range(_PATIENT_TRIES):
            theirs = await self._remote(ours.brief, Priority.WRITING, reason)
            if theirs.is_whole:
                return theirs
            for refusal in theirs.refusals:
                record(refusal)
            if not (reason := theirs.refusals[-1].reason if theirs.refusals else ""):
                break
        return ours

    async def _raced(self, ours: Draft, child: Waiting) -> Draft:
        """The local model writes too, so that the child never waits for the remote one."""
        theirs = asyncio.create_task(self._remote(ours.brief, Priority.WRITING))
        local = asyncio.create_task(self._finish([ours], Priority.WRITING))
        try:
            while not theirs.done() and not child.is_due():
                await asyncio.wait([theirs], timeout=LOOK_AGAIN_S)
            return theirs.result() if theirs.done() and theirs.result().is_whole else ours
        finally:
            theirs.cancel()
            local.cancel()
            await asyncio.gather(theirs, local, return_exceptions=True)

    async def _remote(self, brief: Brief, priority: Priority, refusal: str = "") -> Draft:
        """It is whole only if all that it would say passes. Any other action that fails ends it there."""
        assert self.remote_model
        turns = [*(each.said for each in brief.situation.exchanges), brief.limits.child_said]
        said = self._heard.including(turns)
        hide = partial(
            without_names, conversation=said, known=self.names, lesson=brief.limits.question.spoken
        )
        draft, messages = Draft(brief), messages_for(brief, refusal, hide)
        draft.is_personal = brief.situation.is_personal
        if not (lines := await self.remote_model.lines(messages, self.local.used, priority)):
            return draft
        for line in (each for each in lines if each.strip() != "back"):  # with no words, code supplies them
            origin = Acted(line=line, model=self.remote_model.identity, prompt=hide(for_the_log(brief)))
            if draft.is_whole or not await draft.take(origin, self.local.lets_say, priority):
                break
        speech = tuple(kind.name() for kind in brief.kinds if issubclass(kind, Speech))
        spoke_badly = any(each.line.lower().startswith(speech) for each in draft.refusals)
        draft.is_whole = bool(draft.written) and not spoke_badly
        self.remote_model.note(was_usable=draft.is_whole)
        return draft
