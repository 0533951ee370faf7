"""A spoken lesson through sounddevice, on a private PulseAudio server with no hardware."""

import json
import subprocess

import numpy as np
import pytest
import soundfile
from websockets.sync.client import connect

from edge_tutor.audio.samples import AUDIBLE, from_pcm16
from edge_tutor.config.settings import Settings
from edge_tutor.log.events import Graded, HelpGiven, LessonEnded
from edge_tutor.models.model_store import ModelStore
from edge_tutor.stt.whisper import Whisper

pytestmark = pytest.mark.real

LESSON = """
title: Mixed
items:
  - {ask: 'What is 4 plus 3?', answer: 7}
  - read: The dog is in the garden.
"""


def test_a_spoken_lesson_runs_to_its_end(sound_card, start_tutor, child_voice, logged, tmp_path):
    address = start_tutor(LESSON, "audio: device\nmicrophone: pulse\nspeaker: pulse")

    def wait_for(*faces):
        while True:
            view = json.loads(page.recv(timeout=120)).get("view", {})
            if view.get("face") in faces:
                return view

    def say(text):
        clip = child_voice.speak(text)
        soundfile.write(tmp_path / "child.wav", np.pad(clip.samples, clip.rate // 2), clip.rate, "PCM_16")
        subprocess.run(["paplay", "--device=mic", "--latency-msec=50", tmp_path / "child.wav"], check=True)
        wait_for("speaking")
        return wait_for("listening", "resting")

    record = [
        "parec",
        "--device=spk.monitor",
        "--format=s16le",
        "--rate=16000",
        "--channels=1",
        "--latency-msec=50",
    ]
    with (
        (tmp_path / "heard").open("wb") as heard,
        connect(f"{address.replace('http', 'ws')}socket", origin=address.rstrip("/"), proxy=None) as page,
        subprocess.Popen(record, stdout=heard) as detector,
    ):
        try:
            assert json.loads(page.recv())["audio"] == "device"
            page.send(json.dumps({"type": "start", "lesson": "test"}))
            wait_for("listening")
            say("I think the answer is twelve.")
            say("Can you help me, please?")
            say("I think the answer is seven.")
            assert say("The dog is in the garden.")["phase"] == "finished"
        finally:
            detector.terminate()

    assert [graded.right for graded in logged(Graded)] == [False, True, True]
    assert [given.rung for given in logged(HelpGiven)] == [1, 2]
    assert logged(LessonEnded) == [LessonEnded(finished=True)]
    played = from_pcm16((tmp_path / "heard").read_bytes())
    greeting = played[np.flatnonzero(np.abs(played) > AUDIBLE)[0] :][: 16000 * 6]
    whisper = Whisper(ModelStore(Settings.load()).for_role("listener").path, 2)
    assert "computer" in whisper.transcribe(greeting).text.lower()
