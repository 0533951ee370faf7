"""The roster, one child's page, and their lessons as transcripts."""

from typing import get_args

from pydantic import ValidationError
from starlette.responses import Response

from edge_tutor.classroom.child import SIGN_IN_PICTURES, UNNAMED, Child, name_key
from edge_tutor.classroom.class_list import children_in, typed_children
from edge_tutor.classroom.files import scratch
from edge_tutor.classroom.forgetting import delete_child
from edge_tutor.classroom.knowledge import claim_unnamed, correct, knowledge_of
from edge_tutor.classroom.settings_file import change_settings, settings_in_file
from edge_tutor.classroom.summary import Summary, summaries
from edge_tutor.config.settings import home
from edge_tutor.formats.yaml_file import explain
from edge_tutor.problem import Problem
from edge_tutor.reports.glance import glance
from edge_tutor.reports.transcript import transcript
from edge_tutor.storage.store import Correction
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.request_context import RequestContext

_OPTIONAL = ("maths_level", "reading_level", "voice_speed", "daily_minutes")


def listing(visit: RequestContext) -> Response:
    unnamed = len(summaries(visit.store, UNNAMED.id))
    mode = visit.office.desk.seat.settings.mode
    return visit.page(
        "children",
        children=visit.roster.children(),
        unnamed=unnamed,
        is_guest_mode=mode == "guest",
        is_demo=visit.office.desk.seat.settings.is_demo,
        needs_a_lead=mode == "school" and not visit.records.has_lead,
    )


def add_typed(visit: RequestContext) -> Response:
    return _enrolled(visit, typed_children(visit["names"]))


def add_from_file(visit: RequestContext) -> Response:
    with scratch() as folder:
        return _enrolled(visit, children_in(visit.upload_into(folder)))


def _enrolled(visit: RequestContext, children: list[Child]) -> Response:
    added = len(visit.roster.enrol(children))
    known = f" {counted(len(children) - added, 'was', 'were')} here already." * (added < len(children))
    return visit.done(f"Added {counted(added, 'child', 'children')}.{known}", "/children")


def settle_unnamed(visit: RequestContext) -> Response:
    if visit["action"] == "delete":
        delete_child(visit.store, home(), UNNAMED.id, visit.records)
        return visit.done(f"Those lessons are deleted, with their notes. {_what_stays(visit)}", "/children")
    child = visit.roster.child(visit["child"])
    claim_unnamed(visit.store, child.id)
    return visit.done(f"Those lessons are now {child.name}'s.", "/children")


def show(visit: RequestContext) -> Response:
    child = visit.roster.child(visit["child"])
    taken = {other.picture for other in visit.roster.children() if other.id != child.id}
    free = [name for name in SIGN_IN_PICTURES if name == child.picture or name not in taken]
    notes = visit.records.flags(restricted=False)
    return visit.page(
        "child",
        child=child,
        glance=glance(visit.store, None, [child]),
        lessons=summaries(visit.store, child.id)[::-1],
        placed=knowledge_of(visit.store, child.id).placed,
        free_pictures=free if len(free) > 1 else SIGN_IN_PICTURES,
        unread=sum(note.is_unread and note.child == child.id for note in notes),
        is_the_lead_here=visit.badge.is_the_leads,
    )


def change(visit: RequestContext) -> Response:
    before = visit.roster.child(visit["child"])
    values = (
        {name: visit[name] for name in ("name", "said_as", "waits")}
        | {name: visit[name] or None for name in _OPTIONAL}
        | {name: bool(visit[name]) for name in ("hold_to_talk", "captions")}
        | {"picture": visit.one_of("picture", tuple(SIGN_IN_PICTURES))}
    )
    try:
        child = Child.model_validate(before.model_dump() | values)
    except ValidationError as error:
        raise Problem(f"Nothing was changed: {explain(error.errors()[0])[1]}") from None
    visit.roster.update(child)
    if child.name != before.name and name_key(settings_in_file().get("child", "")) == name_key(before.name):
        change_settings({"child": child.name})
    return visit.done("Saved. It applies from their next lesson.", f"/child/{child.id}")


def delete(visit: RequestContext) -> Response:
    child = visit.roster.child(visit["child"])
    if name_key(visit["name"]) != name_key(child.name):
        raise Problem(f"Nothing was deleted. To be sure, type the name just as it is here: {child.name}")
    visit.records.keep_name(child.id, child.name)
    delete_child(visit.store, home(), child.id, visit.records)
    return visit.done(
        "Deleted, with all their lessons and notes. Delete them on your other devices too, and delete any "
        f"backups and saved files that hold them. {_what_stays(visit)}",
        "/children",
    )


def _what_stays(visit: RequestContext) -> str:
    """The same whoever the records are about, or it would tell the teacher who it is."""
    which = "Unread restricted records" if visit.badge.is_the_leads else "Restricted records"
    told = f"{which} are never deleted in this way: if there are any, they stay for the safeguarding lead."
    if visit.records.damaged_copies(restricted=False):
        told += " A damaged file of notes may still hold their words: delete it under Safety."
    return told


def show_lesson(visit: RequestContext) -> Response:
    child, lesson = _lesson(visit)
    return visit.page("transcript", child=child, lesson=lesson, lines=transcript(visit.store, lesson.sitting))


def correct_answer(visit: RequestContext) -> Response:
    child, lesson = _lesson(visit)
    position = int(visit["position"]) if visit["position"].isdecimal() and len(visit["position"]) < 10 else -1
    correct(visit.store, lesson.sitting, position, visit.one_of("correction", get_args(Correction)))
    knowledge_of(visit.store, child.id)  # here, rather than while the child waits to sign in
    return visit.done("", f"/child/{child.id}/lesson/{lesson.sitting}#answer-{position}")


def _lesson(visit: RequestContext) -> tuple[Child, Summary]:
    child = visit.roster.child(visit["child"])
    for lesson in summaries(visit.store, child.id):
        if lesson.sitting == visit["sitting"]:
            return child, lesson
    raise Problem("That lesson is no longer kept. Choose another from the child's page.")


PAGES = (
    Page("GET", "/children", "teacher", listing),
    Page("POST", "/children/typed", "teacher", add_typed, clears_the_desk=True),
    Page("POST", "/children/file", "teacher", add_from_file, clears_the_desk=True),
    Page("POST", "/children/unnamed", "teacher", settle_unnamed, clears_the_desk=True),
    Page("GET", "/child/{child}", "teacher", show),
    Page("POST", "/child/{child}", "teacher", change),
    Page("POST", "/child/{child}/delete", "teacher", delete, clears_the_desk=True),
    Page("GET", "/child/{child}/lesson/{sitting}", "teacher", show_lesson),
    Page("POST", "/child/{child}/lesson/{sitting}", "teacher", correct_answer),
)
