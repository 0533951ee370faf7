"""Looks after the stores in the background: finds damage, salvages, and makes the daily backup."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from edge_tutor.classroom.backups.automatic_backups import check_and_back_up, is_backup_due
from edge_tutor.classroom.deletion import expire_copies
from edge_tutor.config.settings import Settings, home
from edge_tutor.problem import Problem
from edge_tutor.storage.copying import Interrupted
from edge_tutor.storage.damage import Damaged
from edge_tutor.storage.database import StorageError
from edge_tutor.storage.recovery.salvage import needs_salvage, salvage
from edge_tutor.storage.store import Store, open_quietly
from edge_tutor.web.screen_session import ScreenSession

_LOOK_EVERY_S = 1.0
_AFTER_A_LESSON_S = 30  # a late verdict may yet take words out of the log, and no backup must have them
_RECORDS_EVERY_S = 10
_DUE_EVERY_S, _AFTER_A_FAULT_S = 60, 900

Warn = Callable[[str], None]


async def watch_safety_records(screen_session: ScreenSession) -> None:
    """Tells an adult of a lost file, whether this, a page, a lesson or a command found the loss."""
    records = screen_session.tutor.records
    while True:
        await asyncio.to_thread(records.troubles)  # which opens both files, and so refills a lost one
        for loss in (records.loss(restricted=False), records.loss(restricted=True)):
            with suppress(OSError):
                if loss.has("to-tell"):
                    if report := loss.report:
                        screen_session.alert(report)
                    loss.clear("to-tell")
        await asyncio.sleep(_RECORDS_EVERY_S)


class StoreMaintenance:
    """Its work waits for a lesson to end, and gives way to one that begins."""

    def __init__(self, screen_session: ScreenSession, warn: Warn) -> None:
        self._screen_session, self._warn = screen_session, warn
        self._has_stopped = threading.Event()
        self._checked_on: date | None = None

    async def run(self) -> None:
        clock = asyncio.get_running_loop().time
        salvage_at = back_up_at = clock()
        try:
            while True:
                self._screen_session.sign_in.save()  # which also deals with damage that a reader has met
                if self._screen_session.is_teaching:
                    back_up_at = max(back_up_at, clock() + _AFTER_A_LESSON_S)
                elif clock() >= salvage_at and needs_salvage(home()):
                    if not await on_a_thread(self._salvage, self._warn, "Lessons could not be salvaged"):
                        salvage_at = clock() + _AFTER_A_FAULT_S
                    elif not self._screen_session.is_teaching:
                        self._screen_session.refresh()
                elif clock() >= back_up_at:
                    is_done = await on_a_thread(self._back_up, self._warn, "No backup could be made today")
                    back_up_at = clock() + (_DUE_EVERY_S if is_done else _AFTER_A_FAULT_S)
                await asyncio.sleep(_LOOK_EVERY_S)
        finally:
            self._has_stopped.set()

    def _salvage(self, store: Store) -> None:
        def give_way() -> None:
            while self._must_stop():
                if self._has_stopped.wait(_LOOK_EVERY_S):
                    raise Interrupted

        salvage(store, give_way)

    def _back_up(self, store: Store) -> None:
        if self._checked_on != date.today() or is_backup_due(store):
            try:
                check_and_back_up(store, self._must_stop, self._screen_session.sign_in.open_sitting)
            finally:
                if not self._must_stop():  # the start leaves these, so as not to keep a child waiting
                    expire_copies(home(), Settings.load().keep_days, is_asked_for=False)
            self._checked_on = date.today()

    def _must_stop(self) -> bool:
        return self._has_stopped.is_set() or self._screen_session.is_teaching


async def on_a_thread(work: Callable[[Store], object], warn: Warn, failed: str) -> bool:
    """With a connection of its own. Returns false after a fault, of which the adult has been told."""

    def with_a_store() -> None:
        with open_quietly(home() / "log.db") as store:
            work(store)

    try:
        await asyncio.to_thread(with_a_store)
    except (Damaged, Interrupted):  # `SignIn` deals with damage, and tells the adult
        pass
    except Problem as problem:
        warn(str(problem))
        return False
    except (OSError, StorageError) as fault:
        warn(f"{failed} ({fault}). Check that the disk has room.")
        return False
    return True
