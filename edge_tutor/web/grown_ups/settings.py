"""The device's settings, the remote models among them."""

import asyncio
import os
from contextlib import aclosing

from anyio import from_thread
from starlette.responses import Response

from edge_tutor.classroom.settings_file import change_settings, settings_in_file
from edge_tutor.engines.protocols import Message, RemoteFault
from edge_tutor.problem import Problem
from edge_tutor.settings import Settings
from edge_tutor.web.grown_ups.door import Page
from edge_tutor.web.grown_ups.visit import Visit

_ROLES = ("converser", "planner")
_KEYS = tuple(f"{role}_key" for role in _ROLES)
_SHOWN = (
    *("mode", "turns", "audio", "voice_speed", "remote_tokens"),
    *(f"{role}_{part}" for role in _ROLES for part in ("url", "model")),
)
_PATIENCE_S, _MOST_TOKENS = 10, 120


def show(visit: Visit) -> Response:
    saved, running = Settings.load(), visit.office.desk.seat.settings
    return visit.page(
        "settings",
        settings=saved,
        fixed=[name for name in (*_SHOWN, *_KEYS) if os.environ.get(f"EDGE_TUTOR_{name.upper()}")],
        needs_restart=any(getattr(saved, name) != getattr(running, name) for name in (*_SHOWN, *_KEYS)),
    )


def change(visit: Visit) -> Response:
    before, changes = settings_in_file(), {name: visit[name] for name in _SHOWN if name in visit.form}
    for role in _ROLES:  # a key is never shown, and never follows the address to another server
        url = f"{role}_url"
        if visit[f"{role}_key"] or (url in changes and changes[url] != before.get(url, "")):
            changes[f"{role}_key"] = visit[f"{role}_key"]
    change_settings(changes)
    return visit.done("Saved.", "/settings")


def try_remote(visit: Visit) -> Response:
    role, settings = visit.one_of("role", _ROLES), Settings.load()
    url, model, key = (getattr(settings, f"{role}_{part}") for part in ("url", "model", "key"))
    if not url:
        raise Problem("Save the server's address first.")
    seconds = asyncio.run(_timed_reply(url, model, key.get_secret_value().strip()))
    return visit.done(f"{model} answered in {seconds:.1f} seconds.", "/settings")


def restart(visit: Visit) -> Response:
    from_thread.run_sync(visit.office.restart)
    return visit.page("restarting")


async def _timed_reply(url: str, model: str, key: str) -> float:
    from edge_tutor.engines.remote import OpenAiServer  # its library is slow to import

    server, clock = OpenAiServer(url, model, key), asyncio.get_running_loop().time
    began = clock()
    try:
        hello = server.stream([Message("user", "Say hello in three words.")], _MOST_TOKENS)
        async with asyncio.timeout(_PATIENCE_S), aclosing(hello) as pieces:
            if not [piece async for piece in pieces]:
                raise RemoteFault("sends no reply. Choose one that does not reason")
    except (RemoteFault, TimeoutError) as fault:
        cause = str(fault) or f"takes over {_PATIENCE_S} seconds to reply. Choose a quicker one"
        raise Problem(f"The remote model {server.identity} {cause}.") from None
    finally:
        await server.close()
    return clock() - began


PAGES = (
    Page("GET", "/settings", "teacher", show),
    Page("POST", "/settings", "teacher", change),
    Page("POST", "/settings/try", "teacher", try_remote),
    Page("POST", "/settings/restart", "teacher", restart),
)
