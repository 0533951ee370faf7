"""Setting, giving and recovering the teacher's PIN."""

from starlette.responses import Response

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.storage.auth.pin import CheckedPin, Pin
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.logins import Login
from edge_tutor.web.grown_ups.request_context import RequestContext


@Page("GET", "/pin", who="anyone")
def ask(context: RequestContext, status: int = 200, *, is_recovering: bool = False) -> Response:
    action = "/pin" if Pin(home()).is_set else "/pin/first"
    return context.page("pin", status, action=action, is_recovering=is_recovering)


@Page("POST", "/pin", who="anyone")
def unlock(context: RequestContext) -> Response:
    try:
        checked = Pin(home()).check(context["pin"])
    except Problem as problem:
        return _ask_again(context, str(problem))
    if checked.is_by_code:
        why = "That is the recovery code. Give it below, together with a new PIN."
        return _ask_again(context, why, is_recovering=True)
    return _admitted(context, checked)


@Page("POST", "/pin/first", who="anyone")
def set_first(context: RequestContext) -> Response:
    try:
        if Pin(home()).is_set:
            raise Problem("A PIN has been set already. Give it here.")
        SetUpCode(home()).check(context["set_up_code"])
        checked = _set(context)
    except Problem as problem:
        return _ask_again(context, str(problem))
    SetUpCode(home()).spend_unless_needed(context.records)
    return _admitted(context, checked, context["set_up_code"])


@Page("POST", "/pin/recover", who="anyone")
def recover(context: RequestContext) -> Response:
    """The code is taken only with its replacement, so there is no moment when it is used and still valid."""
    try:
        Pin(home()).check(context["recovery"])
        return _admitted(context, _set(context))
    except Problem as problem:
        return _ask_again(context, str(problem), is_recovering=True)


@Page("GET", "/pin/new")
def ask_for_new(context: RequestContext) -> Response:
    return context.page("pin", action="/pin/new")


@Page("POST", "/pin/new")
def change(context: RequestContext) -> Response:
    return _admitted(context, _set(context))


@Page("GET", "/pin/code")
def show_code(context: RequestContext) -> Response:
    if not context.login.unconfirmed_code:
        return context.done("", "")
    return context.page("recovery_code", code=context.login.unconfirmed_code, of="PIN", action="/pin/code")


@Page("POST", "/pin/code")
def confirm_code(context: RequestContext) -> Response:
    Pin(home()).confirm_code(context.login.pin_stamp)
    context.login.unconfirmed_code = ""
    if context.settings.mode == "school" and not context.records.has_lead:
        return context.done("", "/safety/lead")
    return context.done("", "" if context.roster.children() else "/children")


def _ask_again(context: RequestContext, why: str, *, is_recovering: bool = False) -> Response:
    context.complain(why)
    return ask(context, 403, is_recovering=is_recovering)


def _set(context: RequestContext) -> CheckedPin:
    if context["pin"] != context["again"]:
        raise Problem("The two PINs differ. Type the same one twice.")
    return Pin(home()).set(context["pin"])


def _admitted(context: RequestContext, checked: CheckedPin, set_up_code: str = "") -> Response:
    """By a redirect, so that reloading the next page sends nothing again."""
    code = checked.unconfirmed_code
    response = context.done("", "/pin/code" if code else "")
    issued = Login(pin_stamp=checked.stamp, unconfirmed_code=code, set_up_code=set_up_code)
    context.app.logins.issue(context.request, response, issued)
    return response
