"""Whole replies in the device's cache, several for each situation."""

import json
import random
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from edge_tutor.dialogue.move import Brief
from edge_tutor.llm.converser_prompt import FIXED
from edge_tutor.llm.draft import Draft
from edge_tutor.llm.leads import leads
from edge_tutor.log.events import Acted
from edge_tutor.storage.cache import Cache

MOST_REPLIES = 4

_CODEC = TypeAdapter(list[list[Acted]])


@dataclass(frozen=True)
class ReplyCache:
    cache: Cache
    makers: str  # the models that write and check them

    def all_for(self, brief: Brief) -> list[list[Acted]]:
        try:
            return _CODEC.validate_json(self.cache.get(*self._key(brief)) or b"[]")
        except ValidationError:
            return []

    def fresh_one(self, brief: Brief) -> Draft | None:
        """One that passes every check for this question, and so has not been heard lately."""
        drafts = [Draft(brief, lines, is_whole=True) for lines in self.all_for(brief)]
        return random.choice([draft for draft in drafts if draft.is_whole] or [None])

    def keep(self, draft: Draft) -> None:
        """Never a reply to a child's own words, which another child must not hear."""
        if draft.is_whole and not (draft.brief.situation.child or draft.brief.situation.facts):
            lines = [line.but(written="earlier") for line in draft.lines]
            others = [each for each in self.all_for(draft.brief) if each[0].line != lines[0].line]
            self.cache.put(_CODEC.dump_json([lines, *others][:MOST_REPLIES]), *self._key(draft.brief))

    def _key(self, brief: Brief) -> tuple[str, ...]:
        return "wordings", self.makers, json.dumps([FIXED, leads()]), brief.told
