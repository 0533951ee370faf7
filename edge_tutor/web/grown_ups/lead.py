"""Setting, giving and recovering the safeguarding lead's passphrase."""

from starlette.responses import Response

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.lead import LeadAccess
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.request_context import RequestContext


@Page("GET", "/safety/lead")
def ask_to_set_up(context: RequestContext) -> Response:
    if context.records.has_lead:
        return context.done("", "/safety")
    return context.page(
        "lead",
        is_first=True,
        exposed_copies=context.records.exposed_copies(),
        needs_the_code=not context.login.set_up_code,
        is_at_home=context.settings.mode == "home",
    )


@Page("POST", "/safety/lead")
def set_up(context: RequestContext) -> Response:
    if context.records.has_lead:
        raise Problem("A safeguarding lead is set up already. Only they can change the passphrase.")
    SetUpCode(home()).check(context["set_up_code"] or context.login.set_up_code)
    return _admitted_by_set_up_code(context, context.records.lead.set_up(_new_passphrase(context)))


@Page("POST", "/safety/lost")
def replace_lost(context: RequestContext) -> Response:
    SetUpCode(home()).check(context["set_up_code"])
    return _admitted_by_set_up_code(context, context.records.lead.replace_lost(_new_passphrase(context)))


@Page("POST", "/safety/unlock")
def unlock(context: RequestContext) -> Response:
    access = context.records.lead.unlock(context["passphrase"])
    if access.is_by_code:
        raise Problem('That is the recovery code. Give it under "Forgotten it?", with a new passphrase.')
    return _admitted(context, access)


@Page("POST", "/safety/recover")
def recover(context: RequestContext) -> Response:
    """The code is taken only with its replacement, so there is no moment when it is used and still valid."""
    lead, passphrase = context.records.lead, _new_passphrase(context)
    return _admitted(context, lead.change_passphrase(lead.unlock(context["recovery"]), passphrase))


@Page("POST", "/safety/restricted/passphrase", who="lead")
def change(context: RequestContext) -> Response:
    access = context.records.lead.change_passphrase(context.access, _new_passphrase(context))
    return _admitted(context, access)


@Page("POST", "/safety/restricted/adopt", who="lead")
def adopt(context: RequestContext) -> Response:
    records = context.records
    before = len(records.unopened())
    records.lead.adopt(context.access, context["other"])
    opened = counted(before - len(records.unopened()), "more record opens", "more records open")
    return context.done(f"{opened} with your passphrase from now on.", "/safety/restricted")


@Page("GET", "/safety/restricted/code", who="lead")
def show_code(context: RequestContext) -> Response:
    if not (code := context.records.lead.unconfirmed_code(context.access)):
        return context.done("", "/safety/restricted")
    return context.page("recovery_code", code=code, of="passphrase", action="/safety/restricted/code")


@Page("POST", "/safety/restricted/code", who="lead")
def confirm_code(context: RequestContext) -> Response:
    records = context.records
    records.lead.confirm_code(context.access)
    if records.flags(restricted=True) or records.unopened():
        return context.done("", "/safety/restricted")
    context.login.access = None  # there is nothing to read, and the teacher has the device next
    told = "The lead's passphrase is set, and restricted records will be sealed with it."
    return context.done(told, "/safety" if context.roster.children() else "/children")


@Page("POST", "/safety/restricted/lock")
def lock(context: RequestContext) -> Response:
    context.login.access = None
    return context.done("The restricted records are locked.", "/safety")


def _new_passphrase(context: RequestContext) -> str:
    if context["passphrase"] != context["again"]:
        raise Problem("The two passphrases differ. Type the same one twice.")
    return context["passphrase"]


def _admitted_by_set_up_code(context: RequestContext, access: LeadAccess) -> Response:
    SetUpCode(home()).spend_unless_needed(context.records)
    context.login.set_up_code = ""
    return _admitted(context, access)


def _admitted(context: RequestContext, access: LeadAccess) -> Response:
    """By a redirect, so that reloading the next page sends nothing again."""
    context.login.admit_lead(access)
    if context["delete_damaged"]:
        context.records.delete_damaged_copies(restricted=True)
    is_unconfirmed = context.records.lead.unconfirmed_code(access)
    return context.done("", "/safety/restricted/code" if is_unconfirmed else "/safety/restricted")
