"""Every grown-ups' page."""

from starlette.routing import Route

from edge_tutor.web.grown_ups import (
    alerts,
    check,
    children,
    lessons,
    overview,
    pins,
    records,
    safety,
    settings,
    sounds,
    tablets,
)
from edge_tutor.web.grown_ups.auth import MAX_PAGES_PER_SECOND, route
from edge_tutor.web.grown_ups.request_context import AdminApp
from edge_tutor.web.middleware import RateLimit

_SECTIONS = (pins, overview, alerts, children, safety, lessons, sounds, records, settings, tablets, check)
PAGES = tuple(page for section in _SECTIONS for page in section.PAGES)


def routes(app: AdminApp) -> list[Route]:
    rate = RateLimit(MAX_PAGES_PER_SECOND)
    return [route(page, app, rate) for page in PAGES]
