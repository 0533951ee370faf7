"""What every request must pass, on the device's server or the tablets': its origin, and the limits."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

THIS_MACHINE = ("127.0.0.1", "localhost")
MAX_REQUESTS_PER_SECOND = 600  # the child's screen loads in about 150
MAX_CONNECTIONS = 400  # a browser opens up to seven
MAX_MESSAGE_BYTES = 64 * 1024  # 170 ms of sound at the highest rate

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; "
    "form-action 'self'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RateLimit:
    def __init__(self, most_per_second: int) -> None:
        self._most, self._second, self._counts = most_per_second, 0, Counter[str]()

    def allows_another(self, client: str = "") -> bool:
        if (second := int(time.monotonic())) != self._second:
            self._second, self._counts = second, Counter()
        self._counts[client] += 1
        return self._counts[client] <= self._most


def middleware_for(hosts: Sequence[str]) -> list[Middleware]:
    # A site's own name can be pointed at this machine, and would then pass the check of Origin.
    return [Middleware(TrustedHostMiddleware, allowed_hosts=hosts), Middleware(_OwnPagesOnly)]


class _OwnPagesOnly:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._rate = app, RateLimit(MAX_REQUESTS_PER_SECOND)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (refusal := self._refusal(HTTPConnection(scope))):
            app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> ASGIApp | None:
        if not _is_from_our_own_page(request):
            return PlainTextResponse("Only Edge Tutor's own pages may ask for this. Type its address.", 403)
        if not self._rate.allows_another(request.client.host if request.client else ""):
            return PlainTextResponse("There were too many requests. Try again.", 429, {"Retry-After": "1"})
        return None


def _is_from_our_own_page(request: HTTPConnection) -> bool:
    """Any site in the browser may try this address. Reading needs no Origin, since a browser sends none."""
    headers, scheme = request.headers, "https" if request.url.is_secure else "http"
    if "origin" in headers or request.scope.get("method") not in ("GET", "HEAD"):
        return headers.get("origin") == f"{scheme}://{headers['host']}"
    is_a_link_in = request.url.path in ("/", "/pair") and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site", "none") in ("none", "same-origin") or is_a_link_in


def config_for(application: ASGIApp, **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        application,
        log_level="warning",
        limit_concurrency=MAX_CONNECTIONS,
        proxy_headers=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # sound does not compress, and the cores are spoken for
        ws_ping_interval=5,  # a tablet that goes flat or out of range closes nothing
        ws_ping_timeout=15,
        timeout_graceful_shutdown=2,
        **more,
    )
