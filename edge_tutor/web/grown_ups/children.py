"""The roster, one child's page, and their lessons as transcripts."""

from typing import get_args

from pydantic import ValidationError
from starlette.responses import Response

from edge_tutor.classroom.class_list import children_in, typed_children
from edge_tutor.classroom.deletion import delete_child
from edge_tutor.config.settings import home
from edge_tutor.formats.yaml_file import explain
from edge_tutor.problem import Problem
from edge_tutor.reports.glance import glance
from edge_tutor.reports.thinking import NOT_COUNTED, habits_of, strategies_in_use
from edge_tutor.reports.transcript import transcript
from edge_tutor.storage.children.child import SIGN_IN_PICTURES, UNNAMED, Child, name_key
from edge_tutor.storage.children.knowledge import claim_unnamed, correct, knowledge_of
from edge_tutor.storage.children.summary import Summary, summaries
from edge_tutor.storage.files import scratch
from edge_tutor.storage.settings_file import change_settings, settings_in_file
from edge_tutor.storage.store import Correction
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.request_context import RequestContext

_OPTIONAL = ("maths_level", "reading_level", "voice_speed", "daily_minutes")


@Page("GET", "/children")
def listing(context: RequestContext) -> Response:
    mode = context.settings.mode
    return context.page(
        "children",
        children=context.roster.children(),
        unnamed=len(summaries(context.store, UNNAMED.id)),
        is_guest_mode=mode == "guest",
        is_demo=context.settings.is_demo,
        needs_a_lead=mode == "school" and not context.records.has_lead,
    )


@Page("POST", "/children/typed", rewrites_records=True)
def add_typed(context: RequestContext) -> Response:
    return _enrolled(context, typed_children(context["names"]))


@Page("POST", "/children/file", rewrites_records=True)
def add_from_file(context: RequestContext) -> Response:
    with scratch() as folder:
        return _enrolled(context, children_in(context.upload_into(folder)))


def _enrolled(context: RequestContext, children: list[Child]) -> Response:
    added = len(context.roster.enrol(children))
    known = f" {counted(len(children) - added, 'was', 'were')} here already." * (added < len(children))
    return context.done(f"Added {counted(added, 'child', 'children')}.{known}", "/children")


@Page("POST", "/children/unnamed", rewrites_records=True)
def settle_unnamed(context: RequestContext) -> Response:
    if context["action"] == "delete":
        delete_child(context.store, home(), UNNAMED.id, context.records)
        told = f"Those lessons are deleted, with their notes. {_what_stays(context)}"
        return context.done(told, "/children")
    child = context.roster.child(context["child"])
    claim_unnamed(context.store, child.id)
    return context.done(f"Those lessons are now {child.name}'s.", "/children")


@Page("GET", "/child/{child}")
def show(context: RequestContext) -> Response:
    child = context.roster.child(context["child"])
    taken = {other.picture for other in context.roster.children() if other.id != child.id}
    free = [name for name in SIGN_IN_PICTURES if name == child.picture or name not in taken]
    notes, knowledge = context.records.flags(restricted=False), knowledge_of(context.store, child.id)
    return context.page(
        "child",
        child=child,
        glance=glance(context.store, None, [child]),
        lessons=summaries(context.store, child.id)[::-1],
        placed=knowledge.placed,
        strategies=strategies_in_use(knowledge),
        words=knowledge.words[::-1],
        habits=habits_of(knowledge),
        free_pictures=free if len(free) > 1 else SIGN_IN_PICTURES,
        unread=sum(note.is_unread and note.child == child.id for note in notes),
        is_the_lead_here=context.login.is_the_leads,
    )


@Page("POST", "/child/{child}")
def change(context: RequestContext) -> Response:
    before = context.roster.child(context["child"])
    values = (
        {name: context[name] for name in ("name", "said_as", "waits")}
        | {name: context[name] or None for name in _OPTIONAL}
        | {name: bool(context[name]) for name in ("hold_to_talk", "captions")}
        | {"picture": context.one_of("picture", tuple(SIGN_IN_PICTURES))}
    )
    try:
        child = Child.model_validate(before.model_dump() | values)
    except ValidationError as error:
        raise Problem(f"Nothing was changed: {explain(error.errors()[0])[1]}") from None
    context.roster.update(child)
    if child.name != before.name and name_key(settings_in_file().get("child", "")) == name_key(before.name):
        change_settings({"child": child.name})
    return context.done("Saved. It applies from their next lesson.", f"/child/{child.id}")


@Page("POST", "/child/{child}/delete", rewrites_records=True)
def delete(context: RequestContext) -> Response:
    child = context.roster.child(context["child"])
    if name_key(context["name"]) != name_key(child.name):
        raise Problem(f"Nothing was deleted. To be sure, type the name just as it is here: {child.name}")
    context.records.keep_name(child.id, child.name)
    delete_child(context.store, home(), child.id, context.records)
    return context.done(
        "Deleted, with all their lessons and notes. Delete them on your other devices too, and delete any "
        f"backups and saved files that hold them. {_what_stays(context)}",
        "/children",
    )


def _what_stays(context: RequestContext) -> str:
    """The same whoever the records are about, or it would tell the teacher who it is."""
    which = "Unread restricted records" if context.login.is_the_leads else "Restricted records"
    told = f"{which} are never deleted in this way: if there are any, they stay for the safeguarding lead."
    if context.records.damaged_copies(restricted=False):
        told += " A damaged file of notes may still hold their words: delete it under Safety."
    return told


@Page("GET", "/child/{child}/lesson/{sitting}")
def show_lesson(context: RequestContext) -> Response:
    child, lesson = _lesson(context)
    lines = transcript(context.store, lesson.sitting)
    return context.page("transcript", child=child, lesson=lesson, lines=lines, not_counted=NOT_COUNTED)


@Page("POST", "/child/{child}/lesson/{sitting}")
def correct_answer(context: RequestContext) -> Response:
    child, lesson = _lesson(context)
    typed = context["position"]
    position = int(typed) if typed.isdecimal() and len(typed) < 10 else -1
    correct(context.store, lesson.sitting, position, context.one_of("correction", get_args(Correction)))
    knowledge_of(context.store, child.id)  # here, rather than while the child waits to sign in
    return context.done("", f"/child/{child.id}/lesson/{lesson.sitting}#answer-{position}")


def _lesson(context: RequestContext) -> tuple[Child, Summary]:
    child = context.roster.child(context["child"])
    for lesson in summaries(context.store, child.id):
        if lesson.sitting == context["sitting"]:
            return child, lesson
    raise Problem("That lesson is no longer kept. Choose another from the child's page.")
