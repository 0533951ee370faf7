"""Setting, giving and recovering the safeguarding lead's passphrase."""

from starlette.responses import Response

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.lead import Access
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.request_context import RequestContext


def ask_to_set_up(visit: RequestContext) -> Response:
    if visit.records.has_lead:
        return visit.done("", "/safety")
    return visit.page(
        "lead",
        is_first=True,
        exposed_copies=visit.records.exposed_copies(),
        needs_the_code=not visit.badge.set_up_code,
        is_at_home=visit.office.desk.seat.settings.mode == "home",
    )


def set_up(visit: RequestContext) -> Response:
    if visit.records.has_lead:
        raise Problem("A safeguarding lead is set up already. Only they can change the passphrase.")
    SetUpCode(home()).check(visit["set_up_code"] or visit.badge.set_up_code)
    return _admitted_by_set_up_code(visit, visit.records.lead.set_up(_new_passphrase(visit)))


def replace_lost(visit: RequestContext) -> Response:
    SetUpCode(home()).check(visit["set_up_code"])
    return _admitted_by_set_up_code(visit, visit.records.lead.replace_lost(_new_passphrase(visit)))


def unlock(visit: RequestContext) -> Response:
    access = visit.records.lead.unlock(visit["passphrase"])
    if access.is_by_code:
        raise Problem('That is the recovery code. Give it under "Forgotten it?", with a new passphrase.')
    return _admitted(visit, access)


def recover(visit: RequestContext) -> Response:
    """The code is taken only with its replacement, so there is no moment when it is used and still valid."""
    lead, passphrase = visit.records.lead, _new_passphrase(visit)
    return _admitted(visit, lead.change_passphrase(lead.unlock(visit["recovery"]), passphrase))


def change(visit: RequestContext) -> Response:
    return _admitted(visit, visit.records.lead.change_passphrase(visit.access, _new_passphrase(visit)))


def adopt(visit: RequestContext) -> Response:
    records = visit.records
    before = len(records.unopened())
    records.lead.adopt(visit.access, visit["other"])
    opened = counted(before - len(records.unopened()), "more record opens", "more records open")
    return visit.done(f"{opened} with your passphrase from now on.", "/safety/restricted")


def show_code(visit: RequestContext) -> Response:
    if not (code := visit.records.lead.unconfirmed_code(visit.access)):
        return visit.done("", "/safety/restricted")
    return visit.page("recovery_code", code=code, of="passphrase", action="/safety/restricted/code")


def confirm_code(visit: RequestContext) -> Response:
    records = visit.records
    records.lead.confirm_code(visit.access)
    if records.flags(restricted=True) or records.unopened():
        return visit.done("", "/safety/restricted")
    visit.badge.access = None  # there is nothing to read, and the teacher has the device next
    told = "The lead's passphrase is set, and restricted records will be sealed with it."
    return visit.done(told, "/safety" if visit.roster.children() else "/children")


def lock(visit: RequestContext) -> Response:
    visit.badge.access = None
    return visit.done("The restricted records are locked.", "/safety")


def _new_passphrase(visit: RequestContext) -> str:
    if visit["passphrase"] != visit["again"]:
        raise Problem("The two passphrases differ. Type the same one twice.")
    return visit["passphrase"]


def _admitted_by_set_up_code(visit: RequestContext, access: Access) -> Response:
    SetUpCode(home()).spend_unless_needed(visit.records)
    visit.badge.set_up_code = ""
    return _admitted(visit, access)


def _admitted(visit: RequestContext, access: Access) -> Response:
    """By a redirect, so that reloading the next page sends nothing again."""
    visit.badge.admit_lead(access)
    if visit["delete_damaged"]:
        visit.records.delete_damaged_copies(restricted=True)
    is_unconfirmed = visit.records.lead.unconfirmed_code(access)
    return visit.done("", "/safety/restricted/code" if is_unconfirmed else "/safety/restricted")


PAGES = (
    Page("GET", "/safety/lead", "teacher", ask_to_set_up),
    Page("POST", "/safety/lead", "teacher", set_up),
    Page("POST", "/safety/unlock", "teacher", unlock),
    Page("POST", "/safety/recover", "teacher", recover),
    Page("POST", "/safety/lost", "teacher", replace_lost),
    Page("POST", "/safety/restricted/passphrase", "lead", change),
    Page("POST", "/safety/restricted/adopt", "lead", adopt),
    Page("GET", "/safety/restricted/code", "lead", show_code),
    Page("POST", "/safety/restricted/code", "lead", confirm_code),
    Page("POST", "/safety/restricted/lock", "teacher", lock),
)
