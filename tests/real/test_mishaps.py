"""The real tutor meets a closed tab, a second copy, a crash and a damaged model."""

import os
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from edge_tutor.config.settings import Settings
from edge_tutor.log.events import Graded
from edge_tutor.models.model_store import ModelStore
from tests.support.command import edge_tutor
from tests.support.page import browser

__all__ = ["browser"]
pytestmark = pytest.mark.real

LESSON = "title: Sums\nitems: [{ask: 'What is 2 plus 1?', answer: 3}, {ask: 'What is 4 plus 4?', answer: 8}]"
PATIENCE_MS = 180_000
NO_MICROPHONE = "navigator.mediaDevices.getUserMedia = () => new Promise(() => {});"
COUNT_CLIPS = """
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  (window.clips ??= []).push(document.body.dataset.phase);
  start.call(this);
};
"""


def test_a_lesson_outlasts_a_reload_a_second_copy_and_a_crash(start_tutor, browser, logged):
    address = start_tutor(LESSON, "audio: browser\nchild: Ada\nprofile: small")
    expect.set_options(timeout=PATIENCE_MS)
    with browser.new_page(reduced_motion="reduce") as page:
        page.add_init_script(NO_MICROPHONE + COUNT_CLIPS)
        page.goto(address)
        page.click("#open-library")
        page.click("button.lesson[data-lesson=test]")
        page.click("#start")
        page.click(".choice[data-value='3']", timeout=PATIENCE_MS)
        expect(page.locator("#caption")).to_have_text("What is 4 plus 4?")
        assert [graded.answer for graded in logged(Graded)] == ["3"]

        page.reload()
        page.click("#resume", timeout=PATIENCE_MS)
        expect(page.locator("#caption")).to_have_text("What is 4 plus 4?")

        pid = start_tutor.process.pid
        os.kill(int(Path(f"/proc/{pid}/task/{pid}/children").read_text()), signal.SIGSEGV)
        page.wait_for_function("() => window.clips.includes('offline')")
        expect(page.locator("#notice")).to_contain_text("an engine crashed")
        expect(page.locator("#caption")).to_have_text("What is 4 plus 4?")
        page.click(".choice[data-value='8']")
        expect(page.locator("body")).to_have_attribute("data-phase", "finished")
    second = edge_tutor("--no-open")
    assert second.returncode == 1 and "already running" in second.stderr


@pytest.mark.parametrize(("role", "file"), [("safety", ""), ("voice", ""), ("listener", "model.bin")])
def test_a_damaged_model_is_named(role, file, tmp_path, monkeypatch):
    whole = ModelStore(Settings.load()).for_role(role).path
    folder = whole if whole.is_dir() else whole.parent
    (copy := tmp_path / "models" / folder.name).mkdir(parents=True)
    for other in folder.parent.glob("*@*"):
        if other != folder:
            (copy.parent / other.name).symlink_to(other)
    for each in folder.iterdir():
        with each.open("rb") as content:
            (copy / each.name).write_bytes(content.read(3 << 20 if each == whole / file else -1))
    for name, value in {"MODELS": copy.parent, "PORT": 0, "AUDIO": "browser", "PROFILE": "small"}.items():
        monkeypatch.setenv(f"EDGE_TUTOR_{name}", str(value))
    done = edge_tutor("--no-open")
    assert done.returncode == 1 and str(copy) in done.stderr.splitlines()[-1]
