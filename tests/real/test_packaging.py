"""The tutor away from its checkout, and away from any network."""

import json
import subprocess
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest

from edge_tutor.deploy import wheels
from tests.support.packaging import CHECKOUT, built_wheel, installed_command

pytestmark = pytest.mark.real

LESSON = "title: Monday\nitems:\n  - {ask: 'What is 8 plus 5?', answer: 13}\n  - read: The cat sat.\n"
ONLY_LOOPBACK = ["unshare", "--map-root-user", "--net"]


def files_in(wheel):
    with ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if ".dist-info/" not in name}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return built_wheel(CHECKOUT, tmp_path_factory.mktemp("dist"))


def test_a_bundles_wheel_holds_what_a_built_one_does(wheel, tmp_path):
    assert files_in(wheels.pack(distribution("edge-tutor"), tmp_path)) == files_in(wheel)


def test_installed_from_a_wheel_it_teaches_a_whole_lesson_with_only_loopback(wheel, tmp_path, monkeypatch):
    if subprocess.run([*ONLY_LOOPBACK, "true"]).returncode:
        pytest.skip("this machine allows no network namespace")
    for name in ("PYTHONPATH", "HF_HUB_OFFLINE"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "monday.yaml").write_text(LESSON)
    printed = subprocess.check_output(
        [*ONLY_LOOPBACK, installed_command(wheel, tmp_path / "venv"), "chat", "monday.yaml", "--json"],
        input="twelve\n13\nthe cat sat\n",
        text=True,
        cwd=tmp_path,
        timeout=900,
    )
    turns = [json.loads(line) for line in printed.splitlines()]
    assert [turn["grade"] for turn in turns] == [None, "wrong", "right", "right"]
    assert turns[-1]["phase"] == "finished"
