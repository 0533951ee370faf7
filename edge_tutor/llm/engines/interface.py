"""What the tutor needs of a language model, on this device or on a server."""

from collections.abc import AsyncGenerator, Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal, NamedTuple, Protocol

MessageRole = Literal["system", "user", "assistant"]


class Message(NamedTuple):
    role: MessageRole
    text: str


class Prompt(NamedTuple):
    messages: Sequence[Message]
    begun: str  # the start of the reply


def few_shot(role: str, examples: Iterable[tuple[str, str]]) -> tuple[Message, ...]:
    """Instructions, and then each example as a question and its reply."""
    pairs = ((Message("user", given), Message("assistant", reply)) for given, reply in examples)
    return Message("system", role), *chain.from_iterable(pairs)


def without_a_system_role(messages: Sequence[Message]) -> Sequence[Message]:
    """For a model that has none, the instructions open the first question."""
    if len(messages) < 2 or messages[0].role != "system":
        return messages
    instructions, first, *rest = messages
    return [Message(first.role, f"{instructions.text}\n\n{first.text}"), *rest]


class LanguageModel(Protocol):
    """Each step of its iterator is short, so that urgent work can come between."""

    identity: str  # changes whenever its words would
    is_tuned: bool  # for its role, and so it needs no instructions
    at_once: int  # replies that it can write together

    def write(self, messages: Sequence[Message], begun: str, max_tokens: int) -> Iterator[str]:
        """Yields the reply that follows `begun`, piece by piece. Pieces are empty while it reads."""

    def write_together(self, prompts: Sequence[Prompt], max_tokens: int) -> Iterator[list[str]]:
        """A piece of each reply at every step, for little more than the cost of one."""


class RemoteFault(Exception):
    """Its message goes on from "The remote model ", with the cause and the remedy."""

    retry_after_s = 0.0  # for which the server has asked to be left alone


class OutOfTokens(RemoteFault):
    def __init__(self) -> None:
        super().__init__("does not finish its replies. Check its log, or choose one that does not reason")


class ChatServer(Protocol):
    """A language model on a server. It takes none of this device's cores."""

    identity: str

    def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        """Raises `RemoteFault` unless the reply comes to its end."""

    async def close(self) -> None: ...
