"""Letting tablets connect, and pairing them."""

import math

import segno
from anyio import from_thread
from starlette.responses import Response

from edge_tutor.config.settings import Settings, fixed_by_variable
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import MAX_NAME_CHARACTERS
from edge_tutor.storage.settings_file import change_settings
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import RequestContext
from edge_tutor.web.tablets.server import local_addresses


@Page("GET", "/tablets")
def show(context: RequestContext) -> Response:
    tablets = context.app.tablets
    from_thread.run(tablets.follow_the_settings)  # which may have been edited by hand
    if not tablets.is_on:
        from_thread.run_sync(tablets.pairing.load)  # so that one can be unpaired while they are off
    invitation = tablets.pairing.invitation
    link = f"{tablets.address}/pair?code={invitation.code}" if invitation and tablets.address else ""
    networks = [(at, f"{at} ({name})") for at, name in local_addresses().items()]
    return context.page(
        "tablets",
        is_on=tablets.is_on,
        chosen=tablets.chosen_address,
        is_network_fixed=bool(fixed_by_variable("tablet_address")),
        networks=[(None, "Whichever there is"), *networks],
        fault=tablets.fault,
        address=tablets.address,
        paired=list(tablets.pairing.tablets.values()),
        connected=from_thread.run_sync(context.app.screen.connected),
        invitation=invitation,
        replaces=bool(invitation and tablets.pairing.named(invitation.name)),
        link=link,
        qr=link and segno.make_qr(link).svg_data_uri(scale=7, light="white"),
        minutes=invitation and math.ceil(invitation.seconds_left / 60),
    )


@Page("POST", "/tablets/on")
def turn_on(context: RequestContext) -> Response:
    if not (variable := fixed_by_variable("tablets")):
        change_settings({"tablets": "true"})
    elif not Settings.load().tablets:
        raise Problem(f"Tablets are kept off by {variable}. Ask whoever installed the tutor to remove it.")
    context.app.tablets.is_kept_off = False
    from_thread.run(context.app.tablets.follow_the_settings)
    return context.done("", "/tablets")


@Page("POST", "/tablets/off")
def turn_off(context: RequestContext) -> Response:
    """They are shut out even if that cannot be saved."""
    tablets, unsaved = context.app.tablets, ""
    tablets.is_kept_off = True
    from_thread.run(tablets.follow_the_settings)
    try:
        change_settings({"tablets": "false"})
        if Settings.load().tablets:
            unsaved = f"To keep them off, ask whoever installed it to remove {fixed_by_variable('tablets')}."
    except Problem as problem:
        unsaved = f"The settings were not saved. {problem}"
    except OSError as error:
        unsaved = f"The settings were not saved ({error.strerror}). Check that the disk has room."
    tablets.is_kept_off = bool(unsaved)
    if unsaved:
        context.complain(f"Tablets are off, but only until the tutor restarts. {unsaved}")
    return context.done("", "/tablets")


@Page("POST", "/tablets/network")
def choose_network(context: RequestContext) -> Response:
    change_settings({"tablet_address": context.one_of("address", ("", *map(str, local_addresses())))})
    from_thread.run(context.app.tablets.follow_the_settings)
    return context.done("", "/tablets")


@Page("POST", "/tablets/invite")
def invite(context: RequestContext) -> Response:
    tablets = context.app.tablets
    if not tablets.address:
        raise Problem("No code was made, since tablets cannot connect just now. Turn them on first.")
    from_thread.run_sync(tablets.pairing.invite, context["name"][:MAX_NAME_CHARACTERS])
    return context.done("", "/tablets")


@Page("POST", "/tablets/cancel")
def cancel_invitation(context: RequestContext) -> Response:
    if from_thread.run_sync(context.app.tablets.pairing.cancel_invitation):
        return context.done("The code is cancelled, and can pair nothing.", "/tablets")
    told = "That code had already been used, or had run out. If a tablet used it, it is listed here."
    return context.refused(told, "/tablets")


@Page("POST", "/tablets/unpair")
def unpair(context: RequestContext) -> Response:
    tablets = context.app.tablets
    if not (tablet := from_thread.run_sync(tablets.unpair, context["tablet"])):
        told = "That pairing had already been removed or replaced. Those that work are listed here."
        return context.refused(told, "/tablets")
    told = f"{tablet.name} is unpaired, and can no longer connect."
    if tablets.pairing.tablets:  # nothing shows that two browsers are on one tablet
        told = (
            f"The pairing named {tablet.name} is removed. "
            "If that tablet was paired a second time and is still listed here, unpair that entry too."
        )
    return context.done(told, "/tablets")
