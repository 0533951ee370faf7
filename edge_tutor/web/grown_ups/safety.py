"""Safety notes and their review, and the restricted records."""

import sqlite3
from collections import Counter
from typing import Any

from starlette.responses import Response

from edge_tutor.classroom.child import UNNAMED
from edge_tutor.english.text import words
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.note import Note, ReviewMark, is_restricted
from edge_tutor.safety.policy import HARMS, Policy
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import RequestContext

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


def unread(notes: list[Note]) -> list[Note]:
    return [note for note in notes if note.is_unread]


def notes(visit: RequestContext) -> Response:
    records = visit.records
    return visit.page(
        "safety",
        **_listed(visit, records.flags(restricted=False)),
        waiting=records.waiting(),
        lead=records.lead.lock,
        has_any_secret=records.lead.has_any_secret,
        lost_notes=records.loss(restricted=False).report,
        damaged_notes=records.damaged_copies(restricted=False),
        mode=visit.office.desk.seat.settings.mode,
        harms=HARMS,
    )


def restricted(visit: RequestContext) -> Response:
    records = visit.records
    if visit.access.needs_a_passphrase:
        return visit.page("lead", is_first=False, exposed_copies=records.exposed_copies())
    return visit.page(
        "restricted",
        **_listed(visit, records.flags(restricted=True)),
        is_the_leads=visit.access.is_the_leads,
        unopened=records.unopened(),
    )


def _listed(visit: RequestContext, notes: list[Note]) -> dict[str, Any]:
    troubles = visit.records.troubles()
    try:
        children = {child.id: child for child in visit.roster.children()}
    except (Problem, sqlite3.Error) as error:  # the notes matter more than the names
        children = {}
        troubles.append(f"The children's names cannot be shown. {error}")
    return {
        "notes": [note for note in notes if note.heard],
        "counts": Counter(note.category for note in notes if not note.heard),
        "children": children,
        "troubles": troubles,
        "lost_records": visit.records.loss(restricted=True).report,
        "damaged_records": visit.records.damaged_copies(restricted=True),
        "categories": _CATEGORIES,
    }


def review_note(visit: RequestContext) -> Response:
    if is_restricted(visit["note"]):
        raise Problem("That needs the safeguarding lead's passphrase.")
    return _reviewed(visit, "/safety")


def review_restricted(visit: RequestContext) -> Response:
    return _reviewed(visit, "/safety/restricted")


def _reviewed(visit: RequestContext, then: str) -> Response:
    if visit["mark"] == "delete":
        visit.records.delete(visit["note"], visit["revision"])
        return visit.done("The note is deleted.", then)
    mark = visit.records.mark(visit["note"], visit.one_of("mark", _MARKS), visit["revision"])
    return visit.done(f"Marked as {mark}.", then)


def report_missed(visit: RequestContext) -> Response:
    category, said, records = visit.one_of("category", HARMS), visit["said"], visit.records
    if not words(said) or len(said) > _MOST_CHARACTERS:
        raise Problem(f"Give the child's words, in at most {_MOST_CHARACTERS:,} characters.")
    record = Policy.named_in(visit.office.desk.seat.settings).categories[category].record
    child = visit.roster.child(visit["child"]) if visit["child"] else UNNAMED
    records.report_missed(record, category, said, child.id, child.name)
    where = "a restricted record" if record == "restricted" else "a note"
    return visit.done(
        f"Kept as {where}. Nobody has been told: follow your school's own procedure.", "/safety"
    )


def stop_waiting(visit: RequestContext) -> Response:
    visit.records.stop_waiting_for_unopened()
    return visit.done("They are kept, and are no longer counted as waiting.", "/safety/restricted")


def dismiss_lost_notes(visit: RequestContext) -> Response:
    return _dismissed(visit, "/safety", restricted=False)


def dismiss_lost_records(visit: RequestContext) -> Response:
    return _dismissed(visit, "/safety/restricted", restricted=True)


def _dismissed(visit: RequestContext, then: str, *, restricted: bool) -> Response:
    had_a_file = visit.records.damaged_copies(restricted=restricted)
    visit.records.dismiss_loss(restricted=restricted)
    return visit.done("The damaged file is deleted." if had_a_file else "", then)


PAGES = (
    Page("GET", "/safety", "teacher", notes),
    Page("POST", "/safety/review", "teacher", review_note),
    Page("POST", "/safety/missed", "teacher", report_missed),
    Page("POST", "/safety/damaged", "teacher", dismiss_lost_notes),
    Page("GET", "/safety/restricted", "lead", restricted),
    Page("POST", "/safety/restricted/review", "lead", review_restricted),
    Page("POST", "/safety/restricted/unopened", "lead", stop_waiting),
    Page("POST", "/safety/restricted/damaged", "lead", dismiss_lost_records),
)
