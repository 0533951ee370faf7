"""The remote models that the settings name. One is sent text only while the saved settings still name it."""

import sys
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from edge_tutor.config.settings import REMOTE_ROLES, RemoteSettings, Settings
from edge_tutor.llm.engines.interface import ChatServer, Message
from edge_tutor.llm.remote_model import RemoteTurnedOff
from edge_tutor.problem import Problem


def remote_models(settings: Settings) -> dict[str, ChatServer]:
    """By role. After a crash, `settings` are those of the first start, and may have been changed since."""
    models: dict[str, ChatServer] = {}
    for role in REMOTE_ROLES:
        if (remote := settings.remote(role)) and is_saved(role, remote):
            models[role] = model = _WhileSaved(role, remote)
            print(
                f"The {role} is {model.identity}. In a lesson it is sent text, with some of the child's "
                "words. A name among them can get through.",
                file=sys.stderr,
            )
    return models


def is_saved(role: str, remote: RemoteSettings | None) -> bool:
    """Settings that cannot be read may be a slip in turning it off, so they name nothing."""
    try:
        return remote is not None and Settings.load().remote(role) == remote
    except Problem:
        return False


class _WhileSaved:
    """Reads the settings before each request, since the file can be edited by hand at any time."""

    def __init__(self, role: str, remote: RemoteSettings) -> None:
        from edge_tutor.llm.engines.openai_server import OpenAiServer

        self._role, self._remote, self._server = role, remote, OpenAiServer(remote)
        self.identity = self._server.identity

    async def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        if not is_saved(self._role, self._remote):
            raise RemoteTurnedOff
        async with aclosing(self._server.stream(messages, max_tokens)) as pieces:
            async for piece in pieces:
                yield piece

    async def close(self) -> None:
        await self._server.close()
