"""The real tutor, as its own process, a second voice to be the child, and a sound card without hardware."""

import re
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.models.child_voice import second_voice
from edge_tutor.storage.store import Store
from tests.support.command import COMMAND


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """Prepared models must need no network."""
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


@pytest.fixture
def child_voice():
    """Without Piper's random variation, so that every run says the same sounds."""
    voice = second_voice(Settings.load())
    voice._style = replace(voice._style, noise_scale=0.0, noise_w_scale=0.0, length_scale=1.15)
    return voice


class SoundServer:
    """A private PulseAudio. What is played into `mic` reaches the tutor, and what it says reaches `spk`."""

    def __init__(self, socket):
        modules = [
            "module-null-sink sink_name=mic",
            "module-null-sink sink_name=spk",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1 auth-cookie-enabled=0",
        ]
        self._command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={name}" for name in modules)]

    def start(self):
        self._process = subprocess.Popen(self._command, stderr=subprocess.DEVNULL)
        while subprocess.run(["pactl", "info"], capture_output=True).returncode:
            assert self._process.poll() is None, "PulseAudio did not start"
            time.sleep(0.1)

    def kill(self):
        self._process.kill()
        self._process.wait()


@pytest.fixture
def sound_card(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # short, as a socket's path must be
        socket = Path(folder) / "pulse"
        names = {"SERVER": f"unix:{socket}", "SOURCE": "mic.monitor", "SINK": "spk"}
        for name, value in (names | {"RUNTIME_PATH": folder, "STATE_PATH": folder}).items():
            monkeypatch.setenv(f"PULSE_{name}", value)
        server = SoundServer(socket)
        server.start()
        yield server
        server.kill()


@pytest.fixture
def start_tutor(home, tmp_path):
    """Returns the address of a running tutor that has one more lesson, `test`."""
    errors = tmp_path / "stderr"

    def stop(process):
        process.send_signal(signal.SIGINT)
        process.wait(30)
        assert "Traceback" not in errors.read_text()

    def start(lesson, settings, *command):
        (home / "lessons").mkdir()
        (home / "lessons" / "test.yaml").write_text(lesson)
        (home / "settings.yaml").write_text(f"port: 0\n{settings}")
        stderr = stack.enter_context(errors.open("w"))
        process = subprocess.Popen(
            [*COMMAND, *command, "--no-open"], stdout=subprocess.PIPE, stderr=stderr, text=True
        )
        start.process = process
        stack.enter_context(process)
        stack.callback(stop, process)
        ready = re.search(r"http://\S+", process.stdout.readline())
        assert ready, errors.read_text()
        return ready[0]

    with ExitStack() as stack:
        yield start


@pytest.fixture
def logged(home):
    def logged(kind):
        with closing(Store(home / "log.db", pytest.fail)) as store:
            return [event for event in store.events(store.sittings()[-1]) if isinstance(event, kind)]

    return logged
