"""The call for a grown-up, and notices, as an adult meets them."""

import time
import uuid

from anyio import from_thread
from starlette.responses import RedirectResponse, Response

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.entry import Entry
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import RequestContext

_TEST_WORDS = "This is where a child's words would be."


@Page("GET", "/call", renews_login=False)
def live_call(context: RequestContext) -> Response:
    """Every page asks for this now and then."""
    return context.fragment("call")


@Page("POST", "/call/end")
def end_call(context: RequestContext) -> Response:
    screen_session = context.screen_session
    for call in screen_session.alerts.calls:
        if context["made_at"] == str(call.unix_time):
            from_thread.run(screen_session.end_call, call)
            return context.done("The call is ended.", "/safety")
    return context.done("That call had already been ended.", "/safety")


@Page("POST", "/notices/read")
def read_notices(context: RequestContext) -> Response:
    screen_session = context.screen_session
    from_thread.run_sync(screen_session.alerts.mark_read, context.all_of("notice"))
    screen_session.notices.clear()
    return context.done("", "")


@Page("POST", "/safety/test")
def test_alert(context: RequestContext) -> Response:
    screen_session = context.screen_session
    if reason := from_thread.run_sync(screen_session.why_busy):
        raise Problem(reason)
    from_thread.run(screen_session.test_alert)
    if screen_session.sign_in.settings.mode != "guest":
        note = Entry(uuid.uuid4().hex, time.time(), "urgent note", "test", True, _TEST_WORDS, "", "", "")
        context.records.save(note)
    return RedirectResponse("/", 303)
