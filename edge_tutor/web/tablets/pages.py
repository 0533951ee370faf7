"""What a tablet is served: the child's screen once it is paired, and before that only the way to pair."""

import secrets
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from edge_tutor.problem import Problem
from edge_tutor.storage.tablet_store import Tablet
from edge_tutor.web.child_screen import ChildScreen
from edge_tutor.web.grown_ups.rendering import rendered
from edge_tutor.web.middleware import middleware_for
from edge_tutor.web.tablets.pairing import INVITATION_LASTS_S, Pairing

_COOKIE = "__Host-edge_tutor_tablet"
_BROWSER_COOKIE = "__Host-edge_tutor_pairing"  # tells a second tap from a second device
_COOKIE_LASTS_S = 400 * 86_400  # the longest that browsers keep one
_BEFORE_PAIRING = ("/pair", "/pair/edge-tutor.crt", "/static/grown_ups/pages.css")
_NOT_PAIRED = "This tablet is not paired with the tutor."


def application(screen: ChildScreen, pairing: Pairing, address: str, certificate: Path) -> Starlette:
    from edge_tutor.web.tablets.certificate import authority_in

    def tablet_of(request: HTTPConnection) -> Tablet | None:
        return pairing.holder_of(request.cookies.get(_COOKIE, ""))

    def place_of(request: HTTPConnection) -> str | None:
        return tablet.id if (tablet := tablet_of(request)) else None

    async def offer(request: Request) -> Response:
        """A camera's preview of the link must not use the code up."""
        code, browser = request.query_params.get("code", ""), request.cookies.get(_BROWSER_COOKIE, "")
        if not pairing.is_invited(code, "" if tablet_of(request) else browser):
            return not_invited(request)
        response = HTMLResponse(rendered("pair", {"code": code}), headers={"Cache-Control": "no-store"})
        browser = browser or secrets.token_urlsafe()
        response.set_cookie(_BROWSER_COOKIE, browser, INVITATION_LASTS_S, secure=True, httponly=True)
        return response

    async def pair(request: Request) -> Response:
        code, browser = request.query_params.get("code", ""), request.cookies.get(_BROWSER_COOKIE, "")
        try:
            accepted = pairing.accept(code, browser, tablet_of(request))
        except Problem as problem:
            return _refusal(str(problem))
        if not accepted:
            return not_invited(request)
        for place in accepted.replaced:
            if place in pairing.tablets:
                screen.disconnect(place)
            else:
                screen.forget(place)
        response = RedirectResponse("/", 303)
        response.set_cookie(_COOKIE, accepted.secret, _COOKIE_LASTS_S, secure=True, httponly=True)
        return response

    def not_invited(request: Request) -> Response:
        if tablet_of(request):
            return RedirectResponse("/", 303)
        return _refusal("That code has been used or cancelled, or is too old.")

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
            Route("/pair", offer),
            Route("/pair", pair, methods=["POST"]),
            Route("/pair/edge-tutor.crt", authority),
            *screen.routes(place_of, name_of=lambda place: pairing.tablets[place].name),
        ],
        middleware=[*middleware_for([address]), Middleware(paired_only)],
    )


def _refusal(cause: str) -> Response:
    return HTMLResponse(rendered("pair", {"code": "", "cause": cause}), 403, {"Cache-Control": "no-store"})
