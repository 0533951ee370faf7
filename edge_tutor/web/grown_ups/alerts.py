"""The call for a grown-up, and notices, as an adult meets them."""

import time
import uuid

from anyio import from_thread
from starlette.responses import RedirectResponse, Response

from edge_tutor.problem import Problem
from edge_tutor.safety.records import Entry
from edge_tutor.web.grown_ups.door import Page
from edge_tutor.web.grown_ups.visit import Visit


def test_alert(visit: Visit) -> Response:
    if reason := from_thread.run_sync(visit.office.desk.why_not_now):
        raise Problem(reason)
    words = "This is where a child's words would be."
    visit.records.save(Entry(uuid.uuid4().hex, time.time(), "urgent note", "test", True, words, "", "", ""))
    from_thread.run(visit.office.desk.test_alert)
    return RedirectResponse("/", 303)


PAGES = (Page("POST", "/safety/test", "teacher", test_alert),)
