"""Any OpenAI-compatible server. Nothing that it says in an error is passed on: some repeat the key."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any
from urllib.parse import urlsplit

import openai

from edge_tutor.engines.protocols import Message, RemoteFault

_REMEDIES = {
    401: "refuses the key. Check it in the settings",
    403: "refuses the key. Check it in the settings",
    404: "is not found. Check the address, which often ends in /v1, and the model's name",
    429: "is busy or out of credit. Check the account",
}


class OpenAiServer:
    def __init__(self, url: str, model: str, key: str) -> None:
        self.identity = f"{model} at {urlsplit(url).hostname}"
        self._model = model
        # Ollama heeds only this name, and OpenAI's reasoning models only the other.
        self._limit = "max_tokens"
        self._client = openai.AsyncOpenAI(
            base_url=url,
            api_key=key or "none",  # or the library would send a key from the environment
            max_retries=0,
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )

    async def stream(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str]:
        ending = None
        try:
            async with await self._request(messages, max_tokens) as chunks:
                async for chunk in chunks:
                    for choice in (chunk.choices or [])[:1]:
                        ending = choice.finish_reason or ending
                        if choice.delta and choice.delta.content:
                            yield "" + choice.delta.content
        except openai.APIStatusError as error:
            status = error.status_code
            raise RemoteFault(_REMEDIES.get(status, f"answers with error {status}. Check its log")) from None
        except openai.APIConnectionError:
            raise RemoteFault("cannot be reached. Check the address and the network") from None
        except Exception:  # an error inside a stream, or a stream of anything at all
            raise RemoteFault("sends an error or rubbish. Check its log") from None
        if ending != "stop":
            raise RemoteFault(
                "does not finish its replies. Check its log, or choose one that does not reason"
            )

    async def close(self) -> None:
        await self._client.close()

    async def _request(self, messages: Sequence[Message], max_tokens: int) -> Any:
        limit = self._limit
        request: dict[str, Any] = {
            "model": self._model,
            "messages": [{"role": role, "content": text} for role, text in messages],
            limit: max_tokens,
        }
        try:
            return await self._client.chat.completions.create(stream=True, **request)
        except openai.BadRequestError as error:
            if limit != "max_tokens" or "max_completion_tokens" not in str(error):
                raise
        self._limit = "max_completion_tokens"
        return await self._request(messages, max_tokens)
