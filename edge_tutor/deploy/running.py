"""Finds a tutor that is already running on this machine."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

_WAIT_S = 3
_ENOUGH_BYTES = 4096  # to reach the page's title


def running_tutor(port: int) -> str | None:
    """Its address. A tutor that is still loading its models does not answer yet."""
    if not port:
        return None
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=_WAIT_S)) as connection:
            connection.request("GET", "/")
            page = connection.getresponse().read(_ENOUGH_BYTES)
    except (OSError, HTTPException):
        return None
    return f"http://127.0.0.1:{port}/" if b"<title>Edge Tutor" in page else None
