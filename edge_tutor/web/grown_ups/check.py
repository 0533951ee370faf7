"""`doctor`'s checks as a page, with a level meter and a test sound."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from typing import get_args

from anyio import from_thread
from starlette.responses import Response, StreamingResponse

from edge_tutor.audio.interface import Audio
from edge_tutor.audio.samples import HEARING_RATE, Clip, to_pcm16
from edge_tutor.audio.wav import as_wav
from edge_tutor.deploy.checks.everything import silent_findings
from edge_tutor.deploy.checks.finding import Finding
from edge_tutor.deploy.checks.models import check_agreement, check_models
from edge_tutor.deploy.checks.sound import chime, judge_loudness
from edge_tutor.models.catalogue import Role
from edge_tutor.problem import Problem
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import RequestContext
from edge_tutor.web.grown_ups.settings_in_use import PURPOSES, SettingsInUse, settings_in_use
from edge_tutor.web.screen_session import ScreenSession

LISTEN_S = 5
_PLAINLY_WORKING = ("port", "browser")
_MODEL_SETTINGS = {"models", *get_args(Role)}
_WORST_FIRST = ("fault", "warning", "ok")


@Page("GET", "/check")
def show(context: RequestContext) -> Response:
    return context.page("check", has_device=context.screen_session.device is not None, seconds=LISTEN_S)


@Page("GET", "/check/machine")
def machine(context: RequestContext) -> Response:
    """Apart from the page, since reading every model takes some seconds."""
    now = settings_in_use(context.app)
    found = [*_about_settings(now), *silent_findings(now.settings)]
    if now.saved and _MODEL_SETTINGS & {*now.changes_at_restart}:
        faults = (each for each in check_models(now.saved) if each.status != "ok" and each not in found)
        found += [replace(each, check="models for the next start") for each in faults]
    shown = [each for each in found if each.check not in _PLAINLY_WORKING]
    return context.page("findings", findings=sorted(shown, key=lambda each: _WORST_FIRST.index(each.status)))


def _about_settings(now: SettingsInUse) -> Iterator[Finding]:
    mode = f"The tutor is running in {now.settings.mode} mode."
    if now.fault:
        detail = f"{mode} It would not start again on the saved settings."
        yield Finding("settings", "fault", detail, now.fault)
    elif now.changes_at_restart:
        detail = f"{mode} Saved, but not in use: {now.changes_in_words}."
        yield Finding("settings", "warning", detail, "Restart the tutor from Settings.")
    else:
        yield Finding("settings", "ok", f"{mode} The saved settings are sound.")
    if now.saved and not now.settings.is_demo:
        yield from check_agreement(now.saved)
    for role, remote in now.sending.items():
        server = f"{remote.model} at {remote.host}"
        detail = f"For {PURPOSES[role]}, the lesson and the child's words are sent to {server}."
        yield Finding("remote model", "ok", detail, "Settings can try that server; this page does not.")


@Page("GET", "/check/notes.wav")
def notes_for_the_browser(context: RequestContext) -> Response:
    return Response(as_wav(Clip(chime(HEARING_RATE), HEARING_RATE)), media_type="audio/wav")


@Page("POST", "/check/notes")
def play_notes(context: RequestContext) -> Response:
    from_thread.run(_idle_device(context).play, Clip(chime(HEARING_RATE), HEARING_RATE))
    return Response(status_code=204)


@Page("POST", "/check/listen")
def listen(context: RequestContext) -> Response:
    """The device's own microphone, for the page's meter."""
    return StreamingResponse(_overheard(context.screen_session, _idle_device(context)))


@Page("POST", "/check/level")
def level(context: RequestContext) -> Response:
    try:
        loudest, clipped = (min(1, abs(float(context[name]))) for name in ("loudest", "clipped"))
    except ValueError:
        raise Problem("The level was not understood. Reload the page, and try again.") from None
    return context.page("findings", findings=[judge_loudness(loudest, clipped)])


def _idle_device(context: RequestContext) -> Audio:
    screen_session = context.screen_session
    if reason := from_thread.run_sync(screen_session.why_busy):
        raise Problem(reason)
    if not screen_session.device:
        raise Problem("The browser has the microphone and speaker now. Try again.")
    return screen_session.device


async def _overheard(screen_session: ScreenSession, device: Audio) -> AsyncIterator[bytes]:
    heard = asyncio.Queue[bytes | None]()

    async def overhear() -> None:
        async with screen_session.without_lessons():  # no lesson may take the microphone meanwhile
            device.listen(lambda samples: heard.put_nowait(to_pcm16(samples)))
            try:
                await asyncio.sleep(LISTEN_S)
            finally:
                device.listen(None)
                heard.put_nowait(None)

    overhearing = asyncio.create_task(overhear())
    while (block := await heard.get()) is not None:
        yield block
    await overhearing
