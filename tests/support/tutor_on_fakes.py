"""Run as a program, it is `edge-tutor` with fake models. Its supervisor and remote client are real."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from edge_tutor.config.settings import home


@contextmanager
def started(settings, *command):
    """On a fixed port, as in a classroom. `next_start()` waits until it is ready again."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (home() / "settings.yaml").write_text(f"port: {port}\naudio: browser\n{settings}")
    with subprocess.Popen(
        [sys.executable, "-m", __name__, *command, "--no-open"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:

        def next_start():
            printed = ""
            while not re.search(r"is ready at \S+", printed):
                line = process.stdout.readline()
                assert line, printed
                printed += line
            return printed

        try:
            address = f"http://127.0.0.1:{port}"
            yield SimpleNamespace(
                address=address, printed=next_start(), next_start=next_start, pid=process.pid
            )
        finally:
            process.send_signal(signal.SIGINT)
            rest = process.communicate(timeout=60)[0]
    assert "Traceback" not in rest, rest


def _run():
    from edge_tutor.cli.main import main
    from edge_tutor.models import loading
    from edge_tutor.models.engines import Engines
    from edge_tutor.models.remote_models import remote_models
    from edge_tutor.scheduler import Scheduler
    from edge_tutor.web.demo import actor
    from tests.support import fakes

    def load(settings, spoken):
        models = fakes.FakeClassifier(), *(fakes.FakeLanguageModel() for _ in range(3))
        remotes = remote_models(settings)
        return Engines(Scheduler(), *models, fakes.FakeSpeechToText(), fakes.FakeTextToSpeech(), remotes)

    fakes.spend, fakes.FakeTextToSpeech.haste = lambda seconds: None, 100
    loading._load, actor.voiced_lines = load, lambda settings, lesson: {}
    main()


if __name__ == "__main__":
    _run()
