"""What a click on the launcher does, with a script for the tutor and another for the browser."""

import sys

import pytest

from edge_tutor.deploy.launcher import launch
from tests.support.served_page import served_page

ADDRESS = "http://127.0.0.1:1234/"


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The file that Chromium's arguments are written to."""
    (tmp_path / "chromium").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/opened\n')
    (tmp_path / "chromium").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("EDGE_TUTOR_PORT", "0")
    return tmp_path / "opened"


def test_the_screen_fills_once_the_tutor_is_ready(opened):
    tutor = f"""
import os, time
print("Edge Tutor is ready at {ADDRESS} (Ctrl-C stops it).", flush=True)
for _ in range(3000):
    if os.path.exists("{opened}") and os.path.getsize("{opened}"):
        break
    time.sleep(0.01)
"""
    assert launch([sys.executable, "-c", tutor], full_screen=True) == 0
    assert opened.read_text().startswith("--kiosk") and opened.read_text().split()[-1] == ADDRESS


def test_a_tutor_that_fails_opens_no_screen(opened):
    assert launch([sys.executable, "-c", "raise SystemExit(1)"], full_screen=True) == 1
    assert not opened.exists()


def test_a_second_click_shows_the_tutor_that_is_running(opened, monkeypatch):
    with served_page() as port:
        monkeypatch.setenv("EDGE_TUTOR_PORT", str(port))
        assert launch(["no-second-tutor"], full_screen=True) == 0
    assert opened.read_text().split()[-1] == f"http://127.0.0.1:{port}/"
