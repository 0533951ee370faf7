"""Any OpenAI-compatible server. Nothing that it says in an error is passed on: some repeat the key.

The `openai` library is not used, as it adds keys and headers from the environment to every request.
"""

import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any

import httpx2

from edge_tutor.config.settings import RemoteSettings
from edge_tutor.llm.engines.interface import Message, RemoteFault
from edge_tutor.llm.engines.remote_route import Route

_REMEDIES = {
    401: "refuses the key. Check it in the settings",
    402: "is out of credit. Check the account",
    403: "refuses the key. Check it in the settings",
    404: "is not found. Check the address, which often ends in /v1, and the model's name",
    429: "is busy or out of credit. Check the account",
}
_RUBBISH = "sends an error or rubbish. Check its log"
_UNFINISHED = "does not finish its replies. Check its log, or choose one that does not reason"
_EVENTS = "text/event-stream"


class OpenAiServer:
    def __init__(self, settings: RemoteSettings) -> None:
        self.identity = f"{settings.model} at {settings.host}"
        self._url, self._model = f"{settings.url.rstrip('/')}/chat/completions", settings.model
        self._key = settings.key.get_secret_value().strip()
        self._route = Route(settings.url, settings.proxy.get_secret_value())
        # Ollama heeds only this name, and OpenAI's reasoning models only the other.
        self._limit = "max_tokens"

    async def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        ending = None
        try:
            async with aclosing(await self._response(messages, max_tokens)) as response:
                response.headers["Content-Type"] = _EVENTS  # which not every server says
                async for event in httpx2.EventSource(response):
                    text, finish_reason = _read(event.data)
                    ending = finish_reason or ending
                    if text:
                        yield text
        except RemoteFault:
            raise
        except httpx2.SSEError:
            raise RemoteFault(_RUBBISH) from None
        except httpx2.TransportError as error:
            raise self._route.failed(error) from None
        except Exception:  # a stream of anything at all
            raise RemoteFault(_RUBBISH) from None
        if ending != "stop":
            raise RemoteFault(_UNFINISHED)

    async def close(self) -> None:
        await self._route.close()

    async def _response(self, messages: Sequence[Message], max_tokens: int) -> httpx2.Response:
        client, limit = await self._route.client(), self._limit
        body = {
            "model": self._model,
            "messages": [{"role": role, "content": text} for role, text in messages],
            "stream": True,
            limit: max_tokens,
        }
        request = client.build_request("POST", self._url, json=body, headers=self._headers())
        response = await client.send(request, stream=True)
        if response.is_success:
            return response
        async with aclosing(response):
            status = response.status_code
            may_be_the_limit = status == 400 and limit == "max_tokens"
            if not (may_be_the_limit and b"max_completion_tokens" in await response.aread()):
                raise RemoteFault(_REMEDIES.get(status, f"answers with error {status}. Check its log"))
        self._limit = "max_completion_tokens"
        return await self._response(messages, max_tokens)

    def _headers(self) -> dict[str, str]:
        if not (self._key.isascii() and self._key.isprintable()):
            raise RemoteFault("has a key with a character that cannot be sent. Type it again in the settings")
        return {"User-Agent": "edge-tutor"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})


def _read(data: str) -> tuple[str, str | None]:
    """The text that one event adds, and why the reply ended, if it did. Reasoning is left out."""
    chunk: dict[str, Any] = {} if data.strip() in ("", "[DONE]") else json.loads(data)
    choice = (chunk.get("choices") or [{}])[0]
    text = (choice.get("delta") or {}).get("content") or ""
    if chunk.get("error") or not isinstance(text, str):
        raise RemoteFault(_RUBBISH)
    return text, choice.get("finish_reason")
