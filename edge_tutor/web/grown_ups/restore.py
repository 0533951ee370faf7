"""Restoring a backup: the page that shows what would change, and confirming it."""

import os
import secrets
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import IO

from anyio import from_thread
from starlette.responses import Response

from edge_tutor.classroom.backups.restore_plan import RestorePlan
from edge_tutor.classroom.backups.restoring import OWN_FILES, Restore, prepared
from edge_tutor.classroom.deletion import UNDO_DAYS
from edge_tutor.config.settings import fixed_by_variable, home
from edge_tutor.problem import Problem
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.kept_copies import KeptCopy, backups_in
from edge_tutor.storage.recovery.damaged_store import replace_store, rescue_roster
from edge_tutor.storage.recovery.salvage import salvage
from edge_tutor.storage.store import Store, was_made
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.rendering import counted
from edge_tutor.web.grown_ups.request_context import RequestContext

MAX_RECORDS_BYTES = 2 << 30
_UPLOAD_WAITS_S = 1800


class _Upload:
    """The latest backup file, while the adult reads what it would change. It has no name on the disk."""

    def __init__(self) -> None:
        self._held: dict[str, IO[bytes]] = {}

    def hold(self, upload: IO[bytes]) -> str:
        for token in [*self._held]:
            self.release(token)
        self._held[token := secrets.token_hex(8)] = os.fdopen(os.dup(upload.fileno()), "rb")
        timer = threading.Timer(_UPLOAD_WAITS_S, self.release, [token])
        timer.daemon = True
        timer.start()
        return token

    def take(self, token: str) -> IO[bytes] | None:
        return self._held.pop(token, None)

    def release(self, token: str) -> None:
        if file := self.take(token):
            file.close()


_UPLOAD = _Upload()


def replace_if_damaged(context: RequestContext) -> None:
    if context.screen_session.sign_in.has_a_store:
        from_thread.run_sync(context.screen_session.sign_in.save)
    elif was_made(home() / "log.db"):  # in guest mode nothing else would
        with closing(Store(home() / "log.db", context.complain, even_if_faulty=True)) as store:
            try:
                store.check()
            except Damaged as damage:
                replace_store(store, damage.fault, rescue_roster(store.path, []))
                salvage(store)


@Page("POST", "/records/restore", most_bytes=MAX_RECORDS_BYTES, rewrites_records=True)
def preview(context: RequestContext) -> Response:
    source = kept_backup(context) if context["backup"] else context.uploads()[0].file
    with _prepared(context, source) as restore:
        return _plan_page(context, restore.plan, source)


@Page("POST", "/records/restore/confirm", rewrites_records=True)
def confirm(context: RequestContext) -> Response:
    source: IO[bytes] | KeptCopy
    if context["backup"]:
        source = kept_backup(context)
    elif file := _UPLOAD.take(context["upload"]):
        source = context.opened.enter_context(file)
    else:
        told = "That file is no longer waiting, so nothing was changed. Choose it again."
        return context.refused(told, "/records")
    if context["action"] not in ("restore", "notes"):
        return context.done("Nothing was changed.", "/records")
    try:
        with _prepared(context, source) as restore:
            if context["action"] == "notes":
                return _added_only_notes(context, restore)
            if restore.plan.digest != context["seen"]:
                context.complain(
                    "The records have changed since this was shown, so nothing was restored. Read it again."
                )
                return _plan_page(context, restore.plan, source)
            untidied = restore.apply(context.all_of("take"))
    except Problem as problem:  # not back to the page of changes, which was the answer to a form
        return context.refused(str(problem), "/records")
    return context.done("\n".join(["The backup is restored.", *untidied]), "/records")


def kept_backup(context: RequestContext) -> KeptCopy:
    for each in backups_in(home()):
        if each.name == context["backup"]:
            return each
    raise Problem("That copy is no longer kept, so nothing was changed. Choose another, under Records.")


@contextmanager
def _prepared(context: RequestContext, source: IO[bytes] | KeptCopy) -> Iterator[Restore]:
    """It may be this that finds the store to be damaged, which is just when a restore is wanted."""

    def prepare() -> Restore:
        store = stack.enter_context(closing(Store(home() / "log.db", context.complain)))
        return stack.enter_context(prepared(store, source))

    with ExitStack() as stack:
        try:
            restore = prepare()
        except Damaged:
            replace_if_damaged(context)
            restore = prepare()
        yield restore


def _added_only_notes(context: RequestContext, restore: Restore) -> Response:
    added = restore.add_only_notes()
    told = f"Added {counted(added.notes, 'note')} and {counted(added.restricted, 'restricted record')}."
    return context.done(f"{told} The children, lessons and settings are as they were.", "/safety")


def _plan_page(context: RequestContext, plan: RestorePlan, source: IO[bytes] | KeptCopy) -> Response:
    return context.page(
        "restore",
        plan=plan,
        kept=source if isinstance(source, KeptCopy) else None,
        upload="" if isinstance(source, KeptCopy) else _UPLOAD.hold(source),
        fixed={each.name: fixed_by_variable(each.name) for each in plan.settings},
        has_lead=context.records.has_lead,
        own_files=OWN_FILES,
        undo_days=UNDO_DAYS,
    )
