"""The device's settings, the remote models among them."""

import asyncio
from contextlib import aclosing

from anyio import from_thread
from starlette.responses import Response

from edge_tutor.config import remote_consent
from edge_tutor.config.settings import REMOTE_ROLES, RemoteSettings, Settings, fixed_by_variable
from edge_tutor.llm.engines.interface import Message, RemoteFault
from edge_tutor.llm.remote_model import TOKENS_WITH_THINKING, without_thinking
from edge_tutor.problem import Problem
from edge_tutor.storage.settings_file import change_settings
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.remote_keys import key_change
from edge_tutor.web.grown_ups.request_context import RequestContext
from edge_tutor.web.grown_ups.settings_in_use import LABELS, PURPOSES, settings_in_use

_KEYS = tuple(f"{role}_key" for role in REMOTE_ROLES)
_SHOWN = tuple(name for name in LABELS if name not in _KEYS)
_TIMEOUT_S = 120  # since a server may first have to load its model
_NOT_RESTARTED = "The tutor was not restarted, since it would not start again on the saved settings."


@Page("GET", "/settings")
def show(context: RequestContext) -> Response:
    """After a form that saved nothing, the fields hold what was typed."""
    now = settings_in_use(context.app)
    saved = {name: str(getattr(now.saved or now.settings, name)) for name in _SHOWN}
    return context.page(
        "settings",
        now=now,
        has_device=context.screen_session.device is not None,
        values=saved | dict.fromkeys(_KEYS, "") | _typed(context, (*_SHOWN, *_KEYS)),
        removing=context.all_of("remove_key"),
        fixed={name: label for name, label in LABELS.items() if fixed_by_variable(name)},
        purposes=PURPOSES,
        consent=remote_consent,
    )


@Page("POST", "/settings")
def change(context: RequestContext) -> Response:
    changes = _typed(context, _SHOWN)
    try:
        told = _save(context, changes)
    except Problem as problem:
        # A full disk, or a slip in another field, must not keep the child's words going out.
        emptied = [role for role in REMOTE_ROLES if changes.get(f"{role}_url") == ""]
        cause = str(problem)
        if _stop_sending(context, emptied):
            cause = cause.replace("Nothing was changed", "Nothing was saved")
            cause += "\nThe remote model is off all the same, but only until the tutor restarts."
        context.complain(cause)
        return show(context)
    settings_in_use(context.app)  # stops sending now, whether or not the browser asks for the next page
    if told:
        context.complain("\n".join(["Saved.", *told]))
    return context.done("" if told else "Saved.", "/settings")


@Page("POST", "/settings/agree")
def agree(context: RequestContext) -> Response:
    """The form gives the number of the list that it showed, in case that was an older version's."""
    if variable := fixed_by_variable("remote_agreed"):
        return context.refused(f"Nothing was changed: the agreement is fixed by {variable}.", "/settings")
    if context["remote_agreed"] != str(remote_consent.LIST_NUMBER):
        return context.refused("Nothing was changed: the list has changed. Read it again.", "/settings")
    try:
        _change({"remote_agreed": context["remote_agreed"]})
    except Problem as problem:
        return context.refused(str(problem), "/settings")
    return context.done("Your agreement is saved.", "/settings")


@Page("POST", "/settings/stop-sending")
def stop_sending(context: RequestContext) -> Response:
    """It works where a variable fixes the address, and leaves the key saved."""
    _stop_sending(context, list(REMOTE_ROLES))
    return context.done("Nothing more is sent to a remote model until the tutor restarts.", "/settings")


@Page("POST", "/settings/try")
def try_remote(context: RequestContext) -> Response:
    try:
        saved = Settings.load()
        if not (remote := saved.remote(context.one_of("role", REMOTE_ROLES))):
            raise Problem("Save the server's address first.")
        seconds = asyncio.run(_timed_reply(remote))
        told = f"{remote.model} at {remote.host} answered in {seconds:.1f} seconds."
        if seconds > saved.remote_wait_s:
            told += f" A lesson allows {saved.remote_wait_s:g}. Try again, in case it was loading its model."
        context.done(told, "/settings")
    except Problem as problem:
        context.complain(str(problem))
    return show(context)


@Page("POST", "/settings/restarting")
def show_restarting(context: RequestContext) -> Response:
    """The page asks for the restart itself, once it has loaded: a tutor that is stopping serves no script."""
    now = settings_in_use(context.app)
    if now.fault or not now.saved:
        return context.refused(_NOT_RESTARTED, "/settings")
    return context.page("restarting", port=now.saved.port, moves=now.saved.port != context.request.url.port)


@Page("POST", "/settings/restart")
def restart(context: RequestContext) -> Response:
    if settings_in_use(context.app).fault:
        return context.refused(_NOT_RESTARTED, "/settings")
    from_thread.run_sync(context.app.restart)
    return Response(status_code=204)


def _typed(context: RequestContext, names: tuple[str, ...]) -> dict[str, str]:
    return {name: context[name] for name in names if name in context.form and not fixed_by_variable(name)}


def _save(context: RequestContext, changes: dict[str, str]) -> list[str]:
    """Returns what the adult must be told about the keys."""
    saved, keys, told = Settings.load(), {}, list[str]()
    for role in REMOTE_ROLES:
        url = changes.get(f"{role}_url", getattr(saved, f"{role}_url"))
        typed, is_removed = context[f"{role}_key"], role in context.all_of("remove_key")
        key, notice = key_change(role, saved, context.settings, url, typed, is_removed=is_removed)
        if key is not None:
            keys[f"{role}_key"] = key
        if notice:
            told.append(notice)
    _change(changes | keys)
    return told


def _change(changes: dict[str, str]) -> None:
    try:
        change_settings(changes)
    except OSError as error:
        raise Problem(f"Nothing was changed: {error.strerror}. Check that the disk has room.") from None


def _stop_sending(context: RequestContext, roles: list[str]) -> bool:
    """Returns whether any of them was on."""
    remote_models = context.screen_session.tutor.remote_models
    in_use = [remote_models[role] for role in roles if role in remote_models and remote_models[role].is_on]
    for remote_model in in_use:
        from_thread.run_sync(remote_model.turn_off)
    return bool(in_use)


async def _timed_reply(remote: RemoteSettings) -> float:
    """It holds nothing of a child's, so it needs no agreement."""
    from edge_tutor.llm.engines.openai_server import OpenAiServer

    server, clock = OpenAiServer(remote), asyncio.get_running_loop().time
    began = clock()
    try:
        hello = server.stream([Message("user", "Say hello in three words.")], TOKENS_WITH_THINKING)
        async with asyncio.timeout(_TIMEOUT_S), aclosing(hello) as pieces:
            if not without_thinking("".join([piece async for piece in pieces])):
                raise RemoteFault("sends no reply. Choose one that does not reason")
    except (RemoteFault, TimeoutError) as fault:
        cause = str(fault) or f"takes over {_TIMEOUT_S} seconds to reply. Choose a quicker one"
        raise Problem(f"The remote model {server.identity} {cause}.") from None
    finally:
        await server.close()
    return clock() - began
