"""The tutor away from its checkout, and away from any network."""

import json
import os
import subprocess

import pytest

from tests.support.packaging import CHECKOUT, built_wheel, installed_command

pytestmark = pytest.mark.real

LESSON = "title: Monday\nitems:\n  - {ask: 'What is 8 plus 5?', answer: 13}\n  - read: The cat sat.\n"
ONLY_LOOPBACK = ["unshare", "--map-root-user", "--net"]


def assert_teaches(command, folder):
    (folder / "monday.yaml").write_text(LESSON)
    variables = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "HF_HUB_OFFLINE")
    }
    done = subprocess.run(
        [*command, "chat", "monday.yaml", "--json"],
        input="twelve\n13\nthe cat sat\n",
        capture_output=True,
        text=True,
        cwd=folder,
        env=variables,
        timeout=900,
    )
    assert done.returncode == 0, done.stderr
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [turn["grade"] for turn in turns] == [None, "wrong", "right", "right"]
    assert turns[-1]["phase"] == "finished"


def test_installed_from_a_wheel_it_teaches_a_whole_lesson_with_only_loopback(tmp_path):
    links = subprocess.run([*ONLY_LOOPBACK, "cat", "/proc/net/dev"], capture_output=True, text=True)
    if links.returncode:
        pytest.skip(f"this machine allows no network namespace: {links.stderr}")
    assert "lo:" in links.stdout
    command = installed_command(built_wheel(CHECKOUT, tmp_path / "dist"), tmp_path / "venv")
    assert_teaches([*ONLY_LOOPBACK, command], tmp_path)


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="this is not a git checkout")
def test_installed_from_a_git_url_it_teaches_a_whole_lesson(tmp_path):
    wheel = built_wheel(f"git+{CHECKOUT.as_uri()}", tmp_path / "dist")
    assert_teaches([installed_command(wheel, tmp_path / "venv")], tmp_path)
