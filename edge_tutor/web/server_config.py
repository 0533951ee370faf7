"""The HTTP settings that the device's server and the tablets' share."""

from typing import Any

import uvicorn
from starlette.types import ASGIApp

from edge_tutor.web.child_screen import MAX_MESSAGE_BYTES

MAX_CONNECTIONS = 400  # a browser opens up to seven


def config_for(application: ASGIApp, **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        application,
        log_level="warning",
        limit_concurrency=MAX_CONNECTIONS,
        proxy_headers=False,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # sound does not compress, and the cores are spoken for
        ws_ping_interval=5,  # a tablet that goes flat or out of range closes nothing
        ws_ping_timeout=15,
        timeout_graceful_shutdown=2,
        **more,
    )
