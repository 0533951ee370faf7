"""`llama_cpp.server`, on loopback, for as long as Pipecat needs it."""

import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from peer_environment import peer_variables

from edge_tutor.config.settings import Settings
from edge_tutor.problem import Problem

_LOOPBACK = "127.0.0.1"
_STARTS_WITHIN_S = 300


@contextmanager
def llama_server(python: Path, model: Path, settings: Settings) -> Iterator[str]:
    """Yields its address."""
    port = _free_port()
    options = {
        "model": model,
        "host": _LOOPBACK,
        "port": port,
        "n_threads": settings.threads,
        "n_threads_batch": settings.threads,
        "n_gpu_layers": settings.gpu_layers,
        "logits_all": False,
        "verbose": False,
    }
    command = [str(python), "-m", "llama_cpp.server", *(f"--{name}={it}" for name, it in options.items())]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen(command, env=peer_variables(), stdout=log, stderr=log) as server,
    ):
        try:
            deadline = time.monotonic() + _STARTS_WITHIN_S
            while not _is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise Problem(f"{log.read()}\nllama_cpp.server did not start. See the lines above.")
                time.sleep(0.2)
            yield f"http://{_LOOPBACK}:{port}/v1"
        finally:
            server.kill()


def _free_port() -> int:
    with socket.create_server((_LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((_LOOPBACK, port)) == 0
