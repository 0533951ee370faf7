"""Serves the child's screen and the grown-ups' pages, on this machine alone."""

import socket

import uvicorn
from starlette.applications import Starlette

from edge_tutor.config.settings import Settings
from edge_tutor.web.grown_ups.request_context import AdminApp
from edge_tutor.web.grown_ups.routes import routes
from edge_tutor.web.middleware import THIS_MACHINE, config_for, middleware_for
from edge_tutor.web.resume_point import THE_DEVICE


def listening_socket(settings: Settings) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", settings.port))
    except OSError as error:
        raise settings.problem(
            "port",
            f"cannot listen on port {settings.port} ({error.strerror}). If the tutor is already running, "
            f"open http://127.0.0.1:{settings.port}/. Otherwise choose another port.",
        ) from None


def server_for(app: AdminApp) -> uvicorn.Server:
    # A browser that opens the child's screen is now in a child's hands, so it is logged out.
    screen = app.screen.routes(lambda _: THE_DEVICE, opened=app.logins.withdraw)
    application = Starlette(routes=[*screen, *routes(app)], middleware=middleware_for(THIS_MACHINE))
    return uvicorn.Server(config_for(application))
