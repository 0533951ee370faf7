"""The larger model: streams the actions of a reply, each one checked before it is let go."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass

from edge_tutor.actions.move import Brief
from edge_tutor.actions.parser import LineSplitter, Refused, parse_action
from edge_tutor.actions.vocabulary import Action, Speech
from edge_tutor.agents.converser_prompt import EXAMPLE_LINES, FIXED, before_the_child, prompt
from edge_tutor.engines.protocols import Message, Writer
from edge_tutor.english import words
from edge_tutor.log.events import ActionRejected, Event
from edge_tutor.scheduler import Lane, Priority, Scheduler

_TRIES = 3
_MOST_TOKENS = 48


@dataclass(frozen=True)
class Converser:
    writer: Writer
    scheduler: Scheduler
    warn: Callable[[str], None]

    async def expect(self, brief: Brief) -> None:
        steps = self.writer.read([*FIXED, Message("user", before_the_child(brief))])
        async for _ in self.scheduler.stream(Lane.CONVERSER, Priority.AHEAD, steps):
            pass

    async def actions(
        self, brief: Brief, record: Callable[[Event], None], is_overdue: Callable[[], bool]
    ) -> AsyncGenerator[Action]:
        """Always speaks first and ends as the brief asks, with authored actions if the model does not."""
        accepted: dict[str, Action] = {}  # by the line that asked for it
        refusal = None
        for _ in range(_TRIES):
            try:
                async with aclosing(self._lines(brief, list(accepted), refusal, is_overdue)) as lines:
                    async for line in lines:
                        unused = [kind for kind in brief.kinds if kind not in map(type, accepted.values())]
                        action = accepted[line] = _credited(parse_action(line, unused, brief.limits), brief)
                        yield action
                        if action.is_last:
                            return
                        if len(unused) == 1 + (brief.last is not None):
                            break  # there is nothing left to choose
                break
            except Refused as refused:
                refusal = str(refused)
                record(ActionRejected(line=line, reason=refusal))
            except Exception as error:
                self.warn(f"The converser failed ({error}), so set lines were used. Restart the tutor.")
                break
        if not accepted:
            yield brief.fallback
        if brief.last:
            yield brief.last

    async def _lines(
        self, brief: Brief, accepted: list[str], refusal: str | None, is_overdue: Callable[[], bool]
    ) -> AsyncGenerator[str]:
        # The first action's name is given: speech must come first, and it saves the child a token's wait.
        splitter = LineSplitter("" if accepted else brief.fallback.name())
        begun = "".join(f"{line}\n" for line in accepted) + splitter.unfinished
        steps = self.writer.write(prompt(brief, refusal), begun, _MOST_TOKENS)
        async with aclosing(self.scheduler.stream(Lane.CONVERSER, Priority.WRITING, steps)) as pieces:
            async for piece in pieces:
                for line in splitter.feed(piece):
                    yield line
                if is_overdue():
                    return
        for line in splitter.feed("\n"):
            yield line


def _credited(action: Action, brief: Brief) -> Action:
    """A line that the model only copied is its author's."""
    copies = EXAMPLE_LINES | {" ".join(words(brief.goal.removeprefix("Tip:")))}
    is_copy = isinstance(action, Speech) and " ".join(words(action.text)) in copies
    return action.but(by="author") if is_copy else action
