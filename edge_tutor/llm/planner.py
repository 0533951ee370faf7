"""A model that an adult has chosen, in the gaps: reads how the lesson is going, and says what comes next."""

from collections import Counter
from collections.abc import Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field, replace
from typing import Any

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.parser import Refused
from edge_tutor.llm.engines.interface import LanguageModel
from edge_tutor.llm.names import TurnsHeard, without_names
from edge_tutor.llm.planner_prompt import FIRST_WORD, Digest, prompt
from edge_tutor.llm.remote_model import RemoteModel
from edge_tutor.log.events import Planned
from edge_tutor.scheduler import Priority, Scheduler

_MOST_TOKENS = 24
_TURNS_SEARCHED = 200  # for names, since a remark can be sent until the lesson ends


@dataclass(frozen=True)
class Planner:
    model: LanguageModel | None
    scheduler: Scheduler
    used: Counter[str]
    remote_model: RemoteModel | None = None
    names: str = ""  # to leave out of what it is sent
    _heard: TurnsHeard = field(default_factory=lambda: TurnsHeard(_TURNS_SEARCHED), init=False)

    async def plan(self, context: LessonContext) -> Planned | None:
        """None if nothing has changed since the plan that stands, or if no plan within bounds was written."""
        progress, learner = context.progress, context.learner
        if not (self.model or self.remote_model):
            return None
        if not progress.is_open or progress.set_aside or progress.phase != "lesson":
            return None
        question = context.question
        if context.lesson.placement or question.is_a_choice or question.is_open_ended or progress.item < 0:
            return None
        digest = Digest.of(context)
        if learner.plan and learner.plan.prompt == str(digest):
            return None
        fields = None
        if remote := self.remote_model:
            lately = (each.said for each in context.situation("talk").exchanges)  # answers are no remarks
            told = self._without_names(digest, [*learner.conversation.remarks, *lately])
            if lines := await remote.lines(prompt(told).messages, self.used):
                fields = _within_bounds(lines, digest, remote.identity)
                remote.note(was_usable=bool(fields))
        if not fields and self.model:
            fields = _within_bounds(await self._written(self.model, digest), digest, self.model.identity)
        if not fields:
            return None
        plan = Planned(number=learner.plans + 1, question=learner.asked, **fields)
        return plan.but(likes="") if plan.likes in learner.knowledge.dislikes else plan

    def _without_names(self, digest: Digest, said: Iterable[str]) -> Digest:
        whole = self._heard.including(said)
        notes, child = (without_names(part, whole, self.names) for part in (digest.notes, digest.child))
        return replace(digest, notes=notes, child=child)

    async def _written(self, model: LanguageModel, digest: Digest) -> list[str]:
        steps = model.write(*prompt(digest), _MOST_TOKENS)
        async with aclosing(self.scheduler.stream(Priority.AHEAD, model, steps)) as stream:
            pieces = [piece async for piece in stream if piece]
        self.used["local_tokens"] += len(pieces)
        return (FIRST_WORD + "".join(pieces)).splitlines()


def _within_bounds(lines: Iterable[str], digest: Digest, model: str) -> dict[str, Any] | None:
    """A line that is out of bounds is dropped. A plan must still say what it expects, and what follows."""
    fields: dict[str, Any] = {"model": model, "prompt": str(digest)}
    for line in lines:
        with suppress(Refused):
            fields = digest.read(line) | fields
    return fields if {"expects", "then"} <= fields.keys() else None
