"""The small model: a few words that reflect what the child said, while the converser gets going."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import NamedTuple

from edge_tutor.dialogue.limits import Limits
from edge_tutor.english.text import words
from edge_tutor.llm.draft import LineCheck
from edge_tutor.llm.engines.interface import LanguageModel, Message
from edge_tutor.llm.reflecting import echoed, framed, reflection
from edge_tutor.safety.topic import Topic
from edge_tutor.scheduler import Priority, Scheduler

NOTHING = "-"  # written when there is nothing to pick up

_PLAINLY_THE_TOPIC = 0.4  # above this, nine picks in ten agree with an example's
_WORTH_SAYING = 0.15
_DEADLINE_S = 0.3  # any later, and the child would be kept waiting
_MOST_TOKENS = 10
_MOST_WORDS_READ = 12  # the end of a long turn is what is still on the child's mind

FIXED = (
    Message("system", "You pick out what a child is talking about, in two or three of the child's words."),
    Message("user", "Give the topic of each line."),
)
# One message, not a turn per example: the template's tokens would cost as much as the child's words.
EXAMPLES = """my dog is called max = Your dog!
we went to the beach on sunday = The beach!
i got new red shoes = Red shoes!
why is the moon so big = The moon!
grandma made pancakes for us = Pancakes!
he can run very fast = Very fast!
do sharks go to sleep = Sharks!
i like playing football with my brother = Playing football!
she put it under the table = Under the table!
it is my birthday soon = Your birthday!
"""


def prompt(said: str, *, is_tuned: bool) -> tuple[tuple[Message, ...], str]:
    heard = f"{' '.join(words(said)[-_MOST_WORDS_READ:])} ="
    return ((), heard) if is_tuned else (FIXED, EXAMPLES + heard)


class Reflection(NamedTuple):
    line: str
    model: str  # empty if code made it


@dataclass(frozen=True)
class EagerResponder:
    """The safety check's pass of the model picks the topic. Only if that is in doubt is a line generated."""

    model: LanguageModel
    scheduler: Scheduler
    lets_say: LineCheck

    async def reflect(self, said: str, topics: Sequence[Topic], limits: Limits) -> Reflection | None:
        """None if nothing would only reflect: a stock line then takes its place."""
        picks = (
            (topic, Reflection(line, topic.model))
            for topic in topics
            if topic.chance >= _WORTH_SAYING and (line := reflection(framed(topic, said), said, limits))
        )
        topic, found = next(picks, (None, None))
        if not topic and (line := echoed(said, limits)):
            found = Reflection(line, "")
        elif not topic or topic.chance < _PLAINLY_THE_TOPIC:
            line = reflection(await self._written(said), said, limits)
            found = Reflection(line, self.model.identity) if line else found
        return found if found and await self.lets_say(found.line, Priority.WRITING) else None

    async def _written(self, said: str) -> str:
        """Empty if it is late or fails, or if the model is busy with another child's."""
        if self.scheduler.is_streaming(Priority.WRITING, self.model):
            return ""
        steps = self.model.write(*prompt(said, is_tuned=self.model.is_tuned), _MOST_TOKENS)
        text, clock = "", asyncio.get_running_loop().time
        deadline = clock() + _DEADLINE_S
        with suppress(RuntimeError):
            async with aclosing(self.scheduler.stream(Priority.WRITING, self.model, steps)) as pieces:
                async for piece in pieces:
                    if ended := re.match(r"[^!?.\n]*[!?.\n]", text := text + piece):
                        return ended[0]
                    if clock() > deadline:
                        break
        return ""
