import json
import shutil
import sqlite3
import sys
from contextlib import closing
from subprocess import CompletedProcess

import numpy as np
import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.deploy.checks import files, machine, sound
from edge_tutor.deploy.checks.files import check_settings
from edge_tutor.deploy.checks.models import check_models
from edge_tutor.deploy.installer.manifest import Checksum
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.storage.store import Store
from tests.support.command import edge_tutor
from tests.support.fake_sound_card import Device, FakeSoundCard, pitch, tone
from tests.support.served_page import served_page

AVX2 = "CPU : SSE3 = 1 | AVX2 = 1 | "


@pytest.fixture
def plug_in(monkeypatch):
    return lambda *devices: monkeypatch.setitem(sys.modules, "sounddevice", FakeSoundCard(*devices))


def test_the_command_reports_every_check_and_fails_on_a_fault(home, monkeypatch):
    monkeypatch.setenv("EDGE_TUTOR_MODELS", str(home / "none"))
    (home / "settings.yaml").write_text("audio: browser\nport: 0")
    done = edge_tutor("doctor", "--json")
    findings = [json.loads(line) for line in done.stdout.splitlines()]
    statuses = {finding["check"]: finding["status"] for finding in findings}
    assert {"microphone", "speaker", "memory", "disk", "browser"} <= set(statuses)
    assert [statuses[name] for name in ("settings", "port", "stores")] == ["ok"] * 3
    assert {each["status"] for each in findings if each["check"] == "models"} == {"fault", "warning"}
    assert statuses["processor"] != "fault"
    assert all(finding["remedy"] for finding in findings if finding["status"] != "ok")
    assert done.returncode == 1 and "To mend before a class: models." in done.stderr
    assert [path.name for path in home.iterdir()] == ["settings.yaml"]


def test_the_microphones_level_is_measured_and_the_speaker_sounds(plug_in):
    plug_in(headset := Device("Headset", inputs=2, outputs=2, tone_hz=440))
    heard = sound.check_microphone(Settings(), seconds=0.2)
    assert heard.status == "ok" and heard.measured["level_db"] == pytest.approx(-13.5, abs=0.2)
    assert sound.check_speaker(Settings()).status == "ok"
    assert pitch(headset.sounded()[: headset.rate // 4], headset.rate) == pytest.approx(523, abs=5)


@pytest.mark.parametrize(
    ("gain", "status", "remedy"),
    [(0, "fault", "Unmute"), (0.01, "warning", "closer"), (9, "warning", "down")],
)
def test_a_poor_level_has_its_remedy(gain, status, remedy):
    clip = tone(440, 1)
    finding = sound.judge_level(np.clip(gain * clip.samples, -1, 1), clip.rate)
    assert finding.status == status and remedy in finding.remedy


def test_a_missing_device_is_a_fault_only_where_the_browser_cannot_stand_in(plug_in):
    plug_in(Device("Loudspeaker", outputs=2))
    assert sound.check_microphone(Settings()).status == "warning"
    assert sound.check_microphone(Settings(audio="device")).status == "fault"
    misnamed = sound.check_speaker(Settings(speaker="Headset"))
    assert misnamed.status == "fault" and "'Loudspeaker'" in misnamed.remedy


def test_a_device_that_opens_and_then_stalls_is_a_fault(plug_in, monkeypatch):
    plug_in(Device("Headset", inputs=1))
    monkeypatch.setattr("tests.support.fake_sound_card._Stream._run", lambda stream: None)
    monkeypatch.setattr(sound, "_STARTING_S", 0)
    assert "no sound moved" in sound.check_microphone(Settings(), seconds=0.05).detail


def test_missing_short_and_changed_models_are_told_apart(tmp_path):
    settings = Settings(models=tmp_path, deeper="none", eager="mine.gguf")

    def told(name):
        return next(f"{each.status}: {each.detail}" for each in check_models(settings) if name in each.detail)

    assert told("ljspeech").startswith("fault: ljspeech is not in") and told("mine.gguf").startswith("fault")
    assert told("minilm-l6").startswith("warning: minilm-l6 is not in")
    folder = ModelStore(settings).made("ljspeech", catalogue()["ljspeech"].identity, lambda folder: None)
    (folder / "voice.onnx").write_text("voice")
    assert told("ljspeech").startswith("fault: ljspeech is damaged: it has 0 MB")
    (folder / "checksums.json").write_text(json.dumps({"voice.onnx": Checksum.of(folder / "voice.onnx")}))
    assert told("ljspeech").startswith("ok")
    (folder / "voice.onnx").write_text("noise")
    assert told("ljspeech") == "fault: ljspeech is damaged: voice.onnx is missing or changed."


@pytest.mark.parametrize(
    ("trial", "cores", "status", "told"),
    [
        ((0, AVX2, ""), 2, "ok", "2 cores"),
        ((0, AVX2 + "AVX512 = 1", ""), 2, "fault", "lacks avx512f"),
        ((-4, "", ""), 2, "fault", "--portable"),
        ((1, "", "Traceback\nOSError: no libgomp\n"), 2, "fault", "(OSError: no libgomp)"),
        ((0, "CPU : SSE3 = 1", ""), 2, "warning", "vector instructions"),
        ((0, AVX2, ""), 1, "warning", "one core"),
    ],
)
def test_the_processor_is_held_against_the_build(trial, cores, status, told):
    finding = machine.judge_processor(CompletedProcess([], *trial), {"pni", "avx2"}, cores, threads=2)
    assert finding.status == status and told in finding.detail + finding.remedy


def test_little_memory_and_a_full_disk_are_reported(monkeypatch):
    assert "smaller" in machine.judge_memory(2000, 1500, is_loaded=False).remedy
    assert "Close other" in machine.judge_memory(4000, 900, is_loaded=False).remedy
    assert machine.judge_memory(4000, 900, is_loaded=True).status == "ok"
    usage = shutil.disk_usage("/")
    for free, status in ((10**6, "fault"), (10**8, "warning"), (10**10, "ok")):
        monkeypatch.setattr(shutil, "disk_usage", lambda path, free=free: usage._replace(free=free))
        assert machine.check_disk().status == status


def test_a_busy_port_is_a_fault_unless_the_tutor_has_it(tmp_path):
    with served_page() as tutor, served_page(tmp_path) as other:
        assert [machine.check_port(Settings(port=port)).status for port in (tutor, other)] == ["ok", "fault"]


def test_faulty_settings_and_lessons_are_placed_on_their_lines(home):
    (home / "settings.yaml").write_text("mode: school\nprot: 1")
    finding, settings = check_settings()
    assert (
        settings is None and "settings.yaml:2" in finding.detail and finding.remedy == "Did you mean 'port'?"
    )
    (home / "lessons").mkdir()
    (home / "lessons" / "bad.yaml").write_text("title: A\nitems:\n  - ask: What is 2 plus 2?\n    answer: 5")
    (finding,) = files.check_lessons()
    assert finding.status == "warning" and "bad.yaml:4" in finding.detail


def test_damaged_newer_and_readable_stores_are_found_and_left_as_they_are(home):
    Store(home / "log.db", pytest.fail).close()
    assert [finding.status for finding in files.check_stores()] == ["ok"]
    with closing(sqlite3.connect(home / "log.db")) as database:
        database.execute("PRAGMA user_version = 999")
    (home / "notes.db").write_text("not a database, " * 100)
    (home / "other.db").touch()
    (home / "other.db").chmod(0o644)
    before = [path.read_bytes() for path in sorted(home.iterdir())]
    log, notes, other = files.check_stores()
    assert (log.status, notes.status, other.status) == ("fault", "fault", "warning")
    assert "newer" in log.detail and "damaged" in notes.detail and "chmod 600" in other.remedy
    assert [path.read_bytes() for path in sorted(home.iterdir())] == before
