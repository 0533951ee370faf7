"""Moving progress between devices, backing up, restoring, and how long records are kept."""

from datetime import date
from functools import partial

from starlette.responses import Response

from edge_tutor.classroom.backup import restore, write_backup
from edge_tutor.classroom.forgetting import expire
from edge_tutor.classroom.merging import Merged, merge
from edge_tutor.classroom.progress_file import write_progress
from edge_tutor.classroom.settings_file import change_settings
from edge_tutor.problem import Problem
from edge_tutor.settings import Settings, home
from edge_tutor.web.grown_ups.door import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.visit import Visit, download

MAX_RECORDS_BYTES = 2 << 30


def show(visit: Visit) -> Response:
    return visit.page(
        "records",
        keep_days=Settings.load().keep_days,
        with_restricted=visit.badge.is_the_leads,
        folder=home(),
    )


def export_class(visit: Visit) -> Response:
    write = partial(write_progress, visit.store, visit.roster.children())
    return download(f"progress-{date.today()}.jsonl.gz", "application/gzip", write)


def export_child(visit: Visit) -> Response:
    write = partial(write_progress, visit.store, [visit.roster.child(visit["child"])])
    return download(f"one-child-{date.today()}.jsonl.gz", "application/gzip", write)


def merge_files(visit: Visit) -> Response:
    told: list[str] = []
    for upload in visit.uploads():
        try:
            told.append(f"{upload.filename}: {_about(merge(visit.store, upload.file))}")
        except Problem as problem:
            raise Problem("\n".join([*told, f"{upload.filename}: {problem}"])) from None
    try:
        expire(visit.store, home(), Settings.load().keep_days, is_asked_for=False)
    except Problem as problem:
        told.append(str(problem))
    return visit.done("\n".join(told), "/records")


def _about(merged: Merged) -> str:
    told = [f"{counted(merged.lessons, 'new lesson')}."]
    if merged.added:
        told.append(f"New here: {', '.join(merged.added)}.")
    if merged.matched_by_name:
        told.append(f"Taken to be the child of the same name here: {', '.join(merged.matched_by_name)}.")
    if merged.deleted_here:
        told.append(f"Left out: {counted(merged.deleted_here, 'child', 'children')} whom you deleted here.")
    return " ".join(told)


def back_up(visit: Visit) -> Response:
    write = partial(write_backup, with_restricted=visit.badge.is_the_leads)
    return download(f"edge-tutor-backup-{date.today()}.zip", "application/zip", write)


def restore_backup(visit: Visit) -> Response:
    if not visit["sure"]:
        raise Problem("Nothing was changed. Tick the box to say that this device's records may be replaced.")
    records = visit.records
    has_none_to_lose = not records.has_lead and not records.flags(restricted=True)
    passed_over = restore(
        visit.uploads()[0].file, with_restricted=visit.badge.is_the_leads or has_none_to_lose
    )
    note = (
        " Its restricted records were left out: the safeguarding lead must give their PIN first."
        * passed_over
    )
    return visit.done(f"The backup is restored.{note}", "/records")


def keep_for(visit: Visit) -> Response:
    change_settings({"keep_days": visit["keep_days"]})
    gone = expire(visit.store, home(), Settings.load().keep_days)
    return visit.done(
        f"Saved. {counted(gone, 'older lesson was', 'older lessons were')} deleted.", "/records"
    )


PAGES = (
    Page("GET", "/child/{child}/export", "teacher", export_child),
    Page("GET", "/records", "teacher", show),
    Page("GET", "/records/progress", "teacher", export_class),
    Page("POST", "/records/merge", "teacher", merge_files, MAX_RECORDS_BYTES, clears_the_desk=True),
    Page("GET", "/records/backup", "teacher", back_up),
    Page("POST", "/records/restore", "teacher", restore_backup, MAX_RECORDS_BYTES, clears_the_desk=True),
    Page("POST", "/records/keep", "teacher", keep_for, clears_the_desk=True),
)
