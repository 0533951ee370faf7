import subprocess

import pytest

from tests.support.packaging import CHECKOUT, installed_command


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="this is not a git checkout")
def test_installed_from_a_git_url_it_runs_through_a_bundled_lesson(tmp_path, monkeypatch):
    command = installed_command(f"git+{CHECKOUT.as_uri()}", tmp_path / "venv")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    shown = subprocess.check_output([command, "lessons", "show", "short-words"], text=True, cwd=tmp_path)
    assert shown.count("Tutor:") > 5
