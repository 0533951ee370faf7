"""Deletes old records, at the start and then daily, for a device that is never turned off."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing

from edge_tutor.classroom.forgetting import expire
from edge_tutor.log.store import Store
from edge_tutor.problem import Problem
from edge_tutor.settings import Settings, home
from edge_tutor.web.desk import Desk

_DAY_S = 86_400


async def expire_now(warn: Callable[[str], None]) -> None:
    """By the setting as it now stands: an adult may have lengthened it since the start."""

    def work() -> None:
        with closing(Store(home() / "log.db", lambda _: None)) as store:
            expire(store, home(), Settings.load().keep_days, is_asked_for=False)

    try:
        await asyncio.to_thread(work)
    except Problem as problem:
        warn(str(problem))
    except (OSError, sqlite3.Error) as fault:
        warn(f"Old records could not be deleted ({fault}). Check that the disk has room.")


async def expire_daily(desk: Desk, warn: Callable[[str], None]) -> None:
    while True:
        await asyncio.sleep(_DAY_S)
        while desk.is_teaching:  # noqa: ASYNC110  (it can wait)
            await asyncio.sleep(60)
        async with desk.cleared():
            await expire_now(warn)
