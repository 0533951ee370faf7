"""Setting, giving and recovering the teacher's PIN."""

from collections.abc import Callable

from starlette.responses import Response

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.storage.auth.pin import CheckedPin, Pin
from edge_tutor.web.grown_ups import lead
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.logins import Login
from edge_tutor.web.grown_ups.request_context import RequestContext


def ask(context: RequestContext, status: int = 200, *, is_recovering: bool = False) -> Response:
    action = "/pin" if Pin(home()).is_set else "/pin/first"
    return context.page("pin", status, action=action, is_recovering=is_recovering)


def unlock(context: RequestContext) -> Response:
    try:
        checked = Pin(home()).check(context["pin"])
    except Problem as problem:
        context.complain(str(problem))
        return ask(context, 403)
    if checked.is_by_code:
        context.complain("That is the recovery code. Give it below, together with a new PIN.")
        return ask(context, 403, is_recovering=True)
    return _admitted(context, checked)


def set_first(context: RequestContext) -> Response:
    def prove() -> None:
        if Pin(home()).is_set:
            raise Problem("A PIN has been set already. Give it here.")
        SetUpCode(home()).check(context["set_up_code"])

    return _set_after(prove, context)


def recover(context: RequestContext) -> Response:
    """The code is taken only with its replacement, so there is no moment when it is used and still valid."""
    return _set_after(lambda: Pin(home()).check(context["recovery"]), context, is_recovering=True)


def ask_for_new(context: RequestContext) -> Response:
    return context.page("pin", action="/pin/new")


def change(context: RequestContext) -> Response:
    return _admitted(context, _set(context))


def show_code(context: RequestContext) -> Response:
    if not context.login.unconfirmed_code:
        return context.done("", "")
    return context.page("recovery_code", code=context.login.unconfirmed_code, of="PIN", action="/pin/code")


def confirm_code(context: RequestContext) -> Response:
    Pin(home()).confirm_code(context.login.pin_stamp)
    context.login.unconfirmed_code = ""
    if context.settings.mode == "school" and not context.records.has_lead:
        return context.done("", "/safety/lead")
    return context.done("", "" if context.roster.children() else "/children")


def _set_after(
    prove: Callable[[], object], context: RequestContext, *, is_recovering: bool = False
) -> Response:
    try:
        prove()
        checked = _set(context)
    except Problem as problem:
        context.complain(str(problem))
        return ask(context, 403, is_recovering=is_recovering)
    if not is_recovering:
        SetUpCode(home()).spend_unless_needed(context.records)
    return _admitted(context, checked, set_up_code="" if is_recovering else context["set_up_code"])


def _set(context: RequestContext) -> CheckedPin:
    if context["pin"] != context["again"]:
        raise Problem("The two PINs differ. Type the same one twice.")
    return Pin(home()).set(context["pin"])


def _admitted(context: RequestContext, checked: CheckedPin, set_up_code: str = "") -> Response:
    """By a redirect, so that reloading the next page sends nothing again."""
    response = context.done("", "/pin/code" if checked.unconfirmed_code else "")
    issued = Login(
        pin_stamp=checked.stamp, unconfirmed_code=checked.unconfirmed_code, set_up_code=set_up_code
    )
    context.app.logins.issue(context.request, response, issued)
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
