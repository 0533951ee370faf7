"""Serves a folder's index page on a free port: by default, the tutor's own."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import edge_tutor

STATIC = Path(edge_tutor.__file__).parent / "web" / "static"


@contextmanager
def served_page(folder=STATIC):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
