"""Whole replies in the device's cache, several for each brief."""

import json
import random
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.vocabulary import Speech
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.llm.converser_prompt import FIXED
from edge_tutor.llm.draft import Draft
from edge_tutor.log.events import Acted
from edge_tutor.screen.describing import in_words
from edge_tutor.storage.cache import Cache

MOST_REPLIES = 4

_CODEC = TypeAdapter(list[list[Acted]])
_IN_ANY_QUESTION = frozenset(
    words("a an and are at can do for in is it of on that the there this to with you")
)


@dataclass(frozen=True)
class ReplyCache:
    """A reply that takes no words from its question is kept for every question with the same outline."""

    cache: Cache
    makers: str  # the models that write and check them

    def all_for(self, brief: Brief) -> list[list[Acted]]:
        return [*self._kept(brief.key), *self._kept(brief.outline)]

    def fresh_one(self, brief: Brief) -> Draft | None:
        """One that passes every check for this question, and so has not been heard lately."""
        drafts = [Draft(brief, lines, is_whole=True) for lines in self.all_for(brief)]
        return random.choice([draft for draft in drafts if draft.is_whole] or [None])

    def keep(self, draft: Draft) -> None:
        """Never one that a child's own words had a part in, which another child must not hear."""
        brief, situation = draft.brief, draft.brief.situation
        if draft.is_whole and not (situation.child or situation.facts or draft.is_personal):
            key = brief.key if _draws_on_the_question(draft) else brief.outline
            lines = [line.but(written="earlier") for line in draft.lines]
            others = [each for each in self._kept(key) if each[0].line != lines[0].line]
            self.cache.put(_CODEC.dump_json([lines, *others][:MOST_REPLIES]), *self._whole_key(key))

    def _kept(self, key: str) -> list[list[Acted]]:
        try:
            return _CODEC.validate_json(self.cache.get(*self._whole_key(key)) or b"[]")
        except ValidationError:
            return []

    def _whole_key(self, key: str) -> tuple[str, ...]:
        return "wordings", self.makers, json.dumps(FIXED), key


def _draws_on_the_question(draft: Draft) -> bool:
    brief, question = draft.brief, draft.brief.limits.question
    its_own = set(words(" ".join([question.spoken, *in_words(question.board)]))) - set(words(brief.outline))
    said = {word for action, _ in draft.written if isinstance(action, Speech) for word in words(action.text)}
    numbers = {number for word in said for number in numbers_in(word)} - {1, *numbers_in(brief.outline)}
    return bool(numbers or said & its_own - _IN_ANY_QUESTION)
