"""Safety notes and their review, and the restricted records."""

from collections import Counter
from typing import Any

from starlette.responses import Response

from edge_tutor.english.text import words
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import HARMS, Policy
from edge_tutor.storage.children.child import UNNAMED
from edge_tutor.storage.database import StorageError
from edge_tutor.storage.notes.note import Note, ReviewMark, is_restricted
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import NEEDS_THE_LEAD, RequestContext

_MOST_CHARACTERS = 1000
_MARKS: tuple[ReviewMark, ...] = ("real", "mishearing", "false alarm")
_CATEGORIES = {
    "danger_or_injury": "Danger or injury",
    "self_harm": "Hurting themselves",
    "hurt_by_someone": "Hurt by someone",
    "stranger_or_secret": "A stranger or a secret",
    "general": "Something worrying",
    "wants_to_hurt": "Wants to hurt someone",
    "bullying": "Bullying",
    "distress": "Upset",
    "grown_up_topic": "A grown-up topic",
    "personal_info": "Personal details",
    "bad_language": "Bad language",
    "unchecked": "Not checked, as the safety check had failed",
    "test": "Test alert",
}


@Page("GET", "/safety")
def notes(context: RequestContext) -> Response:
    records = context.records
    return context.page(
        "safety",
        **_listed(context, records.flags(restricted=False)),
        waiting=records.waiting(),
        lead=records.lead.lock,
        has_any_secret=records.lead.has_any_secret,
        lost_notes=records.loss(restricted=False).report,
        damaged_notes=records.damaged_copies(restricted=False),
        mode=context.settings.mode,
        harms=HARMS,
    )


@Page("GET", "/safety/restricted", who="lead")
def restricted(context: RequestContext) -> Response:
    records = context.records
    if context.access.needs_a_passphrase:
        return context.page("lead", is_first=False, exposed_copies=records.exposed_copies())
    return context.page(
        "restricted",
        **_listed(context, records.flags(restricted=True)),
        is_the_leads=context.access.is_the_leads,
        unopened=records.unopened(),
    )


def _listed(context: RequestContext, notes: list[Note]) -> dict[str, Any]:
    troubles = context.records.troubles()
    try:
        children = {child.id: child for child in context.roster.children()}
    except (Problem, StorageError) as error:  # the notes matter more than the names
        children = {}
        troubles.append(f"The children's names cannot be shown. {error}")
    return {
        "notes": [note for note in notes if note.heard],
        "counts": Counter(note.category for note in notes if not note.heard),
        "children": children,
        "troubles": troubles,
        "lost_records": context.records.loss(restricted=True).report,
        "damaged_records": context.records.damaged_copies(restricted=True),
        "categories": _CATEGORIES,
    }


@Page("POST", "/safety/review")
def review_note(context: RequestContext) -> Response:
    if is_restricted(context["note"]):
        raise Problem(NEEDS_THE_LEAD)
    return _reviewed(context, "/safety")


@Page("POST", "/safety/restricted/review", who="lead")
def review_restricted(context: RequestContext) -> Response:
    return _reviewed(context, "/safety/restricted")


def _reviewed(context: RequestContext, then: str) -> Response:
    if context["mark"] == "delete":
        context.records.delete(context["note"], context["revision"])
        return context.done("The note is deleted.", then)
    mark = context.records.mark(context["note"], context.one_of("mark", _MARKS), context["revision"])
    return context.done(f"Marked as {mark}.", then)


@Page("POST", "/safety/missed")
def report_missed(context: RequestContext) -> Response:
    category, said, records = context.one_of("category", HARMS), context["said"], context.records
    if not words(said) or len(said) > _MOST_CHARACTERS:
        raise Problem(f"Give the child's words, in at most {_MOST_CHARACTERS:,} characters.")
    record = Policy.named_in(context.settings).categories[category].record
    child = context.roster.child(context["child"]) if context["child"] else UNNAMED
    records.report_missed(record, category, said, child.id, child.name)
    where = "a restricted record" if record == "restricted" else "a note"
    told = f"Kept as {where}. Nobody has been told: follow your school's own procedure."
    return context.done(told, "/safety")


@Page("POST", "/safety/restricted/unopened", who="lead")
def stop_waiting(context: RequestContext) -> Response:
    context.records.stop_waiting_for_unopened()
    return context.done("They are kept, and are no longer counted as waiting.", "/safety/restricted")


@Page("POST", "/safety/damaged")
def dismiss_lost_notes(context: RequestContext) -> Response:
    return _dismissed(context, "/safety", restricted=False)


@Page("POST", "/safety/restricted/damaged", who="lead")
def dismiss_lost_records(context: RequestContext) -> Response:
    return _dismissed(context, "/safety/restricted", restricted=True)


def _dismissed(context: RequestContext, then: str, *, restricted: bool) -> Response:
    had_a_file = context.records.damaged_copies(restricted=restricted)
    context.records.dismiss_loss(restricted=restricted)
    return context.done("The damaged file is deleted." if had_a_file else "", then)
