"""Deletes records that are older than the setting allows."""

import asyncio

from edge_tutor.classroom.deletion import expire, expire_store
from edge_tutor.config.settings import Settings, home
from edge_tutor.storage.children.purge import DAY_S
from edge_tutor.storage.store import Store
from edge_tutor.web.screen_session import ScreenSession
from edge_tutor.web.store_maintenance import Warn, on_a_thread


async def expire_now(warn: Warn, *, in_copies: bool = True) -> None:
    """By the setting as it now stands: an adult may have lengthened it since the start."""

    def work(store: Store) -> None:
        (expire if in_copies else expire_store)(store, home(), Settings.load().keep_days, is_asked_for=False)

    await on_a_thread(work, warn, "Old records could not be deleted")


async def expire_daily(screen_session: ScreenSession, warn: Warn) -> None:
    while True:
        await asyncio.sleep(DAY_S)
        while screen_session.is_teaching:  # noqa: ASYNC110  (it can wait)
            await asyncio.sleep(60)
        async with screen_session.without_lessons():
            await expire_now(warn)
