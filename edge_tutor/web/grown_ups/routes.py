"""Every grown-ups' page."""

import pkgutil
from importlib import import_module

from starlette.routing import Route

from edge_tutor.web import grown_ups
from edge_tutor.web.grown_ups.auth import MAX_PAGES_PER_SECOND, PAGES, route
from edge_tutor.web.grown_ups.request_context import AdminApp
from edge_tutor.web.middleware import RateLimit

for module in pkgutil.iter_modules(grown_ups.__path__, f"{grown_ups.__name__}."):
    import_module(module.name)  # which enters its pages


def routes(app: AdminApp) -> list[Route]:
    rate = RateLimit(MAX_PAGES_PER_SECOND)
    return [route(page, app, rate) for page in PAGES]
