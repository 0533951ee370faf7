"""Letting tablets connect, and pairing them."""

import segno
from anyio import from_thread
from starlette.responses import Response

from edge_tutor.classroom.child import MAX_NAME_CHARACTERS
from edge_tutor.classroom.settings_file import change_settings
from edge_tutor.settings import Settings
from edge_tutor.web.grown_ups.door import Page
from edge_tutor.web.grown_ups.visit import Visit
from edge_tutor.web.tablets.door import local_addresses
from edge_tutor.web.tablets.pairing import INVITATION_LASTS_S


def show(visit: Visit) -> Response:
    tablets, settings = visit.office.tablets, Settings.load()
    invitation = tablets.pairing.invitation
    link = f"{tablets.address}/pair?code={invitation.code}" if invitation and tablets.address else ""
    return visit.page(
        "tablets",
        is_on=settings.tablets,
        chosen=settings.tablet_address,
        networks=[
            (None, "Whichever there is"),
            *((at, f"{at} ({name})") for at, name in local_addresses().items()),
        ],
        fault=tablets.fault,
        address=tablets.address,
        paired=list(tablets.pairing.tablets.values()),
        invitation=invitation,
        link=link,
        qr=link and segno.make_qr(link).svg_data_uri(scale=7, light="white"),
        minutes=INVITATION_LASTS_S // 60,
    )


def turn_on(visit: Visit) -> Response:
    return _changed(visit, {"tablets": "true"})


def turn_off(visit: Visit) -> Response:
    return _changed(visit, {"tablets": ""})


def choose_network(visit: Visit) -> Response:
    chosen = visit.one_of("address", ("", *map(str, local_addresses())))
    return _changed(visit, {"tablet_address": chosen})


def _changed(visit: Visit, changes: dict[str, str]) -> Response:
    change_settings(changes)
    from_thread.run(visit.office.tablets.follow_the_settings)
    return visit.done("", "/tablets")


def invite(visit: Visit) -> Response:
    pairing = visit.office.tablets.pairing
    pairing.invite(visit["name"][:MAX_NAME_CHARACTERS] or f"Tablet {len(pairing.tablets) + 1}")
    return visit.done("", "/tablets")


def unpair(visit: Visit) -> Response:
    from_thread.run_sync(visit.office.tablets.unpair, visit["tablet"])
    return visit.done("That tablet can no longer connect.", "/tablets")


PAGES = (
    Page("GET", "/tablets", "teacher", show),
    Page("POST", "/tablets/on", "teacher", turn_on),
    Page("POST", "/tablets/off", "teacher", turn_off),
    Page("POST", "/tablets/network", "teacher", choose_network),
    Page("POST", "/tablets/invite", "teacher", invite),
    Page("POST", "/tablets/unpair", "teacher", unpair),
)
