"""What a tablet is served: the child's screen once it is paired, and before that only the way to pair."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from edge_tutor.problem import Problem
from edge_tutor.web.child_screen import ChildScreen
from edge_tutor.web.gate import gates
from edge_tutor.web.grown_ups.rendering import rendered
from edge_tutor.web.tablets.pairing import Pairing

_COOKIE = "__Host-edge_tutor_tablet"
_COOKIE_LASTS_S = 400 * 86_400  # the longest that browsers keep one
_BEFORE_PAIRING = ("/pair", "/pair/edge-tutor.crt", "/static/grown_ups/pages.css")
_NOT_PAIRED = "This tablet is not paired with the tutor."


def application(screen: ChildScreen, pairing: Pairing, address: str, certificate: Path) -> Starlette:
    from edge_tutor.web.tablets.certificate import authority_in

    def place_of(request: HTTPConnection) -> str | None:
        tablet = pairing.holder_of(request.cookies.get(_COOKIE, ""))
        return tablet.id if tablet else None

    async def pair(request: Request) -> Response:
        code = request.query_params.get("code", "")
        if place_of(request) and not pairing.is_invited(code):
            return RedirectResponse("/", 303)
        if not pairing.is_invited(code):
            return _refusal("That code has been used, or is too old.")
        if request.method != "POST":  # a camera's preview of the link must not use the code up
            return HTMLResponse(rendered("pair", {"code": code}), headers={"Cache-Control": "no-store"})
        try:
            secret = pairing.accept(code) or ""
        except Problem as problem:
            return _refusal(str(problem))
        response = RedirectResponse("/", 303)
        response.set_cookie(_COOKIE, secret, _COOKIE_LASTS_S, secure=True, httponly=True)
        return response

    async def authority(request: Request) -> Response:
        return Response(authority_in(certificate), media_type="application/x-x509-ca-cert")

    def paired_only(app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            is_open_to_all = scope["type"] == "lifespan" or scope["path"] in _BEFORE_PAIRING
            if is_open_to_all or place_of(HTTPConnection(scope)):
                await app(scope, receive, send)
            elif scope["type"] == "http":
                await _refusal(_NOT_PAIRED)(scope, receive, send)
            else:
                await WebSocketClose()(scope, receive, send)

        return guarded

    return Starlette(
        routes=[
            Route("/pair", pair, methods=["GET", "POST"]),
            Route("/pair/edge-tutor.crt", authority),
            *screen.routes(lambda request: place_of(request) or "unpaired"),
        ],
        middleware=[*gates([address]), Middleware(paired_only)],
    )


def _refusal(cause: str) -> Response:
    return HTMLResponse(rendered("pair", {"code": "", "cause": cause}), 403, {"Cache-Control": "no-store"})
