"""The call for a grown-up, and notices, as an adult meets them."""

import time
import uuid

from anyio import from_thread
from starlette.responses import RedirectResponse, Response

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.note import Entry
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import RequestContext

_TEST_WORDS = "This is where a child's words would be."


def live_call(visit: RequestContext) -> Response:
    """Every page asks for this now and then."""
    return visit.fragment("call")


def end_call(visit: RequestContext) -> Response:
    desk = visit.office.desk
    for call in desk.alerts.calls:
        if visit["made_at"] == str(call.unix_time):
            from_thread.run(desk.end_call, call)
            return visit.done("The call is ended.", "/safety")
    return visit.done("That call had already been ended.", "/safety")


def read_notices(visit: RequestContext) -> Response:
    desk = visit.office.desk
    from_thread.run_sync(desk.alerts.mark_read, visit.all_of("notice"))
    desk.notices.clear()
    return visit.done("", "")


def test_alert(visit: RequestContext) -> Response:
    desk = visit.office.desk
    if reason := from_thread.run_sync(desk.why_not_now):
        raise Problem(reason)
    from_thread.run(desk.test_alert)
    if desk.seat.settings.mode != "guest":
        note = Entry(uuid.uuid4().hex, time.time(), "urgent note", "test", True, _TEST_WORDS, "", "", "")
        visit.records.save(note)
    return RedirectResponse("/", 303)


PAGES = (
    Page("GET", "/call", "teacher", live_call, renews_the_pass=False),
    Page("POST", "/call/end", "teacher", end_call),
    Page("POST", "/notices/read", "teacher", read_notices),
    Page("POST", "/safety/test", "teacher", test_alert),
)
