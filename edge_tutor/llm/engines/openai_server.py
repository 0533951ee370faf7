"""Any OpenAI-compatible server.

The `openai` library is not used, as it adds keys and headers from the environment to every request.
"""

import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any

import httpx2

from edge_tutor.config.settings import RemoteSettings
from edge_tutor.llm.engines.interface import Message, OutOfTokens, RemoteFault
from edge_tutor.llm.engines.openai_dialect import Dialect
from edge_tutor.llm.engines.openai_faults import RUBBISH, fault_named_in, fault_of
from edge_tutor.llm.engines.remote_route import Route

_EVENTS = "text/event-stream"
_MOST_BYTES = 1 << 21  # of one reply, in which each token has some hundreds around it
_REFUSES_THE_WORDING = (400, 422)
_WHOLE = ("stop", "eos", "eos_token", "end_turn", "stop_sequence")


class OpenAiServer:
    def __init__(self, settings: RemoteSettings) -> None:
        self.identity = f"{settings.model} at {settings.host}"
        self._url, self._model = f"{settings.url.rstrip('/')}/chat/completions", settings.model
        self._key = settings.key.get_secret_value().strip()
        self._route = Route(settings.url, settings.proxy.get_secret_value())
        self._dialect = Dialect()  # the last that the server took
        self._has_answered = False

    async def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        ending = ""
        try:
            response = await self._response(messages, max_tokens)
            async with aclosing(response), aclosing(_events(response)) as events:
                async for event in events:
                    text, finish_reason = _read(event)
                    ending = finish_reason or ending
                    if text:
                        yield text
        except RemoteFault:
            raise
        except httpx2.SSEError:
            raise RemoteFault(RUBBISH) from None
        except httpx2.TransportError as error:
            raise self._route.failed(error) from None
        except Exception:  # a stream of anything at all
            raise RemoteFault(RUBBISH) from None
        if ending == "length":
            raise OutOfTokens
        if ending not in _WHOLE:
            raise RemoteFault("does not finish its replies. Check its log")

    async def close(self) -> None:
        await self._route.close()

    async def _response(self, messages: Sequence[Message], max_tokens: int) -> httpx2.Response:
        client, dialect = await self._route.client(), self._dialect
        while True:
            body = dialect.body(self._model, messages, max_tokens)
            request = client.build_request("POST", self._url, json=body, headers=self._headers())
            response = await self._sent(client, request)
            if response.is_success:
                self._dialect = dialect
                return response
            async with aclosing(response):
                said = (await _body(response)).decode(errors="replace").lower()
            may_be_the_wording = response.status_code in _REFUSES_THE_WORDING and not fault_named_in(said)
            if not (may_be_the_wording and (plainer := dialect.after(said))):
                raise fault_of(response.status_code, said, response.headers.get("Retry-After", ""))
            dialect = plainer

    async def _sent(self, client: httpx2.AsyncClient, request: httpx2.Request) -> httpx2.Response:
        """llama-server closes its connection just after a reply, when the next request may be on it."""
        try:
            response = await client.send(request, stream=True)
        except (httpx2.RemoteProtocolError, httpx2.ReadError, httpx2.WriteError):
            if not self._has_answered:
                raise
            response = await client.send(request, stream=True)
        self._has_answered = True
        return response

    def _headers(self) -> dict[str, str]:
        if not (self._key.isascii() and self._key.isprintable()):
            raise RemoteFault("has a key with a character that cannot be sent. Type it again in the settings")
        return {"User-Agent": "edge-tutor"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})


async def _body(response: httpx2.Response) -> bytes:
    body = bytearray()
    async for part in response.aiter_bytes():
        body += part
        if len(body) > _MOST_BYTES:
            raise RemoteFault(RUBBISH)
    return bytes(body)


async def _events(response: httpx2.Response) -> AsyncGenerator[str]:
    """An error, or a reply from a server that does not stream, can come as one piece of JSON."""
    if "json" in response.headers.get("Content-Type", ""):
        if (body := await _body(response)).lstrip().startswith(b"{"):
            yield body.decode()
            return
        response = httpx2.Response(200, content=body, request=response.request)
    response.headers["Content-Type"] = _EVENTS  # which not every server says
    size = 0
    async for event in httpx2.EventSource(response):
        if (size := size + len(event.data)) > _MOST_BYTES:
            raise RemoteFault(RUBBISH)
        yield event.data


def _read(event: str) -> tuple[str, str]:
    """The text that one event adds, and why the reply ended, if it did. Reasoning is left out."""
    chunk: dict[str, Any] = {} if event.strip() in ("", "[DONE]") else json.loads(event)
    if error := chunk.get("error"):
        code = error.get("code") if isinstance(error, dict) else None
        raise fault_of(code if isinstance(code, int) else 200, str(error).lower())
    choice = (chunk.get("choices") or [{}])[0]
    text = (choice.get("delta") or choice.get("message") or {}).get("content") or ""
    if isinstance(text, list):
        text = "".join(part["text"] for part in text if part["type"] == "text")
    if not isinstance(text, str):
        raise RemoteFault(RUBBISH)
    return text, (choice.get("finish_reason") or "").lower()
