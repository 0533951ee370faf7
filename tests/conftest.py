import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("seeded")

# The engines take a thread for each core that they may use, and spin if they have to share one.
if worker := os.environ.get("PYTEST_XDIST_WORKER"):
    _cores, _workers = sorted(os.sched_getaffinity(0)), int(os.environ["PYTEST_XDIST_WORKER_COUNT"])
    os.sched_setaffinity(0, _cores[int(worker.removeprefix("gw")) % _workers :: _workers] or _cores)

# Where the real models are is the one setting that tests take from the machine.
_KEPT = {"EDGE_TUTOR_MODELS", "EDGE_TUTOR_MODEL_SOURCES"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("EDGE_TUTOR_") and name not in _KEPT]:
        monkeypatch.delenv(name)
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("EDGE_TUTOR_HOME", str(folder))
    return folder
