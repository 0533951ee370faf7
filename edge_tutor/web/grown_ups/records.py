"""Moving progress between devices, backing up, restoring, and how long records are kept."""

from datetime import date
from functools import partial

from starlette.responses import Response

from edge_tutor.classroom.backups.backup_file import write_backup
from edge_tutor.classroom.deletion import expire
from edge_tutor.config.settings import Settings, fixed_by_variable, home
from edge_tutor.problem import Problem
from edge_tutor.storage.kept_copies import COPYING, backups_in, remove_copies
from edge_tutor.storage.recovery.damaged_store import damages_in, unsettled_in
from edge_tutor.storage.recovery.salvage import UNKNOWN, salvage
from edge_tutor.storage.settings_file import change_settings
from edge_tutor.storage.transfer.merging import MergeResult, merge
from edge_tutor.storage.transfer.progress_file import write_progress
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.request_context import RequestContext, download
from edge_tutor.web.grown_ups.restore import MAX_RECORDS_BYTES, kept_backup, replace_if_damaged
from edge_tutor.web.grown_ups.settings_in_use import settings_in_use


@Page("GET", "/records")
def show(context: RequestContext) -> Response:
    replace_if_damaged(context)
    now = settings_in_use(context.app)
    return context.page(
        "records",
        keep_days=Settings.load().keep_days,
        needs_restart=bool(now.changes_at_restart),
        is_guest_mode=now.settings.mode == "guest",
        has_a_passphrase=bool((lock := context.records.lead.lock) and lock.secret == "passphrase"),
        has_unknown=any(child.name.startswith(UNKNOWN) for child in context.screen_session.sign_in.children),
        backups=backups_in(home()),
        damages=unsettled_in(home()),
        damaged_files=[each for each in damages_in(home()) if each.file.exists()],
        folder=home(),
    )


@Page("GET", "/records/progress")
def export_class(context: RequestContext) -> Response:
    write = partial(write_progress, context.store, context.roster.children())
    return download(f"progress-{date.today()}.jsonl.gz", "application/gzip", write)


@Page("GET", "/child/{child}/export")
def export_child(context: RequestContext) -> Response:
    write = partial(write_progress, context.store, [context.roster.child(context["child"])])
    return download(f"one-child-{date.today()}.jsonl.gz", "application/gzip", write)


@Page("POST", "/records/merge", most_bytes=MAX_RECORDS_BYTES, rewrites_records=True)
def merge_files(context: RequestContext) -> Response:
    told: list[str] = []
    for upload in context.uploads():
        try:
            told.append(f"{upload.filename}: {_about(merge(context.store, upload.file))}")
        except Problem as problem:
            raise Problem("\n".join([*told, f"{upload.filename}: {problem}"])) from None
    try:
        expire(context.store, home(), Settings.load().keep_days, is_asked_for=False)
    except Problem as problem:
        told.append(str(problem))
    return context.done("\n".join(told), "/records")


def _about(merged: MergeResult) -> str:
    told = [f"{counted(merged.lessons, 'new lesson')}."]
    if merged.added:
        told.append(f"New here: {', '.join(merged.added)}.")
    if merged.matched_by_name:
        told.append(f"Taken to be the child of the same name here: {', '.join(merged.matched_by_name)}.")
    if merged.deleted_here:
        told.append(f"Left out: {counted(merged.deleted_here, 'child', 'children')} whom you deleted here.")
    return " ".join(told)


@Page("GET", "/records/backup")
def back_up(context: RequestContext) -> Response:
    write = partial(write_backup, context.store)
    return download(f"edge-tutor-backup-{date.today()}.zip", "application/zip", write)


@Page("POST", "/records/copy/delete", rewrites_records=True)
def delete_copy(context: RequestContext) -> Response:
    with COPYING:
        remove_copies([kept_backup(context)])
    return context.done("That copy is deleted.", "/records")


@Page("POST", "/records/damage/settle")
def settle_damage(context: RequestContext) -> Response:
    for damage in unsettled_in(home()):
        damage.change(is_settled=True)
    return context.done("The tutor carries on with the records that it has.", "/records")


@Page("POST", "/records/damage/delete", rewrites_records=True)
def delete_damaged_files(context: RequestContext) -> Response:
    with COPYING:
        salvage(context.store)
        for damage in damages_in(home()):
            damage.discard()
    return context.done("What was damaged is deleted.", "/records")


@Page("POST", "/records/keep", rewrites_records=True)
def keep_for(context: RequestContext) -> Response:
    if variable := fixed_by_variable("keep_days"):
        raise Problem(f"Nothing was changed: whoever installed the tutor fixed this, with {variable}.")
    change_settings({"keep_days": context["keep_days"]})
    gone = expire(context.store, home(), Settings.load().keep_days)
    deleted = counted(gone, "older lesson was", "older lessons were")
    return context.done(f"Saved. {deleted} deleted.", "/records")
