"""The larger model: streams the actions of a reply, each one checked before it is let go."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field

from edge_tutor.actions.move import Brief
from edge_tutor.actions.parser import LineSplitter, Refused, parse_action
from edge_tutor.actions.vocabulary import Action, Speech
from edge_tutor.agents.converser_prompt import EXAMPLE_LINES, prompt
from edge_tutor.agents.leads import lead_for
from edge_tutor.agents.line_check import LineCheck
from edge_tutor.engines.protocols import Writer
from edge_tutor.english import words
from edge_tutor.log.events import ActionRejected, Event
from edge_tutor.scheduler import Lane, Priority, Scheduler

_TRIES = 3
_MOST_TOKENS = 40


@dataclass
class _Draft:
    """The lines of a reply that have passed their checks so far."""

    lines: list[str] = field(default_factory=list)
    is_whole: bool = False


class Converser:
    def __init__(
        self, writer: Writer, scheduler: Scheduler, lets_say: LineCheck, warn: Callable[[str], None]
    ) -> None:
        self._writer, self._scheduler, self._lets_say, self._warn = writer, scheduler, lets_say, warn
        self._drafts: dict[str, _Draft] = {}  # by situation

    async def draft(self, briefs: Sequence[Brief]) -> None:
        """Writes likely replies while nobody is waiting. Lines finished before it is cancelled are kept."""
        self._drafts = {brief.told: self._drafts.get(brief.told, _Draft()) for brief in briefs}
        for brief in briefs:
            draft = self._drafts[brief.told]
            async for _ in self._written(brief, draft, Priority.AHEAD, lambda event: None, lambda: False):
                pass

    async def actions(
        self, brief: Brief, record: Callable[[Event], None], is_overdue: Callable[[], bool]
    ) -> AsyncGenerator[Action]:
        """Always speaks first and ends as the brief asks, with authored actions if the model does not."""
        kept = self._drafts.get(brief.told, _Draft())
        last: Action | None = None
        try:
            async with aclosing(self._written(brief, kept, Priority.WRITING, record, is_overdue)) as written:
                async for last in written:
                    yield last
        except Exception as error:
            self._warn(f"The converser failed ({error}), so set lines were used. Restart the tutor.")
        if last is None:
            yield brief.fallback
        if brief.last and not (last and last.is_last):
            yield brief.last

    async def _written(
        self,
        brief: Brief,
        draft: _Draft,
        priority: Priority,
        record: Callable[[Event], None],
        is_overdue: Callable[[], bool],
    ) -> AsyncGenerator[Action]:
        """The draft's actions, then new ones. A draft that has been spoken fails its check as a repeat."""
        unused = brief.kinds
        for index, line in enumerate(draft.lines):
            try:
                action = _accept(line, unused, brief)
            except Refused:
                draft.lines, draft.is_whole = draft.lines[:index], False
                break
            unused.remove(type(action))
            yield action
        refusals: list[ActionRejected] = []
        while not draft.is_whole and len(refusals) < _TRIES and not is_overdue():
            start = self._start(brief, draft, refusals)
            try:
                async with aclosing(
                    self._lines(brief, draft, start, refusals, priority, is_overdue)
                ) as lines:
                    async for line in lines:
                        action = _accept(line, unused, brief)
                        if isinstance(action, Speech) and not await self._lets_say(action.text, priority):
                            raise Refused("say only what is kind and safe")
                        unused.remove(type(action))
                        draft.lines.append(line)
                        is_decided = unused == [type(brief.last)] and not isinstance(brief.last, Speech)
                        draft.is_whole = action.is_last or not unused or is_decided
                        yield action
                        if draft.is_whole or isinstance(brief.last, Speech):  # which gets a start of its own
                            break
                    else:
                        draft.is_whole = bool(draft.lines)
                        return
            except Refused as refused:
                refusals.append(ActionRejected(line=line, reason=str(refused)))
                record(refusals[-1])

    def _start(self, brief: Brief, draft: _Draft, refused: Sequence[ActionRejected]) -> str:
        """Of the next line. Speech comes first, and a tuned model is given its first words too."""
        speech = brief.last if draft.lines else brief.fallback
        if not isinstance(speech, Speech):
            return ""
        # A child's own words are best met from the start, and they vary enough by themselves.
        is_free = brief.situation.child and not brief.situation.tip and not (draft.lines or refused)
        if is_free or not self._writer.is_tuned:
            return speech.name()
        avoiding = brief.limits.said_lately | {" ".join(words(each.line)[1:]) for each in refused}
        return f"{speech.name()} {lead_for(brief.situation, avoiding, speech.name() if draft.lines else '')}"

    async def _lines(
        self,
        brief: Brief,
        draft: _Draft,
        start: str,
        refusals: Sequence[ActionRejected],
        priority: Priority,
        is_overdue: Callable[[], bool],
    ) -> AsyncGenerator[str]:
        splitter = LineSplitter(start := start.strip())
        reason = refusals[-1].reason if refusals else None
        messages, begun = prompt(brief.told, reason, is_tuned=self._writer.is_tuned)
        begun += "".join(f"{line}\n" for line in draft.lines) + start
        steps = self._writer.write(messages, begun, _MOST_TOKENS)
        async with aclosing(self._scheduler.stream(Lane.CONVERSER, priority, steps)) as pieces:
            async for piece in pieces:
                for line in splitter.feed(piece):
                    yield line
                if is_overdue():
                    return
        if splitter.unfinished != start:
            for line in splitter.feed("\n"):
                yield line


def _accept(line: str, unused: list[type[Action]], brief: Brief) -> Action:
    """A line that the model only copied is its author's."""
    action = parse_action(line, unused, brief.limits)
    copies = EXAMPLE_LINES | {" ".join(words(brief.limits.tip))}
    is_copy = isinstance(action, Speech) and " ".join(words(action.text)) in copies
    return action.but(by="author") if is_copy else action
