"""Setting, giving and recovering the teacher's PIN and the safeguarding lead's."""

import time

from starlette.responses import Response

from edge_tutor.problem import Problem
from edge_tutor.safety.pin import Pin, pin_in
from edge_tutor.settings import home
from edge_tutor.web.grown_ups.door import Page
from edge_tutor.web.grown_ups.visit import Visit

_RECOVERED = "The recovery code is right. Choose a new PIN now."


def ask(visit: Visit, status: int = 200) -> Response:
    return visit.page("pin", status, action="/pin" if _teachers().is_set else "/pin/first")


def unlock(visit: Visit) -> Response:
    if not _teachers().is_set:
        return ask(visit)
    try:
        was_the_code = _teachers().check(visit["pin"])
    except Problem as problem:
        visit.complain(str(problem))
        return ask(visit, 403)
    return _with_a_pass(visit, visit.done("", "/pin/new" if was_the_code else ""))


def set_first(visit: Visit) -> Response:
    try:
        if _teachers().is_set:
            raise Problem("A PIN has been set already. Give it here.")
        code = _set(_teachers(), visit)
    except Problem as problem:
        visit.complain(str(problem))
        return ask(visit, 403)
    return _with_a_pass(visit, visit.page("recovery_code", code=code, then="/children"))


def ask_for_new(visit: Visit) -> Response:
    return visit.page("pin", action="/pin/new")


def change(visit: Visit) -> Response:
    code = _set(_teachers(), visit)
    visit.office.passes.withdraw_all()
    return _with_a_pass(visit, visit.page("recovery_code", code=code, then=""))


def unlock_lead(visit: Visit) -> Response:
    if not visit.records.pin.is_set:
        raise Problem("Restricted records have no PIN yet. The safeguarding lead sets one here.")
    was_the_code = visit.records.pin.check(visit["pin"])
    visit.badge.lead_at = time.time()
    return visit.done(_RECOVERED * was_the_code, "/safety/restricted")


def set_first_for_lead(visit: Visit) -> Response:
    if visit.records.pin.is_set:
        raise Problem("The safeguarding lead has set a PIN already. Only they can change it.")
    return change_for_lead(visit)


def change_for_lead(visit: Visit) -> Response:
    return visit.page("recovery_code", code=_set(visit.records.pin, visit), then="/safety")


def lock_lead(visit: Visit) -> Response:
    visit.badge.lead_at = None
    return visit.done("The restricted records are locked.", "/safety")


def _teachers() -> Pin:
    return pin_in(home() / "pin.db")


def _set(pin: Pin, visit: Visit) -> str:
    if visit["pin"] != visit["again"]:
        raise Problem("The two PINs differ. Type the same one twice.")
    return pin.set(visit["pin"])


def _with_a_pass(visit: Visit, response: Response) -> Response:
    visit.office.passes.issue(visit.request, response)
    return response


PAGES = (
    Page("GET", "/pin", "anyone", ask),
    Page("POST", "/pin", "anyone", unlock),
    Page("POST", "/pin/first", "anyone", set_first),
    Page("GET", "/pin/new", "teacher", ask_for_new),
    Page("POST", "/pin/new", "teacher", change),
    Page("POST", "/safety/pin", "teacher", unlock_lead),
    Page("POST", "/safety/pin/first", "teacher", set_first_for_lead),
    Page("POST", "/safety/restricted/pin", "lead", change_for_lead),
    Page("POST", "/safety/restricted/lock", "teacher", lock_lead),
)
