"""Turns a page into a route, which checks who is asking before it reads what they sent."""

import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Literal, TypeVar
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.storage.auth.pin import Pin
from edge_tutor.storage.database import StorageError
from edge_tutor.web.grown_ups.logins import Login
from edge_tutor.web.grown_ups.rendering import ROOT
from edge_tutor.web.grown_ups.request_context import NEEDS_THE_LEAD, AdminApp, RequestContext
from edge_tutor.web.middleware import RateLimit

MAX_FORM_BYTES = 256 << 10
MAX_PAGES_PER_SECOND = 50
_MOST_FILES, _MOST_FIELDS = 50, 1000

Who = Literal["anyone", "teacher", "lead"]  # the safeguarding lead has also given their passphrase
Handler = Callable[[RequestContext], Response]  # runs on a thread; `anyio.from_thread` reaches the tutor
H = TypeVar("H", bound=Handler)
PAGES: dict["Page", Handler] = {}


@dataclass(frozen=True)
class Page:
    """A decorator, which enters a handler in `PAGES`."""

    method: Literal["GET", "POST"]
    path: str
    who: Who = "teacher"
    most_bytes: int = MAX_FORM_BYTES
    rewrites_records: bool = False  # it rewrites the records, so no lesson may be under way
    renews_login: bool = True  # not if a page asks for it by itself, with nobody there

    def __call__(self, handler: H) -> H:
        PAGES[self] = handler
        return handler


def route(page: Page, app: AdminApp, rate: RateLimit) -> Route:
    async def endpoint(request: Request) -> Response:
        context = RequestContext(app, request, FormData(), Login())
        if not rate.allows_another():
            return context.page("fault", 429, text="There were too many requests. Wait a moment, and reload.")
        try:
            login = app.logins.shown_by(request, renews=page.renews_login)
            if login and not await run_in_threadpool(_still_holds, login, app):
                app.logins.withdraw(request)
                login = None
        except Problem as problem:
            return context.page("fault", 400, text=str(problem))
        context.login = login or context.login
        if page.who != "anyone" and not login:
            return context.done("", "/pin")
        if page.who == "lead":
            if not context.login.is_the_leads:
                return context.refused(NEEDS_THE_LEAD, "/safety")
            context.login.lead_at = time.time()
        length = request.headers.get("content-length", "")
        if length.isdecimal() and int(length) > page.most_bytes:
            text = f"That is too large: the limit is {page.most_bytes >> 10:,} KB. Choose a smaller file."
            return context.page("fault", 413, text=text)
        if page.rewrites_records and (reason := app.screen_session.why_busy()):
            return context.refused(reason, _came_from(request).removeprefix(ROOT))
        form = request.form(max_files=_MOST_FILES, max_fields=_MOST_FIELDS)
        alone = app.screen_session.without_lessons() if page.rewrites_records else nullcontext()
        async with form as context.form, alone:
            response = await run_in_threadpool(_handled, page, context)
        if page.method == "POST" and login:
            app.screen_session.refresh()
        return response

    async def uncached(request: Request) -> Response:
        """Or the browser's Back button, and its cache, would hold the class's records."""
        response = await endpoint(request)
        response.headers["Cache-Control"] = "no-store"
        return response

    # The outer limit is for a body that does not state its length.
    return Route(ROOT + page.path, uncached, methods=[page.method], max_body_size=2 * page.most_bytes)


def _still_holds(login: Login, app: AdminApp) -> bool:
    """Asks the files, since a command can change the PIN or the passphrase too."""
    if login.access and not app.screen_session.tutor.records.lead.still_grants(login.access):
        login.access = None
    return login.pin_stamp == Pin(home()).stamp


def _handled(page: Page, context: RequestContext) -> Response:
    try:
        with context.opened:
            return PAGES[page](context)
    except Problem as problem:
        text = str(problem)
    except (OSError, StorageError) as error:
        text = f"The records in {home()} could not be used ({error}). Check that the disk has room."
    if page.method == "POST" and page.who != "anyone" and (came_from := _came_from(context.request)):
        return context.refused(text, came_from.removeprefix(ROOT))
    return context.page("fault", 400, text=text)


def _came_from(request: Request) -> str:
    path = urlsplit(request.headers.get("referer", "")).path
    return path if path.startswith(ROOT) else ""
