"""The small model: a few words that reflect what the child said, while the converser gets going."""

import re
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, replace

from edge_tutor.actions.validation import Limits, refusal
from edge_tutor.agents.line_check import LineCheck
from edge_tutor.engines.protocols import Message, Writer
from edge_tutor.english import capitalised, numbers_in, words
from edge_tutor.scheduler import Lane, Priority, Scheduler

NOTHING = "-"  # written when there is nothing to pick up

_MOST_WORDS = 5
_MOST_TOKENS = 10
_MOST_WORDS_READ = 12  # the end of a long turn is what is still on the child's mind
# With these alone a line has no content, so they need not come from the child.
_GLUE = frozenset(words("a an the your you some and of in on at to with ooh oh"))
# With any of these a line would assert or ask something, or speak as the child.
_BEYOND_REFLECTING = frozenset(
    words("""i i'm me my mine we our is are was were am be it it's that that's this he she they can can't not
    no don't do does did what why how who where when will""")
)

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


@dataclass(frozen=True)
class EagerResponder:
    writer: Writer
    scheduler: Scheduler
    lets_say: LineCheck

    async def forget(self) -> None:
        """It reads a child's words before their verdict, so it must not hold on to them."""
        await self.scheduler.submit(Lane.EAGER, Priority.AHEAD, self.writer.forget)

    async def reflect(self, said: str, limits: Limits, is_late: Callable[[], bool]) -> str | None:
        """None if it is late, fails or does more than reflect: a stock line then takes its place."""
        steps = self.writer.write(*prompt(said, is_tuned=self.writer.is_tuned), _MOST_TOKENS)
        text = ""
        try:
            async with aclosing(self.scheduler.stream(Lane.EAGER, Priority.WRITING, steps)) as pieces:
                async for piece in pieces:
                    text += piece
                    if ended := re.match(r"[^!?.\n]*[!?.\n]", text):
                        line = reflection(ended[0], said, limits)
                        return line if line and await self.lets_say(line, Priority.WRITING) else None
                    if is_late():
                        break
        except RuntimeError:
            pass
        return None


def reflection(line: str, said: str, limits: Limits) -> str | None:
    """The line to speak, if all of it came from the child. A number said back would pass for praise."""
    used, heard = words(line), {form for word in words(said) for form in (word, word.removesuffix("'s"))}
    content = set(used) - _GLUE
    if not content or not content <= heard or content & _BEYOND_REFLECTING or len(used) > _MOST_WORDS:
        return None
    line = capitalised(line.strip().rstrip(".!?")) + ("." if line.endswith(".") else "!")
    return None if numbers_in(line) or refusal(line, replace(limits, child_said=said)) else line
