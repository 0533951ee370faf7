"""A spoken lesson in Chromium, with a file as its microphone."""

import shutil

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from edge_tutor.log.events import ChildTapped, Graded, LessonEnded, TurnTimed

pytestmark = pytest.mark.real

# The file plays on a loop and cannot wait for the tutor, so both questions have its answer.
LESSON = """
title: <img src=x onerror=alert(1)> Fives
items:
  - {ask: 'What is 3 plus 2?', answer: 5, things: ducks}
  - {ask: 'What is 4 plus 1?', answer: 5}
"""
PATIENCE_MS = 180_000


def test_a_spoken_lesson_runs_to_its_end(start_tutor, child_voice, logged, tmp_path):
    clip = child_voice.speak("The answer is five.")
    soundfile.write(tmp_path / "child.wav", np.pad(clip.samples, (4 * clip.rate, 0)), clip.rate, "PCM_16")
    address = start_tutor(LESSON, "audio: browser")
    chromium = shutil.which("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=None if not chromium or chromium.startswith("/snap/") else chromium,
            args=[
                "--disable-background-networking",
                "--use-fake-device-for-media-stream",
                "--use-fake-ui-for-media-stream",
                f"--use-file-for-fake-audio-capture={tmp_path / 'child.wav'}",
            ],
        ).new_page()
        faults, fetched = [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: fetched.append(request.url))
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)

        page.goto(address)
        page.click("#open-library")  # it opens at the teacher's own lessons
        card = page.locator("button.lesson[data-lesson=test]")
        expect(card).to_contain_text("<img src=x onerror=alert(1)> Fives")
        card.click()
        page.click("#start")
        expect(page.locator("#caption")).to_have_text("What is 3 plus 2?")
        expect(page.locator("#board .thing")).to_have_count(5)
        expect(page.locator("button.choice[data-value='5']")).to_be_visible()
        expect(page.locator("body")).to_have_attribute("data-phase", "finished")
        page.click("button.home")
        expect(page.locator("#start")).to_be_visible()

    assert not faults and all(url.startswith(address) for url in fetched)
    assert [graded.answer for graded in logged(Graded) if graded.right] == ["5", "5"]
    assert not logged(ChildTapped) and logged(LessonEnded) == [LessonEnded(finished=True)]
    assert any({"heard", "verdict", "first_sound"} <= set(timed.stages_ms) for timed in logged(TurnTimed))
