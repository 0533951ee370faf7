"""`edge-tutor` and `edge-tutor demo`: the tutor and its screen."""

import asyncio
import gc
import os
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, AsyncExitStack, closing, contextmanager, nullcontext, suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from edge_tutor import linux
from edge_tutor.classroom.library import all_lessons
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.cli.process import Warner
from edge_tutor.config.settings import Mode, Settings, home
from edge_tutor.deploy.set_up import set_up_lines
from edge_tutor.deploy.supervisor import RESTART, SupervisedProcess, supervised
from edge_tutor.deploy.watchdog import watch
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.alerts import Alerts
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.files import clear_scratch
from edge_tutor.storage.store import Store

if TYPE_CHECKING:
    from edge_tutor.audio.sound_device import SoundDevice
    from edge_tutor.web.screen_session import ScreenSession

OpenScreen = Annotated[bool, typer.Option("--open/--no-open", help="Open the screen in a browser.")]
ScreenSessionMaker = Callable[..., "ScreenSession"]

_MODES = {
    "school": "School mode. Read the safety notes in the grown-ups' pages after each class.",
    "home": "Home mode. If a child tells of being hurt, of a stranger or a secret, or of a worry about home, "
    "the tutor points them to an adult whom they trust, and keeps no note and no words: "
    "you will not be told.",
    "guest": "Guest mode. Nothing is stored, not even safety notes.",
}


def serve(context: typer.Context, open_screen: OpenScreen = True) -> None:
    """A voice tutor for maths and reading, for ages 4 to 9. With no command, starts the tutor."""
    if context.invoked_subcommand is None:
        from edge_tutor.web.screen_session import ScreenSession

        _undo_any_half_restore(_the_only_copy)  # first, since it may put settings back
        _run_tutor(Settings.load(), lambda: ScreenSession, open_screen)


def demo(
    synthesised: Annotated[
        bool, typer.Option("--synthesised", help="Have a synthesised child answer, even with a microphone.")
    ] = False,
    open_screen: OpenScreen = True,
) -> None:
    """Show a room a two-minute lesson, and the race inside each turn.

    Nothing is stored, and no remote model is used.
    """
    settings = Settings.load().as_demo

    def get_maker() -> ScreenSessionMaker:
        from edge_tutor.web.demo.actor import voiced_lines
        from edge_tutor.web.demo.demo_session import DemoSession, demo_lesson

        return partial(DemoSession, lines=voiced_lines(settings, demo_lesson()), synthesised=synthesised)

    _run_tutor(settings, get_maker, open_screen)


def _run_tutor(settings: Settings, get_maker: Callable[[], ScreenSessionMaker], open_screen: bool) -> None:
    from edge_tutor.web.server import listening_socket

    os.umask(0o077)  # whatever the tutor writes is its owner's alone
    # A faulty policy, a busy port or a second copy is reported before the wait for the models.
    policy = Policy.named_in(settings)
    with listening_socket(settings) as listening, _the_only_copy():
        tempfile.tempdir = str(home())  # an upload waits there, since /tmp may be in memory
        process = supervised()
        if process.notice:
            _undo_any_half_restore(nullcontext)
        with suppress(OSError):
            clear_scratch()
        open_screen &= not process.notice  # after a crash the page is there already
        if asyncio.run(_serve(settings, policy, listening, process, get_maker(), open_screen)):
            sys.exit(RESTART)


def _undo_any_half_restore(alone: Callable[[], AbstractContextManager[None]]) -> None:
    from edge_tutor.classroom.backups.restoring import cut_short, undo_cut_short

    if copy := cut_short():
        with alone():
            print(told := undo_cut_short(copy), file=sys.stderr)
            Alerts(home()).post(told)


@contextmanager
def _the_only_copy() -> Iterator[None]:
    """A lock on the folder itself needs no room on the disk, and goes when its holders do."""
    try:
        home().mkdir(parents=True, exist_ok=True, mode=0o700)
        folder = os.open(home(), os.O_RDONLY)
        linux.lock(folder)
    except BlockingIOError:
        raise Problem(
            f"Edge Tutor is already running on {home()}. Use that one, or close it first."
        ) from None
    except OSError as error:
        raise Problem(f"Could not use {home()}: {error.strerror}. EDGE_TUTOR_HOME chooses another.") from None
    try:
        yield
    finally:
        os.close(folder)


async def _serve(
    settings: Settings,
    policy: Policy,
    listening: socket.socket,
    process: SupervisedProcess,
    make_screen_session: ScreenSessionMaker,
    open_screen: bool,
) -> bool:
    """Returns whether an adult asked for a restart."""
    from edge_tutor.models.loading import device_cache, load_engines
    from edge_tutor.session.tutor import Tutor
    from edge_tutor.web.grown_ups.request_context import AdminApp
    from edge_tutor.web.resume_point import ResumePoint
    from edge_tutor.web.retention import expire_daily, expire_now
    from edge_tutor.web.screen import Screen
    from edge_tutor.web.server import server_for
    from edge_tutor.web.store_maintenance import StoreMaintenance, watch_safety_records

    def restart() -> None:
        server.should_exit = True
        must_restart.set()

    screen, must_restart = Screen(), asyncio.Event()
    warn, records = Warner(screen.notice), Records(home())
    print(briefing(settings.mode, records), file=sys.stderr)
    async with AsyncExitStack() as stack:
        store = None if settings.mode == "guest" else Store(home() / "log.db", warn, even_if_faulty=True)
        if store:
            stack.callback(store.close)
        sign_in = SignIn(store, settings, screen.alert)
        if store:
            await expire_now(warn, in_copies=False)
        gc.disable()  # a full collection while the models load is long enough to starve the speaker
        if device := _sound_device(settings, warn):
            stack.callback(device.close)
        engines = await load_engines(settings)
        stack.push_async_callback(engines.close)
        cache = stack.enter_context(closing(device_cache(settings)))
        tutor = Tutor(engines, policy, settings, records, warn, cache, screen.alert)
        await tutor.warm_up()
        all_lessons(warn)  # which stay loaded
        gc.freeze()  # so that no collection stops every thread to walk what is never freed
        gc.enable()
        screen_session = make_screen_session(tutor, screen, device, sign_in, warn)
        stack.push_async_callback(screen_session.close)
        screen_session.on_change = lambda point: process.save_state(point.model_dump_json().encode())
        with suppress(ValueError):  # there is none on a first start
            screen_session.resume_from(ResumePoint.model_validate_json(process.saved_state))
        app = AdminApp(screen_session, restart)
        stack.push_async_callback(app.tablets.shut)
        watchdog = watch(engines.scheduler, process.heartbeat, screen_session.hold_on)
        background = [watchdog, app.tablets.keep_up(warn), screen_session.monitor()]
        if store:
            background += [expire_daily(screen_session, warn), StoreMaintenance(screen_session, warn).run()]
            background += [watch_safety_records(screen_session)]
        for work in background:
            stack.callback(asyncio.create_task(work).cancel)
        if process.notice:
            warn(process.notice)

        server, address = server_for(app), f"http://127.0.0.1:{listening.getsockname()[1]}/"
        print(f"Edge Tutor is ready at {address} (Ctrl-C stops it).", flush=True)
        if open_screen:  # on a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await server.serve([listening])
        await asyncio.sleep(0)  # Ctrl-C's cancellation lands here, and not in the lesson's closing
    return must_restart.is_set()


def _sound_device(settings: Settings, warn: Warner) -> "SoundDevice | None":
    from edge_tutor.audio.sound_device import NoSoundDevice, SoundDevice

    if settings.audio == "browser":
        return None
    try:
        return SoundDevice(settings, warn)
    except NoSoundDevice as missing:
        for name in ("microphone", "speaker"):
            if getattr(settings, name):
                remedy = "Name a device that is there, or remove this."
                raise settings.problem(name, f"{missing}. {remedy}") from None
        if settings.audio == "device":
            raise settings.problem("audio", f"{missing}. Mend that, or set audio to browser.") from None
        print(f"The browser will listen and speak, since {missing}.", file=sys.stderr)
        return None


def briefing(mode: Mode, records: Records) -> str:
    """What an adult must know before a child sits down."""
    told = f"{_MODES[mode]} The safety check misses things and is no emergency service: stay nearby."
    if mode == "guest":
        return told
    lines = [told, *records.troubles()]
    lines += filter(None, (records.loss(restricted=each).report for each in (False, True)))
    return "\n".join(dict.fromkeys([*lines, *set_up_lines()]))
