"""A remote model with a deadline and a budget. After it fails, it is left for a while."""

import asyncio
import re
from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import aclosing

from edge_tutor.llm.engines.interface import ChatServer, Message, OutOfTokens, RemoteFault
from edge_tutor.llm.engines.patient_server import PatientServer
from edge_tutor.llm.remote_slots import Deadlines, RemoteSlots
from edge_tutor.scheduler import Priority

TOKENS_WITH_THINKING = 1200  # for a model that cannot be stopped from it
_REPLY_TOKENS = 120
_MOST_CHARACTERS = 10_000
_CHARACTERS_PER_TOKEN = 4
_FAILURES_BEFORE_RESTING = 3
_UNUSABLE_BEFORE_WARNING = 10
_REST_S = 60.0
_HOUR_S = 3600.0
_THINKING = re.compile(r"\A.*</(?:think|thinking|thought)>|<(?:think|thinking|thought)>.*\Z", re.S)


class RemoteTurnedOff(RemoteFault):
    """Raised in place of a request, when the settings no longer name the server."""


class Budget:
    """What every remote model shares: tokens in an hour, and requests at once."""

    def __init__(self, per_hour: int, slots: int = 2) -> None:
        self.per_hour, self.slots = per_hour, RemoteSlots(slots)
        self._spent: deque[tuple[float, int]] = deque()

    def spend(self, tokens: int) -> bool:
        now = asyncio.get_running_loop().time()
        while self._spent and self._spent[0][0] < now - _HOUR_S:
            self._spent.popleft()
        if sum(each for _, each in self._spent) + tokens > self.per_hour:
            return False
        self._spent.append((now, tokens))
        return True


class _OverBudget(Exception):
    pass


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
        self._most_tokens = _REPLY_TOKENS
        self._deadlines = Deadlines()  # of the requests under way
        self.is_on = True

    def turn_off(self) -> None:
        """For good. Requests under way are cut off, and those that are waiting are never sent."""
        self.is_on = False
        self._deadlines.expire()
        if isinstance(self._remote, PatientServer):  # whose first request outlives its deadline
            self._remote.hang_up()

    async def lines(
        self, messages: Sequence[Message], used: Counter[str], priority: Priority = Priority.AHEAD
    ) -> list[str]:
        """Of its reply. There are none if it cannot be had."""
        slots = self._budget.slots
        in_its_turn = slots.ahead if priority is Priority.AHEAD else slots.for_a_turn
        return await in_its_turn(lambda: self._lines(messages, used)) if self._is_available() else []

    async def _lines(self, messages: Sequence[Message], used: Counter[str]) -> list[str]:
        if not self._is_available():  # any longer
            return []
        try:
            async with self._deadlines.within(self._deadline_s):
                text = await self._reply(messages, used)
        except _OverBudget:
            self._tell("has used this hour's tokens. To use it more, raise remote_tokens")
        except RemoteTurnedOff:
            self.turn_off()
            self._tell("is off, since its settings were changed or cannot be read. See Grown-ups, Settings")
        except RemoteFault as fault:
            self._fail(str(fault), fault.retry_after_s)
        except TimeoutError:
            slow = f"takes over {self._deadline_s:.0f} s to reply, or is still loading"
            self._fail(f"{slow}. If this goes on, choose a quicker one or raise remote_wait_s")
        else:
            self._failures = 0
            return [line.strip() for line in text.splitlines() if line.strip()]
        return []

    def note(self, *, was_usable: bool) -> None:
        self._unusable = 0 if was_usable else self._unusable + 1
        if self._unusable == _UNUSABLE_BEFORE_WARNING:
            self._tell("keeps giving replies that fail the tutor's checks. Choose another")

    def _is_available(self) -> bool:
        return self.is_on and asyncio.get_running_loop().time() >= self._resting_until

    def _fail(self, fault: str, retry_after_s: float = 0) -> None:
        self._failures += 1
        rest_s = max(retry_after_s, _REST_S if self._failures >= _FAILURES_BEFORE_RESTING else 0)
        self._resting_until = max(self._resting_until, asyncio.get_running_loop().time() + rest_s)
        if self.is_on and rest_s >= _REST_S:
            self._tell(fault)

    async def _reply(self, messages: Sequence[Message], used: Counter[str]) -> str:
        # Counted before it is sent, and as if the reply were the longest, so the budget is never passed.
        most_tokens, text = self._most_tokens, ""
        tokens = sum(len(message.text) for message in messages) // _CHARACTERS_PER_TOKEN + most_tokens
        if not self._budget.spend(tokens):
            raise _OverBudget
        used["remote_tokens"] += tokens
        try:
            async with aclosing(self._remote.stream(messages, most_tokens)) as pieces:
                async for piece in pieces:
                    if len(text := text + piece) > _MOST_CHARACTERS:
                        raise RemoteFault("sends far more than it is asked for. Choose another")
        except OutOfTokens:
            went_on_thinking = len(without_thinking(text)) < most_tokens * _CHARACTERS_PER_TOKEN / 2
            if not went_on_thinking or most_tokens == TOKENS_WITH_THINKING:
                raise
            self._most_tokens = TOKENS_WITH_THINKING
            return await self._reply(messages, used)
        if not (text := without_thinking(text)):
            raise RemoteFault("sends no reply. If it is a reasoning model, choose one that is not")
        return text

    def _tell(self, fault: str) -> None:
        self._warn(f"The remote model {self.identity} {fault}. The local one is standing in.")


def without_thinking(text: str) -> str:
    """Some servers leave it in the reply, and some leave only the tag that closes it."""
    return _THINKING.sub("", text).strip()
