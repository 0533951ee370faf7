import os

import pytest
from hypothesis import settings

from edge_tutor.actions import lines

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("seeded")

# Where the real models are is the one setting that tests take from the machine.
_KEPT = {"EDGE_TUTOR_MODELS", "EDGE_TUTOR_MODEL_SOURCES"}


@pytest.fixture
def no_openers(monkeypatch):
    """So that a fake converser writes its lines from their first word."""
    for name in [name for name in vars(lines) if name.endswith("_OPENERS")]:
        monkeypatch.setattr(lines, name, ("",))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("EDGE_TUTOR_") and name not in _KEPT]:
        monkeypatch.delenv(name)
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("EDGE_TUTOR_HOME", str(folder))
    return folder
