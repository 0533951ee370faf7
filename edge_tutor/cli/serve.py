"""`edge-tutor`: the tutor and its screen."""

import asyncio
import os
import socket
import sqlite3
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, closing
from typing import TYPE_CHECKING, Annotated

import typer

from edge_tutor.cli.process import Warner
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import Policy
from edge_tutor.safety.records import Records
from edge_tutor.settings import Mode, Settings, home

if TYPE_CHECKING:
    from uvicorn import Server

    from edge_tutor.engines.sound_device import SoundDevice
    from edge_tutor.log.store import Store
    from edge_tutor.web.desk import Desk

_DAY_S = 86_400
_MODES = {
    "school": "School mode. Read the safety notes in the grown-ups' pages after each class.",
    "home": "Home mode. If a child tells of being hurt, or of a stranger or a secret, the tutor points them "
    "to an adult outside the home, and keeps no note and no words: you will not be told.",
    "guest": "Guest mode. Nothing is stored, not even safety notes.",
}


def serve(
    context: typer.Context,
    open_screen: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the screen in a browser.")
    ] = True,
) -> None:
    """A voice tutor for maths and reading, for ages 4 to 9. With no command, starts the tutor."""
    if context.invoked_subcommand is None:
        from edge_tutor.web.server import listening_socket

        os.umask(0o077)  # whatever the tutor writes is its owner's alone
        settings = Settings.load()
        # A faulty policy or a busy port is reported before the wait for the models.
        policy = Policy.named_in(settings)
        with listening_socket(settings) as listening:
            must_restart = asyncio.run(_serve(settings, policy, listening, open_screen))
        if must_restart:
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:], "--no-open"])


async def _serve(settings: Settings, policy: Policy, listening: socket.socket, open_screen: bool) -> bool:
    """Returns whether an adult asked for a restart."""
    from edge_tutor.log.store import Store
    from edge_tutor.runtime.loading import device_cache, load_engines
    from edge_tutor.runtime.sitting import Seat
    from edge_tutor.runtime.tutor import Tutor
    from edge_tutor.web.desk import Desk
    from edge_tutor.web.grown_ups.visit import Office
    from edge_tutor.web.screen import Screen
    from edge_tutor.web.server import server_for

    screen = Screen()
    warn, records = Warner(screen.notice), Records(home())
    print(_about(settings.mode, records), file=sys.stderr)
    async with AsyncExitStack() as stack:
        is_guest = settings.mode == "guest"
        store = None if is_guest else stack.enter_context(closing(Store(home() / "log.db", warn)))
        if store:
            _expire(store, warn)
        if device := _sound_device(settings, warn):
            stack.callback(device.close)
        engines = await load_engines(settings)
        stack.push_async_callback(engines.close)
        cache = stack.enter_context(closing(device_cache(settings)))
        tutor = Tutor(engines, policy, settings, records, warn, cache)
        await tutor.warm_up()
        desk = Desk(tutor, screen, device, Seat(store, settings), warn)
        stack.push_async_callback(desk.close)
        restart = asyncio.Event()
        server = server_for(Office(desk, restart.set))
        chores = [_stop_when(restart, server), *([_expire_daily(desk, store, warn)] if store else [])]
        for chore in chores:
            stack.callback(asyncio.create_task(chore).cancel)

        address = f"http://127.0.0.1:{listening.getsockname()[1]}/"
        print(f"Edge Tutor is ready at {address} (Ctrl-C stops it).", flush=True)
        if open_screen:  # on a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await server.serve([listening])
    return restart.is_set()


async def _stop_when(asked: asyncio.Event, server: "Server") -> None:
    await asked.wait()
    server.should_exit = True


async def _expire_daily(desk: "Desk", store: "Store", warn: Warner) -> None:
    """For a device that is never turned off."""
    while True:
        await asyncio.sleep(_DAY_S)
        while desk.is_teaching:  # noqa: ASYNC110  (it can wait)
            await asyncio.sleep(60)
        _expire(store, warn)


def _expire(store: "Store", warn: Warner) -> None:
    """By the setting as it now stands: an adult may have lengthened it since the start."""
    from edge_tutor.classroom.forgetting import expire

    try:
        expire(store, home(), Settings.load().keep_days)
    except (Problem, sqlite3.Error) as fault:
        warn(f"Old records could not be deleted ({fault}). Check that the disk has room.")


def _about(mode: Mode, records: Records) -> str:
    """What an adult must know before a child sits down."""
    told = f"{_MODES[mode]} The safety check misses things and is no emergency service: stay nearby."
    try:
        if mode != "guest" and not records.pin.is_set:
            told += "\nRestricted records have no PIN yet. Set one there, or with `edge-tutor notes pin`."
    except Problem as problem:  # the lesson can go on without them
        told += f"\n{problem}"
    return told


def _sound_device(settings: Settings, warn: Warner) -> "SoundDevice | None":
    from edge_tutor.engines.sound_device import NoSoundDevice, SoundDevice

    if settings.audio == "browser":
        return None
    try:
        return SoundDevice(settings, warn)
    except NoSoundDevice as missing:
        if asked := next((name for name in ("microphone", "speaker") if getattr(settings, name)), None):
            raise settings.problem(
                asked, f"{missing}. Name a device that is there, or remove this."
            ) from None
        if settings.audio == "device":
            raise settings.problem("audio", f"{missing}. Mend that, or set audio to browser.") from None
        warn(f"The browser will listen and speak, since {missing}.")
        return None
