"""A remote model with a deadline and a budget. After it fails, it is left for a while."""

import asyncio
import re
import unicodedata
from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field

from edge_tutor.english.text import words
from edge_tutor.llm.engines.interface import ChatServer, Message, RemoteFault

_MOST_TOKENS = 120
_MOST_CHARACTERS = 4000
_CHARACTERS_PER_TOKEN = 4
_FAILURES_BEFORE_RESTING = 3
_UNUSABLE_BEFORE_WARNING = 10
_REST_S = 60.0
_HOUR_S = 3600.0
_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.S)
_NAMES = (
    re.compile(r"\b(?:name is|name['\u2019]?s|called|call me|named) (\w+)", re.I),
    re.compile(r"(?<=[\w,] )[A-Z][a-z]+"),  # the recogniser gives a name its capital
)
_AT_ONCE = 2  # requests; one server may have a whole class to serve


class RemoteTurnedOff(RemoteFault):
    """Raised in place of a request, when the settings no longer name the server."""


@dataclass
class Budget:
    """Tokens for the last hour, shared by every remote model."""

    per_hour: int
    _spent: deque[tuple[float, int]] = field(default_factory=deque)

    def spend(self, tokens: int) -> bool:
        now = asyncio.get_running_loop().time()
        while self._spent and self._spent[0][0] < now - _HOUR_S:
            self._spent.popleft()
        if sum(each for _, each in self._spent) + tokens > self.per_hour:
            return False
        self._spent.append((now, tokens))
        return True


class RemoteModel:
    def __init__(
        self, remote: ChatServer, budget: Budget, warn: Callable[[str], None], deadline_s: float
    ) -> None:
        """The deadline is for a whole reply: keep-alive bytes would hold a socket's own timeout off."""
        self._deadline_s = deadline_s
        self._remote, self._budget, self._warn = remote, budget, warn
        self.identity = remote.identity
        self._failures = self._unusable = 0  # each in a row
        self._resting_until = 0.0
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._deadlines: set[asyncio.Timeout] = set()  # of the requests under way
        self.is_on = True

    def turn_off(self) -> None:
        """For good. Requests under way are cut off, and those that are waiting are never sent."""
        self.is_on = False
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(asyncio.get_running_loop().time())

    async def lines(self, messages: Sequence[Message], used: Counter[str]) -> list[str]:
        """Of its reply. There are none if it cannot be had."""
        async with self._turns:
            return await self._lines(messages, used)

    async def _lines(self, messages: Sequence[Message], used: Counter[str]) -> list[str]:
        loop = asyncio.get_running_loop()
        if not self.is_on or loop.time() < self._resting_until:
            return []
        # Counted before it is sent, and as if the reply were the longest, so the budget is never passed.
        tokens = sum(len(message.text) for message in messages) // _CHARACTERS_PER_TOKEN + _MOST_TOKENS
        if not self._budget.spend(tokens):
            self._tell("has used this hour's tokens. To use it more, raise remote_tokens")
            return []
        used["remote_tokens"] += tokens
        try:
            text = await self._reply_in_time(messages)
        except RemoteTurnedOff:
            self.turn_off()
            self._tell("is off, since its settings were changed or cannot be read. See Grown-ups, Settings")
            return []
        except (RemoteFault, TimeoutError) as fault:
            self._failures += 1
            if self.is_on and self._failures >= _FAILURES_BEFORE_RESTING:
                self._resting_until = loop.time() + _REST_S
                slow = f"takes over {self._deadline_s:.0f} s to reply. Choose a quicker one"
                self._tell(str(fault) or f"{slow}, or raise remote_wait_s")
            return []
        self._failures = 0
        return [line.strip() for line in text.splitlines() if line.strip()]

    def note(self, *, was_usable: bool) -> None:
        self._unusable = 0 if was_usable else self._unusable + 1
        if self._unusable == _UNUSABLE_BEFORE_WARNING:
            self._tell("keeps giving replies that fail the tutor's checks. Choose another")

    async def _reply_in_time(self, messages: Sequence[Message]) -> str:
        async with asyncio.timeout(self._deadline_s) as deadline:
            self._deadlines.add(deadline)
            try:
                return await self._reply(messages)
            finally:
                self._deadlines.remove(deadline)

    async def _reply(self, messages: Sequence[Message]) -> str:
        text = ""
        async with aclosing(self._remote.stream(messages, _MOST_TOKENS)) as pieces:
            async for piece in pieces:
                if len(text := text + piece) > _MOST_CHARACTERS:
                    raise RemoteFault("sends far more than it is asked for. Choose another")
        if not (text := _THINKING.sub("", text).strip()):
            raise RemoteFault("sends no reply. If it is a reasoning model, choose one that is not")
        return text

    def _tell(self, fault: str) -> None:
        self._warn(f"The remote model {self.identity} {fault}. The local one is standing in.")


def without_names(part: str, whole: str, known: str) -> str:
    """Some of a child's words, less the `known` names and any that the `whole` remark shows to be one."""
    shown = (name for cue in _NAMES for name in cue.findall(whole))
    names = set(_plain(" ".join([known, *shown])))
    return " ".join(word for word in _plain(part) if word.removesuffix("'s") not in names)


def _plain(text: str) -> list[str]:
    """Words without accents, which the recogniser may leave out."""
    return words("".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)))
