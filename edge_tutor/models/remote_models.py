"""The remote models. One is sent text only while the saved settings name it and agree to what is sent."""

import sys
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from edge_tutor.config.remote_consent import HOW_TO_AGREE, NOT_AGREED
from edge_tutor.config.settings import REMOTE_ROLES, RemoteSettings, Settings
from edge_tutor.llm.engines.interface import ChatServer, Message
from edge_tutor.llm.engines.patient_server import PatientServer
from edge_tutor.llm.remote_model import RemoteTurnedOff
from edge_tutor.problem import Problem


def remote_models(settings: Settings) -> dict[str, ChatServer]:
    """By role. After a crash, `settings` are those of the first start, and may have been changed since."""
    models: dict[str, ChatServer] = {}
    for role in REMOTE_ROLES:
        if (remote := settings.remote(role)) and may_send(role, remote):
            models[role] = model = PatientServer(_WhileAllowed(role, remote))
            print(
                f"The {role} is {model.identity}. In a lesson it is sent the question, the conversation and "
                "notes on the child. A name among them can get through.",
                file=sys.stderr,
            )
    if settings.awaits_agreement and not models:
        print(NOT_AGREED, HOW_TO_AGREE, file=sys.stderr)
    return models


def may_send(role: str, remote: RemoteSettings | None) -> bool:
    """Settings that cannot be read may be a slip in turning it off, so they name nothing."""
    try:
        saved = Settings.load()
        return remote is not None and saved.has_agreed and saved.remote(role) == remote
    except Problem:
        return False


class _WhileAllowed:
    """Reads the settings before each request, since the file can be edited by hand at any time."""

    def __init__(self, role: str, remote: RemoteSettings) -> None:
        from edge_tutor.llm.engines.openai_server import OpenAiServer

        self._role, self._remote, self._server = role, remote, OpenAiServer(remote)
        self.identity = self._server.identity

    async def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        if not may_send(self._role, self._remote):
            raise RemoteTurnedOff
        async with aclosing(self._server.stream(messages, max_tokens)) as pieces:
            async for piece in pieces:
                yield piece

    async def close(self) -> None:
        await self._server.close()
