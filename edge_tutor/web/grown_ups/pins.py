"""Setting, giving and recovering the teacher's PIN."""

from collections.abc import Callable

from starlette.responses import Response

from edge_tutor.auth.pin import Checked, Pin
from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.web.grown_ups import lead
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.passes import Pass
from edge_tutor.web.grown_ups.request_context import RequestContext


def ask(visit: RequestContext, status: int = 200, *, is_recovering: bool = False) -> Response:
    action = "/pin" if Pin(home()).is_set else "/pin/first"
    return visit.page("pin", status, action=action, is_recovering=is_recovering)


def unlock(visit: RequestContext) -> Response:
    try:
        checked = Pin(home()).check(visit["pin"])
    except Problem as problem:
        visit.complain(str(problem))
        return ask(visit, 403)
    if checked.is_by_code:
        visit.complain("That is the recovery code. Give it below, together with a new PIN.")
        return ask(visit, 403, is_recovering=True)
    return _admitted(visit, checked)


def set_first(visit: RequestContext) -> Response:
    def prove() -> None:
        if Pin(home()).is_set:
            raise Problem("A PIN has been set already. Give it here.")
        SetUpCode(home()).check(visit["set_up_code"])

    return _set_after(prove, visit)


def recover(visit: RequestContext) -> Response:
    """The code is taken only with its replacement, so there is no moment when it is used and still valid."""
    return _set_after(lambda: Pin(home()).check(visit["recovery"]), visit, is_recovering=True)


def ask_for_new(visit: RequestContext) -> Response:
    return visit.page("pin", action="/pin/new")


def change(visit: RequestContext) -> Response:
    return _admitted(visit, _set(visit))


def show_code(visit: RequestContext) -> Response:
    if not visit.badge.unconfirmed_code:
        return visit.done("", "")
    return visit.page("recovery_code", code=visit.badge.unconfirmed_code, of="PIN", action="/pin/code")


def confirm_code(visit: RequestContext) -> Response:
    Pin(home()).confirm_code(visit.badge.pin_stamp)
    visit.badge.unconfirmed_code = ""
    if visit.office.desk.seat.settings.mode == "school" and not visit.records.has_lead:
        return visit.done("", "/safety/lead")
    return visit.done("", "" if visit.roster.children() else "/children")


def _set_after(
    prove: Callable[[], object], visit: RequestContext, *, is_recovering: bool = False
) -> Response:
    try:
        prove()
        checked = _set(visit)
    except Problem as problem:
        visit.complain(str(problem))
        return ask(visit, 403, is_recovering=is_recovering)
    if not is_recovering:
        SetUpCode(home()).spend_unless_needed(visit.records)
    return _admitted(visit, checked, set_up_code="" if is_recovering else visit["set_up_code"])


def _set(visit: RequestContext) -> Checked:
    if visit["pin"] != visit["again"]:
        raise Problem("The two PINs differ. Type the same one twice.")
    return Pin(home()).set(visit["pin"])


def _admitted(visit: RequestContext, checked: Checked, set_up_code: str = "") -> Response:
    """By a redirect, so that reloading the next page sends nothing again."""
    response = visit.done("", "/pin/code" if checked.unconfirmed_code else "")
    issued = Pass(pin_stamp=checked.stamp, unconfirmed_code=checked.unconfirmed_code, set_up_code=set_up_code)
    visit.office.passes.issue(visit.request, response, issued)
    return response


PAGES = (
    Page("GET", "/pin", "anyone", ask),
    Page("POST", "/pin", "anyone", unlock),
    Page("POST", "/pin/first", "anyone", set_first),
    Page("POST", "/pin/recover", "anyone", recover),
    Page("GET", "/pin/new", "teacher", ask_for_new),
    Page("POST", "/pin/new", "teacher", change),
    Page("GET", "/pin/code", "teacher", show_code),
    Page("POST", "/pin/code", "teacher", confirm_code),
    *lead.PAGES,
)
