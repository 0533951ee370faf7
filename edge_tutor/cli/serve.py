"""`edge-tutor`: the tutor and its screen."""

import asyncio
import socket
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from edge_tutor.cli.process import Warner
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import Policy
from edge_tutor.safety.records import Records
from edge_tutor.settings import Mode, Settings, home

if TYPE_CHECKING:
    from edge_tutor.engines.sound_device import SoundDevice

_MODES = {
    "school": "School mode. Read `edge-tutor notes` after each class.",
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

        settings = Settings.load()
        # A faulty policy or a busy port is reported before the wait for the models.
        policy = Policy.named_in(settings)
        with listening_socket(settings) as listening:
            asyncio.run(_serve(settings, policy, listening, open_screen))


async def _serve(settings: Settings, policy: Policy, listening: socket.socket, open_screen: bool) -> None:
    from edge_tutor.log.store import Store
    from edge_tutor.runtime.loading import device_cache, load_engines
    from edge_tutor.runtime.sitting import next_sitting, recalled
    from edge_tutor.runtime.tutor import Tutor
    from edge_tutor.web.desk import Desk, Screen
    from edge_tutor.web.server import server_for

    screen = Screen()
    warn, records = Warner(screen.notice), Records(home())
    print(_about(settings.mode, records), file=sys.stderr)
    async with AsyncExitStack() as stack:
        is_guest = settings.mode == "guest"
        store = None if is_guest else stack.enter_context(closing(Store(home() / "log.db", warn)))
        if device := _sound_device(settings, warn):
            stack.callback(device.close)
        engines = await load_engines(settings)
        stack.push_async_callback(engines.close)
        cache = stack.enter_context(closing(device_cache(settings)))
        tutor = Tutor(engines, policy, settings, records, warn, cache)
        await tutor.warm_up()
        sittings = partial(next_sitting, store, settings)
        known = recalled(store, settings) if store else None
        desk = Desk(tutor, screen, device, sittings, warn, settings.turns, known)
        stack.push_async_callback(desk.end_lesson)

        address = f"http://127.0.0.1:{listening.getsockname()[1]}/"
        print(f"Edge Tutor is ready at {address} (Ctrl-C stops it).", flush=True)
        if open_screen:  # on a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await server_for(desk).serve([listening])


def _about(mode: Mode, records: Records) -> str:
    """What an adult must know before a child sits down."""
    told = f"{_MODES[mode]} The safety check misses things and is no emergency service: stay nearby."
    try:
        if mode != "guest" and not records.pin.is_set:
            told += "\nRestricted records have no PIN yet. Set one now with `edge-tutor notes pin`."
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
